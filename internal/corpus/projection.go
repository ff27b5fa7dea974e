package corpus

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine"
)

// The frozen hashes cover every byte that this file and timeline.go write. Follow the
// engine's API as it changes, but do not change what is written.

// afterwards is how long a playground runs on by itself before the second look.
const afterwards = time.Minute

// Projection is what a journal leaves, as far as the engine's public queries show it.
// It has no wording in it: no notes, no audit and no output.
type Projection []Aspect

// Aspect is one part of a projection, such as the commits at the journal's end.
type Aspect struct {
	// Name is the moment and the subject, as in "now.commits" or "later.records".
	Name string
	// Value is a hash of Detail, followed by a figure for people to read.
	Value string
	// Detail is the text that was hashed. It is not frozen, so only a replay has it.
	Detail string
}

func newAspect(name, detail string, figure any) Aspect {
	return Aspect{Name: name, Value: fmt.Sprintf("%08x %v", uint32(xxhash.Sum64String(detail)), figure), Detail: detail}
}

// Project replays a journal, and looks at the playground at its end and a minute later.
func Project(j engine.Journal) Projection {
	// One replay goes in small steps, and the other flat out.
	stepped := newTimeline(j)
	defer stepped.playground.Close()
	flatOut := engine.Replay(j)
	defer flatOut.Close()

	var projection Projection
	look := func(moment string, p *engine.Playground) {
		for _, aspect := range append([]Aspect{stepped.takeChanges()}, snapshot(p)...) {
			aspect.Name = moment + "." + aspect.Name
			projection = append(projection, aspect)
		}
	}
	stepped.replay(j)
	look("now", flatOut)
	stepped.advanceTo(j.Now + afterwards)
	look("later", stepped.playground)
	return projection
}

// snapshot is the last use of a playground, because asking for a process number takes one.
func snapshot(p *engine.Playground) []Aspect {
	topics, groups := p.Topics(), p.Groups()
	return []Aspect{
		leaders(topics), offsets(topics), records(p, topics),
		commits(groups), members(groups), assignments(groups), processings(p, groups),
		producers(p), terminals(p), processes(p, groups),
	}
}

func leaders(topics []engine.Topic) Aspect {
	var text strings.Builder
	partitions := 0
	for _, topic := range topics {
		text.WriteString(topic.Name)
		for _, partition := range topic.Partitions {
			fmt.Fprint(&text, " ", partition.Leader)
		}
		for _, name := range slices.Sorted(maps.Keys(topic.Overrides)) {
			fmt.Fprintf(&text, " %s=%s", name, topic.Overrides[name])
		}
		text.WriteString("\n")
		partitions += len(topic.Partitions)
	}
	return newAspect("leaders", text.String(), partitions)
}

func offsets(topics []engine.Topic) Aspect {
	var text strings.Builder
	var starts, ends int64
	for _, topic := range topics {
		for i, partition := range topic.Partitions {
			fmt.Fprintf(&text, "%s-%d %d..%d\n", topic.Name, i, partition.Start, partition.End)
			starts, ends = starts+partition.Start, ends+partition.End
		}
	}
	return newAspect("offsets", text.String(), fmt.Sprint(starts, "..", ends))
}

func records(p *engine.Playground, topics []engine.Topic) Aspect {
	// Of a generated payload, the engine gives out only this much.
	const valueBytes = 256
	var text strings.Builder
	count := 0
	for _, topic := range topics {
		for i := range topic.Partitions {
			for _, r := range p.Records(topic.Name, i, 0, math.MaxInt) {
				fmt.Fprintf(&text, "%s-%d %d at %d by %s %s %s %d", topic.Name, i, r.Offset, r.UnixMilli, r.Producer,
					quoteOrNull(r.Key), quoteOrNull(r.Value[:min(len(r.Value), valueBytes)]), r.ValueBytes)
				for _, header := range r.Headers {
					fmt.Fprintf(&text, " %x=%s", header.Name, quoteOrNull(header.Value))
				}
				if r.OpensSegment {
					text.WriteString(" opens a segment")
				}
				text.WriteString("\n")
				count++
			}
		}
	}
	return newAspect("records", text.String(), count)
}

