package broker

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// listOffsets models the earliest and latest offsets, and searches by timestamp and for the
// largest one (KIP-734). A new leader withholds the latest until it cannot go back (KIP-207).
// It does not model tiered storage.
func (b *Broker) listOffsets(r *protocol.ListOffsets) protocol.ListOffsetsResponse {
	_, l, err := b.ledPartition(r.PartitionID)
	if err != nil {
		return protocol.ListOffsetsResponse{Err: err}
	}
	offsets := protocol.Offsets{Earliest: l.LogStart(), Latest: l.VisibleEnd(r.Search.ReadCommitted)}
	offsets.Found = l.search(r.Search)
	if offsets.Found >= offsets.Latest {
		offsets.Found = kafka.NoOffset
	}
	if r.Search.NeedsLatest && offsets.Found == kafka.NoOffset && !l.isSettled() {
		return protocol.ListOffsetsResponse{Err: protocol.OffsetNotAvailable.Err()}
	}
	return protocol.ListOffsetsResponse{Offsets: offsets}
}

func (l *Leadership) search(s protocol.TimeSearch) int64 {
	if s.MaxTimestamp && s.SeesDeleted {
		if offset, found := l.Log.OffsetOfNewest(); found {
			return offset
		}
	} else if s.MaxTimestamp {
		s = protocol.FromTimestamp(l.Log.NewestTimestamp())
	}
	if s.FromTimestamp {
		if offset, found := l.OffsetForTime(s.Timestamp); found {
			return offset
		}
	}
	return kafka.NoOffset
}
