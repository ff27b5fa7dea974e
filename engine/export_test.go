package engine

// PayloadBytes counts the keys, values and headers that the logs hold, without generated filler.
func (p *Playground) PayloadBytes() (bytes int) {
	for _, t := range p.observer.Cluster.Replicas.Topics() {
		for _, partition := range t.Partitions {
			for r := range partition.Log.From(0) {
				bytes += int(r.Usage().Bytes)
			}
		}
	}
	return bytes
}
