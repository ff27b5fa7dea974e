package client

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/kafka/protocol"
)

// The values of partitioner.class.
const (
	RoundRobinPartitioner = "org.apache.kafka.clients.producer.RoundRobinPartitioner"
	XXHashPartitioner     = "playground.XxHashPartitioner"
)

// ProducerConfig is a producer's settings.
type ProducerConfig struct {
	ConnectionConfig
	Topic, ClientID string
	// These say where it runs. They are only shown.
	Terminal   string
	PID        int
	Foreground bool
	// Keyed and Keyless place records with and without a key. Partition is for
	// the rule partitioner.Explicit.
	Keyed, Keyless partitioner.Rule
	Partition      int
	// EmptyKeyIsNull is librdkafka's habit; Java hashes an empty key.
	EmptyKeyIsNull bool
	Adaptive       bool
	Idempotent     bool
	// StickyLinger is how long the rule partitioner.StickyByTime keeps a draw.
	StickyLinger time.Duration
	// MaxBatchRecords is 0 for no limit. NeverSplits fails a batch that the broker finds too large, as librdkafka does.
	MaxBatchRecords int
	NeverSplits     bool
	// TakesAnySize is for a program that tests its records against MaxRequestSize by a rule of its own.
	TakesAnySize bool
	// BlocksWhenFull makes Send wait while batches take up all of BufferMemory.
	BlocksWhenFull bool
	// Transaction has no ID unless the producer is transactional. Then Transactions must be set before it starts.
	Transaction  TransactionConfig
	Transactions *Transactions
	// Group is that of the consumer whose work it sends, if any. It is only shown.
	Group string

	Acks, Retries, MaxInFlight int
	BatchSize, MaxRequestSize  int
	BufferMemory               int64
	Linger, DeliveryTimeout    time.Duration
	MaxBlock                   time.Duration
	MetadataMaxAge             time.Duration
	MetadataMaxIdle            time.Duration
}

// ProducerConfigFrom reads the Java producer's settings. Some of its rules apply only
// to the settings that the user has given, not to defaults.
func ProducerConfigFrom(v config.Values, given map[string]string) (ProducerConfig, error) {
	c := ProducerConfig{
		ConnectionConfig: ConnectionConfigFrom(v), BlocksWhenFull: true,
		ClientID: v["client.id"], Keyed: partitioner.Murmur2, Keyless: partitioner.Sticky, Acks: protocol.AcksAll,
		Retries:         int(v.Int("retries")),
		MaxInFlight:     int(v.Int("max.in.flight.requests.per.connection")),
		Adaptive:        v.Bool("partitioner.adaptive.partitioning.enable"),
		BatchSize:       int(v.Int("batch.size")),
		MaxRequestSize:  int(v.Int("max.request.size")),
		BufferMemory:    v.Int("buffer.memory"),
		Linger:          v.Duration("linger.ms"),
		MaxBlock:        v.Duration("max.block.ms"),
		MetadataMaxAge:  v.Duration("metadata.max.age.ms"),
		MetadataMaxIdle: v.Duration("metadata.max.idle.ms"),
		Transaction:     TransactionConfig{ID: v["transactional.id"], Timeout: v.Duration("transaction.timeout.ms")},
	}
	c.DeliveryTimeout = max(v.Duration("delivery.timeout.ms"), c.Linger+v.Duration("request.timeout.ms"))
	if v["acks"] != "all" {
		c.Acks = int(v.Int("acks"))
	}
	c.Idempotent = v.Bool("enable.idempotence") && c.Acks == protocol.AcksAll && c.Retries > 0
	switch class := v["partitioner.class"]; {
	case class == RoundRobinPartitioner:
		c.Keyed, c.Keyless = partitioner.RoundRobin, partitioner.RoundRobin
	case class == XXHashPartitioner:
		c.Keyed = partitioner.XXHash
	case class != "":
		return c, config.Invalid("partitioner.class", class, "Class "+class+" could not be found.")
	case v.Bool("partitioner.ignore.keys"):
		c.Keyed = partitioner.Sticky
	}
	return c, c.checkDelivery(v, given)
}

// checkDelivery refuses settings for idempotence and timeouts that contradict each other.
func (c ProducerConfig) checkDelivery(v config.Values, given map[string]string) error {
	_, idempotenceGiven := given["enable.idempotence"]
	_, timeoutGiven := given["delivery.timeout.ms"]
	wantsIdempotence := idempotenceGiven && v.Bool("enable.idempotence")
	switch {
	case wantsIdempotence && c.Retries == 0:
		return kafka.ConfigError("Must set retries to non-zero when using the idempotent producer.")
	case wantsIdempotence && c.Acks != protocol.AcksAll:
		return kafka.ConfigError("Must set acks to all in order to use the idempotent producer. " +
			"Otherwise we cannot guarantee idempotence.")
	case c.Idempotent && c.MaxInFlight > 5:
		return kafka.ConfigError("To use the idempotent producer, max.in.flight.requests.per.connection "+
			"must be set to at most 5. Current value is %d.", c.MaxInFlight)
	case c.Transaction.ID != "" && !c.Idempotent:
		return kafka.ConfigError("Cannot set a transactional.id without also enabling idempotence.")
	case timeoutGiven && v.Int("delivery.timeout.ms")-v.Int("request.timeout.ms") < v.Int("linger.ms"):
		return ProducerFailure(
			kafka.ConfigError("delivery.timeout.ms should be equal to or larger than linger.ms + request.timeout.ms"))
	}
	return nil
}

// ProducerFailure is how Java reports a fault that it finds while it constructs a producer.
func ProducerFailure(cause error) error {
	return kafka.Failure("Failed to construct kafka producer").Because(cause)
}
