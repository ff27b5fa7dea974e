package audit

import (
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/ranges"
)

// ReadByAnyone returns the offsets of a partition that some group has processed,
// even one that has since been rewound or deleted.
func (a *Audit) ReadByAnyone(p *broker.Partition) (read ranges.Set) {
	for _, l := range a.ledgers {
		if pl := l.byPartition[p.TopicPartition]; pl != nil && pl.partition == p {
			read = read.Union(pl.processed)
		}
	}
	return read
}
