package audit

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// This file follows what consumers write back to what they read, by a header in each record.

// The headers that `sim consume` adds.
const (
	sourceHeader = "source"
	ErrorHeader  = "error"
)

// SourceHeader names the input of an output.
func SourceHeader(tp kafka.TopicPartition, offset int64) log.Header {
	return log.Header{Name: sourceHeader, Value: AppendPlace(nil, tp, offset)}
}

// AppendPlace writes where a record lies, as in orders-0@13.
func AppendPlace(text []byte, tp kafka.TopicPartition, offset int64) []byte {
	text = strconv.AppendInt(append(append(text, tp.Topic...), '-'), int64(tp.Partition), 10)
	return strconv.AppendInt(append(text, '@'), offset, 10)
}

// sourceOf is not ok for a record that no consumer wrote. A dead letter may have an older header too.
func sourceOf(r *log.Record) (tp kafka.TopicPartition, offset int64, ok bool) {
	for i := len(r.Headers) - 1; i >= 0; i-- {
		h := r.Headers[i]
		if h.Name == sourceHeader && r.Origin.Group != "" {
			source := parsePlace(string(h.Value))
			return source.TopicPartition, source.Offset, true
		}
	}
	return tp, 0, false
}

// Place is an offset of a partition.
type Place struct {
	kafka.TopicPartition
	Offset int64
}

// parsePlace reads the value of a SourceHeader.
func parsePlace(text string) Place {
	name, number, _ := strings.Cut(text, "@")
	dash := strings.LastIndexByte(name, '-')
	partition, _ := strconv.Atoi(name[dash+1:]) // SourceHeader wrote these
	offset, _ := strconv.ParseInt(number, 10, 64)
	return Place{kafka.TopicPartition{Topic: name[:dash], Partition: partition}, offset}
}

// input is a partition as one group reads it.
type input struct {
	group string
	kafka.TopicPartition
}

// OutputCounts are of the records that a topic holds below its last stable offsets. Records are those that
// read_committed sees, and Copies those of them whose input had an output already.
type OutputCounts struct{ Records, Copies, Aborted int64 }

// inputTrace is the outputs for one input partition.
type inputTrace struct {
	OutputCounts
	written bitSet
	// onlyAborted is the inputs all of whose outputs were aborted.
	onlyAborted ranges.Set
	// copied spans the inputs that have Copies.
	copied ranges.Range
}

type bitSet map[int64]uint64

func (s bitSet) has(n int64) bool { return s[n/64]&(1<<(n%64)) != 0 }

// add reports whether the number is new.
func (s bitSet) add(n int64) bool {
	before := s[n/64]
	s[n/64] = before | 1<<(n%64)
	return s[n/64] != before
}

// outputScan reads a topic's records once each, and again from the start when it has lost some.
type outputScan struct {
	topic  string
	groups []string
	// next has an offset for each partition. removed is the sum of how far retention and compaction had got.
	next    map[int]int64
	removed int64
	// sent tells a producer's own copy from a second output.
	sent   bitSet
	traces map[input]*inputTrace
	// copies has, for each partition, the outputs whose input had one already.
	copies []ranges.Set
}

// OutputSent says that a group writes to a topic.
func (a *Audit) OutputSent(group, topic string) {
	s := a.outputScan(topic)
	if s == nil {
		a.outputs = slices.DeleteFunc(a.outputs, func(s *outputScan) bool { return a.cluster.Replicas.Topic(s.topic) == nil })
		s = &outputScan{topic: topic}
		a.outputs = append(a.outputs, s)
	}
	if !slices.Contains(s.groups, group) {
		s.groups = list.KeepLast(s.groups, group, ledgersKept)
	}
}

// outputScan is nil for a topic to which no consumer has written.
func (a *Audit) outputScan(topic string) *outputScan {
	for _, s := range a.outputs {
		if s.topic == topic {
			return s
		}
	}
	return nil
}

