package share

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/ranges"
)

// State is where a record stands for one group.
type State uint8

// The states. A record is Archiving while its dead letter is being written.
const (
	Available State = iota
	Acquired
	Acknowledged
	Archiving
	Archived
)

// Ending is how a record's latest delivery ended. Kafka does not keep it.
type Ending uint8

// The endings. Those from Released on hand the record back, unless it has reached the delivery limit.
const (
	NotEnded Ending = iota
	// NotData is for an offset that is never delivered: a marker, an aborted record, or a gap from compaction.
	NotData
	Accepted
	Rejected
	Released
	LockExpired
	// Closed is a member closing its session, and Disconnected its connection closing without that.
	Closed
	Disconnected
	// LeaderLost is the leader's memory going, with all that it had not stored.
	LeaderLost
)

// Record is the state of one offset.
type Record struct {
	State         State
	Ending        Ending
	DeliveryCount int
	// LockEnds is set while it is Acquired.
	LockEnds time.Duration
	// LockDuration is how long its latest lock was for. The group's setting may have changed since.
	LockDuration time.Duration

	// holder has it, or had it last.
	holder *session
	// batch is the offsets that were first acquired with it.
	batch *ranges.Range
	// isUnsaved is true while the share coordinator has yet to store its state. Nothing happens to it until then.
	isUnsaved bool
}

// Holder names the member that has the record, or had it last. It is "" if that is not known.
func (r Record) Holder() string {
	if r.holder == nil {
		return ""
	}
	return r.holder.name
}

// IsFinished reports whether the record will never be delivered again, and nothing more is to be done for it.
func (r Record) IsFinished() bool { return r.State == Acknowledged || r.State == Archived }

// Span is the states of the offsets from Start on. All before it are finished, and all after it are available.
type Span struct {
	// Start is kafka.NoOffset until something has chosen it.
	Start   int64
	Records []Record
}

// End follows the last offset that has a state.
func (s *Span) End() int64 { return s.Start + int64(len(s.Records)) }

// At returns nil for an offset outside the span.
func (s *Span) At(offset int64) *Record {
	if offset < s.Start || offset >= s.End() {
		return nil
	}
	return &s.Records[offset-s.Start]
}

// Count is how many records are in a state.
func (s *Span) Count(state State) (n int) {
	for i := range s.Records {
		if s.Records[i].State == state {
			n++
		}
	}
	return n
}

// From is what is left of the span in a log that starts at an offset.
func (s *Span) From(logStart int64) Span {
	rest := *s
	if rest.Start != kafka.NoOffset {
		rest.startAt(logStart)
		rest.passFinished()
	}
	return rest
}

// Lag counts the offsets below the high watermark that are not finished.
func (s *Span) Lag(highWatermark int64) int64 {
	if s.Start == kafka.NoOffset || s.Start >= highWatermark {
		return 0
	}
	below := Span{s.Start, s.Records[:min(s.End(), highWatermark)-s.Start]}
	return highWatermark - s.Start - int64(below.finished())
}

func (s *Span) finished() int { return s.Count(Acknowledged) + s.Count(Archived) }

// startAt drops all before an offset.
func (s *Span) startAt(offset int64) {
	if offset > s.Start {
		s.Start, s.Records = offset, s.Records[min(offset-s.Start, int64(len(s.Records))):]
	}
}

// passFinished moves the start over the finished records at the front.
func (s *Span) passFinished() {
	for len(s.Records) > 0 && s.Records[0].IsFinished() && !s.Records[0].isUnsaved {
		s.Start, s.Records = s.Start+1, s.Records[1:]
	}
	if len(s.Records) == 0 {
		s.Records = nil
	}
}
