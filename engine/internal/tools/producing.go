package tools

import (
	"errors"
	"fmt"
	"strconv"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
)

// The values of partitioner.class.
const (
	roundRobinClass = "org.apache.kafka.clients.producer.RoundRobinPartitioner"
	xxHashClass     = "playground.XxHashPartitioner"
)

const (
	// maxUnsentBytes is the default of buffer.memory.
	maxUnsentBytes   = 32 << 20
	maxUnsentRecords = 1 << 18
)

// producing is a tool's producer, with the hints and the error handling that all such tools share.
type producing struct {
	*client.Producer
	call *call
	// failed hears of each record that was not written.
	failed func(*log.Record, error)
	// acknowledged is false under acks=0, when the broker's refusals go unheard.
	acknowledged bool
	// refusal is a limit of the playground that the producer has run into.
	refusal   error
	delivered int64
	// onDelivery, if set, hears of each batch that was written.
	onDelivery func(*log.Batch)
	sticking   int
	// unweighed is about the memory of what was sent since weighUnsent last looked.
	unweighed int
}

// newJavaProducer starts the Java client with the user's properties over the tool's own.
func (c *call) newJavaProducer(topic string, own, users map[string]string) (*producing, error) {
	v, err := c.clientConfig(config.Producer(), own, users)
	if err != nil {
		return nil, err
	}
	settings := c.producerConfig(topic, v)
	switch class := v["partitioner.class"]; {
	case class == roundRobinClass:
		settings.Keyed, settings.Keyless = partitioner.RoundRobin, partitioner.RoundRobin
	case class == xxHashClass:
		settings.Keyed = partitioner.XXHash
	case class != "":
		c.Note(note.New("partitioner-classes", roundRobinClass, xxHashClass))
		return nil, config.Invalid("partitioner.class", class, "Class "+class+" could not be found.")
	case v.Bool("partitioner.ignore.keys"):
		settings.Keyed = partitioner.Sticky
	}
	if err := checkProducerConfig(v, users); err != nil {
		return nil, err
	}
	if err := c.checkBootstrap(producerFailure); err != nil {
		return nil, err
	}
	settings.DeliveryTimeout = max(settings.DeliveryTimeout, settings.Linger+clock.Millis(v.Int("request.timeout.ms")))
	p := c.newProducer(settings, func(level, class, message string) {
		c.log(level, class, "[Producer clientId="+settings.ClientID+"] "+message, nil)
	})
	p.failed, p.acknowledged = p.logFailure, v["acks"] != "0"
	return p, nil
}

const producerFailure = "Failed to construct kafka producer"

func (c *call) producerConfig(topic string, v config.Values) client.ProducerConfig {
	return client.ProducerConfig{
		Topic: topic, ClientID: v["client.id"], Terminal: c.Terminal, PID: c.PID,
		Keyed: partitioner.Murmur2, Keyless: partitioner.Sticky, Adaptive: v.Bool("partitioner.adaptive.partitioning.enable"),
		BatchSize: int(v.Int("batch.size")), MaxRequestSize: int(v.Int("max.request.size")), BufferMemory: v.Int("buffer.memory"),
		Linger: clock.Millis(v.Int("linger.ms")), DeliveryTimeout: clock.Millis(v.Int("delivery.timeout.ms")),
		MaxBlock:       clock.Millis(v.Int("max.block.ms")),
		MetadataMaxAge: clock.Millis(v.Int("metadata.max.age.ms")), MetadataMaxIdle: clock.Millis(v.Int("metadata.max.idle.ms")),
	}
}

