package broker

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// listOffsets models the earliest and latest offsets, and searches by timestamp and for the
// largest one (KIP-734). It does not model tiered storage or isolation levels.
func (b *Broker) listOffsets(r *protocol.ListOffsets) protocol.ListOffsetsResponse {
	p, err := b.ledPartition(r.PartitionID)
	if err != nil {
		return protocol.ListOffsetsResponse{Err: err}
	}
	return protocol.ListOffsetsResponse{
		Offsets: protocol.Offsets{Earliest: p.LogStart(), Latest: p.HighWatermark(), Found: p.search(r.Search)},
	}
}

func (p *Partition) search(s protocol.TimeSearch) int64 {
	if s.MaxTimestamp {
		s = protocol.FromTimestamp(p.Log.NewestTimestamp())
	}
	if s.FromTimestamp {
		if offset, found := p.OffsetForTime(s.Timestamp); found {
			return offset
		}
	}
	return kafka.NoOffset
}
