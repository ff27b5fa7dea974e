package tools

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/note"
)

// kcatConsumer prints records, and remarks on each partition's end.
type kcatConsumer struct {
	*consuming
	format kcatFormat
	// reported is the offset at which each partition's end was last remarked on.
	reported map[kafka.TopicPartition]int64
	// stopAt is the timestamp from which records are not wanted, and stopped the partitions that reached it.
	stopAt  int64
	stopped map[kafka.TopicPartition]bool
	held    []kafka.TopicPartition
	member  string
}

func kcatConsume(c *call, settings config.Values) error {
	f := c.flags
	consumerConfig, err := librdkafkaConsumerConfig(c, settings)
	if err != nil {
		return err
	}
	k := &kcatConsumer{
		consuming: c.newConsumer(consumerConfig, func(string, string, string) {}), format: newKcatFormat(f),
		reported: map[kafka.TopicPartition]int64{}, stopAt: math.MaxInt64, stopped: map[kafka.TopicPartition]bool{},
	}
	if f.Has("G") {
		err = k.joinGroup()
	} else {
		err = k.assign(f.Last("t", ""))
	}
	if err != nil {
		return err
	}
	limit := kcatNumber(f.Last("c", ""))
	if !f.Has("e") {
		k.endUnattended(limit > 0)
	}
	err = k.run(func() error { return k.print(limit) })
	k.announce(nil)
	if _, interrupted := errors.AsType[exitCode](err); interrupted {
		return nil // kcat handles the signal and ends in peace
	}
	return err
}

func librdkafkaConsumerConfig(c *call, v config.Values) (client.ConsumerConfig, error) {
	settings := client.ConsumerConfig{
		ClientID: v["client.id"], Terminal: c.Terminal, PID: c.PID, Group: c.flags.Last("G", ""), InstanceID: v["group.instance.id"],
		Protocol: group.Classic, Reset: "latest", AutoCommit: v.Bool("enable.auto.commit"), MaxPollRecords: 500, MaxFetchBytes: 1 << 20,
		AutoCommitInterval: clock.Millis(v.Int("auto.commit.interval.ms")), MaxPollInterval: clock.Millis(v.Int("max.poll.interval.ms")),
		SessionTimeout: clock.Millis(v.Int("session.timeout.ms")), HeartbeatInterval: clock.Millis(v.Int("heartbeat.interval.ms")),
		MetadataMaxAge: clock.Millis(v.Int("topic.metadata.refresh.interval.ms")),
	}
	switch v["auto.offset.reset"] {
	case "smallest", "earliest", "beginning":
		settings.Reset = "earliest"
	case "error":
		settings.Reset = "none"
	}
	known := assignor.ClientSide()
	for _, name := range strings.Split(v["partition.assignment.strategy"], ",") {
		i := slices.IndexFunc(known, func(a assignor.Assignor) bool { return a.Name == name })
		if i < 0 {
			return settings, terse("Unsupported partition.assignment.strategy: " + name)
		}
		settings.Assignors = append(settings.Assignors, known[i])
	}
	return settings, nil
}

func (k *kcatConsumer) joinGroup() error {
	c := k.call
	k.readOffsets("stored")
	k.onAssignment = func() { k.announce(k.Assignment()) }
	c.remark("Waiting for group rebalance")
	if !slices.ContainsFunc(c.flags.Words, func(topic string) bool { return strings.HasPrefix(topic, "^") }) {
		k.subscribe(c.flags.Words...)
		return nil
	}
	pattern, err := javaPattern(strings.Join(c.flags.Words, "|"))
	if err == nil {
		k.subscribeMatching(pattern.MatchString)
	}
	return err
}

// announce remarks on the partitions that the member gives up and gets.
func (k *kcatConsumer) announce(assigned []kafka.TopicPartition) {
	say := func(verb string, partitions []kafka.TopicPartition) {
		var names []string
		for _, tp := range partitions {
			names = append(names, fmt.Sprintf("%s [%d]", tp.Topic, tp.Partition))
		}
		if names != nil {
			k.call.remark(fmt.Sprintf("Group %s rebalanced (memberid %s): %s: %s", k.Config.Group, k.member, verb, strings.Join(names, ", ")))
		}
	}
	say("revoked", k.held)
	k.held, k.member = assigned, k.MemberID()
	say("assigned", assigned)
}

