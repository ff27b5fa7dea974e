package session

import (
	"slices"

	"kafka-playground/internal/journal"
)

// Salvage frees a playground that has panicked, and returns how far the history had been played.
// It leaves the history at a moment whose replay includes the panic. Afterwards the session may only be
// read or closed.
func (s *Session) Salvage(reason string) (at journal.Moment) {
	t, played := &s.timeline, s.playground.Journal().Entries
	// An input that was being played again is not new. Recording it would end the history there.
	for t.Now.Inputs < min(len(played), len(t.Entries)) && played[t.Now.Inputs] == t.Entries[t.Now.Inputs].Entry {
		t.Now.Inputs++
	}
	s.record()
	at = t.Now
	if r := s.replay(); r != nil && r.Playground != s.playground {
		at = journal.Moment{Inputs: len(r.Playground.Journal().Entries), At: r.Playground.Now()}
		CloseBroken(r.Playground.Close)
	}
	if t.Now.Inputs < t.Start.Inputs || t.Now.At < t.Start.At { // the panic was in a link's setup
		t.Now = t.Start
	}
	s.Abandon(reason)
	CloseBroken(s.playground.Close)
	s.job, s.playground, s.cache = nil, s.timeline.NewPlayground(), queryCache{}
	return at
}

// OpenBefore is Undo after a panic: it plays a new session's history up to just before an input, and pauses.
// If the reader did more after that input, it all stays ahead of them.
func (s *Session) OpenBefore(input int) {
	job := s.startSeek(s.timeline.MomentBefore(input))
	job.opening, job.forgets = true, !slices.ContainsFunc(s.timeline.Entries[input+1:], isByReader)
	s.Pause()
	s.observer.Changed()
}

// CloseBroken calls a Close method until it no longer panics. Each attempt gets past one more command
// that panics as it ends, so that the others are freed.
func CloseBroken(closeAll func()) {
	const attempts = 1000
	for range attempts {
		if cause := Catch(closeAll); cause == nil {
			return
		}
	}
}

// Catch calls do, and returns the value of its panic, if any.
func Catch(do func()) (cause any) {
	defer func() { cause = recover() }()
	do()
	return nil
}