// quoteOrNull escapes all but ASCII, because what %q escapes depends on Go's version of Unicode.
func quoteOrNull(data []byte) string {
	if data == nil {
		return "null"
	}
	return fmt.Sprintf("%+q", data)
}

func commits(groups []engine.Group) Aspect {
	var text strings.Builder
	var sum int64
	for _, group := range groups {
		for _, place := range group.Places {
			if place.Committed != engine.NoOffset {
				fmt.Fprintf(&text, "%s %s-%d %d\n", group.ID, place.Topic, place.Partition, place.Committed)
				sum += place.Committed
			}
		}
	}
	return newAspect("commits", text.String(), sum)
}

func members(groups []engine.Group) Aspect {
	var text strings.Builder
	count := 0
	for _, group := range groups {
		fmt.Fprintf(&text, "%s %s\n", group.ID, group.State)
		for _, m := range group.Members {
			fmt.Fprintf(&text, "  %s id %s in %s frozen %t until %d\n", m.Name, m.ID, m.Terminal, m.Frozen, m.SessionEnds)
		}
		count += len(group.Members)
	}
	return newAspect("members", text.String(), count)
}

func assignments(groups []engine.Group) Aspect {
	var text strings.Builder
	count := 0
	for _, group := range groups {
		for _, place := range group.Places {
			if place.Owner != "" {
				fmt.Fprintf(&text, "%s %s-%d %s at %d\n", group.ID, place.Topic, place.Partition, place.Owner, place.Position)
				count++
			}
		}
	}
	return newAspect("assignments", text.String(), count)
}

// processings holds the order in which each group read its latest records.
func processings(p *engine.Playground, groups []engine.Group) Aspect {
	const latest = 200
	var text strings.Builder
	count := 0
	for _, group := range groups {
		for _, h := range p.Processings(group.ID, latest) {
			fmt.Fprintf(&text, "%s %s %s-%d %d at %d\n", group.ID, h.Member, h.Topic, h.Partition, h.Record.Offset, h.At)
			count++
		}
	}
	return newAspect("processings", text.String(), count)
}

func producers(p *engine.Playground) Aspect {
	var text strings.Builder
	count := 0
	for _, producer := range p.Producers() {
		if producer.PID == 0 {
			continue
		}
		fmt.Fprintf(&text, "%s %s knows %d until %d sticks to %d after %d", producer.Name, producer.Topic,
			producer.KnownPartitions, producer.NextRefresh, producer.StickyPartition, producer.StickyBytes)
		for _, batch := range producer.Unsent {
			fmt.Fprintf(&text, " unsent %d:%d:%d", batch.Partition, batch.Records, batch.Bytes)
		}
		text.WriteString("\n")
		count++
	}
	return newAspect("producers", text.String(), count)
}

func terminals(p *engine.Playground) Aspect {
	var text strings.Builder
	open := p.Terminals()
	for _, t := range open {
		fmt.Fprintf(&text, "%s exit %d busy %t\n", t.Name, t.ExitCode, t.Pace != engine.AtPrompt)
	}
	return newAspect("terminals", text.String(), len(open))
}

// processes ends with the next free process number, which a new terminal's shell takes.
func processes(p *engine.Playground, groups []engine.Group) Aspect {
	var text strings.Builder
	for _, group := range groups {
		for _, member := range group.Members {
			fmt.Fprintf(&text, "%s %s %d\n", group.ID, member.Name, member.PID)
		}
	}
	for _, producer := range p.Producers() {
		if producer.PID != 0 {
			fmt.Fprintf(&text, "%s %d\n", producer.Name, producer.PID)
		}
	}
	next := strings.TrimSpace(p.Run("corpus probe", "echo $$").Stdout)
	fmt.Fprintf(&text, "next %s\n", next)
	return newAspect("processes", text.String(), next)
}
