package broker

import "kafka-playground/engine/internal/kafka/protocol"

// offsetDelete removes commits, except for topics to which a member subscribes (KIP-496).
func (b *Broker) offsetDelete(r *protocol.OffsetDelete) (results []error, err error) {
	if err := b.checkCoordinator(r.Group); err != nil {
		return nil, err
	}
	g := b.Groups.Group(r.Group)
	if g == nil {
		return nil, protocol.GroupIDNotFound.Err()
	}
	for _, tp := range r.Partitions {
		if b.Replicas.Partition(tp) == nil {
			results = append(results, protocol.UnknownTopicOrPartition.Err())
		} else {
			results = append(results, g.DeleteOffset(tp))
		}
	}
	return results, nil
}
