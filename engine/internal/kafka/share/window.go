package share

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// retryBackoff is the wait after a write to the share coordinator, or to a dead-letter topic, has failed.
const retryBackoff = time.Second

// window is what a leader has in memory for one group: the records from the first that is unfinished to
// the last that it has taken in. The end of a delivery counts once the share coordinator has stored it.
type window struct {
	Span
	partition *Partition
	manager   *Manager
	settings  *Settings
	broker    int
	leader    Leader
	isDropped bool

	// timer is for the first lock that ends, and for retries.
	timer *clock.Timer
	// waiting is the sessions whose last fetch found nothing, longest first.
	waiting    []*session
	awaitsNews bool
	// stalledAt is the start of which observers have heard that it stalls.
	stalledAt int64

	// unsaved is the offsets that the next write takes, and onSaved hears of its end.
	unsaved  []int64
	onSaved  []func(error)
	isSaving bool
	deadLetters
}

// newWindow begins with what is stored. Neighbours that are alike become a batch.
func newWindow(p *Partition, broker int, leader Leader) *window {
	w := &window{
		Span: Span{p.stored.Start, slices.Clone(p.stored.Records)}, partition: p, manager: p.group.manager,
		settings: &p.group.Settings, broker: broker, leader: leader, stalledAt: -1,
	}
	w.timer = w.manager.clock.NewTimer(w.resume)
	var batch *ranges.Range
	for i := range w.Records {
		r, offset := &w.Records[i], w.Start+int64(i)
		if i == 0 || r.State != w.Records[i-1].State || r.DeliveryCount != w.Records[i-1].DeliveryCount {
			batch = &ranges.Range{From: offset}
		}
		r.batch, batch.To = batch, offset+1
	}
	w.passFinished()
	return w
}

func (w *window) isLed() bool {
	leader, err := w.manager.cluster.Leader(w.broker, w.partition.PartitionID)
	return err == nil && leader == w.leader
}

// resume does all that is due, unless the broker is frozen.
func (w *window) resume() {
	if w.isDropped || !w.manager.cluster.IsUp(w.broker) {
		return
	}
	for i := range w.Records {
		if r := &w.Records[i]; r.State == Acquired && r.LockEnds <= w.manager.now() {
			w.end(w.Start+int64(i), LockExpired)
		} else if r.State == Acquired {
			w.timer.NoLaterThan(r.LockEnds)
		}
	}
	w.manager.clock.Charge(len(w.Records) / 16)
	w.save()
	w.sendDeadLetters()
}

// end ends a record's delivery. A save must follow.
func (w *window) end(offset int64, how Ending) {
	r := w.At(offset)
	r.Ending, r.LockEnds = how, 0
	switch {
	case how == Accepted:
		r.State = Acknowledged
	case how >= Released && r.DeliveryCount < w.settings.DeliveryLimit:
		r.State = Available
	case how != NotData && w.settings.DeadLetterTopic != "":
		r.State = Archiving
	default:
		r.State = Archived
	}
	r.isUnsaved, w.unsaved = true, append(w.unsaved, offset)
}

// save has one write in flight at most. Kafka gives up after five tries, and this goes on while it leads.
func (w *window) save() {
	if w.isSaving || len(w.unsaved)+len(w.onSaved) == 0 {
		return
	}
	p, count, listeners := w.partition, len(w.unsaved), len(w.onSaved)
	written := func(err error) {
		w.isSaving = false
		switch {
		case w.isDropped:
		case err != nil || w != p.current:
			w.timer.NoLaterThan(w.manager.clock.In(retryBackoff))
		default:
			w.saved(count, listeners)
		}
	}
	if err := p.reachState(w.broker); err != nil {
		written(err)
		return
	}
	w.isSaving = true
	w.manager.cluster.WriteState(p.key, written)
}

// saved follows the write of the first few of what was unsaved.
func (w *window) saved(count, listeners int) {
	p, hasDeadLetters := w.partition, false
	stored, settled := &p.stored, teller{p, Change{Kind: Settled}}
	stored.startAt(w.Start)
	p.leaderEpoch = w.leader.Records().EpochAt(w.leader.Records().End())
	for _, offset := range w.unsaved[:count] {
		r := w.At(offset)
		if r == nil {
			continue // retention has taken it meanwhile
		}
		for stored.End() <= offset {
			stored.Records = append(stored.Records, Record{})
		}
		r.isUnsaved = false
		*stored.At(offset) = Record{State: r.State, Ending: r.Ending, DeliveryCount: r.DeliveryCount}
		settled.add(offset, *r)
		hasDeadLetters = hasDeadLetters || r.State == Archiving
	}
	settled.flush()
	w.manager.clock.Charge(10 + count)
	done := w.onSaved[:listeners]
	w.unsaved, w.onSaved = w.unsaved[count:], w.onSaved[listeners:]
	w.passFinished()
	if len(w.Records) == 0 {
		w.timer.Stop()
	}
	for _, listener := range done {
		listener(nil)
	}
	w.wakeWaiting()
	w.save()
	if hasDeadLetters {
		w.sendDeadLetters()
	}
	w.dropIfUnused()
}

// await has a session told when a fetch may find something.
func (w *window) await(s *session) {
	if !slices.Contains(w.waiting, s) {
		w.waiting = append(w.waiting, s)
	}
	if !w.awaitsNews {
		w.awaitsNews = true
		w.leader.AwaitNews(func() {
			w.awaitsNews = false
			w.wakeWaiting()
		}, func() bool { return w.isDropped })
	}
}

func (w *window) wakeWaiting() {
	waiting := w.waiting
	w.waiting = nil
	for _, s := range waiting {
		s.notify()
	}
}

func (w *window) isStalled() bool {
	return len(w.Records) >= w.settings.Window && w.End() < w.readableEnd() && 2*w.finished() > len(w.Records)
}

// dropIfUnused frees the memory once the group has no session at the broker, as Kafka does.
func (w *window) dropIfUnused() {
	g := w.partition.group
	if !w.isDropped && g.sessions[w.broker] == 0 && len(w.unsaved) == 0 && w.Count(Archiving) == 0 {
		w.drop()
	}
}

// disown tells observers that the window no longer counts, so the deliveries that it has not stored are void.
func (w *window) disown() {
	lost := teller{w.partition, Change{Kind: Settled}}
	for i, r := range w.Records {
		if r.State == Acquired || r.isUnsaved && r.holder != nil {
			lost.add(w.Start+int64(i), Record{Ending: LeaderLost, holder: r.holder})
		}
	}
	w.partition.current = nil
	lost.flush()
}

func (w *window) drop() {
	p := w.partition
	if w == p.current {
		w.disown()
	}
	p.windows = list.Remove(p.windows, w)
	w.isDropped, w.Records = true, nil
	w.manager.Changes++
	w.timer.Stop()
	for _, listener := range w.onSaved {
		listener(errNotLeader())
	}
	w.onSaved = nil
	w.wakeWaiting()
}
