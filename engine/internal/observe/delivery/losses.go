package delivery

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/events"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// promise is who acknowledged records, and how many replicas were in sync then.
type promise struct {
	epoch          int32
	broker, inSync int
}

// span is the offsets that were acknowledged with one promise.
type span struct {
	promise
	offsets ranges.Set
}

// loss is records of one producer that were lost in the same way.
type loss struct {
	span
	partition *broker.Partition
	producer  string
	acks      int
	// unwritten counts records that never got an offset.
	unwritten           int64
	firstSent, lastSent time.Duration
	// how is what happened after the acknowledgement.
	how note.Note
}

func (each *loss) records() int64 { return each.offsets.Len() + each.unwritten }

// batchAcknowledged notes where the batch lies. Under acks=0 that may be known only later.
func (l *ledger) batchAcknowledged(p *client.Producer, j *client.Journey) {
	last, now := j.Attempts[len(j.Attempts)-1], l.cluster.Clock.Now()
	switch {
	case j.IsPlain():
		l.place(p, j, last, now)
	case !last.Done:
		last.OnDone = func() { l.place(p, j, last, now) }
	default:
		// A truncation takes the later copies first, so the earliest that is there stands for the batch.
		l.place(p, j, append(l.copiesOf(j), last)[0], now)
	}
}

func (l *ledger) place(producer *client.Producer, j *client.Journey, attempt *client.Attempt, at time.Duration) {
	p := l.partition(j)
	if p == nil || p.Deleted || attempt.TopicID != p.TopicID() {
		return
	}
	j.Placed = attempt
	given := promise{attempt.LeaderEpoch, attempt.Broker, j.Attempts[len(j.Attempts)-1].InSync}
	end := attempt.Offset + int64(j.Records)
	if attempt.Written && p.Holds(given.epoch, attempt.Offset) {
		s := l.spanOf(p, given)
		s.offsets.Add(attempt.Offset, end)
		if s.offsets[0].To <= p.LogStart() { // each marker starts a new run
			s.offsets = s.offsets.RunsFrom(p.LogStart())
		}
		return
	}
	lost := loss{
		span: span{promise: given}, partition: p, producer: producer.Name, acks: producer.Config.Acks,
		firstSent: at, lastSent: at,
	}
	fault := events.Fault(l.cluster.Replicas.Node(attempt.Broker))
	switch {
	case attempt.Written && p.Broker != attempt.Broker:
		lost.offsets, lost.how = ranges.Of(attempt.Offset, end), note.Chain(fault, note.New("lost-deposed", p.Broker))
	case attempt.Written:
		lost.offsets, lost.how = ranges.Of(attempt.Offset, end), note.Chain(fault, note.New("lost-before-answer"))
	case attempt.Err != nil:
		lost.unwritten, lost.how = int64(j.Records), note.New("lost-refused", attempt.Broker, protocol.CodeOf(attempt.Err))
	default:
		lost.unwritten, lost.how = int64(j.Records), note.Chain(fault, note.New("lost-on-the-way", attempt.Broker))
	}
	l.addLoss(lost)
}

func (l *ledger) spanOf(p *broker.Partition, given promise) *span {
	if missing := p.Partition + 1 - len(l.spans); missing > 0 {
		l.spans = append(l.spans, make([][]span, missing)...)
	}
	spans := &l.spans[p.Partition]
	for i := len(*spans) - 1; i >= 0; i-- {
		if (*spans)[i].promise == given {
			return &(*spans)[i]
		}
	}
	*spans = append(*spans, span{promise: given})
	return &(*spans)[len(*spans)-1]
}

// addLoss joins a loss to an earlier one with the same story, and tells of one with a new story.
func (l *ledger) addLoss(lost loss) {
	for i := len(l.losses) - 1; i >= 0; i-- {
		known := l.losses[i]
		if known.partition == lost.partition && known.producer == lost.producer && known.promise == lost.promise &&
			known.how.ID == lost.how.ID && slices.Equal(known.how.Args, lost.how.Args) {
			known.offsets.AddAll(lost.offsets)
			known.unwritten += lost.unwritten
			known.lastSent = max(known.lastSent, lost.lastSent)
			return
		}
	}
	if len(l.losses) == lossesKept {
		l.forget(l.losses[0].producer, l.losses[0].records(), 0)
		l.losses = list.RemoveAt(l.losses, 0)
	}
	l.losses = append(l.losses, &lost)
	l.events.AddFirst(events.Event{
		Trouble: true, Topic: l.topic.Name, Client: lost.producer,
		What: note.New("event-lost", lost.producer, lost.partition.TopicPartition), Why: lost.cause(),
	})
}

