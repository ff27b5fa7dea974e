package audit

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// Ownership is one consumer's unbroken run through one partition.
type Ownership struct {
	run     *ConsumerRun
	ledger  *partitionLedger
	topic   *topicLedger
	start   client.Start
	beganAt time.Duration
	// commit is the group's commit when the ownership began.
	commit  group.Offset
	dropped *drop
	// next follows the last record that it processed or gave up. It has omitted the latest of those before.
	omitted             ranges.Set
	hasFailed           bool
	next                int64
	endReason           endReason
	endedAt             time.Duration
	ended, hasProcessed bool
	repeat              *repeat
	// earlierRounds has what next was each time that it started over.
	earlierRounds []int64
	// base is what its latest event was packed against.
	base *eventBase
}

// Positioned records that the consumer has a position in a partition, unless its topic is gone by now.
func (r *ConsumerRun) Positioned(id protocol.PartitionID, start client.Start) client.Ownership {
	l := r.group
	p := l.cluster.Replicas.Partition(id.TopicPartition)
	if p == nil || p.TopicID() != id.TopicID {
		return nil
	}
	pl := l.openPartition(p)
	if start.Reason == client.StartedOver {
		if same := r.startOver(pl, start); same != nil {
			return same
		}
	}
	o := &Ownership{
		run: r, ledger: pl, topic: l.topicLedger(p.Topic),
		start: start, beganAt: l.now(), next: start.Offset, dropped: pl.dropped,
	}
	o.commit, _ = l.liveGroup().Offset(p.TopicPartition)
	if start.Reason == client.FromCommit {
		o.next = resumeOffset(p, start.Offset, o.commit.LeaderEpoch)
	}
	o.recordOpeningJump()
	o.tellOfStart()
	pl.live, pl.resume, pl.dropped = append(pl.live, o), start.Offset, nil
	if len(r.ownerships) == cap(r.ownerships) {
		r.ownerships = slices.DeleteFunc(r.ownerships, func(old *Ownership) bool { return old.ended })
	}
	r.ownerships = append(r.ownerships, o)
	return o
}

func (o *Ownership) covers(offset int64) bool {
	return o.start.Offset <= offset && offset < o.next && !o.omitted.Contains(offset)
}

// startOver says why the consumer's last ownership of a partition has just ended. If that began with the same
// retreat, it goes on and is returned. So a batch that fails again and again pushes nothing out of the ledger.
func (r *ConsumerRun) startOver(pl *partitionLedger, start client.Start) *Ownership {
	i := len(r.ownerships) - 1
	for i >= 0 && r.ownerships[i].ledger != pl {
		i--
	}
	if i < 0 {
		return nil
	}
	last := r.ownerships[i]
	for _, run := range pl.deadLettered.Within(ranges.Range{From: start.Offset, To: last.next}) {
		markRun(&pl.doubtfulLetters, run)
	}
	if last.start == start {
		last.earlierRounds = append(last.earlierRounds[:min(len(last.earlierRounds), historyKept)], last.next)
		last.ended, last.next, pl.resume, pl.live = false, start.Offset, start.Offset, append(pl.live, last)
		if last.endReason == handedOver {
			last.endReason = alive
		}
		return last
	}
	if last.endReason == handedOver {
		last.endReason = startedOver
	}
	return nil
}

// end keeps the first reason. A consumer may go on working after its group has dropped it.
func (o *Ownership) end(reason endReason) {
	if o.endReason == alive {
		o.endReason, o.endedAt = reason, o.run.group.now()
	}
}

// End records that the consumer let go of the partition.
func (o *Ownership) End() {
	if o.ended {
		return
	}
	o.ended = true
	o.end(handedOver)
	o.ledger.live = list.Remove(o.ledger.live, o)
	o.recordClosingJump()
}

// Processed records that the work on one record is done.
func (o *Ownership) Processed(record *log.Record, leaderEpoch int32) {
	pl := o.ledger
	if !pl.partition.Holds(leaderEpoch, record.Offset) {
		o.processedGoneRecord(record.Offset, leaderEpoch)
		return
	}
	if !o.hasProcessed {
		o.hasProcessed, pl.past = true, list.KeepLast(pl.past, o, detailsKept)
	}
	if record.Offset > o.next || record.Origin.TransactionalID != "" {
		o.passTransactions(record)
	}
	o.recordReader(ranges.Range{From: min(o.next, record.Offset), To: record.Offset + 1})
	o.next = record.Offset + 1
	pl.resume = o.next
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

// ProcessedPlain implements client.Ownership. It takes the records that follow on all that the group has processed,
// and are in order. They all count in the present second.
func (o *Ownership) ProcessedPlain(deliveries []client.Delivery, leaderEpoch int32) (count int) {
	pl, first, now := o.ledger, o.next, o.run.group.now()
	if !o.hasProcessed || pl.processed.Span().To > first || pl.printed.Span().To > first ||
		!pl.partition.Holds(leaderEpoch, first) {
		return 0
	}
	ticksLeft := int64((time.Second - 1 - now%time.Second) / clock.Tick)
	end := min(first+int64(len(deliveries)), first+ticksLeft, pl.partition.Log.OffsetsOf(leaderEpoch).To)
	for ; o.next < end; o.next++ {
		d := &deliveries[count]
		isPlain := d.Source == deliveries[0].Source && d.Offset == o.next && d.Key != nil && d.Origin.TransactionalID == ""
		if !isPlain || o.addEvent(&d.Record) != nil {
			break
		}
		count++
		o.remember(d.Offset, now+time.Duration(count)*clock.Tick)
	}
	if count > 0 {
		o.recordReader(ranges.Range{From: first, To: o.next})
		pl.processed.Add(first, o.next)
		pl.resume = o.next
		o.topic.rate.count(now, count)
	}
	return count
}
