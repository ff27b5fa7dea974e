package program

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/list"
)

// The clients of Python and JavaScript are both built on librdkafka, and take its settings.

const (
	librdkafkaAssignors = "range,roundrobin"
	librdkafkaBatchSize = 1_000_000
	// shortestSession is the brokers' group.min.session.timeout.ms.
	shortestSession = 6 * time.Second
)

var (
	librdkafkaConsumerDefaults = []Default{
		{"partition.assignment.strategy", "range, roundrobin", javaAssignors},
		{"isolation.level", "read_committed", "read_uncommitted"},
		{"allow.auto.create.topics", "false", "true"},
	}
	librdkafkaProducerDefaults = []Default{
		{"partitioner", "crc32", murmur2},
		{"enable.idempotence", "false", "true"},
		{"batch.size", number(librdkafkaBatchSize), number(javaBatchSize)},
	}
)

func pythonConsumer(d *draft, s *engine.ConsumerSettings) []Default {
	d.describePython(s)
	d.librdkafkaOutput(s)
	if s.Share {
		d.setText("bootstrap.servers", bootstrapServer, "")
		d.setText("group.id", s.Group, "")
		d.setShares(s)
		d.remark(SharePreview)
		if s.RecordLimit {
			d.remark(NoRecordLimit)
		}
		return d.withProducerDefaults(nil)
	}
	d.setMillis("max.poll.interval.ms", d.librdkafkaConsumer(s), javaPollInterval)
	if s.Commits == engine.CommitAuto {
		d.set("enable.auto.offset.store", d.boolean(false))
		d.remark(StoresOnReceipt)
		d.remark(CommitsOnTimer)
	}
	const largestBatch = 1_000_000
	d.values["batch"] = number(d.within("max.poll.records", s.MaxPollRecords, 1, largestBatch))
	d.remark(FillsBatches)
	return d.withProducerDefaults(librdkafkaConsumerDefaults)
}

// describePython gives the consumer's template what only Python needs.
func (d *draft) describePython(s *engine.ConsumerSettings) {
	d.choose("class", s.Share, "ShareConsumer", "Consumer")
	d.choose("as-error", d.holds("dead-letter"), " as error", "")
	d.flag("catches", d.holds("catches") || d.holds("crash and transaction"))
	d.flag("sleeps", d.holds("works") || d.holds("pauses"))
	d.flag("names-offsets", d.holds("transaction") || d.holds("pauses and after"))
	names := []string{d.values["class"], "KafkaException"}
	if s.Share {
		names = append(names, "AcknowledgeType")
	}
	if d.holds("writes") {
		names = append(names, "Producer")
	}
	if d.holds("transaction") || d.holds("pauses") {
		names = append(names, "TopicPartition")
	}
	slices.Sort(names)
	d.values["imports"] = strings.Join(names, ", ")
}

// librdkafkaOutput gives a consumer's producer the defaults of Java's.
func (d *draft) librdkafkaOutput(s *engine.ConsumerSettings) {
	d.setUpProducer(s, pair{"enable.idempotence", d.boolean(true)}, pair{"partitioner", d.quote("murmur2_random")},
		pair{"batch.size", number(javaBatchSize)})
}

func (d *draft) withProducerDefaults(defaults []Default) []Default {
	if d.holds("writes") {
		return slices.Concat(defaults, librdkafkaProducerDefaults)
	}
	return defaults
}

func javaScriptConsumer(d *draft, s *engine.ConsumerSettings) []Default {
	d.flag("exits", d.holds("writes") || d.holds("crash"))
	d.flag("interrupts", d.holds("exits") || d.holds("pauses"))
	d.flag("seeks", d.holds("transaction") || d.holds("pauses"))
	d.choose("sender", d.holds("transaction"), "transaction", "producer")
	d.choose("next", d.holds("pauses"), "next", "Number(batch.lastOffset()) + 1")
	d.librdkafkaOutput(s)
	// The half is rounded up, so that its double is no shorter than the session.
	d.set("max.poll.interval.ms", millis((d.librdkafkaConsumer(s)+time.Millisecond)/2))
	d.set("js.consumer.max.batch.size", number(s.MaxPollRecords))
	if s.Commits == engine.CommitAuto {
		d.remark(CommitsOnTimer)
	}
	if d.holds("sends") {
		d.remark(SendsOneByOne)
	}
	if d.holds("crash") {
		d.remark(SurvivesExceptions)
	}
	if d.holds("transaction") {
		d.remark(FiveSeconds)
	}
	d.remark(BatchesByPartition)
	d.remark(DoublesPollInterval)
	d.remark(KafkaJSDefaults)
	batches := Default{"max.poll.records", "32", number(javaPollRecords)}
	return d.withProducerDefaults(append([]Default{batches}, librdkafkaConsumerDefaults...))
}

