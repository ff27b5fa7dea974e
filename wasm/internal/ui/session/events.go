package session

import (
	"sort"
	"time"

	"kafka-playground/engine"
)

// longestWait bounds the search for the next event. It is longer than the default of each timer that
// a consumer or a producer has, and than the time between two sweeps of retention.
const longestWait = 10 * time.Minute

// EventMark is a step of the scrubber at which something notable happened.
type EventMark struct {
	Step    int
	Trouble bool
}

// pastEvent is what the scrubber needs of an event.
type pastEvent struct {
	number  int
	at      time.Duration
	trouble bool
}

func (s *Session) latestEvent() (number int) {
	for _, e := range s.playground.Events(1) {
		number = e.Number
	}
	return number
}

// NextEvent pauses, and goes on to the next notable event, or for longestWait if there is none.
func (s *Session) NextEvent() {
	s.Pause()
	if s.Mode() == Live {
		job := s.newSkip(longestWait)
		job.StopsAtEvents, job.event = true, s.latestEvent()
		s.job = job
	}
}

// SetPauseAtEvents makes the clock pause by itself at each notable event, or not.
func (s *Session) SetPauseAtEvents(pause bool) { s.clock.PausesAtEvents = pause }

// GoToTime pauses, and shows a moment of the history. It goes no further back than the script's start.
func (s *Session) GoToTime(at time.Duration) {
	s.Pause()
	if t := &s.timeline; at <= t.Start.At {
		s.Seek(t.Start)
	} else {
		s.Seek(t.momentAfter(min(at, t.End)))
	}
}

// collectEvents copies the playground's new events. The copy outlasts a look at the past, so the
// scrubber can mark what lies ahead.
func (s *Session) collectEvents() {
	known := 0
	if len(s.events) > 0 {
		known = s.events[len(s.events)-1].number
	}
	for _, e := range s.playground.Events(s.latestEvent() - known) {
		if e.Number > known {
			s.events = append(s.events, pastEvent{e.Number, e.At, e.Trouble})
		}
	}
	s.events = s.events[max(len(s.events)-engine.MaxEvents, 0):]
}

// forgetEventsAfter drops the events of a history that has been replaced from a time on.
// The playground still has any that came before the change at that very time.
func (s *Session) forgetEventsAfter(at time.Duration) {
	s.events = s.events[:sort.Search(len(s.events), func(i int) bool { return s.events[i].at >= at })]
}

// EventMarks lists the scrubber's steps that have events, in order. Those of the script's setup have none.
func (s *Session) EventMarks() (marks []EventMark) {
	s.collectEvents()
	for _, e := range s.events {
		if e.at <= s.timeline.Start.At {
			continue
		}
		step := s.timeline.scrubberStep(e.at)
		if len(marks) == 0 || marks[len(marks)-1].Step != step {
			marks = append(marks, EventMark{Step: step})
		}
		if e.trouble {
			marks[len(marks)-1].Trouble = true
		}
	}
	return marks
}
