package kcat

import (
	"fmt"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/jsontext"
	"kafka-playground/internal/order"
)

// query is one -t of -Q. Its offset is a time, or -1 for the end or -2 for the start, until the answer replaces it.
type query struct {
	kafka.TopicPartition
	offset  int64
	problem string
}

const errQueryForm = plainError(`-t: expected "topic:partition:offset_or_timestamp"`)

func (k *invocation) addQuery(text string) error {
	topic, text, _ := strings.Cut(text, ":")
	_, afterPartition, _ := strings.Cut(text, ":")
	partition, hasPartition := leadingInt(text, 0)
	offset, hasOffset := leadingInt(afterPartition, 0)
	if !hasPartition || !hasOffset {
		return errQueryForm
	}
	tp := kafka.TopicPartition{Topic: topic, Partition: int(int32(partition))}
	k.queries = append(k.queries, query{TopicPartition: tp, offset: offset})
	return nil
}

const errNoPartition = plainError("offsets_for_times failed: " + unknownPartition)

// queryOffsets fails only if no partition has a leader. Otherwise each row has its own problem.
func (k *invocation) queryOffsets() error {
	if k.isRelease1 {
		return k.queryAsRelease1()
	}
	// librdkafka asks once for each partition, with the last time that was given for it.
	times := map[kafka.TopicPartition]int64{}
	for _, q := range k.queries {
		times[q.TopicPartition] = q.offset
	}
	var failure error = errNoPartition
	for i := range k.queries {
		q := &k.queries[i]
		switch topic := k.Admin().DescribeTopic(q.Topic); {
		case protocol.CodeOf(topic.Err) == protocol.RequestTimedOut:
			return plainError("offsets_for_times failed: Local: All broker connections are down")
		case topic.Err != nil:
			q.problem = describe(topic.Err)
		case q.Partition < 0 || q.Partition >= len(topic.Partitions):
			q.problem = unknownPartition
		case topic.Partitions[q.Partition].Leader == protocol.NoLeader:
			q.problem = noLeader
		case times[q.TopicPartition] < -2: // later versions of the request have more such times
			return plainError("offsets_for_times failed: Broker: API version not supported")
		default:
			q.offset, failure = k.lookUp(q.TopicPartition, times[q.TopicPartition])
			if failure != nil {
				return plainError("offsets_for_times failed: " + describe(failure))
			}
		}
	}
	if failure != nil {
		return failure
	}
	order.Sort(k.queries, func(a, b query) int { return a.Compare(b.TopicPartition) })
	if k.Flags.Has("J") {
		k.printQueriesAsJSON()
		return nil
	}
	for _, q := range k.queries {
		k.Printf("%s\n", strings.TrimSuffix(
			fmt.Sprintf("%s [%d] offset %d: %s", q.Topic, q.Partition, q.offset, q.problem), ": "))
	}
	return nil
}

func (k *invocation) lookUp(tp kafka.TopicPartition, time int64) (int64, error) {
	search := protocol.FromTimestamp(time)
	if time == -1 || time == -2 {
		search = protocol.TimeSearch{NeedsLatest: time == -1}
	}
	search.ReadCommitted = k.readsCommitted()
	offsets, err := k.Admin().ListOffsets(tp, search)
	switch time {
	case -1:
		return offsets.Latest, err
	case -2:
		return offsets.Earliest, err
	}
	return offsets.Found, err
}

func (s settings) readsCommitted() bool { return s.Values["isolation.level"] != "read_uncommitted" }

func (k *invocation) printQueriesAsJSON() {
	k.Printf("{")
	for i, q := range k.queries {
		if i == 0 || q.Topic != k.queries[i-1].Topic {
			k.Printf(`%s:{"topic":%[1]s`, jsontext.Quote([]byte(q.Topic)))
		}
		k.Printf(`,"%d":{"partition":%[1]d,"offset":%d`, q.Partition, q.offset)
		if q.problem != "" {
			k.Printf(`,"error":"%s"`, q.problem)
		}
		switch {
		case i == len(k.queries)-1:
			k.Printf("}}}")
		case q.Topic != k.queries[i+1].Topic:
			k.Printf("}},")
		default:
			k.Printf("}")
		}
	}
}
