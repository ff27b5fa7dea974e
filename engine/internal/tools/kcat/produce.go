package kcat

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/tool"
)

// producer turns input into records.
type producer struct {
	*invocation
	client   *tool.Producer
	fixedKey []byte
	headers  []log.Header
	// left is how many more records may be sent.
	left        int64
	undelivered bool
	// partitions is the count by which it placed the last record.
	partitions int
	// refusal, once it is known, is why every record fails.
	refusal string
	fatal   error
}

func (k *invocation) produce() error {
	f := k.Flags
	if f.Has("l") && len(k.words) > 1 {
		return plainError("Only one file allowed for line mode (-l)")
	}
	settings, err := k.producerConfig()
	if err != nil {
		return err
	}
	k.StartTransactions(&settings)
	p := &producer{invocation: k, client: k.NewProducer(settings, func(string, string, string) {}), left: math.MaxInt64}
	p.client.Program.ReadsLines, p.client.Program.KeySeparator = true, k.keyDelimiter
	p.client.OnFailure, k.terminate = p.recordFailed, p.exit
	if k.count > 0 {
		p.left = k.count
	}
	if f.Has("k") {
		p.fixedKey = []byte(f.Last("k", ""))
	}
	for _, pair := range f.All("H") {
		name, value, hasValue := strings.Cut(pair, "=")
		p.headers = append(p.headers, log.Header{Name: name})
		if hasValue {
			p.headers[len(p.headers)-1].Value = []byte(value)
		}
	}
	if settings.Transactions == nil {
		err = p.client.Run(p.sendAll)
	} else {
		err = p.sendInTransaction()
	}
	if p.fatal == nil && err == nil && p.undelivered {
		return tool.ExitCode(1)
	}
	return cmp.Or(p.fatal, err)
}

// exit ends kcat without sending what it still holds.
func (k *producer) exit(err error) {
	k.fatal = err
	k.client.GiveUp(err)
}

func (k *invocation) producerConfig() (client.ProducerConfig, error) {
	settings := client.ProducerConfig{
		ConnectionConfig: k.connectionConfig(), Topic: k.topic, ClientID: k.Values["client.id"],
		Keyless: partitioner.StickyByTime, Partition: k.partition,
		StickyLinger: k.Duration("sticky.partitioning.linger.ms"),
		Acks:         protocol.AcksAll, Idempotent: k.isIdempotent(), Retries: int(k.Int("message.send.max.retries")),
		MaxInFlight: int(k.Int("max.in.flight.requests.per.connection")), BufferMemory: math.MaxInt64,
		BatchSize: int(k.Int("batch.size")), MaxRequestSize: int(k.Int("message.max.bytes")),
		Linger:          time.Duration(k.Float(linger)*1000) * time.Microsecond,
		DeliveryTimeout: cmp.Or(k.Duration("topic.message.timeout.ms"), clock.Never), MaxBlock: 30 * time.Second,
		MetadataMaxAge: k.refreshInterval(), MetadataMaxIdle: clock.Never,
	}
	if !k.isRelease1 {
		settings.BatchSize = min(settings.BatchSize, settings.MaxRequestSize)
		settings.MaxBatchRecords, settings.NeverSplits = int(k.Int("batch.num.messages")), true
		settings.TakesAnySize = true
		if !k.given["sticky.partitioning.linger.ms"] {
			settings.StickyLinger = (2 * settings.Linger).Truncate(time.Millisecond)
		}
	}
	acks := strconv.FormatInt(k.Int("topic.request.required.acks"), 10)
	if !settings.Idempotent {
		acks = k.AcksSetting(acks)
	}
	if acks == "0" || acks == "1" {
		settings.Acks = int(acks[0] - '0')
	}
	if settings.Idempotent {
		settings.MaxInFlight = min(settings.MaxInFlight, 5)
	}
	if id := k.Values["transactional.id"]; id != "" {
		timeout := k.Duration("transaction.timeout.ms")
		settings.Transaction = client.TransactionConfig{ID: id, Timeout: timeout, KeepsEpoch: true}
		settings.DeliveryTimeout = min(settings.DeliveryTimeout, timeout)
	}
	hash, keylessAtRandom := strings.CutSuffix(k.Values["topic.partitioner"], "_random")
	switch hash {
	case "consistent":
		settings.Keyed, settings.EmptyKeyIsNull = partitioner.CRC32, keylessAtRandom
	case "murmur2":
		settings.Keyed = partitioner.Murmur2
	case "fnv1a":
		settings.Keyed = partitioner.FNV1a
	default:
		return settings, note.New("not-simulated", "partitioner="+hash)
	}
	if !keylessAtRandom {
		settings.Keyless = settings.Keyed
	}
	if settings.Partition != anyPartition {
		settings.Keyed, settings.Keyless = partitioner.Explicit, partitioner.Explicit
	}
	return settings, nil
}

func (k *producer) recordFailed(_ *log.Record, err error) {
	switch {
	case k.fatal != nil:
	case java.Is(err, java.KafkaException): // Java's way to blame another record of the batch
		k.reportUndelivered(invalidRecord)
	case protocol.CodeOf(err) != protocol.RequestTimedOut:
		k.reportUndelivered(describe(err))
	case k.client.KnownPartitions() == 0:
		k.reportUndelivered(unknownTopic)
	case protocol.IsExpiry(err):
		k.reportUndelivered("Local: Message timed out")
	default:
		k.reportUndelivered("Broker: Request timed out")
	}
}

