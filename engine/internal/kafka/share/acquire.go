package share

import (
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/ranges"
)

// acquisition is one fetch from one window.
type acquisition struct {
	*window
	session     *session
	recordLimit bool
	// room is how many more offsets it may take. Whole batches may take it below 0.
	room int
	// limit is the first offset that it may not take.
	limit   int64
	offsets []int64
}

func (w *window) readableEnd() int64 {
	if w.settings.ReadCommitted {
		return w.leader.LastStableOffset()
	}
	return w.leader.HighWatermark()
}

// acquire locks about maxRecords for a session: first those that have come back, and then new ones.
// It goes on until it has some record to deliver, or nothing is left.
func (w *window) acquire(s *session, maxRecords int, recordLimit bool) (acquired []protocol.AcquiredRecords) {
	w.Span = w.From(w.leader.Records().Start())
	for len(acquired) == 0 && !w.isDropped {
		a := acquisition{window: w, session: s, recordLimit: recordLimit, limit: w.readableEnd()}
		a.room = min(maxRecords, w.settings.Window-len(w.Records))
		isFull := a.room <= 0
		if isFull {
			a.room = maxRecords
		}
		a.takeReturned()
		if a.room > 0 && !isFull {
			a.takeNew()
		}
		if len(a.offsets) == 0 {
			w.findNothing(s)
			break
		}
		acquired = a.deliver()
		if len(acquired) == 0 {
			w.save() // no acknowledgement will come to take these along
		}
	}
	return acquired
}

func (w *window) findNothing(s *session) {
	w.await(s)
	if w.stalledAt != w.Start && w.isStalled() {
		w.stalledAt = w.Start
		w.partition.tell(Change{Kind: Stalled, Offsets: ranges.Range{From: w.Start, To: w.Start + 1}, Record: w.Records[0]})
	}
}

func (a *acquisition) take(offset int64) {
	a.offsets = append(a.offsets, offset)
	a.room--
}

// takeReturned goes through the window's batches. One that has failed often is not mixed with any other.
func (a *acquisition) takeReturned() {
	throttledFrom := max(2, (a.settings.DeliveryLimit+1)/2)
	var available []int64
	offset := a.Start
	for end := min(a.End(), a.limit); offset < end && a.room > 0; {
		batch, isThrottled := a.At(offset).batch, false
		for available = available[:0]; offset < min(batch.To, end); offset++ {
			if r := a.At(offset); r.State == Available && !r.isUnsaved {
				available, isThrottled = append(available, offset), isThrottled || r.DeliveryCount >= throttledFrom
			}
		}
		if !isThrottled || len(a.offsets) == 0 {
			a.takeOfBatch(available, batch.Len(), throttledFrom)
		}
		if isThrottled {
			a.room = 0
		}
	}
	a.manager.clock.Charge(int(offset-a.Start) / 16)
}

// takeOfBatch halves the piece with each delivery from throttledFrom on, and sends a last try alone.
// So a record that kills its consumer takes few others with it.
func (a *acquisition) takeOfBatch(available []int64, batchSize int64, throttledFrom int) {
	limit, piece := a.settings.DeliveryLimit, 0
	for taken, offset := range available {
		count := a.At(offset).DeliveryCount
		isLastTry := limit > 2 && count == limit-1
		if isLastTry && taken > 0 {
			return
		}
		if count >= throttledFrom && piece == 0 {
			piece = int(max(1, batchSize>>(count-throttledFrom+1)))
		}
		a.take(offset)
		if isLastTry || a.recordLimit && a.room == 0 || taken+1 == piece {
			return
		}
	}
}

// takeNew widens the window by whole batches of the log.
func (a *acquisition) takeNew() {
	records := a.leader.Records()
	if gap := records.Compacted().Around(a.Start); len(a.Records) == 0 && gap.Len() > 0 {
		a.Start = gap.To
	}
	batch := &ranges.Range{From: a.End(), To: min(a.End()+int64(a.room), a.limit)}
	if batch.Len() == 0 {
		return
	}
	if !records.Compacted().Contains(batch.To - 1) {
		batch.To = min(records.BatchEnd(batch.To-1), a.limit)
	}
	for offset := batch.From; offset < batch.To; offset++ {
		a.Records = append(a.Records, Record{batch: batch})
		if a.room > 0 || !a.recordLimit {
			a.take(offset)
		}
	}
}

// deliver locks the offsets that hold a record for the group, and archives the others.
func (a *acquisition) deliver() (acquired []protocol.AcquiredRecords) {
	records, lockEnds := a.leader.Records(), a.manager.clock.In(a.settings.LockDuration)
	delivered, wanted := teller{a.partition, Change{Kind: Delivered}}, a.offsets
	for record := range records.From(wanted[0]) {
		for len(wanted) > 0 && wanted[0] < record.Offset {
			a.end(wanted[0], NotData)
			wanted = wanted[1:]
		}
		if len(wanted) == 0 {
			break
		}
		if wanted[0] > record.Offset || record.IsMarker() ||
			a.settings.ReadCommitted && records.Outcome(record) == log.Aborted {
			continue
		}
		wanted = wanted[1:]
		r := a.At(record.Offset)
		*r = Record{
			State: Acquired, DeliveryCount: r.DeliveryCount + 1, holder: a.session, batch: r.batch,
			LockEnds: lockEnds, LockDuration: a.settings.LockDuration,
		}
		delivered.add(record.Offset, *r)
		epoch, last := records.EpochAt(record.Offset), len(acquired)-1
		if last < 0 || acquired[last].LeaderEpoch != epoch || acquired[last].DeliveryCount != r.DeliveryCount {
			last, acquired = last+1, append(acquired, protocol.AcquiredRecords{
				PartitionID: a.partition.PartitionID, LeaderEpoch: epoch, DeliveryCount: r.DeliveryCount,
			})
		}
		acquired[last].Records = append(acquired[last].Records, *record)
	}
	for _, offset := range wanted {
		a.end(offset, NotData)
	}
	delivered.flush()
	a.timer.NoLaterThan(lockEnds)
	a.manager.clock.Charge(10 + 2*len(a.offsets))
	return acquired
}
