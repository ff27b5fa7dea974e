package assignor

import (
	"slices"

	"kafka-playground/internal/order"
)

// assignSticky evens out the loads while leaving partitions where they were, if it can.
func assignSticky(members []Member, counts map[string]int) Assignment {
	p, _ := planSticky(members, counts)
	return p.assignment()
}

// assignCooperatively holds back each partition that another member still owns.
// Its owner lets go and joins again, and the second round hands it over.
func assignCooperatively(members []Member, counts map[string]int) Assignment {
	p, changingHands := planSticky(members, counts)
	for _, part := range changingHands {
		part.giveTo(nil)
	}
	return p.assignment()
}

func planSticky(members []Member, counts map[string]int) (p *plan, changingHands []*partition) {
	members = inHashOrder(members)
	p = newPlan(members, counts)
	if len(p.partitions) == 0 {
		return p, nil
	}
	contested := p.settleClaims()
	// Kafka overlooks members without topics that come first, and so deals to them too.
	first := slices.IndexFunc(members, func(m Member) bool { return len(m.Topics) > 0 })
	if subscribeAlike(members[first:]) {
		return p, p.stickToQuotas(contested)
	}
	return p, p.stickMixed()
}

// settleClaims gives each claimed partition to the claimant of the latest generation.
// Claims of the same generation cancel out; it returns the partitions that had such a tie.
func (p *plan) settleClaims() (contested []*partition) {
	latest := map[*partition]int{}
	for _, h := range p.holders {
		for _, part := range p.claims(h) {
			switch generation, claimed := latest[part]; {
			case !claimed || h.Generation > generation:
				latest[part] = h.Generation
				part.giveTo(h)
			case h.Generation == generation:
				contested = append(contested, part)
				part.giveTo(nil)
			}
		}
	}
	return contested
}

// stickToQuotas serves members that all read the same topics. Each keeps its
// lowest partitions up to its quota, and the rest are dealt out by member id.
func (p *plan) stickToQuotas(contested []*partition) (changingHands []*partition) {
	for _, part := range contested {
		part.giveTo(nil)
	}
	quota, extras := len(p.partitions)/len(p.holders), len(p.partitions)%len(p.holders)
	revokedFrom := map[*partition]*holder{}
	for _, h := range p.holders {
		keep := min(h.load, quota)
		if h.load > quota && extras > 0 {
			keep, extras = quota+1, extras-1
		}
		owned := ownedBy(h, p.claims(h))
		order.Sort(owned, func(a, b *partition) int { return a.Partition - b.Partition })
		for _, part := range owned[keep:] {
			revokedFrom[part] = h
			part.giveTo(nil)
		}
	}
	p.dealToQuotas(quota)
	for _, part := range p.partitions {
		if h := revokedFrom[part]; h != nil && h != part.owner {
			changingHands = append(changingHands, part)
		}
	}
	return append(changingHands, contested...)
}

// dealToQuotas goes round the members that are below their quota. What is left
// then goes to the others, in the order in which they reached it.
func (p *plan) dealToQuotas(quota int) {
	var below, level []*holder
	enqueue := func(h *holder) {
		if h.load < quota {
			below = append(below, h)
		} else if h.load == quota {
			level = append(level, h)
		}
	}
	order.Sort(p.holders, byID)
	for _, h := range p.holders {
		enqueue(h)
	}
	for _, part := range unowned(p.partitions) {
		var next *holder
		if len(below) > 0 {
			next, below = below[0], below[1:]
		} else {
			next, level = level[0], level[1:]
		}
		part.giveTo(next)
		enqueue(next)
	}
}
