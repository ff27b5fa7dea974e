package log

import "cmp"

// leftovers is what a cleaning has left in a chunk. From it the next one knows whether it has to read the chunk.
type leftovers struct {
	// needsCleaning is set when a key in it has come again, or a transaction in it has lost its last record.
	needsCleaning, hasTombstone bool
	// markerHorizon is when the first of its markers may go, or 0 if none ends an empty transaction.
	markerHorizon int64
	writers       []transactionWriter
}

// transactionWriter is a transactional producer with records or markers in a chunk.
type transactionWriter struct {
	producerID int64
	// endsEarlierRecords is true if it begins with a marker that stays only for records in earlier chunks.
	endsEarlierRecords bool
	// hasRecords is true if it has records after its last marker.
	hasRecords bool
}

// noteSurvivor must be told of a chunk's records in order.
func (l *leftovers) noteSurvivor(r *Record, markerHorizons map[int64]int64) {
	l.hasTombstone = l.hasTombstone || r.IsTombstone()
	if r.Origin.TransactionalID == "" && !r.IsMarker() {
		return
	}
	i := 0
	for i < len(l.writers) && l.writers[i].producerID != r.Origin.ProducerID {
		i++
	}
	isFirst := i == len(l.writers)
	if isFirst {
		l.writers = append(l.writers, transactionWriter{producerID: r.Origin.ProducerID})
	}
	w := &l.writers[i]
	switch horizon, isEmpty := markerHorizons[r.Offset]; {
	case !r.IsMarker() || w.hasRecords:
	case isEmpty:
		l.markerHorizon = min(cmp.Or(l.markerHorizon, horizon), horizon)
	case isFirst:
		w.endsEarlierRecords = true
	default:
		l.needsCleaning = true
	}
	w.hasRecords = !r.IsMarker()
}
