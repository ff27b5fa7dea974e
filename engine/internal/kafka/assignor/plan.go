package assignor

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/internal/order"
)

// plan is an assignment in the making. It has only topics that exist and that someone reads.
type plan struct {
	holders    []*holder
	topics     []*topic     // by name
	partitions []*partition // by topic, then by number
	named      map[string]*topic
}

// holder is a member with its load: the number of partitions that it has so far.
type holder struct {
	Member
	load int
}

type topic struct {
	name       string
	readers    []*holder
	partitions []*partition
}

type partition struct {
	kafka.TopicPartition
	topic *topic
	owner *holder
}

// newPlan starts with nothing assigned. Holders and readers keep the members' order.
func newPlan(members []Member, counts map[string]int) *plan {
	p := &plan{named: map[string]*topic{}}
	for _, m := range members {
		h := &holder{Member: m}
		p.holders = append(p.holders, h)
		for _, name := range m.Topics {
			if counts[name] <= 0 {
				continue
			}
			t := p.named[name]
			if t == nil {
				t = &topic{name: name}
				p.named[name], p.topics = t, append(p.topics, t)
			}
			t.readers = append(t.readers, h)
		}
	}
	order.Sort(p.topics, func(a, b *topic) int { return strings.Compare(a.name, b.name) })
	for _, t := range p.topics {
		for number := range counts[t.name] {
			tp := kafka.TopicPartition{Topic: t.name, Partition: number}
			t.partitions = append(t.partitions, &partition{TopicPartition: tp, topic: t})
		}
		p.partitions = append(p.partitions, t.partitions...)
	}
	return p
}

// claims lists what h says it owns, less the partitions that the plan does not know.
func (p *plan) claims(h *holder) (claimed []*partition) {
	for _, tp := range h.Owned {
		if t := p.named[tp.Topic]; t != nil && tp.Partition < len(t.partitions) {
			claimed = append(claimed, t.partitions[tp.Partition])
		}
	}
	return claimed
}

func (p *plan) assignment() Assignment {
	assignment := Assignment{}
	for _, part := range p.partitions {
		if part.owner != nil {
			assignment[part.owner.ID] = append(assignment[part.owner.ID], part.TopicPartition)
		}
	}
	return assignment
}

// giveTo changes the owner; nil frees the partition.
func (part *partition) giveTo(h *holder) {
	if part.owner != nil {
		part.owner.load--
	}
	part.owner = h
	if h != nil {
		h.load++
	}
}

func (h *holder) reads(t *topic) bool {
	_, found := slices.BinarySearch(h.Topics, t.name)
	return found
}

func ownedBy(h *holder, partitions []*partition) (owned []*partition) {
	for _, part := range partitions {
		if part.owner == h {
			owned = append(owned, part)
		}
	}
	return owned
}

func unowned(partitions []*partition) []*partition { return ownedBy(nil, partitions) }

// lightest returns the first of the holders with the fewest partitions.
func lightest(holders []*holder) *holder {
	best := holders[0]
	for _, h := range holders {
		if h.load < best.load {
			best = h
		}
	}
	return best
}

func byID(a, b *holder) int   { return strings.Compare(a.ID, b.ID) }
func byLoad(a, b *holder) int { return a.load - b.load }
