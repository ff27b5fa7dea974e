package audit

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/log"
)

// Reader is one run of a consumer.
type Reader struct {
	ledger *Ledger
	// Name is c1, c2… in the order in which the group's consumers started.
	Name      string
	Process   *clock.Process
	startedAt time.Duration
	// Crashed is true if the process ended, at EndedAt, without closing the consumer.
	Crashed bool
	EndedAt time.Duration
	closed  bool
	stints  []*Stint
	// pollLimit is the max.poll.interval.ms that it last overran.
	pollLimit time.Duration
}

// fate is how a stint's reader lost its partition.
type fate int

const (
	alive fate = iota
	handedOver
	closed
	crashed
	timedOut
	stalled
)

// NewReader enters a consumer that runs in process.
func (a *Audit) NewReader(groupID string, process *clock.Process) *Reader {
	l := a.open(groupID)
	l.readers = slices.DeleteFunc(l.readers, func(r *Reader) bool { return r.Process.Done() && !r.isMember() })
	l.named++
	r := &Reader{ledger: l, Name: "c" + strconv.Itoa(l.named), Process: process, startedAt: l.now()}
	l.readers = append(l.readers, r)
	return r
}

// Reader returns the consumer with this name if it runs or is still a member, or nil.
func (l *Ledger) Reader(name string) *Reader {
	if i := slices.IndexFunc(l.readers, func(r *Reader) bool { return r.Name == name }); i >= 0 {
		return l.readers[i]
	}
	return nil
}

func (r *Reader) isMember() bool {
	g := r.ledger.group()
	return g != nil && slices.ContainsFunc(g.Members, func(m *group.Member) bool { return m.Client.Name == r.Name })
}

// Closed records a clean close.
func (r *Reader) Closed() {
	r.closed = true
	r.finish(closed)
}

// Exited records that the process has ended, which is a crash unless it had Closed.
func (r *Reader) Exited() {
	if !r.closed {
		r.Crashed = true
		r.finish(crashed)
	}
}

// Stalled records that the consumer did not poll within limit.
func (r *Reader) Stalled(limit time.Duration) {
	r.pollLimit = limit
	r.meet(stalled)
}

func (r *Reader) finish(f fate) {
	r.EndedAt = r.ledger.now()
	r.meet(f)
	for _, s := range r.stints {
		s.End()
	}
	r.stints = nil
}

func (r *Reader) meet(f fate) {
	for _, s := range r.stints {
		s.meet(f)
	}
}

// Stint is one reader's unbroken run through one partition.
type Stint struct {
	reader   *Reader
	track    *track
	entities *entityMemory
	start    Start
	beganAt  time.Duration
	// commit is the group's commit when the stint began.
	commit  group.Offset
	dropped *drop
	// next follows the last record that it processed.
	next   int64
	fate   fate
	fateAt time.Duration
	ended  bool
	repeat *repeat
	// base is what its latest event was packed against.
	base *eventBase
}

// Source is what gave a consumer its position.
type Source int

// The sources of a position.
const (
	FromCommit Source = iota
	// NoCommit and OutOfRange both apply auto.offset.reset.
	NoCommit
	OutOfRange
	// Sought means that the program chose the offset.
	Sought
)

// Start is where a stint begins, and why.
type Start struct {
	Offset int64
	Source Source
	// Policy is auto.offset.reset, and Was the position that was OutOfRange.
	Policy string
	Was    int64
}

// Begin records that the reader has a position in a partition.
func (r *Reader) Begin(p *broker.Partition, start Start) *Stint {
	l := r.ledger
	t := l.startTracking(p)
	s := &Stint{
		reader: r, track: t, entities: l.entitiesOf(p.Topic),
		start: start, beganAt: l.now(), next: start.Offset, dropped: t.dropped,
	}
	s.commit, _ = l.group().Offset(p.TopicPartition)
	s.recordOpeningJump()
	t.live, t.resume, t.dropped = append(t.live, s), start.Offset, nil
	if len(r.stints) == cap(r.stints) {
		r.stints = slices.DeleteFunc(r.stints, func(old *Stint) bool { return old.ended })
	}
	r.stints = append(r.stints, s)
	return s
}

func (s *Stint) covers(offset int64) bool { return s.start.Offset <= offset && offset < s.next }

func (s *Stint) meet(f fate) {
	if s.fate == alive {
		s.fate, s.fateAt = f, s.reader.ledger.now()
	}
}

// End records that the reader let go of the partition. A nil stint is no stint.
func (s *Stint) End() {
	if s == nil || s.ended {
		return
	}
	s.ended = true
	s.meet(handedOver)
	s.track.live = slices.DeleteFunc(s.track.live, func(other *Stint) bool { return other == s })
	s.recordClosingJump()
}

// Processed records that the work on one record is done. A nil stint records nothing.
func (s *Stint) Processed(record *log.Record) {
	if s == nil {
		return
	}
	l, t := s.reader.ledger, s.track
	if s.next == s.start.Offset {
		t.past = keepLast(t.past, s, detailsKept)
	}
	s.next = record.Offset + 1
	t.resume = s.next
	handling := Handling{Partition: t.partition, Offset: record.Offset, Reader: s.reader.Name, At: l.now()}
	if handling.Duplicate = t.processed.Contains(record.Offset); handling.Duplicate {
		s.recordRepeat(record.Offset)
	} else {
		t.processed.Add(record.Offset, record.Offset+1)
		handling.Reordered = s.checkOrder(record)
	}
	l.remember(handling)
	l.rate.count(handling.At)
}
