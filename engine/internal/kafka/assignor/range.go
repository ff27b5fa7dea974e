package assignor

// assignRanges cuts each topic into consecutive runs. The first members get the remainder.
func assignRanges(members []Member, counts map[string]int) Assignment {
	p := newPlan(inMemberOrder(members), counts)
	for _, t := range p.topics {
		rest := t.partitions
		for i, h := range t.readers {
			share := len(t.partitions) / len(t.readers)
			if i < len(t.partitions)%len(t.readers) {
				share++
			}
			for _, part := range rest[:share] {
				part.giveTo(h)
			}
			rest = rest[share:]
		}
	}
	return p.assignment()
}
