package broker

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/ranges"
)

// fetch models max.partition.fetch.bytes, whole batches, the high watermark, offsets that are out of range,
// truncation (KIP-320) and isolation levels. It does not model fetch.min.bytes, fetch.max.wait.ms or fetching
// from followers.
func (b *Broker) fetch(r *protocol.Fetch) {
	response := &r.Response
	*response = protocol.FetchResponse{}
	_, l, err := b.ledPartition(r.PartitionID)
	switch {
	case err != nil:
		response.Err = err
	case r.SessionID != 0 && l.hasDropped(r.SessionID):
		response.Err = protocol.FetchSessionIDNotFound.Err()
	case r.LastEpoch != kafka.NoEpoch && r.LastEpoch < l.epoch() && l.Log.EndOfEpoch(r.LastEpoch) < r.Offset:
		response.Truncated, response.DivergingOffset = true, l.Log.EndOfEpoch(r.LastEpoch)
	case r.Offset < l.LogStart() || r.Offset > l.LogEnd():
		response.Err = protocol.OffsetOutOfRange.Err()
	default:
		l.read(r, response)
	}
}

// read finds no records at an offset between the high watermark and the log's end, which is valid all the same.
func (l *Leadership) read(r *protocol.Fetch, response *protocol.FetchResponse) {
	response.End = l.VisibleEnd(r.ReadCommitted)
	response.Records = l.Log.Fetch(r.Offset, response.End, r.MaxBytes)
	records := &response.Records
	if records.Done() {
		return
	}
	response.LeaderEpoch = l.Log.EpochAt(records.Offset())
	records.StopAt(l.Log.EndOfEpoch(response.LeaderEpoch))
	if r.ReadCommitted {
		response.Aborted = l.Log.Aborted().Within(ranges.Range{From: r.Offset, To: records.End()})
	}
}
