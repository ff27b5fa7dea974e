package audit

import (
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/ranges"
)

// ReadByAnyone returns the offsets of a partition that some group has processed,
// even one that has since been rewound or deleted.
func (a *Audit) ReadByAnyone(p *broker.Partition) (read ranges.Set) {
	for _, l := range a.ledgers {
		if t := l.byPartition[p.TopicPartition]; t != nil && t.partition == p {
			read = read.Union(t.processed)
		}
	}
	return read
}
