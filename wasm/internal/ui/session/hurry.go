package session

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
)

// The engine says which commands are in a dull wait. This file decides whether the clock may hurry through it,
// because that hurries everything else too.

// EnqueueWait queues a command whose only purpose is to let time pass, so the clock always hurries through it.
func (s *Session) EnqueueWait(command string) {
	s.Enqueue(func() {
		s.RunCommand(command)
		s.queue.task.isWait = true
	})
}

// mayHurry reports whether the clock may hurry for a terminal whose pace is Hurried.
func (s *Session) mayHurry(t engine.Terminal) bool {
	switch {
	case t.Scripted || s.Awaiting() && s.queue.task.isWait: // the reader has asked for its outcome
		return true
	case s.clock.Held: // the reader cannot choose a speed
		return true
	case s.clock.Paused: // other things run only for this command's sake
		return t.Client.Group == "" || !s.isWorthWatching(s.Cluster().Group(t.Client.Group))
	}
	c := s.Cluster()
	isWorking := func(other engine.Terminal) bool { return other.Pace == engine.Working }
	isJob := func(p engine.Producer) bool { return p.PID != 0 && !p.Foreground }
	hasWork := func(each engine.Consumer) bool { return each.InHand != nil }
	return !slices.ContainsFunc(c.Terminals(), isWorking) && !slices.ContainsFunc(c.Producers(), isJob) &&
		!slices.ContainsFunc(c.Consumers(), hasWork) && !slices.ContainsFunc(c.Groups(), s.isWorthWatching)
}

// isWorthWatching is true of a group that rebalances among more than its newcomers.
func (s *Session) isWorthWatching(g engine.Group) bool {
	if !cluster.IsRebalancing(g) {
		return false
	}
	newcomers := 0
	for _, t := range s.playground.Terminals() {
		if t.Pace == engine.Hurried && t.Client.Group == g.ID {
			newcomers++
		}
	}
	return len(g.Members) > newcomers
}
