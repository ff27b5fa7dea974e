package log

import (
	"encoding/binary"
	"slices"
	"sort"

	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// Outcome is what has become of a record's transaction.
type Outcome uint8

// The outcomes. A Plain record is in no transaction.
const (
	Plain Outcome = iota
	Open
	Committed
	Aborted
)

// MarkerType is Kafka's word for a marker with this outcome.
func (o Outcome) MarkerType() string {
	if o == Committed {
		return "COMMIT"
	}
	return "ABORT"
}

// Ender is who has ended a transaction.
type Ender uint8

// A Successor is a producer that has started with the same transactional id.
// An Operator has aborted the transaction in one partition.
const (
	ByProducer Ender = iota
	ByTimeout
	BySuccessor
	ByOperator
)

// removedRunsKept is how many markers, and runs of aborted records, a log remembers from before its start.
const removedRunsKept = 10_000

// OpenTransaction is the records that a producer has written since its last marker.
type OpenTransaction struct {
	Origin  *Origin
	Offsets ranges.Set
}

// First is the offset of its first record.
func (t OpenTransaction) First() int64 { return t.Offsets[0].From }

// endedTransaction has records from first on, and its marker after them. From stable on, others were still open then.
type endedTransaction struct{ producerID, first, marker, stable int64 }

// transactions is what a log knows of them. Nothing marks where one begins, so all of it follows from the records.
type transactions struct {
	// open is in the order of the first offsets, and ended in that of the markers.
	open             []OpenTransaction
	ended            []endedTransaction
	markers, aborted ranges.Set
}

// NewMarker returns the batch that ends a producer's transaction in a partition. It takes one offset.
func NewMarker(origin Origin, outcome Outcome, coordinatorEpoch int32, timestamp int64) *Batch {
	origin.Marks = outcome
	// The key is a version and a type, and the value a version and the epoch.
	key := []byte{0, 0, 0, 0}
	if outcome == Committed {
		key[3] = 1
	}
	value := binary.BigEndian.AppendUint32([]byte{0, 0}, uint32(coordinatorEpoch))
	var b Batch
	b.Add(&Record{Key: key, Value: value, Timestamp: timestamp, Origin: &origin})
	return &b
}

// ReadMarker returns what NewMarker wrote. It is not ok if the bytes are no marker's.
func ReadMarker(r *Record) (outcome Outcome, coordinatorEpoch int32, ok bool) {
	if len(r.Key) != 4 || len(r.Value) != 6 {
		return Plain, 0, false
	}
	outcome = Aborted
	if r.Key[3] == 1 {
		outcome = Committed
	}
	return outcome, int32(binary.BigEndian.Uint32(r.Value[2:])), true
}

// MarkerSequence is that of a marker, which has its producer's epoch and no number.
func MarkerSequence(producerEpoch int32) Sequence { return Sequence{producerEpoch, -1} }

// IsMarker reports whether the record is the end of a transaction, which no program ever sees.
func (r *Record) IsMarker() bool { return r.Origin.Marks != Plain }

func (t *transactions) openIndex(producerID int64) int {
	return slices.IndexFunc(t.open, func(open OpenTransaction) bool { return open.Origin.ProducerID == producerID })
}

// add notes a marker, or records of a transaction.
func (t *transactions) add(origin *Origin, offsets ranges.Range) {
	i := t.openIndex(origin.ProducerID)
	if origin.Marks == Plain {
		if i < 0 {
			i, t.open = len(t.open), append(t.open, OpenTransaction{Origin: origin})
		}
		t.open[i].Offsets.Add(offsets.From, offsets.To)
		return
	}
	t.markers.Add(offsets.From, offsets.To)
	if i < 0 {
		return
	}
	ended := endedTransaction{origin.ProducerID, t.open[i].First(), offsets.From, offsets.To}
	if origin.Marks == Aborted {
		t.aborted.AddAll(t.open[i].Offsets)
	}
	t.open = list.RemoveAt(t.open, i)
	if len(t.open) > 0 {
		ended.stable = t.open[0].First()
	}
	t.ended = append(t.ended, ended)
}

// endedFrom lists the transactions whose marker is at or after an offset.
func (t *transactions) endedFrom(offset int64) []endedTransaction {
	return t.ended[sort.Search(len(t.ended), func(i int) bool { return t.ended[i].marker >= offset }):]
}

// OpenTransactions lists those that have no marker yet, oldest first.
func (l *Log) OpenTransactions() []OpenTransaction { return l.transactions.open }

// HasOpenTransaction reports whether a producer has written records since its last marker, in this epoch.
func (l *Log) HasOpenTransaction(producerID int64, epoch int32) bool {
	i := l.producers.index(producerID)
	return i >= 0 && l.producers.states[i].next.ProducerEpoch == epoch && l.transactions.openIndex(producerID) >= 0
}

// MarkerOf returns the marker that ended a record's transaction, or nil.
func (l *Log) MarkerOf(r *Record) *Record {
	for _, ended := range l.transactions.endedFrom(r.Offset) {
		if ended.producerID == r.Origin.ProducerID {
			return l.At(ended.marker)
		}
	}
	return nil
}

// TxnIndexEntryBytes is the size of a version, a producer id, and the first, last and last stable offset.
const TxnIndexEntryBytes = 2 + 4*8

// TxnIndex is the .txnindex file of a segment.
// It lists the transactions that the markers among its offsets have aborted.
func (l *Log) TxnIndex(offsets ranges.Range) (file []byte) {
	for _, ended := range l.transactions.endedFrom(offsets.From) {
		if ended.marker >= offsets.To {
			break
		}
		if l.transactions.aborted.Contains(ended.first) {
			file = append(file, 0, 0)
			for _, n := range []int64{ended.producerID, ended.first, ended.marker, ended.stable} {
				file = binary.BigEndian.AppendUint64(file, uint64(n))
			}
		}
	}
	return file
}

// Markers is the offsets that markers have taken.
func (l *Log) Markers() ranges.Set { return l.transactions.markers }

// Aborted is the offsets of the records whose transaction was aborted.
func (l *Log) Aborted() ranges.Set { return l.transactions.aborted }

// Outcome is that of a record of this log. For a marker it is what the marker says.
func (l *Log) Outcome(r *Record) Outcome {
	t := &l.transactions
	switch {
	case r.Origin.TransactionalID == "" || r.IsMarker():
		return r.Origin.Marks
	case t.aborted.Contains(r.Offset):
		return Aborted
	}
	if i := t.openIndex(r.Origin.ProducerID); i >= 0 && t.open[i].First() <= r.Offset {
		return Open
	}
	return Committed
}

// LastStableOffset is the first offset of the oldest transaction that has no marker below the high
// watermark. Without one, it is the high watermark.
func (l *Log) LastStableOffset(highWatermark int64) int64 {
	t, stable := &l.transactions, highWatermark
	if len(t.open) > 0 {
		stable = min(stable, t.open[0].First())
	}
	for _, ended := range t.endedFrom(highWatermark) {
		stable = min(stable, ended.first)
	}
	return min(max(stable, l.start), highWatermark)
}

// transactionsBelow is what a log with only the records below end knows. A transaction whose
// marker is cut off is open again.
func (l *Log) transactionsBelow(end int64) transactions {
	t, below := &l.transactions, ranges.Range{To: end}
	cut := t.endedFrom(end)
	kept := transactions{
		ended:   slices.Clip(t.ended[:len(t.ended)-len(cut)]),
		markers: t.markers.Within(below), aborted: t.aborted.Within(below),
	}
	for _, open := range t.open {
		if open.First() < end {
			kept.open = append(kept.open, OpenTransaction{open.Origin, open.Offsets.Within(below)})
		}
	}
	for _, ended := range cut {
		if open := l.reopen(ended, end); open.Origin != nil {
			at := sort.Search(len(kept.open), func(i int) bool { return kept.open[i].First() > open.First() })
			kept.open, kept.aborted = list.Insert(kept.open, at, open), kept.aborted.Minus(open.Offsets)
		}
	}
	return kept
}

func (l *Log) reopen(ended endedTransaction, end int64) (open OpenTransaction) {
	for r := range l.From(ended.first) {
		if r.Offset >= end {
			break
		}
		if r.Origin.ProducerID == ended.producerID {
			open.Origin = r.Origin
			open.Offsets.Add(r.Offset, r.Offset+1)
		}
	}
	return open
}

// forgetBefore keeps a log under retention from growing.
func (t *transactions) forgetBefore(start int64) {
	t.ended = t.endedFrom(start)
	for _, set := range []*ranges.Set{&t.markers, &t.aborted} {
		removed := sort.Search(len(*set), func(i int) bool { return (*set)[i].To > start })
		*set = (*set)[max(removed-removedRunsKept, 0):]
	}
}
