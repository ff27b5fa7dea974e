package broker

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// describeLogDirs models one folder for each broker (KIP-113), which never fails or fills up.
func (b *Broker) describeLogDirs() protocol.LogDir {
	dir := protocol.LogDir{Path: kafka.LogDir(b.ID)}
	for _, tp := range b.allPartitions() {
		if p := b.Replicas.Partition(tp); p.knownBy(b.ID) != nil && slices.Contains(p.Metadata().Replicas, b.ID) {
			r := p.Replica(b.ID)
			dir.Replicas = append(dir.Replicas, protocol.ReplicaSize{TopicPartition: tp, Bytes: r.Log.BytesBelow(r.End)})
		}
	}
	return dir
}