// librdkafkaConsumer sets all but max.poll.interval.ms, whose value it returns.
func (d *draft) librdkafkaConsumer(s *engine.ConsumerSettings) (pollInterval time.Duration) {
	d.setText("bootstrap.servers", bootstrapServer, "")
	d.setText("group.id", s.Group, "")
	d.setText("group.instance.id", s.InstanceID, "")
	switch s.Reset {
	case "earliest", "latest":
		d.setText("auto.offset.reset", s.Reset, "latest")
	case "none":
		d.setText("auto.offset.reset", "error", "")
	default:
		d.setText("auto.offset.reset", "earliest", "")
		d.remark(Adjusts, "auto.offset.reset", s.Reset, "earliest")
	}
	if s.Commits == engine.CommitAuto {
		const name = "auto.commit.interval.ms"
		d.setMillis(name, d.timeWithin(name, s.AutoCommitInterval, time.Millisecond, 24*time.Hour), usualAutoCommit)
	} else {
		d.set("enable.auto.commit", d.boolean(false))
	}
	if s.Protocol == engine.BrokerAssigned {
		d.setText("group.protocol", "consumer", "")
		d.setText("group.remote.assignor", s.RemoteAssignor, "")
		pollInterval = d.timeWithin("max.poll.interval.ms", s.MaxPollInterval, time.Millisecond, 24*time.Hour)
	} else {
		pollInterval = d.librdkafkaClassicMember(s)
	}
	const fetchBytes = "max.partition.fetch.bytes"
	d.setNumber(fetchBytes, d.within(fetchBytes, s.MaxFetchBytes, 1, 1e9), usualFetchBytes)
	d.librdkafkaMetadata(s.MetadataMaxAge)
	if s.AutoCreate {
		d.set("allow.auto.create.topics", d.boolean(true))
	}
	if !s.ReadCommitted {
		d.setText("isolation.level", "read_uncommitted", "")
	}
	return pollInterval
}

// librdkafkaClassicMember keeps the session within max.poll.interval.ms, as librdkafka demands.
func (d *draft) librdkafkaClassicMember(s *engine.ConsumerSettings) (pollInterval time.Duration) {
	const strategy = "partition.assignment.strategy"
	names := unmixedAssignors(s)
	if names[0] == "sticky" { // it has no eager one
		names = []string{cooperativeSticky}
		d.remark(Adjusts, strategy, "sticky", cooperativeSticky)
	}
	names = list.Remove(names, "sticky")
	d.setText(strategy, strings.Join(names, ","), librdkafkaAssignors)

	pollInterval = d.timeWithin("max.poll.interval.ms", s.MaxPollInterval, shortestSession, 24*time.Hour)
	session := d.timeWithin("session.timeout.ms", s.SessionTimeout, time.Millisecond, min(pollInterval, time.Hour))
	d.setMillis("session.timeout.ms", session, usualSession)
	heartbeat := s.HeartbeatInterval
	if session < s.SessionTimeout {
		heartbeat = d.timeWithin("heartbeat.interval.ms", heartbeat, time.Millisecond, session/2)
	}
	d.setMillis("heartbeat.interval.ms", heartbeat, usualHeartbeat)
	return pollInterval
}

func (d *draft) librdkafkaMetadata(maxAge time.Duration) {
	maxAge = d.timeWithin("metadata.max.age.ms", maxAge, time.Millisecond, time.Hour)
	d.setMillis("topic.metadata.refresh.interval.ms", maxAge, usualMetadataAge)
}

func librdkafkaProducer(d *draft, s *engine.ProducerSettings) []Default {
	d.setText("bootstrap.servers", bootstrapServer, "")
	d.setTransactions(s.TransactionalID, s.TransactionTimeout)
	d.setNumber("acks", s.Acks, -1)
	if s.Idempotent {
		d.set("enable.idempotence", d.boolean(true))
	}
	// A batch must leave before its records time out.
	longestLinger := 5*time.Minute - time.Second
	if s.TransactionalID != "" {
		longestLinger = max(s.TransactionTimeout-time.Second, 0)
	}
	d.setMillis("linger.ms", d.timeWithin("linger.ms", s.Linger, 0, longestLinger), javaLinger)
	d.setNumber("batch.size", d.within("batch.size", s.BatchSize, 1, 1<<31-1), librdkafkaBatchSize)
	if s.MaxRequestSize != javaRequestSize {
		d.setNumber("message.max.bytes", d.within("max.request.size", s.MaxRequestSize, 1000, 1e9), librdkafkaBatchSize)
	}
	d.librdkafkaMetadata(s.MetadataMaxAge)

	keyless := "_random"
	if s.Keyless == s.Keyed {
		keyless = ""
	}
	switch s.Keyed {
	case murmur2, fnv1a:
		d.setText("partitioner", s.Keyed+keyless, "")
	case crc32:
		d.setText("partitioner", "consistent"+keyless, "consistent_random")
	case sticky:
		d.setText("partitioner", "random", "")
		d.remark(Adjusts, "partitioner", sticky, "random")
	}
	if sendsKeyless(s) && s.Keyless == sticky && s.Keyed != sticky {
		d.remark(KeylessByTime)
	}
	return librdkafkaProducerDefaults
}

func javaScriptProducer(d *draft, s *engine.ProducerSettings) []Default {
	d.choose("sender", s.TransactionalID != "", "transaction", "producer")
	defaults := librdkafkaProducer(d, s)
	if d.holds("transaction") {
		d.remark(FiveSeconds)
	}
	d.remark(KafkaJSDefaults)
	return defaults
}