func (k *producer) reportUndelivered(reason string) {
	k.undelivered = true
	if !k.quiet || k.isRelease1 {
		k.Log("% Delivery failed for message: " + reason + "\n")
	}
}

// sendAll fails for missing files only if all are missing.
func (k *producer) sendAll() error {
	if len(k.words) == 0 {
		return k.sendDelimited(k.Stdin)
	}
	missing := 0
	for _, path := range k.words {
		data, err := k.ReadFile(path)
		switch {
		case err != nil && k.Flags.Has("l"):
			return plainError("Cannot open " + path + noFile)
		case err != nil:
			k.remark("Failed to open " + path + noFile)
			missing, err = missing+1, nil
		case k.Flags.Has("l"):
			err = k.sendDelimited(bytes.NewReader(data))
		case len(data) > 0:
			err = k.sendOne(k.fixedKey, data)
		}
		if err != nil {
			return err
		}
	}
	if missing == len(k.words) || missing > 0 && k.isRelease1 {
		k.undelivered = true
	} else if missing > 0 {
		k.remark(fmt.Sprintf("Failed to produce from %d/%d files", missing, len(k.words)))
	}
	return nil
}

// sendDelimited passes over empty records.
func (k *producer) sendDelimited(input io.Reader) error {
	// kcat's buffer starts with four blocks, and must have room for one more before each read.
	const block = 1024
	delimiter := []byte(k.delimiter)
	most := int(k.Int("message.max.bytes")) + len(delimiter)
	longest := (most - 1) / block * block
	if k.isRelease1 {
		most = int(k.Int("message.max.bytes")) + 1
		longest = most
	}
	tooLong := plainError("Input is too large, maximum size is " + strconv.Itoa(most))
	if most < 4*block && !k.isRelease1 {
		return tooLong
	}
	scanner := bufio.NewScanner(input)
	scanner.Buffer(nil, min(longest, tool.MaxLineBytes))
	scanner.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		if i := bytes.Index(data, delimiter); i >= 0 && len(delimiter) > 0 {
			return i + len(delimiter), data[:i], nil
		} else if atEnd && len(data) > 0 {
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	for k.left > 0 && scanner.Scan() {
		k.Spend()
		if len(scanner.Bytes()) == 0 {
			continue
		}
		if err := k.sendOne(k.split(scanner.Bytes())); err != nil {
			return err
		}
		k.left--
		if k.Flags.Has("T") {
			k.Printf("%s", scanner.Bytes())
		}
	}
	if scanner.Err() != nil {
		return tooLong
	}
	return nil
}

func (k *producer) split(text []byte) (key, value []byte) {
	key, value, found := bytes.Cut(text, []byte(k.keyDelimiter))
	if !found || k.keyDelimiter == "" {
		return k.fixedKey, text
	}
	if k.Flags.Has("Z") && len(key) == 0 {
		key = k.fixedKey
	}
	if k.Flags.Has("Z") && len(value) == 0 {
		value = nil
	}
	return key, value
}

func (k *producer) sendOne(key, value []byte) error {
	if err := k.checkSize(key, value); err != nil {
		return err
	}
	if reason := k.reasonToRefuse(); reason != "" {
		k.reportUndelivered(reason)
		return nil
	}
	err := k.client.Send(&log.Record{Key: key, Value: value, Headers: k.headers})
	if known := k.client.KnownPartitions(); known > 0 {
		if k.partitions > 0 && known != k.partitions && !k.isRelease1 {
			k.log(5, "PARTCNT", "main",
				fmt.Sprintf("Topic %s partition count changed from %d to %d", k.topic, k.partitions, known))
		}
		k.partitions = known
	}
	return cmp.Or(err, k.fatal)
}

// checkSize is librdkafka's test against message.max.bytes, which counts the most that a record's framing can take.
func (k *producer) checkSize(key, value []byte) error {
	const framing, headerFraming = 36, 2
	size := framing + len(key) + len(value)
	for _, h := range k.headers {
		size += headerFraming + len(h.Name) + len(h.Value)
	}
	if size > k.client.Config.MaxRequestSize && k.client.Config.TakesAnySize {
		return plainError(fmt.Sprintf("Failed to produce message (%d bytes): %s", len(value), tooLarge))
	}
	return nil
}

// reasonToRefuse returns "" if a record can be sent. librdkafka fails one for a partition that
// an existing topic lacks at once, where Java would wait for the partition to appear.
func (k *producer) reasonToRefuse() string {
	known := k.client.KnownPartitions()
	if known == 0 && k.refusal == "" && !k.isRelease1 {
		k.refusal = k.lastingRefusal()
	}
	// Old links depend on its asking again for each record.
	if k.refusal != "" || k.partition == anyPartition || k.partition >= 0 && k.partition < known && !k.isRelease1 {
		return k.refusal
	}
	topic := k.Admin().DescribeTopic(k.topic)
	if topic.Err == nil && k.partition >= len(topic.Partitions) || k.partition < 0 {
		return unknownPartition
	}
	return ""
}

// lastingRefusal waits for a topic that it may not create. It also knows the acks that every broker refuses.
func (k *producer) lastingRefusal() string {
	deadline := k.In(k.Duration("topic.metadata.propagation.max.ms"))
	for !k.createsTopics() && protocol.IsUnknownPartition(k.describeTopic(k.topic).Err) {
		if k.Now() >= deadline {
			return unknownTopic
		}
		k.Sleep(time.Second)
	}
	if k.Int("topic.request.required.acks") > 1 {
		k.describeTopic(k.topic) // creates it all the same
		return "Broker: Invalid required acks value"
	}
	return ""
}