// traceOf is blank if a topic has no output for the input.
func (a *Audit) traceOf(topic string, in input) *inputTrace {
	if s := a.outputScan(topic); s != nil {
		if trace := a.scan(s)[in]; trace != nil {
			return trace
		}
	}
	return &inputTrace{}
}

func (a *Audit) forgetOutputs() {
	for _, s := range a.outputs {
		s.traces = nil
	}
}

func (a *Audit) scan(s *outputScan) map[input]*inputTrace {
	t := a.cluster.Replicas.Topic(s.topic)
	if t == nil {
		return nil
	}
	var removed int64
	for _, p := range t.Partitions {
		removed += p.LogStart() + p.Log.FirstDirty()
	}
	if s.traces == nil || removed != s.removed {
		s.next, s.removed, s.sent, s.traces = map[int]int64{}, removed, bitSet{}, map[input]*inputTrace{}
		s.copies = nil
	}
	s.copies = append(s.copies, make([]ranges.Set, max(len(t.Partitions)-len(s.copies), 0))...)
	for i, p := range t.Partitions {
		stable := p.LastStableOffset()
		for r := range p.Log.From(s.next[i]) {
			if r.Offset >= stable {
				break
			}
			a.trace(s, p, r)
		}
		s.next[i] = max(s.next[i], stable)
	}
	a.work += 10 * len(t.Partitions)
	return s.traces
}

func (a *Audit) trace(s *outputScan, p *broker.Partition, r *log.Record) {
	tp, offset, ok := sourceOf(r)
	if !ok || !s.sent.add(r.SendOrder) {
		return
	}
	trace := s.traces[input{r.Origin.Group, tp}]
	if trace == nil {
		trace = &inputTrace{written: bitSet{}}
		s.traces[input{r.Origin.Group, tp}] = trace
	}
	if p.Log.Outcome(r) == log.Aborted {
		trace.Aborted++
		if !trace.written.has(offset) {
			trace.onlyAborted.Add(offset, offset+1)
		}
		return
	}
	if trace.onlyAborted.Contains(offset) {
		trace.onlyAborted = trace.onlyAborted.Minus(ranges.Of(offset, offset+1))
	}
	trace.Records++
	if !a.isReplaced(tp, offset, r) && !trace.written.add(offset) {
		if trace.Copies == 0 {
			trace.copied.From = offset
		}
		trace.Copies++
		s.copies[p.Partition].Add(r.Offset, r.Offset+1)
		trace.copied = ranges.Range{From: min(trace.copied.From, offset), To: max(trace.copied.To, offset+1)}
	}
}

// isReplaced is true if another record has the input's offset by now, as after a truncation or a topic's deletion.
func (a *Audit) isReplaced(tp kafka.TopicPartition, offset int64, output *log.Record) bool {
	p := a.cluster.Replicas.Partition(tp)
	if p == nil {
		return false
	}
	now := p.Log.At(offset)
	return p.CreatedAt > clock.FromUnixMilli(output.Timestamp+1) || now != nil && now.SendOrder > output.SendOrder
}

func (c *OutputCounts) add(other OutputCounts) {
	c.Records, c.Copies, c.Aborted = c.Records+other.Records, c.Copies+other.Copies, c.Aborted+other.Aborted
}

// Outputs counts what a group has written to a topic. Either may be "" for all.
func (a *Audit) Outputs(group, topic string) (sum OutputCounts) {
	for _, s := range a.outputs {
		if topic != "" && topic != s.topic || group != "" && !slices.Contains(s.groups, group) {
			continue
		}
		for in, trace := range a.scan(s) {
			if group == "" || in.group == group {
				sum.add(trace.OutputCounts)
			}
		}
	}
	return sum
}

// Copies is the outputs in a partition whose input had one already.
func (a *Audit) Copies(p *broker.Partition) ranges.Set {
	s := a.outputScan(p.Topic)
	if s == nil {
		return nil
	}
	a.scan(s)
	return s.copies[p.Partition]
}