func (k *kcatConsumer) assign(topic string) error {
	c := k.call
	count, err := c.Cluster.Metadata(topic, false)
	if err != nil {
		return terse("Topic " + topic + " error: " + librdkafkaError(err))
	}
	var partitions []int
	wanted := int(kcatNumber(c.flags.Last("p", "-1")))
	for partition := range count {
		if wanted < 0 || partition == wanted {
			partitions = append(partitions, partition)
		}
	}
	if partitions == nil {
		return terse(fmt.Sprintf("Topic %s (with partitions 0..%d): partition %d does not exist", topic, count-1, wanted))
	}
	if k.readOffsets("beginning"); k.Seek == nil {
		return note.New("not-simulated", "-C -o stored")
	}
	k.Assign(topic, partitions)
	return nil
}

// readOffsets reads -o, which says where to start and where to stop.
func (k *kcatConsumer) readOffsets(start string) {
	for _, offset := range k.call.flags.All("o") {
		if timestamp, isStop := strings.CutPrefix(offset, "e@"); isStop {
			k.stopAt = kcatNumber(timestamp)
		} else {
			start = offset
		}
	}
	if start != "stored" {
		k.Seek = func(p *broker.Partition) int64 { return k.firstOffset(p, start) }
	}
}

func (k *kcatConsumer) firstOffset(p *broker.Partition, start string) int64 {
	if timestamp, ok := strings.CutPrefix(start, "s@"); ok {
		if offset, found := p.OffsetForTime(kcatNumber(timestamp)); found {
			return offset
		}
		start = "end"
	}
	switch offset := kcatNumber(start); {
	case start == "beginning":
		return p.Start()
	case start == "end":
		return p.HighWatermark()
	case offset < 0:
		return max(p.HighWatermark()+offset, p.Start())
	case (offset < p.Start() || offset > p.HighWatermark()) && k.Config.Reset == "latest":
		now := k.call.UnixMilli()
		k.call.Log(fmt.Sprintf("%%4|%d.%03d|OFFSET|rdkafka#consumer-1| [thrd:main]: %s [%d]: offset reset (at offset %d, broker %d) to END: "+
			"fetch failed due to requested offset not available on the broker: Broker: Offset out of range\n",
			now/1000, now%1000, p.Topic, p.Partition, offset, p.Leader()))
	}
	return kcatNumber(start)
}

func (k *kcatConsumer) print(limit int64) error {
	const positionsCheck = 100 * time.Millisecond
	c := k.call
	for deadline := c.Now(); ; {
		if err := k.poll(deadline); err != nil {
			return err
		}
		for len(k.unprocessed) > 0 {
			c.Spend()
			d := &k.unprocessed[0]
			if tp := d.Partition.TopicPartition; k.stopped[tp] || d.Timestamp >= k.stopAt {
				k.stopped[tp], k.unprocessed = true, k.unprocessed[1:]
				continue
			}
			_, broken := c.Stdout.Write(k.format(d))
			if k.finishRecord(); broken != nil || k.count == limit {
				return nil
			}
		}
		if k.remarkOnEnds() {
			return nil
		}
		if deadline = clock.Never; k.Rebalancing() || len(k.Assignment()) == 0 && c.flags.Has("e") {
			deadline = c.In(positionsCheck)
		}
	}
}

// remarkOnEnds reports whether kcat is to exit.
func (k *kcatConsumer) remarkOnEnds() bool {
	var remarks []string
	assignment := k.Assignment()
	atEnd, stopped := 0, 0
	for _, tp := range assignment {
		p, position := k.call.Cluster.Partition(tp), k.Position(tp)
		if k.stopped[tp] {
			stopped++
		} else if p != nil && position == p.HighWatermark() {
			if last, ok := k.reported[tp]; !ok || last != position {
				remarks = append(remarks, fmt.Sprintf("Reached end of topic %s [%d] at offset %d", tp.Topic, tp.Partition, position))
			}
			k.reported[tp] = position
			atEnd++
		}
	}
	if k.call.flags.Has("e") {
		stopped += atEnd
	}
	exiting := len(assignment) > 0 && stopped == len(assignment)
	for i, remark := range remarks {
		if exiting && i == len(remarks)-1 {
			remark += ": exiting"
		}
		k.call.remark(remark)
	}
	return exiting
}
