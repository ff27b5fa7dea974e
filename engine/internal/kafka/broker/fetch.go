package broker

import "kafka-playground/engine/internal/kafka/protocol"

// fetch models max.partition.fetch.bytes, whole batches, the high watermark and offsets that are
// out of range. It does not model fetch.min.bytes, fetch.max.wait.ms or fetching from followers.
func (b *Broker) fetch(r *protocol.Fetch) protocol.FetchResponse {
	p, err := b.ledPartition(r.PartitionID)
	if err != nil {
		return protocol.FetchResponse{Err: err}
	}
	// An offset between the high watermark and the log's end is valid. It just has no records yet.
	if r.Offset < p.LogStart() || r.Offset > p.LogEnd() {
		return protocol.FetchResponse{Err: protocol.OffsetOutOfRange.Err()}
	}
	return protocol.FetchResponse{
		Records:       p.Log.Fetch(r.Offset, p.HighWatermark(), r.MaxBytes),
		HighWatermark: p.HighWatermark(),
		LeaderEpoch:   p.Metadata().LeaderEpoch,
	}
}
