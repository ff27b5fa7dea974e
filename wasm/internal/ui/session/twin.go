package session

import "kafka-playground/engine"

// AddTwin gives a new session's playground a twin, as a script's vary= does.
func (s *Session) AddTwin(d engine.Difference) {
	s.difference, s.cache = &d, queryCache{}
	s.playground.AddTwin(d)
}

// newPlayground returns the empty playground from which the history starts, with any twin.
func (s *Session) newPlayground() *engine.Playground {
	p := s.timeline.NewPlayground()
	if s.difference != nil {
		p.AddTwin(*s.difference)
	} else {
		s.script.Vary.Pair(p, 0)
	}
	return p
}

// AwaitTwin lets the commands end that only the twin still runs, as it does a button's.
func (s *Session) AwaitTwin() {
	for _, t := range s.playground.Terminals() {
		if t.WaitsForTwin {
			s.Enqueue(func() { s.Await(t.Name, nil) })
		}
	}
	s.StartQueued()
}
