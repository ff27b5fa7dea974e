package session

import (
	"time"

	"kafka-playground/internal/journal"
)

// longestStep bounds the search for the next change.
const longestStep = time.Minute

// skip moves the clock ahead.
type skip struct {
	replay
	// stopOnChange ends the skip as soon as the playground has moved on from this revision.
	stopOnChange bool
	revision     uint64
	// event is the number of the latest event when a skip that StopsAtEvents began.
	event int
}

func (*skip) mode() Mode { return Skip }

// Skip queues a jump of the clock.
func (s *Session) Skip(by time.Duration) { s.Enqueue(func() { s.job = s.newSkip(by) }) }

// Step pauses, and goes on to the next change that the picture can show.
func (s *Session) Step() {
	s.Pause()
	if s.Mode() == Live {
		job := s.newSkip(longestStep)
		job.stopOnChange, job.revision = true, s.playground.Revision()
		s.job = job
	}
}

func (s *Session) newSkip(by time.Duration) *skip {
	s.record()
	now := s.timeline.Now.At
	to := s.timeline.momentAfter(now + min(max(by, 0), journal.Horizon-now))
	return &skip{replay: replay{Player: s.player(), from: now, to: to}}
}

func (j *skip) slice(s *Session) {
	until := j.to.At
	if at, ok := s.nextEvent(); ok && j.stopOnChange {
		until = min(until, at)
	}
	arrived := j.play(s, until)
	changed := j.stopOnChange && s.playground.Revision() != j.revision
	if arrived || changed || j.StopsAtEvents && s.latestEvent() != j.event {
		s.job = nil
		s.observer.Changed()
	}
}
