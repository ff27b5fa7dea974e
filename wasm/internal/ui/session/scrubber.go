package session

import (
	"sort"
	"time"
)

// ScrubberSteps is how many equal steps lead from the start of a history to its end.
const ScrubberSteps = 200

// Scrub pauses, and goes to the moment at one of the scrubber's steps.
func (s *Session) Scrub(step int) {
	s.Pause()
	switch t := &s.timeline; {
	case step <= 0:
		s.Seek(t.Start)
	case step >= ScrubberSteps:
		s.Seek(t.Last())
	default:
		s.Seek(t.momentAfter(t.Start.At + (t.End-t.Start.At)/ScrubberSteps*time.Duration(step)))
	}
}

// ScrubberStep is where the scrubber stands. Only the latest moment is at the last step.
func (s *Session) ScrubberStep() int {
	if !s.InPast() {
		return ScrubberSteps
	}
	return min(s.timeline.scrubberStep(s.Moment().At), ScrubberSteps-1)
}

// ScrubberTicks lists the steps at which the reader acted.
func (s *Session) ScrubberTicks() (ticks []int) {
	t := &s.timeline
	for rest := t.Entries; len(rest) > 0; {
		next := 1
		if step := t.scrubberStep(rest[0].At); isByReader(rest[0]) && step >= 0 {
			ticks = append(ticks, step)
			next = sort.Search(len(rest), func(i int) bool { return t.scrubberStep(rest[i].At) > step })
		}
		rest = rest[next:]
	}
	return ticks
}

func (t *timeline) scrubberStep(at time.Duration) int {
	return int(float64(at-t.Start.At)/float64(max(t.End-t.Start.At, 1))*ScrubberSteps + 0.5)
}
