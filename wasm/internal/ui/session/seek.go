package session

import "kafka-playground/internal/journal"

// seek goes to a moment of the history. A playground cannot run backward, so a seek into the past replays
// a new one, while the old one stays in view.
type seek struct {
	replay
	// forgets ends the history on arrival.
	forgets bool
	// opening is true of the first replay of a link or of saved work.
	opening bool
}

func (*seek) mode() Mode { return Seek }

// Seek goes to a moment of the history. It does not queue, and it drops the actions that wait, so that it is
// a way out of a command that never ends.
func (s *Session) Seek(to journal.Moment) { s.startSeek(to) }

// Open plays a new session's history up to a moment.
func (s *Session) Open(to journal.Moment) { s.startSeek(to).opening = true }

// Undo goes back to just before the last action or step, and forgets it with all that followed.
func (s *Session) Undo() {
	if i := s.LastAction(s.Moment()); i >= 0 {
		s.forgetFrom(i)
	}
}

// GoBack goes to just before an input. It either pauses there with the rest of the history ahead, or
// forgets the rest. Unlike Seek, it keeps the actions that wait.
func (s *Session) GoBack(input int, keepRest bool) {
	waiting := s.queue.waiting
	s.queue.waiting = nil
	if keepRest {
		s.Pause()
		s.Seek(s.timeline.MomentBefore(input))
	} else {
		s.forgetFrom(input)
	}
	s.queue.waiting = waiting
}

// forgetFrom goes to just before an input, and ends the history there.
func (s *Session) forgetFrom(input int) {
	// Quick presses of Undo each find the last one still on its way. That is no look at the past.
	if job, ok := s.job.(*seek); s.InPast() && (!ok || !job.forgets) {
		s.observer.Forked()
	}
	s.startSeek(s.timeline.MomentBefore(input)).forgets = true
}

func (s *Session) startSeek(to journal.Moment) *seek {
	s.Abandon("the playground was rewound")
	s.endReplay()
	s.job = nil
	s.record()
	s.collectEvents()
	player := s.player()
	if now := s.timeline.Now; to.Inputs < now.Inputs || to.At < now.At {
		player = journal.Player{Playground: s.newPlayground()}
	}
	job := &seek{replay: replay{Player: player, from: player.Playground.Now(), to: to}}
	s.job = job
	return job
}

func (j *seek) slice(s *Session) {
	if _, ok := j.due(s); ok {
		j.hideSetup(s)
	}
	if !j.play(s, j.to.At) {
		return
	}
	s.job = nil
	if j.Playground != s.playground {
		s.playground.Close()
		s.playground, s.timeline.Now = j.Playground, j.to
	}
	if j.forgets {
		s.timeline.EndAt(j.to)
		s.forgetEventsAfter(j.to.At)
	}
	if !j.opening {
		s.observer.Changed()
	}
	j.hideSetup(s)
	s.pacer = pacer{}
	s.observer.SeekEnded()
}

// hideSetup hides an opened history's setup, once that has been played.
func (j *seek) hideSetup(s *Session) {
	if j.opening {
		s.hideSetup(j.Inputs)
	}
}
