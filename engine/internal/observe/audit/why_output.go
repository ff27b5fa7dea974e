package audit

import (
	"bytes"
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
)

// whyOutput names the input of a record that a consumer has written, and that input's other outputs.
// It adds the input to the explanation.
func (a *Audit) whyOutput(e *Explanation, topic *broker.Topic, p *broker.Partition, r *log.Record) []note.Note {
	tp, offset, ok := sourceOf(r)
	if !ok {
		return nil
	}
	why := note.New("why-output", r.Origin.Group, tp, offset)
	if a.isReplaced(tp, offset, r) {
		return []note.Note{note.Chain(why, note.New("why-output-replaced"))}
	}
	e.Inputs = []Place{{tp, offset}}
	kept, _ := a.findOutputs(topic, r.Origin.Group, tp, offset)
	own := string(SourceHeader(p.TopicPartition, r.Offset).Value)
	if others := list.Remove(kept, own); len(others) > 0 {
		why = note.Chain(why, note.New("why-output-also", note.List(others)))
	}
	return []note.Note{why}
}

// outputsOf says what each group has written for an input, and adds those records to the explanation.
func (a *Audit) outputsOf(e *Explanation, p *broker.Partition, r *log.Record) (lines []note.Note) {
	for _, s := range a.outputs {
		topic := a.cluster.Replicas.Topic(s.topic)
		for _, group := range s.groups {
			if topic == nil {
				break
			}
			kept, aborted := a.findOutputs(topic, group, p.TopicPartition, r.Offset)
			for _, place := range slices.Concat(kept, aborted) {
				e.Outputs = append(e.Outputs, parsePlace(place))
			}
			if len(kept) > 0 {
				lines = append(lines, note.New("who-wrote", group, note.List(kept)))
			}
			if len(aborted) > 0 {
				lines = append(lines, note.New("who-wrote-aborted", group, note.List(aborted)))
			}
		}
	}
	return lines
}

// findOutputs looks through a topic's latest records for those that a group wrote for an input.
func (a *Audit) findOutputs(
	topic *broker.Topic, group string, tp kafka.TopicPartition, offset int64,
) (kept, aborted []string) {
	wanted := SourceHeader(tp, offset).Value
	for _, p := range topic.Partitions {
		for r := range p.Log.From(p.LogEnd() - max(5*searchDepth/int64(len(topic.Partitions)), 20)) {
			a.work++
			isWanted := slices.ContainsFunc(r.Headers, func(h log.Header) bool { return bytes.Equal(h.Value, wanted) })
			if !isWanted || r.Origin.Group != group || a.isReplaced(tp, offset, r) {
				continue
			}
			if place := string(SourceHeader(p.TopicPartition, r.Offset).Value); p.Log.Outcome(r) == log.Aborted {
				aborted = append(aborted, place)
			} else {
				kept = append(kept, place)
			}
		}
	}
	return kept, aborted
}

// ConsumerIn names the group's consumer that runs or ran in a process. It is "" once that is forgotten.
func (a *Audit) ConsumerIn(group string, process *clock.Process) string {
	if l := a.find(group); l != nil {
		for i := len(l.runs) - 1; i >= 0; i-- {
			run := l.runs[i]
			if run.Process == process {
				return run.name
			}
		}
	}
	return ""
}
