package audit

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/kafka/share"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/events"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// A share group's ledger counts what its members process, as any other does. The brokers forget a record
// once the group's start has passed it, so the ledger also keeps what became of each.

// deliveriesCounted is where the count of one record's deliveries stops.
const deliveriesCounted = 100

// shareLedger is what has become of one partition's records in a share group.
type shareLedger struct {
	// delivered has at index n the offsets that were handed out more than n times.
	delivered                     []ranges.Set
	accepted, rejected, exhausted ranges.Set
	// returns is why records were available again. letters is where dead letters went, and lostLetters why not.
	returns, letters, lostLetters []*episode
	// last is the latest member to have fetched here.
	last *shareOwnership
}

// episode is the records to which one cause applies.
type episode struct {
	cause   note.Note
	offsets ranges.Set
	// redelivered is those that were then handed out again, and repeated those that were processed again.
	redelivered, repeated ranges.Set
	repeat                *repeat
}

// addEpisode joins the offsets to any with the same cause, and makes those the latest.
func addEpisode(all []*episode, cause note.Note, offsets ...ranges.Range) []*episode {
	e := &episode{cause: cause}
	isSame := func(e *episode) bool { return e.cause.ID == cause.ID && slices.Equal(e.cause.Args, cause.Args) }
	if i := slices.IndexFunc(all, isSame); i >= 0 {
		e = all[i]
		all = list.RemoveAt(all, i)
	}
	for _, r := range offsets {
		e.offsets.Add(r.From, r.To)
	}
	return list.KeepLast(all, e, detailsKept)
}

func (l *Ledger) shareGroup() *share.Group { return l.cluster.Shares.Group(l.Group) }

// setType starts the ledger afresh when a group of the other type takes a deleted group's id.
func (l *Ledger) setType(isShare bool) {
	if l.isShare != isShare {
		runs, started := l.runs, l.started
		*l = *l.audit.newLedger(l.Group)
		l.isShare, l.runs, l.started = isShare, runs, started
	}
}

func (l *Ledger) openShare(p *broker.Partition) *partitionLedger {
	pl := l.openPartition(p)
	if pl.share == nil {
		pl.share = &shareLedger{}
	}
	return pl
}

// ShareChanged hears from the brokers' side of share groups.
func (a *Audit) ShareChanged(change share.Change) {
	if change.Kind == share.GroupCreated {
		a.open(change.Group.ID).setType(true)
	}
	if change.Partition == nil {
		return
	}
	pl := a.open(change.Group.ID).openShare(a.cluster.Replicas.Partition(change.Partition.TopicPartition))
	s, offsets, now := pl.share, change.Offsets, clock.Format(a.cluster.Clock.Now())
	switch change.Kind {
	case share.Started:
		pl.jump(pl.resume, offsets.To, note.New("share-no-start", change.Group.Settings.Reset))
		pl.startShareAt(offsets.To, now)
	case share.Reset:
		pl.jump(offsets.From, offsets.To, note.New("skip-reset", offsets.To, now))
		pl.startShareAt(offsets.To, now)
	case share.Delivered:
		s.noteRedelivery(offsets)
		s.countDelivery(ranges.Set{offsets})
	case share.Settled:
		s.settle(change)
	case share.DeadLettered:
		s.letters = addEpisode(s.letters, events.WhyDeadLetter(change), offsets)
		pl.deadLettered.Add(offsets.From, offsets.To)
	case share.DeadLettersLost:
		s.lostLetters = addEpisode(s.lostLetters, events.WhyDeadLetter(change), offsets)
	}
}

// givenUp is the records that were rejected, or reached the delivery limit.
func (s *shareLedger) givenUp() ranges.Set { return s.rejected.Union(s.exhausted) }

// hasGivenUp is false for a nil ledger, which is a consumer group's.
func (s *shareLedger) hasGivenUp(offset int64) bool {
	return s != nil && (s.rejected.Contains(offset) || s.exhausted.Contains(offset))
}

