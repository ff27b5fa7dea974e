package session

import (
	"fmt"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
)

// A detour is what the reader does between two of the script's steps. One that only looks leaves the cluster as it
// was. Any other may make the later captions and answers untrue.
type detour struct{ before, after string }

// stateOf differs if the cluster does. The digest alone would miss a job that has only just started.
func stateOf(p *engine.Playground) string {
	jobs := 0
	for _, t := range p.Terminals() {
		jobs += t.Jobs
	}
	return fmt.Sprintln(p.Digest(), jobs)
}

// noteDetour is called just before a marked input is applied, whether it is new or replayed.
func (s *Session) noteDetour(p *engine.Playground, input int, mark journal.Mark) {
	if len(s.script.Steps) == s.script.Start {
		return
	}
	lastStep := -1
	for _, landmark := range s.timeline.landmarksBefore(input) {
		if landmark.Mark == journal.Step {
			lastStep = landmark.Index
		}
	}
	d, hasBegun := s.detours[lastStep], s.LastAction(journal.Moment{Inputs: input}) > lastStep
	switch {
	case mark == journal.Action && !hasBegun:
		d.before = stateOf(p)
	case mark == journal.Step && hasBegun:
		d.after = stateOf(p)
	case mark == journal.Step:
		d = detour{}
	}
	s.detours[lastStep] = d
}

// Strayed reports whether a detour has changed the cluster: one before the last step, and the one since.
func (s *Session) Strayed() (earlier, since bool) {
	now, lastStep := s.timeline.Now, -1
	for _, landmark := range s.Landmarks(now) {
		if landmark.Mark == journal.Step {
			earlier = earlier || s.detours[lastStep].before != s.detours[lastStep].after
			lastStep = landmark.Index
		}
	}
	return earlier, s.LastAction(now) > lastStep && s.detours[lastStep].before != s.state()
}

func (s *Session) state() string {
	s.Cluster() // empties the cache if it is out of date
	if s.cache.state == "" {
		s.cache.state = stateOf(s.playground)
	}
	return s.cache.state
}
