package assignor

import (
	"cmp"
	"slices"

	"kafka-playground/engine/internal/java"
	"kafka-playground/internal/order"
)

// maxUniformPasses is where Kafka stops evening out differing subscriptions.
const maxUniformPasses = 16

// assignUniformly is the broker's sticky assignor. Where Kafka orders topics by
// their random ids, it goes by name.
func assignUniformly(members []Member, counts map[string]int) Assignment {
	p := newPlan(inHashOrder(members), counts)
	if len(p.partitions) == 0 {
		return Assignment{}
	}
	for _, h := range p.holders {
		for _, part := range p.claims(h) {
			if h.reads(part.topic) {
				part.giveTo(h)
			}
		}
	}
	if subscribeAlike(members) {
		p.fillQuotas()
	} else {
		p.levelTopics()
	}
	return p.assignment()
}

// fillQuotas trims each member to its quota, then fills the members one after another.
// The remainder stays with the first members that have it already, or else goes to the last.
func (p *plan) fillQuotas() {
	free := unowned(p.partitions)
	share, extras := len(p.partitions)/len(p.holders), len(p.partitions)%len(p.holders)
	quotas := make([]int, len(p.holders))
	for i, h := range p.holders {
		quotas[i] = share
		if extras > 0 && (h.load > share || extras == len(p.holders)-i) {
			quotas[i], extras = share+1, extras-1
		}
		if h.load > quotas[i] {
			free = append(free, inSetOrder(ownedBy(h, p.claims(h)))[quotas[i]:]...)
		}
	}
	for _, part := range free {
		part.giveTo(nil)
	}
	for i, h := range p.holders {
		for ; h.load < quotas[i]; free = free[1:] {
			free[0].giveTo(h)
		}
	}
}

// inSetOrder is the order in which the broker holds a target: a HashSet of numbers for each topic.
func inSetOrder(sorted []*partition) (ordered []*partition) {
	for len(sorted) > 0 {
		n := 1
		for n < len(sorted) && sorted[n].topic == sorted[0].topic {
			n++
		}
		set := java.HashOrderFrom(max(16, n*4/3+1), sorted[:n], func(part *partition) int32 { return int32(part.Partition) })
		ordered, sorted = append(ordered, set...), sorted[n:]
	}
	return ordered
}

// levelTopics serves members whose subscriptions differ, one topic at a time,
// starting with the one that has the most partitions for each reader.
func (p *plan) levelTopics() {
	order.Sort(p.topics, func(a, b *topic) int {
		return cmp.Or(len(b.partitions)*len(a.readers)-len(a.partitions)*len(b.readers), len(a.readers)-len(b.readers))
	})
	for _, t := range p.topics {
		readers := t.readersByLoad()
		for _, part := range unowned(t.partitions) {
			part.giveTo(lightest(readers))
		}
	}
	for pass, moved := 0, true; moved && pass < maxUniformPasses; pass++ {
		moved = false
		for _, t := range p.topics {
			moved = t.level() || moved
		}
	}
}

// level passes the heaviest readers' highest partitions to the lightest readers.
func (t *topic) level() (moved bool) {
	spare := map[*holder][]*partition{}
	for _, part := range t.partitions {
		spare[part.owner] = append(spare[part.owner], part)
	}
	readers := t.readersByLoad()
	for givers := slices.Clone(readers); len(givers) > 0; {
		i := lastHeaviest(givers)
		from, to := givers[i], lightest(readers)
		if from.load <= to.load+1 {
			break
		}
		if last := len(spare[from]) - 1; last >= 0 {
			spare[from][last].giveTo(to)
			spare[from], moved = spare[from][:last], true
		} else {
			// Filling the gap with the last giver decides later ties as Kafka does.
			givers[i] = givers[len(givers)-1]
			givers = givers[:len(givers)-1]
		}
	}
	return moved
}

func (t *topic) readersByLoad() []*holder {
	readers := slices.Clone(t.readers)
	order.Sort(readers, byLoad)
	return readers
}

func lastHeaviest(holders []*holder) (index int) {
	for i, h := range holders {
		if h.load >= holders[index].load {
			index = i
		}
	}
	return index
}
