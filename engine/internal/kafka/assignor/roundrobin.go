package assignor

// assignRoundRobin deals all partitions like cards, passing over members that do not subscribe.
func assignRoundRobin(members []Member, counts map[string]int) Assignment {
	p, turn := newPlan(inMemberOrder(members), counts), 0
	for _, part := range p.partitions {
		for part.owner == nil {
			if h := p.holders[turn]; h.reads(part.topic) {
				part.giveTo(h)
			}
			turn = (turn + 1) % len(p.holders)
		}
	}
	return p.assignment()
}
