package tool

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

// Producer is a tool's producer, with the hints and the error handling that all such tools share.
type Producer struct {
	*client.Producer
	Call *Call
	// OnFailure hears of each record that was not written.
	OnFailure func(*log.Record, error)
	// OnDelivery, if set, hears of each batch that was acknowledged. Delivered counts their records.
	OnDelivery func(b *log.Batch, partition int, baseOffset int64)
	Delivered  int64

	// refusal is set once the producer has run into one of the playground's limits.
	refusal error
	// stickySends counts the first few records that the sticky partitioner placed.
	stickySends int
}

// NewJavaProducer starts the Java client with the user's properties over the tool's own.
func (c *Call) NewJavaProducer(topic string, own, users map[string]string) (*Producer, error) {
	settings, err := c.JavaProducerConfig(own, users)
	if err != nil {
		return nil, err
	}
	return c.StartJavaProducer(topic, settings), nil
}

// JavaProducerConfig reads the Java client's settings. The producers that start with them share any Transactions.
func (c *Call) JavaProducerConfig(own, users map[string]string) (settings client.ProducerConfig, err error) {
	users = c.changeProducer(users)
	v, err := c.clientConfig(config.Producer(), own, users)
	if err != nil {
		return settings, err
	}
	if !slices.Contains([]string{"", client.RoundRobinPartitioner, client.XXHashPartitioner}, v["partitioner.class"]) {
		c.Note(note.New("partitioner-classes", client.RoundRobinPartitioner, client.XXHashPartitioner))
	}
	settings, err = client.ProducerConfigFrom(v, users)
	if c.Rules < rules.Release2 && settings.Transaction.ID != "" {
		return settings, note.New("not-simulated", "transactional.id")
	}
	if err != nil {
		return settings, err
	}
	if err := c.checkBootstrap(); err != nil {
		return settings, client.ProducerFailure(err)
	}
	settings.BlocksWhenFull = c.Rules >= rules.Release2
	c.connect(&settings.ConnectionConfig, v, c.producerLogger(settings), true)
	if t := settings.Transaction; t.ID != "" && t.Timeout <= 0 {
		c.Log4j("ERROR", client.SenderClass, producerPrefix(settings)+"Uncaught error in kafka producer I/O thread: ",
			java.IllegalArgument("transaction timeout value is not positive: %d", t.Timeout.Milliseconds()))
	}
	c.StartTransactions(&settings)
	return settings, nil
}

func producerPrefix(settings client.ProducerConfig) string {
	prefix := "[Producer clientId=" + settings.ClientID
	if id := settings.Transaction.ID; id != "" {
		prefix += ", transactionalId=" + id
	}
	return prefix + "] "
}

func (c *Call) producerLogger(settings client.ProducerConfig) client.Logger {
	return func(level, class, message string) { c.Log4j(level, class, producerPrefix(settings)+message, nil) }
}

// StartTransactions gives a transactional producer's settings their Transactions.
func (c *Call) StartTransactions(settings *client.ProducerConfig) {
	if settings.Transaction.ID != "" {
		settings.Transactions = c.services.Clients.NewTransactions(c.env.Process, *settings)
	}
}

// StartJavaProducer starts a producer with what JavaProducerConfig has returned.
func (c *Call) StartJavaProducer(topic string, settings client.ProducerConfig) *Producer {
	settings.Topic = topic
	p := c.NewProducer(settings, c.producerLogger(settings))
	p.OnFailure = p.logFailure
	return p
}

// NewProducer starts a producer. Set its OnFailure before the first Send.
func (c *Call) NewProducer(settings client.ProducerConfig, logger client.Logger) *Producer {
	p := &Producer{Call: c}
	settings.Terminal, settings.PID, settings.Foreground = c.env.Terminal, c.env.PID, c.env.Foreground
	events := client.ProducerEvents{Log: logger, Failed: p.failed, Delivered: p.delivered}
	p.Producer = c.services.Clients.NewProducer(c.env.Process, settings, events)
	p.Program.Tool = c.Tool.Name
	return p
}

func (p *Producer) delivered(b *log.Batch, partition int, baseOffset int64) {
	p.Delivered += int64(len(b.Records))
	if p.OnDelivery != nil {
		p.OnDelivery(b, partition, baseOffset)
	}
}

func (p *Producer) failed(r *log.Record, err error) {
	if refusal, ok := errors.AsType[note.Note](err); !ok {
		p.OnFailure(r, err)
	} else if p.refusal == nil {
		p.Call.Note(refusal)
		p.refusal = ExitCode(1)
	}
}

func (p *Producer) logFailure(r *log.Record, err error) {
	size := func(isNull bool, length int) string {
		if isNull {
			return "null"
		}
		return strconv.Itoa(length) + " bytes"
	}
	p.Call.Log4j("ERROR", "org.apache.kafka.clients.producer.internals.ErrorLoggingCallback", fmt.Sprintf(
		"Error when sending message to topic %s with key: %s, value: %s with error:",
		p.Config.Topic, size(r.Key == nil, len(r.Key)), size(r.IsTombstone(), len(r.Value)+r.Filler.Length)), err)
}

// Send returns an error only when the tool must stop. A record's own failure goes to OnFailure.
func (p *Producer) Send(r *log.Record) error {
	var afterUse func()
	if p.KnownPartitions() == 0 {
		afterUse = p.Call.Hints.BeforeUse(p.Call, p.Config.Topic)
	}
	if err := p.Producer.Send(r); err != nil {
		if java.Is(err, java.IllegalArgumentException, java.IllegalStateException, java.KafkaException) {
			return err // Java's send throws it, and calls no callback
		}
		p.failed(r, err)
		return p.refusal
	}
	if afterUse != nil {
		afterUse()
	}
	if p.LastRule == partitioner.Sticky {
		p.hintAtSticking(r)
	}
	p.Call.Hints.RecordSent(p, r)
	return p.refusal
}

// hintAtSticking speaks up if the first few keyless records all went to one partition.
func (p *Producer) hintAtSticking(r *log.Record) {
	const surprising = 3
	if p.stickySends == surprising || r.Origin.Partitions == 1 {
		return
	}
	p.stickySends++
	partition, bytes, _ := p.Sticky.Progress()
	if p.stickySends == surprising && bytes >= surprising*r.EncodedSize(0, 0)+log.BatchOverhead {
		p.Call.Hint(note.New("hint-sticky", partition, p.Config.BatchSize))
	}
}

// Run calls body, and then closes the producer, which sends what it still
// holds. Only kill -9 skips that.
func (p *Producer) Run(body func() error) error {
	err := p.Call.UntilSignal(body)
	p.Close()
	return cmp.Or(err, p.refusal)
}

// Refusal is not nil once the producer has run into one of the playground's limits.
func (p *Producer) Refusal() error { return p.refusal }
