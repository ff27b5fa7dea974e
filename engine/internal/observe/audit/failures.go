package audit

import (
	"slices"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
)

// failures is the records of a partition on which a group's handler has thrown.
type failures struct {
	// failed has the latest of them.
	failed, deadLettered ranges.Set
	// doubtfulLetters went with a batch that was started over, and may not have been written.
	doubtfulLetters ranges.Set
	deadLetterTopic string
	// poison is the last that was not given up.
	poison poison
}

type poison struct {
	offset   int64
	onError  client.OnError
	consumer *ConsumerRun
	// times is 0 if there is none.
	times int
}

// Failed records that the handler has thrown.
func (o *Ownership) Failed(record *log.Record, leaderEpoch int32, onError client.OnError, deadLetterTopic string) {
	pl, offset := o.ledger, record.Offset
	if onError == client.Crash {
		o.run.end(poisoned)
	}
	if !pl.partition.Holds(leaderEpoch, offset) {
		return
	}
	o.hasFailed = true
	isNew := !pl.failed.Contains(offset)
	mark(&pl.failed, offset)
	if isNew || onError == client.Crash {
		o.tellOfFailure(offset, onError, deadLetterTopic)
	}
	switch onError {
	case client.Skip:
		o.recordSkip(offset)
	case client.DeadLetter:
		pl.deadLettered.Add(offset, offset+1)
		pl.deadLetterTopic = deadLetterTopic
	default:
		if pl.poison.offset != offset {
			pl.poison.times = 0
		}
		pl.poison = poison{offset, onError, o.run, pl.poison.times + 1}
		return
	}
	o.passOver(offset)
	mark(&o.omitted, offset)
	o.next, pl.resume = offset+1, offset+1
	o.topic.rate.count(o.run.group.now(), 1)
}

// recordSkip keeps one jump for all that a consumer skips in a row. The records between were processed.
func (o *Ownership) recordSkip(offset int64) {
	pl, cause := o.ledger, note.New("skip-failed", o.run.name)
	if last := len(pl.jumps) - 1; last >= 0 && pl.jumps[last].cause.ID == cause.ID &&
		slices.Equal(pl.jumps[last].cause.Args, cause.Args) && pl.jumps[last].offsets.To <= offset {
		pl.jumps[last].offsets.To = offset + 1
	} else {
		pl.jump(offset, offset+1, cause)
	}
}

func (o *Ownership) tellOfFailure(offset int64, onError client.OnError, deadLetterTopic string) {
	why := note.New("event-failure-crash")
	switch onError {
	case client.Skip:
		why = note.New("event-failure-skip")
	case client.Retry:
		why = note.New("event-failure-retry")
	case client.DeadLetter:
		why = note.New("event-failure-dead-letter", deadLetterTopic)
	}
	e := o.run.event(true, note.New("event-failure", o.run.name, o.ledger.partition.TopicPartition, offset), why)
	e.Topic = o.ledger.partition.Topic
	o.run.group.audit.events.AddRoutine(e)
}

// deadLetters leaves out the void ones, and those that the group has processed after all or is to get again.
func (l *Ledger) deadLetters(pl *partitionLedger) ranges.Set {
	if len(pl.deadLettered) == 0 {
		return nil
	}
	if pl.share != nil { // the console tool may both print a record and reject it
		return pl.deadLettered.Common(pl.share.givenUp())
	}
	passed := ranges.Range{To: l.frontier(pl)}
	return pl.deadLettered.Within(passed).Minus(pl.processed).Minus(l.voidLetters(pl, passed))
}

// voidLetters is the inputs among some whose dead letters were all aborted, or never written.
func (l *Ledger) voidLetters(pl *partitionLedger, among ranges.Range) (void ranges.Set) {
	trace := l.audit.traceOf(pl.deadLetterTopic, input{l.Group, pl.partition.TopicPartition})
	for _, run := range pl.doubtfulLetters.Within(among) {
		for offset := run.From; offset < run.To; offset++ {
			if !trace.written.has(offset) {
				void.Add(offset, offset+1)
			}
		}
	}
	return void.Union(trace.onlyAborted.Within(among))
}

func (l *Ledger) deadLetterFindings(pl *partitionLedger) []Finding {
	letters := l.deadLetters(pl)
	if len(letters) == 0 || pl.share != nil {
		return nil
	}
	what := Describe(pl.partition, letters.Span(), letters.Len())
	return []Finding{{DeadLettered, what, note.New("dead-letter-why", pl.deadLetterTopic, letters.Len())}}
}

// whyBlocked is empty unless the record at the head of a backlog is one on which the handler has thrown.
func (l *Ledger) whyBlocked(b backlog) note.Note {
	pl := l.partitionLedger(b.partition)
	isLive := slices.ContainsFunc(pl.live, func(o *Ownership) bool { return o.run == pl.poison.consumer })
	switch p := pl.poison; {
	case p.times == 0 || p.offset != b.first:
	case p.onError == client.Crash && len(pl.live) == 0:
		return note.New("lag-poison-crash", p.offset, p.times, p.consumer.name)
	case p.onError == client.Retry && isLive && !p.consumer.Process.Frozen():
		return note.New("lag-poison-retry", p.offset, p.times, p.consumer.name)
	case len(pl.live) == 0:
		return note.New("lag-poison-left", p.offset, p.times)
	}
	return note.Note{}
}

// Poison is a record on which a group's handler has thrown, and which the group has neither processed nor passed.
type Poison struct {
	Group  string
	Offset int64
	// Consumer was the last to fail on it, and Retries is false if that ended it.
	Consumer string
	Retries  bool
	Times    int
}

// Poisons has at most one for each group.
func (a *Audit) Poisons(p *broker.Partition) (all []Poison) {
	for _, l := range a.ledgers {
		pl := l.byPartition[p.TopicPartition]
		if pl == nil || pl.partition != p || pl.poison.times == 0 {
			continue
		}
		last := pl.poison
		if s := l.RecordStatus(p, last.offset); s.Failed && !s.Skipped && !s.DeadLettered {
			all = append(all, Poison{l.Group, last.offset, last.consumer.name, last.onError == client.Retry, last.times})
		}
	}
	return all
}
