package ui

import (
	"slices"
	"time"

	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/session"
	h "kafka-playground/wasm/internal/vdom"
)

// failedTry plays a drill's failed try in the picture's place. It has a model of its own, with no script, so
// nothing of it is saved, shared or reported.
//
// It first plays the try unseen, to find the moment at which it went wrong. It then slows down toward that.
type failedTry struct {
	copy *Model
	// index is its place among the verdict's tries, and goals are those that it failed.
	index  int
	try    script.Try
	goals  []script.Goal
	inputs int // of the reader's own history, when it began

	// searched counts the scrubber's steps that have been judged, and one more for the way back to the first.
	searched int
	// held says which goals held at the last of those, and brokeAt when each last stopped holding.
	held    []bool
	brokeAt []time.Duration
	playing bool
}

// copyActions only look, or move through the try. While one is watched, they are its own.
var copyActions = []Action{
	timeline.Scrub, form.Open, form.Close, topic.Choose, topic.ChooseGroup, topic.ShowAlone,
	lanes.Page, lanes.Earlier, lanes.Later, lanes.Nudge, lanes.Reveal, lanes.Slots, inspector.Select, inspector.Deselect,
	code.Select, code.Pick, code.SetLanguage, code.Copy, code.Copied, code.Fetched, code.FetchAgain,
}

// watchTry opens the try whose index is Arg.
func (m *Model) watchTry(msg Message) {
	index, tries := msg.Number(), m.guide.Standing().Verdict.Tries
	if index < 0 || index >= len(tries) || !steps.CanWatch(tries[index]) {
		return
	}
	m.closeCopy()
	w := &failedTry{copy: m.newCopy(tries[index]), index: index, try: tries[index], playing: true}
	w.inputs = m.session.History().Now.Inputs
	for _, result := range w.try.Goals {
		if !result.Met {
			w.goals = append(w.goals, result.Goal)
		}
	}
	w.held, w.brokeAt = make([]bool, len(w.goals)), make([]time.Duration, len(w.goals))
	m.watched, m.timeline = w, timeline.State{}
	m.effects.Focus(string(steps.LeaveTry))
}

// newCopy returns a model at the start of a try. It shows the reader's picture, and the events.
func (m *Model) newCopy(try script.Try) *Model {
	start := journal.Moment{Inputs: try.StartInput, At: try.StartsAt}
	history := journal.History{Rules: try.Journal.Rules, Seed: try.Journal.Seed, Start: start, End: try.Journal.Now}
	for _, entry := range try.Journal.Entries {
		history.Entries = append(history.Entries, journal.Entry{Entry: entry})
	}
	view := m.clusterParts()
	if !view.has(topicParts...) {
		view = append(view, flowPart)
	}
	c := &Model{lang: m.lang, layout: layout{view: append(view, eventsPart)}, lanes: m.lanes, brokers: m.brokers}
	parsed := &script.Script{HideHints: m.script.HideHints, Show: m.guide.Position().Focus()}
	c.begin(history, parsed, session.Clock{Paused: true, Held: true, Speed: 1})
	c.topic, c.terminal.Tab = m.topic, try.Terminal
	c.session.Open(start)
	return c
}

// leaveTry returns to the reader's own cluster, and to the button that they came by.
func (m *Model) leaveTry(Message) {
	if m.watched != nil {
		m.effects.Focus(steps.TryButton(m.watched.index))
	}
	m.closeCopy()
}

// update reports whether a message was for the try.
func (w *failedTry) update(msg Message) (taken bool) {
	s := w.copy.session
	switch {
	case msg.Action == timeline.Play || msg.Action == timeline.Pause:
		w.playing = msg.Action == timeline.Play
		if w.playing && w.isReady() && !s.InPast() {
			s.Scrub(0)
		}
	case slices.Contains(copyActions, msg.Action):
		w.playing = w.playing && msg.Action != timeline.Scrub
		_ = w.copy.Update(msg) // the action is known
	default:
		return false
	}
	return true
}

// isOutdated reports whether the reader has done something in their own session, which they will want to see.
func (w *failedTry) isOutdated(own *session.Session) bool {
	return own.History().Now.Inputs != w.inputs || own.Mode() != session.Live || own.Waiting() > 0
}

func (w *failedTry) isReady() bool { return w.searched > session.ScrubberSteps+1 }

// wrongAt is when the first of the goals stopped holding for good. It is 0 if none of them ever held.
func (w *failedTry) wrongAt() (at time.Duration) {
	for _, each := range w.brokeAt {
		if each > 0 && (at == 0 || each < at) {
			at = each
		}
	}
	return at
}

func (w *failedTry) tick(elapsed time.Duration) {
	switch s := w.copy.session; {
	case s.Simulating() && !w.isReady():
		s.Tick(0)
		return
	case !w.isReady():
		w.search()
		return
	case w.playing && !s.Simulating():
		w.play(min(elapsed, 100*time.Millisecond))
	}
	w.copy.Tick(elapsed)
}

// search judges the goals at one of the scrubber's steps, and goes on to the next or back to the first.
func (w *failedTry) search() {
	c := w.copy.cluster()
	if w.searched <= session.ScrubberSteps {
		for i, result := range script.JudgeGoals(w.goals, c) {
			if w.held[i] && !result.Met {
				w.brokeAt[i] = c.Now()
			}
			w.held[i] = result.Met
		}
		w.copy.lag.Record(c)
	}
	w.searched++
	if w.isReady() {
		w.copy.followCluster()
		return
	}
	w.copy.session.Scrub(w.searched % (session.ScrubberSteps + 1))
}

// play slows down as it nears the moment that went wrong, and pauses there. The same goes for the end.
// Two minutes take ten seconds, of which the last two pass at 1×.
func (w *failedTry) play(elapsed time.Duration) {
	s := w.copy.session
	now, stop := s.Moment().At, s.History().End
	if at := w.wrongAt(); now < at {
		stop = at
	}
	speed := max((stop-now).Seconds()/2, 1)
	s.PlayTo(min(now+time.Duration(speed*float64(elapsed)), stop))
	w.playing = s.Moment().At < stop
}

func (w *failedTry) wake() (delay time.Duration, ok bool) {
	if !w.isReady() || w.copy.session.Simulating() {
		return 0, true
	}
	return Frame, w.playing
}

// failedTry draws the try that is being watched.
func (f *frame) failedTry() *h.Node {
	w, c := f.m.watched, f.frameOfCopy()
	props := steps.Watched{Lang: f.Lang, Try: w.try, Title: f.position.Exercise().Drills[w.try.Drill].Title}
	if !w.isReady() {
		return steps.ViewWatched(props, nil, nil)
	}
	props.Goals = script.JudgeGoals(w.goals, c.Cluster)
	for _, at := range w.brokeAt {
		if at > c.Cluster.Now() {
			at = 0 // it is yet to come
		}
		props.BrokeAt = append(props.BrokeAt, at)
	}
	bar := c.timelineProps()
	bar.Running = w.playing
	return steps.ViewWatched(props, timeline.ViewPlayback(bar),
		h.Parts{terminal.ViewFailure(c.terminalProps()), h.El("div.picture.parts", h.Key("parts"), c.picture())})
}