// joinShareRuns counts the markers and aborted records that retention has removed as done with. Otherwise
// each would split the sets for good, and a stream of transactions would make them grow without end.
func (a *Audit) joinShareRuns(p *broker.Partition) {
	for _, g := range a.cluster.Shares.Groups() {
		pl, gone := a.Ledger(g.ID).partitionLedger(p), ranges.Range{To: p.LogStart()}
		if s := pl.share; s != nil && len(s.delivered) > 0 {
			passed := p.Log.Markers().Within(gone).Union(p.Log.Aborted().Within(gone)).Minus(s.delivered[0])
			pl.passedOver += passed.Len()
			pl.processed.AddAll(passed)
			s.accepted.AddAll(passed)
			s.delivered[0].AddAll(passed)
		}
	}
}

func (pl *partitionLedger) startShareAt(start int64, now string) {
	s := pl.share
	finished := s.accepted.Union(s.givenUp())
	if again := finished.Minus(ranges.Of(0, start)); len(again) > 0 {
		s.returns = addEpisode(s.returns, note.New("share-rewound", start, now), again...)
	}
	pl.forgetOutcomesFrom(start)
	pl.resume = start
}

func (pl *partitionLedger) forgetOutcomesFrom(offset int64) {
	s, kept := pl.share, ranges.Range{To: offset}
	pl.deadLettered = pl.deadLettered.Within(kept)
	s.accepted, s.rejected, s.exhausted = s.accepted.Within(kept), s.rejected.Within(kept), s.exhausted.Within(kept)
	for _, e := range slices.Concat(s.letters, s.lostLetters) {
		e.offsets = e.offsets.Within(kept)
	}
}

// noteRedelivery blames the latest return of each record that has been handed out before.
func (s *shareLedger) noteRedelivery(offsets ranges.Range) {
	if len(s.delivered) == 0 {
		return
	}
	again := s.delivered[0].Within(offsets)
	for i := len(s.returns) - 1; i >= 0 && len(again) > 0; i-- {
		e := s.returns[i]
		returned := again.Common(e.offsets.Within(offsets))
		for _, r := range returned {
			e.redelivered.Add(r.From, r.To)
		}
		again = again.Minus(returned)
	}
}

func (s *shareLedger) countDelivery(offsets ranges.Set) {
	for n := 0; len(offsets) > 0 && n < deliveriesCounted; n++ {
		if n == len(s.delivered) {
			s.delivered = append(s.delivered, nil)
		}
		again := offsets.Common(s.delivered[n])
		for _, r := range offsets {
			s.delivered[n].Add(r.From, r.To)
		}
		offsets = again
	}
}

func (s *shareLedger) settle(change share.Change) {
	switch r, offsets := change.Record, change.Offsets; {
	case r.Ending == share.NotData:
	case r.Ending == share.Accepted:
		s.accepted.Add(offsets.From, offsets.To)
	case r.Ending == share.Rejected:
		s.rejected.Add(offsets.From, offsets.To)
	case r.State == share.Available:
		s.returns = addEpisode(s.returns, events.WhyReturned(change), offsets)
	default:
		s.exhausted.Add(offsets.From, offsets.To)
	}
}

// shareLogReplaced follows a new leader's log. The group keeps its states by offset, so it takes
// whatever that log has at a finished offset for finished.
func (l *Ledger) shareLogReplaced(pl *partitionLedger, old *log.Log) {
	s, present, now := pl.share, pl.partition.Log, clock.Format(l.now())
	span, from := l.ShareSpan(pl.partition), old.Agreement(old.End(), present)
	passed := old.Aborted().Union(old.Compacted()).Within(ranges.Range{To: min(from, span.End())})
	for _, back := range passed.Minus(present.Aborted()).Minus(present.Compacted()) {
		pl.jump(back.From, back.To, note.New("share-came-back", now))
	}
	if from == old.End() {
		return
	}
	kept := ranges.Range{To: from}
	pl.jump(from, span.End(), note.New("share-truncated", from, now))
	pl.forgetOutcomesFrom(from)
	for n := range s.delivered {
		s.delivered[n] = s.delivered[n].Within(kept)
	}
	for _, e := range s.returns {
		e.offsets, e.redelivered = e.offsets.Within(kept), e.redelivered.Within(kept)
	}
}

