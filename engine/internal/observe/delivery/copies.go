package delivery

import (
	"cmp"
	"slices"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/events"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// doubtfulBatch is one that may be in the log more often than its producer believes.
type doubtfulBatch struct {
	*client.Journey
	producer string
	// cause is why it was sent again after a request that may have been written.
	cause note.Note
	told  bool
}

// BatchRetried notes a batch that may be written twice.
func (a *Audit) BatchRetried(p *client.Producer, j *client.Journey) {
	l := a.ledgers[p.Config.Topic]
	if l == nil || l.partition(j) == nil {
		return
	}
	last := j.Attempts[len(j.Attempts)-1]
	why := note.Chain(whatWasHeard(p, last), events.WriteObstacle(a.cluster, l.partition(j), p.Config.Acks))
	if b := l.watch(p, j); b != nil && b.cause.ID == "" {
		b.cause = why
	}
	if j.Retries == 1 {
		a.events.AddRoutine(events.Event{
			Trouble: true, Topic: l.topic.Name, Client: p.Name,
			What: note.New("event-retry", p.Name, l.partition(j).TopicPartition), Why: why,
		})
	}
}

func whatWasHeard(p *client.Producer, attempt *client.Attempt) note.Note {
	switch code := protocol.CodeOf(attempt.Heard); code {
	case protocol.RequestTimedOut:
		return note.New("heard-timeout", attempt.Broker, p.Name, p.Config.RequestTimeout.Milliseconds())
	case protocol.NetworkException:
		return note.New("heard-disconnect", attempt.Broker, p.Name)
	default:
		return note.New("heard-error", attempt.Broker, p.Name, code)
	}
}

// watch keeps a batch among the doubtful for as long as it is, and returns it if so.
func (l *ledger) watch(p *client.Producer, j *client.Journey) *doubtfulBatch {
	i := len(l.doubtful) - 1
	for i >= 0 && l.doubtful[i].Journey != j {
		i--
	}
	if !isDoubtful(j) {
		if i >= 0 {
			l.doubtful = list.RemoveAt(l.doubtful, i)
		}
		return nil
	}
	if i < 0 {
		l.makeRoomForDoubtful()
		i, l.doubtful = len(l.doubtful), append(l.doubtful, &doubtfulBatch{Journey: j, producer: p.Name})
	}
	b := l.doubtful[i]
	l.tellOfCopies(b)
	for _, attempt := range j.Attempts {
		if !attempt.Done && attempt.OnDone == nil {
			attempt.OnDone = func() { l.tellOfCopies(b) }
		}
	}
	return b
}

// isDoubtful counts the places where a batch is or may yet be written, beyond the one that was acknowledged.
func isDoubtful(j *client.Journey) bool {
	places := len(distinctWrites(j, 2))
	for _, attempt := range j.Attempts {
		if !attempt.Done {
			places++
		}
	}
	return places > 1 || places == 1 && j.Outcome != client.Acknowledged
}

// distinctWrites returns at most limit attempts, each of which wrote the batch to another place.
func distinctWrites(j *client.Journey, limit int) (writes []*client.Attempt) {
	for _, attempt := range j.Attempts {
		isSame := func(other *client.Attempt) bool {
			return other.Offset == attempt.Offset && other.LeaderEpoch == attempt.LeaderEpoch
		}
		if attempt.Written && len(writes) < limit && !slices.ContainsFunc(writes, isSame) {
			writes = append(writes, attempt)
		}
	}
	return writes
}

// copiesOf returns the attempts whose writes are in the log, in the order of their offsets.
func (l *ledger) copiesOf(j *client.Journey) []*client.Attempt {
	p := l.partition(j)
	copies := slices.DeleteFunc(distinctWrites(j, len(j.Attempts)), func(a *client.Attempt) bool {
		return p == nil || a.TopicID != p.TopicID() || !p.Holds(a.LeaderEpoch, a.Offset)
	})
	order.Sort(copies, func(a, b *client.Attempt) int { return cmp.Compare(a.Offset, b.Offset) })
	return copies
}

func (l *ledger) extraCopies(b *doubtfulBatch) int64 {
	if len(b.Attempts) < 2 {
		return 0
	}
	return int64(max(len(l.copiesOf(b.Journey))-1, 0) * b.Records)
}

// savedByCopy counts the records of a batch that is among the losses, though another copy of it is in the log.
func (l *ledger) savedByCopy(b *doubtfulBatch) int64 {
	if b.Placed == nil || l.partition(b.Journey).Holds(b.Placed.LeaderEpoch, b.Placed.Offset) ||
		len(l.copiesOf(b.Journey)) == 0 {
		return 0
	}
	return int64(b.Records)
}

func (l *ledger) makeRoomForDoubtful() {
	if len(l.doubtful) < doubtfulKept {
		return
	}
	if i := slices.IndexFunc(l.doubtful, func(b *doubtfulBatch) bool { return b.Outcome != client.Underway }); i >= 0 {
		l.forgetDoubtful(i)
	}
}

// forgetOldCopies counts a batch's copies for the last time, while the log can still tell which of them it had.
func (l *ledger) forgetOldCopies(p *broker.Partition) {
	keptFrom := p.Log.EpochsKeptFrom()
	isOld := func(a *client.Attempt) bool { return a.Written && a.Offset < keptFrom }
	for i := len(l.doubtful) - 1; i >= 0 && keptFrom > 0; i-- {
		if b := l.doubtful[i]; b.Partition == p.Partition && b.Outcome != client.Underway &&
			slices.ContainsFunc(b.Attempts, isOld) {
			l.forgetDoubtful(i)
		}
	}
}

func (l *ledger) forgetDoubtful(i int) {
	b := l.doubtful[i]
	l.forget(b.producer, -l.savedByCopy(b), l.extraCopies(b))
	l.doubtful = list.RemoveAt(l.doubtful, i)
}

func (l *ledger) tellOfCopies(b *doubtfulBatch) {
	if b.told || l.extraCopies(b) == 0 {
		return
	}
	b.told = true
	l.events.AddFirst(events.Event{
		Trouble: true, Topic: l.topic.Name, Client: b.producer,
		What: note.New("event-written-twice", b.producer, l.partition(b.Journey).TopicPartition), Why: b.whyTwice(),
	})
}

func (b *doubtfulBatch) whyTwice() note.Note {
	return note.Chain(b.cause, note.New("copy-why", b.producer))
}

// failure is records of one producer that failed in the same way.
type failure struct {
	producer string
	cause    note.Note
	records  int64
}

func (l *ledger) batchFailed(p *client.Producer, j *client.Journey) {
	cause := whyFailed(p, j)
	if partition := l.partition(j); partition != nil && protocol.CodeOf(j.Err).Retriable() {
		cause = note.Chain(cause, events.WriteObstacle(l.cluster, partition, p.Config.Acks))
	}
	for i := len(l.failures) - 1; i >= 0; i-- {
		known := l.failures[i]
		if known.producer == p.Name && known.cause.ID == cause.ID && slices.Equal(known.cause.Args, cause.Args) {
			known.records += int64(j.Records)
			return
		}
	}
	l.failures = list.KeepLast(l.failures, &failure{p.Name, cause, int64(j.Records)}, findingsKept)
	l.events.AddFirst(events.Event{
		Trouble: true, Topic: l.topic.Name, Client: p.Name, What: note.New("event-failed", p.Name, l.topic.Name), Why: cause,
	})
}

func whyFailed(p *client.Producer, j *client.Journey) note.Note {
	code := protocol.CodeOf(j.Err)
	switch {
	case java.Is(j.Err, client.BufferExhausted):
		return note.New("failed-buffer", p.Config.MaxBlock.Milliseconds())
	case j.Partition < 0 && code == protocol.RequestTimedOut:
		return note.New("failed-metadata", p.Config.MaxBlock.Milliseconds())
	case protocol.IsExpiry(j.Err):
		return note.New("failed-expired", p.Config.DeliveryTimeout.Milliseconds())
	case code == protocol.InvalidProducerEpoch && p.Config.Transactions != nil:
		return note.New("failed-old-epoch")
	case java.Is(j.Err, client.TransactionAborted):
		return note.New("failed-aborted")
	case code.Retriable():
		return note.New("failed-retries", p.Config.Retries, code)
	case code == protocol.UnknownServerError:
		return note.New("failed-refused", java.Message(j.Err))
	}
	return note.New("failed-refused", code)
}
