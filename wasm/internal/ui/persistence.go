package ui

import (
	"errors"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/export"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// This file replaces the history, and hands it out. The page's JavaScript decides what is saved and opened.

// Status is what the element mirrors of its model.
type Status struct {
	Paused bool
	// Opening is true until a script's setup, a link or saved work has been played.
	Opening bool
	// Changes rises whenever there is something new to save.
	Changes int
	// Forks rises when the reader acts in the past. What was saved until then has more than the history now has.
	Forks int
	// LinkEdits counts the reader's changes to what a link has opened. It is 0 for any other work.
	LinkEdits int
	// LineWaits is true while a typed line waits for its turn, and so is not yet in the history.
	LineWaits bool
}

// Status returns the present status.
func (m *Model) Status() Status {
	return Status{
		Paused: m.session.Clock().Paused, Opening: m.session.Opening(),
		Changes: m.changes, Forks: m.forks, LinkEdits: m.linkEdits, LineWaits: m.session.LineWaits(),
	}
}

// CanResume reports whether a stored text is whole, and is a history of the element's own script.
func (m *Model) CanResume(stored string) bool {
	history, err := journal.Parse(stored)
	return err == nil && history.Script == m.home.Script
}

// Text returns the history in its stored form. What lies ahead of a reader who is in the past is for saving,
// not for sharing.
func (m *Model) Text(withFuture bool) string { return m.session.Text(withFuture) }

// replace ends the session, and begins another.
func (m *Model) replace(history journal.History, parsed *script.Script, clock session.Clock) {
	m.session.Abandon("the playground was reset")
	m.Close()
	m.progress.Restart()
	m.begin(history, parsed, clock)
}

// beginAfresh begins an empty history with another's script, seed and help.
func (m *Model) beginAfresh(like *journal.History) {
	parsed, _ := script.Parse(like.Script) // it has been read before
	history := newHistory(like.Script, &parsed)
	history.Seed, history.Help = like.Seed, like.Help
	m.replace(history, &parsed, m.clockFor(&parsed, m.session.Clock()))
	m.onlyLooking = m.awayFromHome() // a link's script, started again, is not yet the reader's own work
	m.historyChanged()
}

// restart runs the script again: to its start or, as the guide's buttons ask, further.
func (m *Model) restart(msg Message) {
	p, help := m.guide.Position(), m.guide.Help()
	m.beginAfresh(m.session.History())
	switch {
	case msg.Arg == steps.ToStep:
		m.guide.StartOver(max(p.Step, m.script.Start), 0, m.setupWatcher())
	case m.script.Exercise != nil && msg.Arg == steps.ToExercise:
		m.guide.StartOver(len(m.script.Steps), 0, m.setupWatcher())
		if help.ShowsSolution && p.Stage == 0 { // the reader may want to type it
			m.guide.MoreHelp()
		}
	case m.script.Exercise != nil && msg.Arg == steps.ToSolution:
		m.guide.StartOver(len(m.script.Steps), p.Stage+1, m.setupWatcher())
	default:
		m.runToStart()
	}
}

func (m *Model) restartHome(Message) {
	m.beginAfresh(&m.home)
	m.runToStart()
}

// awayFromHome reports whether the script is a link's, and not the element's own.
func (m *Model) awayFromHome() bool { return m.session.History().Script != m.home.Script }

// open replaces the history with what the field "text" holds. If it cannot, it says why and changes nothing.
func (m *Model) open(msg Message) {
	notice := &m.header.Notice
	*notice = header.Notice{ID: text.FromPage(msg.Fields["notice"]), WayBack: msg.Fields["wayBack"]}
	var err error
	if msg.Arg == "script" {
		err = m.openScript(msg.Fields["text"])
	} else {
		err = m.openHistory(msg.Fields["text"], msg.Fields["paused"] == "true")
	}
	switch isSaved := msg.Arg == "saved"; {
	case err == nil:
		m.viewToRestore, m.onlyLooking = msg.Fields["view"], !isSaved
	case errors.Is(err, journal.ErrNewer) && isSaved:
		notice.ID = "saved.newer"
	case errors.Is(err, journal.ErrNewer):
		notice.ID = "link.newer"
	case errors.Is(err, journal.ErrDamaged) && isSaved:
		notice.ID = "saved.damaged"
	case errors.Is(err, journal.ErrDamaged):
		notice.ID = "link.damaged"
	default:
		notice.ID, notice.Detail = "link.script", err.Error()
	}
	m.followCluster()
}

func (m *Model) openScript(source string) error {
	parsed, err := script.Parse(source)
	if err != nil {
		return err
	}
	if _, err := script.Resolve(source, nil); err != nil { // in a link, an after= has nothing to follow
		return err
	}
	m.replace(newHistory(source, &parsed), &parsed, m.clockFor(&parsed, m.session.Clock()))
	m.progress = guide.Progress{}
	m.runToStart()
	return nil
}

func (m *Model) openHistory(stored string, paused bool) error {
	history, err := journal.Parse(stored)
	if err != nil {
		return err
	}
	parsed, err := script.Parse(history.Script)
	if err != nil {
		return err
	}
	clock := m.clockFor(&parsed, m.session.Clock())
	clock.Paused = paused
	before := m.session
	m.replace(history, &parsed, clock)
	if history.Script == before.History().Script { // a replay judges no command
		m.session.SetupWatch.Failure = before.SetupWatch.Failure
	}
	m.progress = guide.Resumed()
	m.session.Open(history.Now)
	for _, entry := range history.Entries[:history.Now.Inputs] {
		if entry.Mark != journal.Unmarked && strings.HasPrefix(entry.Terminal, session.MainShell) {
			m.terminal.History.Add(entry.Text)
		}
	}
	return nil
}

// handIn asks for a link, and notes what that will tell a teacher.
func (m *Model) handIn(Message) {
	m.homework = steps.Homework{Solved: m.guide.Solved(), Help: m.session.History().AllHelp()}
	m.effects.Emit(PageRequest{Name: RequestHandIn})
}

// download exports the history as a bash script.
func (m *Model) download(Message) {
	m.session.Export(func(transcript *export.Transcript, end *engine.Playground) {
		bash, skipped := transcript.Bash(end)
		m.header.OfferScript(&m.effects, bash, skipped)
	})
}
