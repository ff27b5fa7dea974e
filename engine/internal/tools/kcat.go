package tools

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
)

// kcatTool follows kcat 1.7.1 on librdkafka 2.0. Its old name is kafkacat.
func kcatTool(name string) tool {
	t := tool{
		name: name, usage: "-b HOST:PORT -P|-C|-L|-Q|-G GROUP [FLAG]… [FILE or TOPIC]…",
		flags: cli.Table(`
			-P             produce: one record for each line of input, or for each FILE
			-C             consume, from the beginning unless -o says
			-G GROUP       consume the TOPICs as a member of this group
			-L             list brokers, topics and partitions
			-Q             look up the offset for each -t TOPIC:PARTITION:MILLISECONDS
			-b HOST:PORT   required; any address reaches the simulated cluster
			-t TOPIC       the topic
			-p N           only this partition
			-K TEXT        what stands between key and value
			-D TEXT        what stands between records (default: a line end)
			-c N           stop after this many records
			-Z             send an empty key or value as null; print null as NULL
			-k KEY         the key of every record that is sent
			-H NAME=VALUE  a header of every record that is sent; may be repeated
			-l             send FILE line by line
			-T             print what is sent
			-z CODEC       compression; sizes are still counted uncompressed
			-o OFFSET      start at beginning, end, N, -N from the end, or s@MILLISECONDS; stop at e@MILLISECONDS
			-e             stop at the end of the partitions
			-f FORMAT      print %t topic, %p partition, %o offset, %k key, %s value, %h headers, %T time, %K and %S lengths
			-J             print JSON
			-O             has no effect in this version of kcat
			-X KEY=VALUE   a librdkafka setting, such as partitioner=murmur2_random
			-q             print no remarks
			-u             do not buffer the output; it never is here
			-m SECONDS     how long to wait for metadata; it always comes at once
			-h             show this list
			-F FILE
			-s SERDES
			-r URL
			-d CONTEXTS
			-v
			-E
			-V`),
		takesWords: true, parse: cli.Flags.ParseShort, run: runKcat,
		report: func(c *call, err error) int {
			if _, ok := errors.AsType[cli.Usage](err); ok {
				c.Errorf("Error: %v\n", err)
			} else {
				c.Errorf("%% ERROR: %s\n", java.Message(err))
			}
			return 1
		},
	}
	if name == "kcat" {
		t.summary = "Produce, consume and list with librdkafka, which hashes keys with CRC32"
	}
	return t
}

func runKcat(c *call) error {
	f := c.flags
	settings, err := librdkafkaSettings(c)
	if err != nil {
		return err
	}
	f.Refuse(!f.Has("b") && settings["bootstrap.servers"] == "", "-b <broker,..> missing")
	f.Refuse(f.Count("P", "C", "G", "L", "Q") > 1, "Do not mix modes")
	f.Refuse(!f.Has("t", "L", "G"), "-t <topic> missing")
	f.Refuse(f.Has("G") && len(f.Words) == 0, "topic(s) missing")
	if slices.Contains(append(f.All("t"), f.Words...), broker.OffsetsTopic) && !f.Has("L") {
		f.Fail(broker.ErrOffsetsTopic())
	}
	switch {
	case f.Err() != nil:
		return f.Err()
	case f.Has("L") && f.Has("J"):
		return note.New("not-simulated", "-L -J")
	case f.Has("L"):
		listMetadata(c)
		return nil
	case f.Has("Q"):
		return queryOffsets(c)
	case f.Has("P"):
		return kcatProduce(c, settings)
	case f.Has("C", "G"):
		return kcatConsume(c, settings)
	case c.StdinIsTerminal:
		c.remark("Auto-selecting Consumer mode (use -P or -C to override)")
		return kcatConsume(c, settings)
	}
	c.remark("Auto-selecting Producer mode (use -P or -C to override)")
	return kcatProduce(c, settings)
}

// remark is one of kcat's lines on stderr, which -q silences.
func (c *call) remark(text string) {
	if !c.flags.Has("q") {
		c.Log("% " + text + "\n")
	}
}

// kcatNumber reads a number as C's atoi does: what is no number is 0.
func kcatNumber(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// kcatUnescape reads \n, \r, \t and \xNN.
func kcatUnescape(text string) string {
	var out []byte
	for i := 0; i < len(text); i++ {
		escape, isEscape := strings.CutPrefix(text[i:], `\`)
		if !isEscape || escape == "" {
			out = append(out, text[i])
		} else if control := strings.IndexByte("nrt", escape[0]); control >= 0 {
			out, i = append(out, "\n\r\t"[control]), i+1
		} else if code, err := strconv.ParseUint(escape[1:min(3, len(escape))], 16, 8); escape[0] == 'x' && err == nil {
			out, i = append(out, byte(code)), i+3
		} else {
			out = append(out, text[i])
		}
	}
	return string(out)
}

func listMetadata(c *call) {
	names, subject := c.Cluster.TopicNames(), c.flags.Last("t", "all topics")
	if c.flags.Has("t") {
		names = []string{subject}
	}
	c.Printf("Metadata for %s (from broker 1: %s/1):\n %d brokers:\n", subject, broker.Address(1), broker.Brokers)
	for id := 1; id <= broker.Brokers; id++ {
		if c.Printf("  broker %d at %s", id, broker.Address(id)); id == 1 {
			c.Printf(" (controller)")
		}
		c.Printf("\n")
	}
	c.Printf(" %d topics:\n", len(names))
	for _, name := range names {
		count, err := c.Cluster.Metadata(name, true)
		if c.Printf(`  topic "%s" with %d partitions:`, name, count); err != nil {
			c.Printf(" %s\n", librdkafkaError(err))
			continue
		}
		c.Printf("\n")
		for _, p := range c.Cluster.Topic(name).Partitions {
			replicas := joinInts(p.Replicas, ",")
			c.Printf("    partition %d, leader %d, replicas: %s, isrs: %s\n", p.Partition, p.Leader(), replicas, replicas)
		}
	}
}

func queryOffsets(c *call) error {
	for _, query := range c.flags.All("t") {
		parts := strings.Split(query, ":")
		if len(parts) != 3 {
			return terse("-t: expected \"topic:partition:offset_or_timestamp\"")
		}
		p := c.Cluster.Partition(kafka.TopicPartition{Topic: parts[0], Partition: int(kcatNumber(parts[1]))})
		if p == nil {
			return terse("offsets_for_times failed: Local: Unknown partition")
		}
		offset, found := p.OffsetForTime(kcatNumber(parts[2]))
		switch {
		case parts[2] == "-1":
			offset = p.HighWatermark()
		case parts[2] == "-2":
			offset = p.Start()
		case !found:
			offset = kafka.NoOffset
		}
		c.Printf("%s [%d] offset %d\n", p.Topic, p.Partition, offset)
	}
	return nil
}
