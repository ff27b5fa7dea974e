package console

import (
	"errors"
	"io"
	"maps"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
)

// Producer is kafka-console-producer.sh with the line reader that Kafka ships. It does not compress.
func Producer() tool.Spec {
	return tool.Spec{
		Name: "kafka-console-producer", Class: tool.JavaPackage + "ConsoleProducer",
		Summary: "Send each line of input to a topic as a record",
		Usage:   "--bootstrap-server HOST:PORT --topic NAME [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--topic NAME                    required; created with one partition if it is missing
			--reader-property KEY=VALUE     how to split lines: parse.key, key.separator, parse.headers, ` +
			`null.marker, ignore.error…
			--reader-config FILE            read reader properties from a file
			--command-property KEY=VALUE    a producer setting, such as linger.ms=0
			--sync                          wait for each record before sending the next
			--timeout MS                    linger.ms: how long a batch waits to fill (default 1000)
			--batch-size BYTES              batch.size (default 16384)
			--metadata-expiry-ms MS         metadata.max.age.ms (default 300000)
			--max-block-ms MS               max.block.ms (default 60000)
			--max-memory-bytes BYTES        buffer.memory
			--request-required-acks ACKS    acks (default -1)
			--request-timeout-ms MS         request.timeout.ms
			--message-send-max-retries N    retries
			--retry-backoff-ms MS           retry.backoff.ms
			--socket-buffer-size BYTES      send.buffer.bytes
			--compression-codec [CODEC]     compression.type; sizes are still counted uncompressed
			--line-reader CLASS             only org.apache.kafka.tools.LineMessageReader exists
			--property KEY=VALUE            the old name of --reader-property
			--producer-property KEY=VALUE   the old name of --command-property
			--producer.config FILE          the old name of --command-config
			--max-partition-memory-bytes BYTES  the old name of --batch-size`),
		Run: runConsoleProducer,
		Report: func(c *tool.Call, err error) int {
			if tool.IsUsage(err) || java.Is(err, java.MultipleArgumentsException, java.OptionArgumentConversionException) {
				c.Errorf("%s\n", java.Message(err))
			} else {
				c.Errorf("%s", java.Trace(err))
			}
			return 1
		},
	}
}

func runConsoleProducer(c *tool.Call) error {
	f := c.Flags
	if err := checkProducerFlags(c); err != nil {
		return err
	}
	if class := f.StringOr("line-reader", lineReaderClass); class != lineReaderClass {
		return java.Throw("java.lang.ClassNotFoundException", "%s", class)
	}
	topic := f.String("topic")
	readerProperties := c.Properties([]string{"reader-config"}, []string{"property", "reader-property"})
	own, users := producerProperties(c)
	if err := f.Err(); err != nil {
		return err
	}
	// --topic overrules the file, but not a property.
	other, hasOther := f.Properties("property", "reader-property")["topic"]
	if hasOther && other != topic && c.Rules >= rules.Release2 {
		c.Note(note.New("reader-topic-wins", other))
		topic = other
	}
	reader, err := newLineReader(c, readerProperties)
	if err != nil {
		return err
	}
	p, err := c.NewJavaProducer(topic, own, users)
	if err != nil {
		return err
	}
	p.Program.ReadsLines = true
	if reader.parseKey {
		p.Program.KeySeparator = reader.keySeparator
	}
	return p.Run(func() error {
		err := sendLines(p, reader, f.Has("sync"))
		if java.Is(err, java.IllegalStateException) { // it is reported before the producer closes, which takes long
			c.Errorf("%s", java.Trace(err))
			c.Note(note.New("console-not-transactional"))
			return tool.ExitCode(1)
		}
		return err
	})
}

func checkProducerFlags(c *tool.Call) error {
	f := c.Flags
	f.Require("topic")
	f.Refuse(f.String("bootstrap-server") == "", "Error while validating the bootstrap address\n")
	for _, address := range strings.Split(f.String("bootstrap-server"), ",") {
		f.Refuse(!tool.IsAddress(address), "Please provide valid host:port like host1:9091,host2:9092\n")
	}
	renames := []tool.Renamed{
		{Old: "producer-property", Current: "command-property"},
		{Old: "producer.config", Current: "command-config"},
		{Old: "property", Current: "reader-property"},
	}
	for _, r := range renames {
		f.Refuse(f.Has(r.Old) && f.Has(r.Current), "Options --%s and --%s cannot be specified together.", r.Current, r.Old)
	}
	if err := f.Err(); err != nil {
		return err
	}
	for _, r := range renames {
		if f.Has(r.Old) {
			c.Printf("Warning: --%s is deprecated and will be removed in a future version. Use --%s instead.\n",
				r.Old, r.Current)
		}
	}
	if f.Has("max-partition-memory-bytes") {
		c.Printf("Warning: --max-partition-memory-bytes is deprecated and will be removed in Apache Kafka 5.0. " +
			"Use --batch-size instead.\n")
	}
	return nil
}

// producerProperties returns the tool's defaults, and what the user set. A flag beats a property.
func producerProperties(c *tool.Call) (own, users map[string]string) {
	f := c.Flags
	own = map[string]string{
		"client.id": "console-producer", "linger.ms": "1000",
		"acks": "-1", "retries": "3", "request.timeout.ms": "1500",
	}
	users = c.Properties([]string{"producer.config", "command-config"}, []string{"producer-property", "command-property"})
	for _, number := range []struct{ flag, property string }{
		{"timeout", "linger.ms"}, {"request-timeout-ms", "request.timeout.ms"}, {"message-send-max-retries", "retries"},
		{"retry-backoff-ms", "retry.backoff.ms"}, {"socket-buffer-size", "send.buffer.bytes"},
		{"max-memory-bytes", "buffer.memory"},
		{"batch-size", "batch.size"}, {"max-partition-memory-bytes", "batch.size"},
		{"metadata-expiry-ms", "metadata.max.age.ms"}, {"max-block-ms", "max.block.ms"},
	} {
		if f.Has(number.flag) {
			users[number.property] = strconv.FormatInt(f.Long(number.flag, 0), 10)
		}
	}
	if f.Has("request-required-acks") {
		users["acks"] = f.String("request-required-acks")
	}
	if f.Has("compression-codec") {
		users["compression.type"] = f.StringOr("compression-codec", "gzip")
	}
	if _, misplaced := users["parse.key"]; misplaced {
		c.Note(note.New("reader-property-misplaced"))
		maps.DeleteFunc(users, func(name, _ string) bool { return isReaderProperty(name) })
	}
	return own, users
}

func sendLines(p *tool.Producer, reader *lineReader, sync bool) error {
	var failure error
	if sync {
		p.OnFailure = func(_ *log.Record, err error) { failure = java.FromFuture(err) }
	}
	for failure == nil {
		record, err := reader.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = p.Send(record)
		}
		if err != nil {
			return err
		}
		if sync {
			p.Activity.Sending = true
			p.AwaitDelivery()
			p.Activity.Sending = false
		}
	}
	return failure
}