// shareOwnership is one member's work on the records that it acquires in one partition.
type shareOwnership struct{ *Ownership }

// Acquired records that a share consumer has got records, unless their topic is gone by now.
func (r *ConsumerRun) Acquired(id protocol.PartitionID) client.Ownership {
	l := r.group
	p := l.cluster.Replicas.Partition(id.TopicPartition)
	if p == nil || p.TopicID() != id.TopicID {
		return nil
	}
	pl := l.openShare(p)
	if s := pl.share; s.last == nil || s.last.run != r {
		s.last = &shareOwnership{&Ownership{run: r, ledger: pl, topic: l.topicLedger(p.Topic)}}
	}
	return pl.share.last
}

// Failed records that the handler has thrown. The member's acknowledgement says what becomes of the record.
func (o *shareOwnership) Failed(record *log.Record, leaderEpoch int32, onError client.OnError, deadLetterTopic string) {
	pl, offset := o.ledger, record.Offset
	if !pl.partition.Holds(leaderEpoch, offset) {
		return
	}
	mark(&pl.failed, offset)
	if onError == client.DeadLetter {
		cause := note.New("share-own-letter", deadLetterTopic)
		pl.share.letters = addEpisode(pl.share.letters, cause, ranges.Range{From: offset, To: offset + 1})
		pl.deadLettered.Add(offset, offset+1)
	}
}

// Processed records that the work on one record is done.
func (o *shareOwnership) Processed(record *log.Record, leaderEpoch int32) {
	pl := o.ledger
	if !pl.partition.Holds(leaderEpoch, record.Offset) {
		o.processedGoneRecord(record.Offset, leaderEpoch)
		return
	}
	pl.noteIfUnstable(record)
	o.recordReader(ranges.Range{From: record.Offset, To: record.Offset + 1})
	processing := o.remember(record.Offset, o.run.group.now())
	processing.Duplicate = pl.processed.Contains(record.Offset)
	if processing.Duplicate {
		o.recordRepeat(record.Offset)
	} else {
		pl.processed.Add(record.Offset, record.Offset+1)
		processing.Reordered = o.checkOrder(record)
	}
	o.topic.rate.count(processing.At, 1)
}

// recordRepeat blames the latest return of the record.
func (o *shareOwnership) recordRepeat(offset int64) {
	l, pl := o.run.group, o.ledger
	pl.duplicates++
	mark(&pl.duplicated, offset)
	for i := len(pl.share.returns) - 1; i >= 0; i-- {
		e := pl.share.returns[i]
		if !e.offsets.Contains(offset) {
			continue
		}
		if e.repeat == nil {
			e.repeat = &repeat{partition: pl.partition, cause: e.cause}
			l.repeats = list.KeepLast(l.repeats, e.repeat, detailsKept)
			o.tellFirst(note.New("event-repeated", l.Group, pl.partition.TopicPartition, offset), e.cause)
		}
		e.repeated.Add(offset, offset+1)
		e.repeat.offsets, e.repeat.count = e.repeated.Span(), e.repeat.count+1
		return
	}
}

// isShareMember reports whether a share group counts the consumer as a member.
func (r *ConsumerRun) isShareMember() bool {
	g := r.group.shareGroup()
	return g != nil && slices.ContainsFunc(g.Members, func(m *share.Member) bool { return m.Client.Name == r.name })
}

// ProcessedPlain takes none, since each record of a share group has a state of its own.
func (*shareOwnership) ProcessedPlain([]client.Delivery, int32) int { return 0 }
