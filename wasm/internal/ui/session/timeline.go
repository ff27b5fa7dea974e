package session

import (
	"slices"
	"sort"
	"time"

	"kafka-playground/internal/journal"
)

// timeline is the history, with what the session needs to extend and search it.
type timeline struct {
	journal.History
	// nextMark goes on the next input.
	nextMark journal.Mark
	// landmarks lists those among the first surveyed entries. It spares each frame a walk through the history.
	landmarks []Landmark
	surveyed  int
}

// Landmark is an entry that takes a step or is a bookmark.
type Landmark struct {
	// Index is its place in the history.
	Index int
	journal.Entry
}

// EndAt forgets what follows a moment.
func (t *timeline) EndAt(m journal.Moment) {
	t.landmarks, t.surveyed = t.landmarksBefore(m.Inputs), m.Inputs
	t.History.EndAt(m)
}

func (t *timeline) landmarksBefore(input int) []Landmark {
	for ; t.surveyed < input; t.surveyed++ {
		if entry := &t.Entries[t.surveyed]; entry.Mark == journal.Step || journal.IsBookmark(entry.Input) {
			t.landmarks = append(t.landmarks, Landmark{t.surveyed, *entry})
		}
	}
	return t.landmarks[:sort.Search(len(t.landmarks), func(i int) bool { return t.landmarks[i].Index >= input })]
}

// momentAfter is the moment at a time, after all of that time's inputs.
func (t *timeline) momentAfter(at time.Duration) journal.Moment {
	inputs := sort.Search(len(t.Entries), func(i int) bool { return t.Entries[i].At > at })
	return journal.Moment{Inputs: inputs, At: at}
}

// History returns the whole history. Its Now is how far the playground in view has played.
// The caller must not change its entries.
func (s *Session) History() *journal.History { return &s.timeline.History }

// SetHelp keeps the help that the reader has taken in a stage of the exercise.
func (s *Session) SetHelp(stage int, help journal.Help) {
	all := make([]journal.Help, max(len(s.timeline.Help), stage+1))
	copy(all, s.timeline.Help)
	all[stage] = help
	s.timeline.Help = all
	s.observer.Changed()
}

// Text returns the history in its stored form. Saved work includes what lies ahead of a reader who is
// in the past, and a link does not.
func (s *Session) Text(withFuture bool) string {
	history := s.timeline.History
	history.Now = s.Moment()
	if seek, ok := s.job.(*seek); !withFuture || ok && seek.forgets {
		history.EndAt(history.Now)
	}
	return history.Text()
}

// Moment is where the reader is, or where a seek is taking them.
func (s *Session) Moment() journal.Moment {
	if seek, ok := s.job.(*seek); ok {
		return seek.to
	}
	return s.timeline.Now
}

// InPast reports whether the history goes on after the reader's moment.
func (s *Session) InPast() bool { return s.Moment() != s.timeline.Last() }

// Landmarks lists the landmarks up to a moment. The result holds until the next input.
func (s *Session) Landmarks(upTo journal.Moment) []Landmark {
	return s.timeline.landmarksBefore(upTo.Inputs)
}

// LastAction returns the index of the reader's last action or step up to a moment, or -1.
func (s *Session) LastAction(upTo journal.Moment) int {
	for i := upTo.Inputs - 1; i >= s.timeline.Start.Inputs; i-- {
		if isByReader(s.timeline.Entries[i]) {
			return i
		}
	}
	return -1
}

func isByReader(e journal.Entry) bool { return e.Mark != journal.Unmarked }

// ActedSince reports whether the reader has done more than take steps, from an input on.
func (s *Session) ActedSince(input int) bool {
	return slices.ContainsFunc(s.timeline.Entries[input:], func(e journal.Entry) bool { return e.Mark == journal.Action })
}

// Mark says what the next input begins.
func (s *Session) Mark(mark journal.Mark) {
	s.record()
	s.timeline.nextMark = mark
	s.noteDetour(s.playground, s.timeline.Now.Inputs, mark)
}

// Bookmark keeps a text in the history, so that links and Undo cover it.
func (s *Session) Bookmark(mark journal.Mark, text string) {
	s.Mark(mark)
	s.playground.Input(journal.Bookmark(text))
	s.record()
}

// record copies the playground's new inputs to the history. An input in the past replaces all that came later.
func (s *Session) record() {
	t, played := &s.timeline, s.playground.Journal()
	for _, entry := range played.Entries[t.Now.Inputs:] {
		if t.Now.Inputs < len(t.Entries) || entry.At < t.End {
			s.observer.Forked()
		}
		t.EndAt(journal.Moment{Inputs: t.Now.Inputs, At: entry.At})
		if t.nextMark == journal.Action {
			s.SetupWatch.Stop()
		}
		t.nextMark = t.Append(entry, t.nextMark)
		t.Now.Inputs++
		s.pacer.attend(entry.Terminal)
		s.forgetEventsAfter(entry.At)
		s.observer.Recorded(entry.At)
		if s.Mode() != Setup { // the script itself can make its setup again
			s.observer.Changed()
		}
	}
	t.Now.At, t.End = played.Now, max(t.End, played.Now)
}

// PlayTo does one slice of work toward a time. For a reader in the past, it applies the inputs on the way.
func (s *Session) PlayTo(until time.Duration) {
	s.record()
	player, event := s.player(), s.latestEvent()
	player.StopsAtEvents = s.clock.PausesAtEvents
	player.Play(s.timeline.Entries, until, workPerSlice)
	s.timeline.Now = player.Moment()
	if player.StopsAtEvents && s.latestEvent() != event {
		s.Pause()
	}
}

// player follows the history with the playground in view.
func (s *Session) player() journal.Player {
	return journal.Player{Playground: s.playground, Inputs: s.timeline.Now.Inputs}
}

// nextEvent is when the engine or the history next does something.
func (s *Session) nextEvent() (at time.Duration, ok bool) {
	at, ok = s.playground.NextEvent()
	if ahead := s.timeline.Entries[s.timeline.Now.Inputs:]; len(ahead) > 0 && (!ok || ahead[0].At < at) {
		return ahead[0].At, true
	}
	return at, ok
}
