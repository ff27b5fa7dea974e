package assignor

import (
	"slices"

	"kafka-playground/engine/internal/java"
)

// moves remembers where partitions came from, so that two members never swap
// partitions of one topic.
type moves struct {
	origin  map[*partition]*holder
	traffic map[route]traffic
}

type route struct {
	topic    *topic
	from, to *holder
}

// traffic is the partitions that took one route. Kafka keeps them in a HashSet,
// whose order depends on the most that it ever held.
type traffic struct {
	partitions []*partition
	peak       int
}

func newMoves() moves {
	return moves{origin: map[*partition]*holder{}, traffic: map[route]traffic{}}
}

// move gives part to a member, unless one that came the opposite way can go back instead.
func (m moves) move(part *partition, to *holder) {
	if opposite, exists := m.traffic[route{part.topic, to, m.originOf(part)}]; exists {
		part = opposite.first()
	}
	from := m.originOf(part)
	m.origin[part] = from
	m.leave(route{part.topic, from, part.owner}, part)
	part.giveTo(to)
	if from != to {
		m.enter(route{part.topic, from, to}, part)
	}
}

// undo puts partitions back where they came from.
func (m moves) undo(partitions []*partition) {
	for _, part := range partitions {
		part.giveTo(m.originOf(part))
	}
}

func (m moves) originOf(part *partition) *holder {
	if h := m.origin[part]; h != nil {
		return h
	}
	return part.owner
}

func (m moves) enter(r route, part *partition) {
	t := m.traffic[r]
	m.traffic[r] = traffic{append(t.partitions, part), max(t.peak, len(t.partitions)+1)}
}

func (m moves) leave(r route, part *partition) {
	t := m.traffic[r]
	t.partitions = slices.DeleteFunc(t.partitions, func(other *partition) bool { return other == part })
	if len(t.partitions) == 0 {
		delete(m.traffic, r)
	} else {
		m.traffic[r] = t
	}
}

func (t traffic) first() *partition {
	capacity := max(16, (t.peak*4+2)/3)
	return java.HashOrderFrom(capacity, t.partitions, (*partition).JavaHash)[0]
}
