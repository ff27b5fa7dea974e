package tools

import (
	"bufio"
	"bytes"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
)

// kcatProducer turns input into records.
type kcatProducer struct {
	*producing
	keyDelimiter []byte
	fixedKey     []byte
	headers      []log.Header
	// left is how many more records may be sent.
	left        int64
	undelivered bool
}

func kcatProduce(c *call, settings config.Values) error {
	f := c.flags
	if f.Has("l") && len(f.Words) > 1 {
		return terse("Only one file allowed for line mode (-l)")
	}
	producerConfig, err := librdkafkaProducerConfig(c, settings)
	if err != nil {
		return err
	}
	k := &kcatProducer{keyDelimiter: []byte(kcatUnescape(f.Last("K", ""))), left: math.MaxInt64}
	k.producing = c.newProducer(producerConfig, func(string, string, string) {})
	k.failed = func(_ *log.Record, err error) { k.reportUndelivered(librdkafkaError(err)) }
	if count := kcatNumber(f.Last("c", "")); count > 0 {
		k.left = count
	}
	if f.Has("k") {
		k.fixedKey = []byte(f.Last("k", ""))
	}
	for _, pair := range f.All("H") {
		name, value, hasValue := strings.Cut(pair, "=")
		if k.headers = append(k.headers, log.Header{Name: name}); hasValue {
			k.headers[len(k.headers)-1].Value = []byte(value)
		}
	}
	if err = k.run(k.sendAll); err == nil && k.undelivered {
		return exitCode(1)
	}
	return err
}

func librdkafkaProducerConfig(c *call, v config.Values) (client.ProducerConfig, error) {
	settings := client.ProducerConfig{
		Topic: c.flags.Last("t", ""), ClientID: v["client.id"], Terminal: c.Terminal, PID: c.PID,
		Keyless: partitioner.StickyByTime, Partition: int(kcatNumber(c.flags.Last("p", "-1"))),
		BatchSize: int(v.Int("batch.size")), MaxRequestSize: int(v.Int("message.max.bytes")), BufferMemory: math.MaxInt64,
		Linger: clock.Millis(v.Int("linger.ms")), DeliveryTimeout: 5 * time.Minute, MaxBlock: 30 * time.Second,
		MetadataMaxAge: clock.Millis(v.Int("topic.metadata.refresh.interval.ms")), MetadataMaxIdle: clock.Never,
	}
	hash, keylessAtRandom := strings.CutSuffix(v["partitioner"], "_random")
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
	if settings.Partition >= 0 {
		settings.Keyed, settings.Keyless = partitioner.Explicit, partitioner.Explicit
	}
	return settings, nil
}

func (k *kcatProducer) reportUndelivered(reason string) {
	k.undelivered = true
	k.call.Log("% Delivery failed for message: " + reason + "\n")
}

func (k *kcatProducer) sendAll() error {
	c := k.call
	if len(c.flags.Words) == 0 {
		return k.sendDelimited(c.Stdin)
	}
	for _, path := range c.flags.Words {
		data, err := c.ReadFile(path)
		switch {
		case err != nil:
			c.Errorf("%% Failed to open %s: No such file or directory\n", path)
			k.undelivered, err = true, nil
		case c.flags.Has("l"):
			err = k.sendDelimited(bytes.NewReader(data))
		case len(data) > 0:
			err = k.sendOne(k.fixedKey, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// sendDelimited passes over empty records.
func (k *kcatProducer) sendDelimited(input io.Reader) error {
	c, most := k.call, k.Config.MaxRequestSize+1
	delimiter := []byte(kcatUnescape(c.flags.Last("D", "\n")))
	scanner := bufio.NewScanner(input)
	scanner.Buffer(nil, min(most, maxLineBytes))
	scanner.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		if i := bytes.Index(data, delimiter); i >= 0 && len(delimiter) > 0 {
			return i + len(delimiter), data[:i], nil
		} else if atEnd && len(data) > 0 {
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	for k.left > 0 && scanner.Scan() {
		if c.Spend(); len(scanner.Bytes()) == 0 {
			continue
		}
		if err := k.sendOne(k.split(scanner.Bytes())); err != nil {
			return err
		}
		if k.left--; c.flags.Has("T") {
			c.Printf("%s", scanner.Bytes())
		}
	}
	if scanner.Err() != nil {
		return terse("Input is too large, maximum size is " + strconv.Itoa(most))
	}
	return nil
}

func (k *kcatProducer) split(text []byte) (key, value []byte) {
	key, value, found := bytes.Cut(text, k.keyDelimiter)
	if !found || len(k.keyDelimiter) == 0 {
		return k.fixedKey, text
	}
	if k.call.flags.Has("Z") && len(key) == 0 {
		key = k.fixedKey
	}
	if k.call.flags.Has("Z") && len(value) == 0 {
		value = nil
	}
	return key, value
}

func (k *kcatProducer) sendOne(key, value []byte) error {
	if count := k.call.Cluster.PartitionCount(k.Config.Topic); count > 0 && k.Config.Partition >= count {
		k.reportUndelivered("Local: Unknown partition")
		return nil
	}
	return k.send(&log.Record{Key: key, Value: value, Headers: k.headers})
}
