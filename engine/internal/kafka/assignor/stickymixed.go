package assignor

import (
	"slices"

	"kafka-playground/internal/order"
)

// maxStickyPasses ends a search that goes round in circles, as Kafka's can.
const maxStickyPasses = 1000

// stickMixed serves members whose subscriptions differ. Free partitions go to
// their lightest reader, the least-read topics first; then the loads are evened out.
func (p *plan) stickMixed() (changingHands []*partition) {
	unsubscribed := false
	for _, part := range p.partitions {
		if part.owner != nil && !part.owner.reads(part.topic) {
			part.giveTo(nil)
			unsubscribed = true
		}
	}
	for _, t := range p.topics {
		order.Sort(t.readers, byID)
	}
	all := slices.Clone(p.partitions)
	order.Sort(all, func(a, b *partition) int { return len(a.topic.readers) - len(b.topic.readers) })
	free := unowned(all)
	for _, part := range free {
		part.giveTo(lightest(part.topic.readers))
	}

	l := newLeveller(p)
	spread := l.spread()
	if !unsubscribed {
		l.level(free)
	}
	if l.level(all) && len(free) < len(all) && l.spread() >= spread {
		l.moves.undo(all)
	}
	return p.takenFromClaimants()
}

// takenFromClaimants lists the claimed partitions that went to a member who did not claim them.
func (p *plan) takenFromClaimants() (taken []*partition) {
	kept := map[*partition]bool{}
	for _, h := range p.holders {
		for _, part := range p.claims(h) {
			kept[part] = kept[part] || part.owner == h
		}
	}
	for _, part := range p.partitions {
		if isKept, claimed := kept[part]; claimed && !isKept {
			taken = append(taken, part)
		}
	}
	return taken
}

// leveller moves partitions from heavy members to light ones.
type leveller struct {
	topics []*topic
	// sharers are the members that have a topic in common with another.
	sharers []*holder
	// capacity is the number of partitions in each sharer's topics.
	capacity map[*holder]int
	// former is the latest claimant among those that have missed a generation.
	former map[*partition]*holder
	moves  moves
}

func newLeveller(p *plan) *leveller {
	l := &leveller{topics: p.topics, capacity: map[*holder]int{}, former: map[*partition]*holder{}, moves: newMoves()}
	generation := -1
	for _, h := range p.holders {
		generation = max(generation, h.Generation)
		shares, capacity := false, 0
		for _, name := range h.Topics {
			if t := p.named[name]; t != nil {
				shares, capacity = shares || len(t.readers) > 1, capacity+len(t.partitions)
			}
		}
		if shares {
			l.sharers, l.capacity[h] = append(l.sharers, h), capacity
		}
	}
	for _, h := range p.holders {
		for _, part := range p.claims(h) {
			if rival := l.former[part]; h.Generation < generation && (rival == nil || h.Generation > rival.Generation) {
				l.former[part] = h
			}
		}
	}
	return l
}

// level passes over the candidates until none can move, and reports whether any did.
func (l *leveller) level(candidates []*partition) bool {
	passes := 0
	for passes < maxStickyPasses && l.pass(candidates) {
		passes++
	}
	return passes > 0
}

func (l *leveller) pass(candidates []*partition) (moved bool) {
	for _, part := range candidates {
		to := l.taker(part)
		if to == nil {
			continue
		}
		// A reader with room that could take the partition is proof enough of imbalance.
		if (!to.reads(part.topic) || to.load == l.capacity[to]) && l.balanced() {
			break
		}
		l.moves.move(part, to)
		moved = true
	}
	return moved
}

// taker finds a member that has at least two partitions fewer than part's owner.
// Like Kafka, it prefers the former owner even if that one has since unsubscribed.
func (l *leveller) taker(part *partition) *holder {
	if len(part.topic.readers) == 1 {
		return nil
	}
	if h := l.former[part]; l.capacity[h] > 0 && h.load+1 < part.owner.load {
		return h
	}
	if h := lightest(part.topic.readers); h.load+1 < part.owner.load {
		return h
	}
	return nil
}

// balanced reports whether no reader with room could relieve a heavier member.
func (l *leveller) balanced() bool {
	for _, t := range l.topics {
		heaviest := 0
		for _, part := range t.partitions {
			heaviest = max(heaviest, part.owner.load)
		}
		for _, h := range t.readers {
			if h.load != l.capacity[h] && h.load+1 < heaviest {
				return false
			}
		}
	}
	return true
}

// spread sums the difference in load over all pairs of sharers.
func (l *leveller) spread() (sum int) {
	order.Sort(l.sharers, byLoad)
	for i, h := range l.sharers {
		lighter, heavier := i, len(l.sharers)-1-i
		sum += h.load * (lighter - heavier)
	}
	return sum
}