// logReplaced finds the acknowledged records that a partition's new log lacks.
func (l *ledger) logReplaced(change broker.Change) {
	p := change.Partition
	l.restoreLosses(p)
	if p.Partition >= len(l.spans) {
		return
	}
	spans := l.spans[p.Partition]
	for i, s := range spans {
		held := p.Log.OffsetsOf(s.epoch)
		if all := s.offsets.Span(); held.From <= all.From && all.To <= held.To {
			continue
		}
		spans[i].offsets = s.offsets.Within(held)
		if gone := s.offsets.Minus(spans[i].offsets); len(gone) > 0 {
			for _, lost := range splitByProducer(change.OldLog, gone) {
				lost.promise, lost.partition, lost.how = s.promise, p, l.howReplaced(change)
				l.addLoss(*lost)
			}
		}
	}
	l.spans[p.Partition] = slices.DeleteFunc(spans, func(s span) bool {
		return len(s.offsets) == 0 || s.offsets[len(s.offsets)-1].To <= p.LogStart()
	})
}

// restoreLosses is for an unclean election that brings back records that an earlier election had dropped.
func (l *ledger) restoreLosses(p *broker.Partition) {
	for _, lost := range l.losses {
		if back := lost.offsets.Within(p.Log.OffsetsOf(lost.epoch)); lost.partition == p && len(back) > 0 {
			s := l.spanOf(p, lost.promise)
			s.offsets, lost.offsets = s.offsets.Union(back), lost.offsets.Minus(back)
		}
	}
	l.losses = slices.DeleteFunc(l.losses, func(lost *loss) bool { return lost.records() == 0 })
}

// splitByProducer reads who sent the records. It leaves out those that retention or compaction had removed already.
func splitByProducer(old *log.Log, offsets ranges.Set) (losses []*loss) {
	byProducer := map[string]*loss{}
	for _, run := range offsets {
		for r := range old.From(run.From) {
			if r.Offset >= run.To {
				break
			}
			lost, sent := byProducer[r.Origin.Producer], clock.FromUnixMilli(r.Timestamp)
			if lost == nil {
				lost = &loss{producer: r.Origin.Producer, acks: r.Origin.Acks, firstSent: sent}
				byProducer[lost.producer], losses = lost, append(losses, lost)
			}
			lost.offsets.Add(r.Offset, r.Offset+1)
			lost.lastSent = sent
		}
	}
	return losses
}

func (l *ledger) howReplaced(change broker.Change) note.Note {
	p, now := change.Partition, clock.Format(l.cluster.Clock.Now())
	fault := events.Fault(l.cluster.Replicas.Node(change.Broker))
	if change.Kind == broker.LastCopyLost {
		return note.Chain(fault, note.New("lost-unflushed"))
	}
	switch change.Election {
	case controller.Unclean:
		return note.Chain(fault, note.New("lost-unclean", p.Broker, now))
	case controller.LastLeader:
		return note.New("lost-last-leader", p.Broker, now)
	}
	return note.Chain(fault, note.New("lost-took-over", p.Broker, now), events.Slowness(l.cluster.Replicas.Node(p.Broker)))
}

func (each *loss) cause() note.Note {
	sent := clock.Format(each.firstSent)
	if last := clock.Format(each.lastSent); last != sent {
		sent += "–" + last
	}
	switch each.acks {
	case protocol.AcksNone:
		return note.Chain(note.New("lost-acks-0", each.producer, sent), each.how)
	case protocol.AcksLeader:
		return note.Chain(note.New("lost-acks-1", each.producer, sent, each.broker), each.how)
	}
	return note.Chain(note.New("lost-acks-all", each.producer, sent, each.broker, each.inSync), each.how)
}
