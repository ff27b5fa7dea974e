package observe

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
)

// recordFacts are those on what is in the records that a topic holds. Each reads the whole topic.
func recordFacts() []fact {
	return []fact{
		{"where TOPIC KEY", ofTopic(getWhere)},
		{"containing TOPIC TEXT", ofTopic(func(o *Observer, t *broker.Topic, args []string) any {
			return o.countRecords(t, func(_ *broker.Partition, r *log.Record) bool { return contains(r, args[0]) })
		})},
		{"ordered TOPIC TEXT TEXT", ofTopic(getOrdered)},
		{"sent-by TOPIC PRODUCERS", ofTopic(getSentBy)},
		{"repeated GROUP TOPIC TEXT", getRepeated},
	}
}

// countRecords offers each record but the markers, partition by partition, and counts those that are taken.
func (o *Observer) countRecords(t *broker.Topic, takes func(*broker.Partition, *log.Record) bool) (count int) {
	for _, p := range t.Partitions {
		for r := range p.Log.From(0) {
			o.work++
			if !r.IsMarker() && takes(p, r) {
				count++
			}
		}
	}
	return count
}

func contains(r *log.Record, text string) bool { return bytes.Contains(r.Value, []byte(text)) }

func getWhere(o *Observer, t *broker.Topic, args []string) any {
	var homes []string
	var last *broker.Partition
	o.countRecords(t, func(p *broker.Partition, r *log.Record) bool {
		if p != last && r.Key != nil && string(r.Key) == args[0] {
			homes, last = append(homes, strconv.Itoa(p.Partition)), p
		}
		return false
	})
	return cmp.Or(strings.Join(homes, ","), "-")
}

// getOrdered counts the keys that have the first text, and later in the same partition the second.
func getOrdered(o *Observer, t *broker.Topic, args []string) any {
	const counted = -1
	begunIn := map[uint64]int{}
	return o.countRecords(t, func(p *broker.Partition, r *log.Record) bool {
		key := xxhash.Sum64(r.Key)
		switch partition, hasBegun := begunIn[key]; {
		case r.Key == nil || partition == counted:
		case hasBegun && partition == p.Partition && contains(r, args[1]):
			begunIn[key] = counted
			return true
		case contains(r, args[0]):
			begunIn[key] = p.Partition
		}
		return false
	})
}

func getSentBy(o *Observer, t *broker.Topic, args []string) any {
	isNamed := map[string]bool{}
	for _, name := range strings.Split(args[0], ",") {
		isNamed[name] = true
	}
	return o.countRecords(t, func(_ *broker.Partition, r *log.Record) bool { return isNamed[r.Origin.Producer] })
}

func getRepeated(o *Observer, args []string) (any, error) {
	l, err := o.FindLedger(args[0])
	if err != nil {
		return nil, err
	}
	t, err := o.FindTopic(args[1])
	if err != nil {
		return nil, err
	}
	return o.countRecords(t, func(p *broker.Partition, r *log.Record) bool {
		return contains(r, args[2]) && l.IsRepeated(p, r.Offset)
	}), nil
}
