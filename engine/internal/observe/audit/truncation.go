package audit

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
)

// A ledger's offsets are those of the partition's present log. When a new leader has another
// log, what was processed of the old one is set aside by leader epoch, and still counts.

// TopicChanged hears from the brokers.
func (a *Audit) TopicChanged(change broker.Change) {
	if change.OldLog != nil || change.Kind == broker.TopicCreated {
		a.forgetOutputs()
	}
	if change.Kind == broker.TopicDeleted {
		a.Traffic.Forget(change.Topic.Name)
	}
	if change.Kind == broker.RecordsRemoved {
		a.joinShareRuns(change.Partition)
	}
	if change.OldLog == nil {
		return
	}
	for _, l := range a.ledgers {
		if pl := l.byPartition[change.Partition.TopicPartition]; pl != nil && pl.partition == change.Partition {
			l.logReplaced(pl, change.OldLog)
		}
	}
}

func (l *Ledger) logReplaced(pl *partitionLedger, old *log.Log) {
	p := pl.partition
	if agreed := old.Agreement(old.End(), p.Log); agreed < old.End() {
		l.setAside(pl, old, agreed)
	}
	if pl.share != nil {
		l.shareLogReplaced(pl, old)
	}
	// An unclean election can bring back records that an earlier one had dropped.
	for epoch, offsets := range pl.processedGone {
		if back := offsets.Within(p.Log.OffsetsOf(epoch)); len(back) > 0 {
			pl.processed.AddAll(back)
			pl.processedGone[epoch] = offsets.Minus(back)
		}
	}
}

func (l *Ledger) setAside(pl *partitionLedger, old *log.Log, from int64) {
	kept := ranges.Range{To: from}
	passed := pl.processed.Minus(ranges.Set{kept})
	gone := passed.Minus(old.Markers()).Minus(pl.passedAborted)
	pl.passedOver -= passed.Len() - gone.Len()
	for _, start := range old.Epochs() {
		for _, r := range gone.Within(old.OffsetsOf(start.Epoch)) {
			pl.addGone(start.Epoch, r)
		}
	}
	for _, set := range []*ranges.Set{
		&pl.processed, &pl.duplicated, &pl.reordered, &pl.passedAborted, &pl.unstable, &pl.failed, &pl.deadLettered,
	} {
		*set = set.Within(kept)
	}
	for i := range pl.jumps {
		pl.jumps[i].offsets.To = min(pl.jumps[i].offsets.To, from)
	}
	commit, _ := l.liveGroup().Offset(pl.partition.TopicPartition)
	pl.jump(from, max(commit.Next, pl.resume), note.New("skip-truncated", from, clock.Format(l.now())))
	pl.resume = min(pl.resume, from)
	for _, o := range slices.Concat(pl.past, pl.live) {
		o.next = min(o.next, from)
	}
	for i := range l.history {
		h := &l.history[i]
		h.IsGone = h.IsGone || h.Partition == pl.partition && h.Offset >= from
	}
}

func (pl *partitionLedger) addGone(epoch int32, r ranges.Range) {
	if pl.processedGone == nil {
		pl.processedGone = map[int32]ranges.Set{}
	}
	offsets := pl.processedGone[epoch]
	offsets.Add(r.From, r.To)
	pl.processedGone[epoch] = offsets
}

// processedGoneRecord is for a record that the consumer had fetched before the log lost it.
func (o *Ownership) processedGoneRecord(offset int64, epoch int32) {
	pl := o.ledger
	isRepeat := pl.processedGone[epoch].Contains(offset)
	if isRepeat {
		pl.duplicates++
	}
	pl.addGone(epoch, ranges.Range{From: offset, To: offset + 1})
	processing := o.remember(offset, o.run.group.now())
	processing.Duplicate, processing.IsGone = isRepeat, true
	o.topic.rate.count(processing.At, 1)
}

func (pl *partitionLedger) countGone() (records int64) {
	for _, offsets := range pl.processedGone {
		records += offsets.Len()
	}
	return records
}

// resumeOffset is where a consumer that starts from a commit reads on. It goes back if
// the commit's epoch shows a truncation.
func resumeOffset(p *broker.Partition, next int64, epoch int32) int64 {
	if epoch != kafka.NoEpoch && epoch < p.Metadata().LeaderEpoch {
		return min(next, p.Log.EndOfEpoch(epoch))
	}
	return next
}