func checkProducerConfig(v config.Values, users map[string]string) error {
	_, idempotenceSet := users["enable.idempotence"]
	_, deadlineSet := users["delivery.timeout.ms"]
	wantsIdempotence, acksAll := idempotenceSet && v.Bool("enable.idempotence"), v["acks"] == "all" || v["acks"] == "-1"
	idempotent := v.Bool("enable.idempotence") && acksAll && v.Int("retries") > 0
	switch inFlight := v.Int("max.in.flight.requests.per.connection"); {
	case wantsIdempotence && v.Int("retries") == 0:
		return kafka.ConfigError("Must set retries to non-zero when using the idempotent producer.")
	case wantsIdempotence && !acksAll:
		return kafka.ConfigError("Must set acks to all in order to use the idempotent producer. Otherwise we cannot guarantee idempotence.")
	case idempotent && inFlight > 5:
		return kafka.ConfigError("To use the idempotent producer, max.in.flight.requests.per.connection must be set to at most 5. "+
			"Current value is %d.", inFlight)
	case deadlineSet && v.Int("delivery.timeout.ms")-v.Int("request.timeout.ms") < v.Int("linger.ms"):
		return kafka.Failure(producerFailure).
			Because(kafka.ConfigError("delivery.timeout.ms should be equal to or larger than linger.ms + request.timeout.ms"))
	case v["transactional.id"] != "":
		return note.New("not-simulated", "transactional.id")
	}
	return nil
}

func (c *call) newProducer(settings client.ProducerConfig, logger client.Logger) *producing {
	p := &producing{call: c, acknowledged: true}
	p.Producer = c.NewProducer(c.Process, settings, client.ProducerEvents{
		Log: logger,
		Failed: func(r *log.Record, err error) {
			if p.acknowledged || !java.IsException(err) {
				p.fail(r, err)
			}
		},
		Delivered: func(b *log.Batch) {
			if p.delivered += int64(len(b.Records)); p.onDelivery != nil {
				p.onDelivery(b)
			}
		},
	})
	return p
}

func (p *producing) fail(r *log.Record, err error) {
	if refusal, ok := errors.AsType[note.Note](err); !ok {
		p.failed(r, err)
	} else if p.refusal == nil {
		p.call.Note(refusal)
		p.refusal = exitCode(1)
	}
}

func (p *producing) logFailure(r *log.Record, err error) {
	size := func(isNull bool, length int) string {
		if isNull {
			return "null"
		}
		return strconv.Itoa(length) + " bytes"
	}
	p.call.log("ERROR", "org.apache.kafka.clients.producer.internals.ErrorLoggingCallback", fmt.Sprintf(
		"Error when sending message to topic %s with key: %s, value: %s with error:",
		p.Config.Topic, size(r.Key == nil, len(r.Key)), size(r.IsTombstone(), len(r.Value)+r.Filler.Length)), err)
}

// send returns an error only when the tool must stop.
func (p *producing) send(r *log.Record) error {
	missing := p.KnownPartitions() == 0 && p.call.Cluster.Topic(p.Config.Topic) == nil
	if err := p.Send(r); err != nil {
		p.fail(r, err)
	} else {
		p.hintAtSend(r, missing)
	}
	if p.unweighed += maxUnsentBytes/maxUnsentRecords + len(r.Key) + len(r.Value); p.unweighed >= maxUnsentBytes/8 {
		p.weighUnsent()
	}
	return p.refusal
}

// weighUnsent sends everything at once when the buffer is full, as the real client does.
func (p *producing) weighUnsent() {
	var bytes, records int64
	for _, b := range p.Unsent {
		bytes, records = bytes+b.Usage().Bytes, records+int64(len(b.Records))
	}
	if p.unweighed = 0; bytes >= maxUnsentBytes || records >= maxUnsentRecords {
		p.Flush()
	}
}

// run calls body, and then closes the producer, which sends what it still
// holds. Only kill -9 skips that.
func (p *producing) run(body func() error) (err error) {
	if signal := p.Process.Catch(func() { err = body() }); signal != 0 {
		err = exitCode(signal.ExitCode())
	}
	if p.Flush(); err == nil {
		return p.refusal
	}
	return err
}
