package session

import (
	"time"

	"kafka-playground/internal/journal"
)

// replay takes a playground along the history to a moment. Seeks, skips and exports are built on it.
// Its playground is either the one in view or a new one of its own.
type replay struct {
	journal.Player
	from time.Duration
	to   journal.Moment
}

// replayJob is a job that embeds a replay.
type replayJob interface{ asReplay() *replay }

func (r *replay) asReplay() *replay { return r }

// replay returns the replay that is under way, or nil.
func (s *Session) replay() *replay {
	if job, ok := s.job.(replayJob); ok {
		return job.asReplay()
	}
	return nil
}

// due returns the entry that the next slice applies, if there is one.
func (r *replay) due(s *Session) (entry journal.Entry, ok bool) {
	if !r.Due(s.timeline.Entries[:r.to.Inputs]) {
		return journal.Entry{}, false
	}
	return s.timeline.Entries[r.Inputs], true
}

// play does one slice of work, no further than a time, and reports whether the replay has arrived.
func (r *replay) play(s *Session, until time.Duration) (arrived bool) {
	if entry, ok := r.due(s); ok && isByReader(entry) {
		s.noteDetour(r.Playground, r.Inputs, entry.Mark)
	}
	reached := r.Play(s.timeline.Entries[:r.to.Inputs], until, workPerSlice)
	if r.Playground == s.playground {
		s.timeline.Now = r.Moment()
		s.record()
	}
	return reached && until == r.to.At
}

// endReplay gives up any replay, and leaves the playground in view where it is.
func (s *Session) endReplay() {
	r := s.replay()
	if r == nil {
		return
	}
	if r.Playground != s.playground {
		r.Playground.Close()
	}
	s.job = nil
}

// Progress says how much of a seek, a skip or an export is done. A setup's length is not known.
func (s *Session) Progress() (percent int, known bool) {
	r := s.replay()
	if r == nil {
		return 0, false
	}
	return int(100 * float64(r.Playground.Now()-r.from) / float64(max(r.to.At-r.from, 1))), true
}

// Stop ends a setup, a seek, a skip or an export where it is, and pauses.
func (s *Session) Stop() {
	opening := s.Opening()
	s.endReplay()
	s.Pause()
	if opening { // the reader takes over from here
		s.job = nil
		t := &s.timeline
		t.Start = journal.Moment{Inputs: min(t.Start.Inputs, t.Now.Inputs), At: min(t.Start.At, t.Now.At)}
	}
}
