package ui

import (
	"errors"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/work"
)

// keeping is what the page says about links and saved work. The loader stores,
// deflates and copies them: see site/js/keeping.js.
type keeping struct {
	// changes counts what is worth saving.
	changes int
	// notice is the id of the line under the header, with its detail. It may offer
	// the saved work named by wayBack.
	notice, detail, wayBack string
	// earlier is a line for each other saved work: its id, a tab and its label.
	earlier string
	// linkState and scriptState are the ids of what the Share panel says.
	linkState, scriptState string
	skipped                []string
	// link is the last one that was made.
	link string
}

// Status is what the element mirrors of its model.
type Status struct {
	Paused bool
	// Opening is true until a script's setup, a link or saved work has been played.
	Opening bool
	// Changes rises whenever there is something new to save.
	Changes int
}

// Status returns the present status.
func (m *Model) Status() Status { return Status{m.paused, m.opening(), m.keeping.changes} }

func (m *Model) noteChange() {
	if m.setup == nil {
		m.keeping.changes++
		m.keeping.notice, m.keeping.scriptState, m.keeping.skipped = "", "", nil
	}
}

// Text returns the work in its stored form. What lies ahead of a reader in the
// past is for saving, not for sharing.
func (m *Model) Text(withFuture bool) string {
	w := m.timeline.Work
	if w.Now = m.moment(); !withFuture || m.travel != nil && m.travel.forgets {
		w.EndAt(w.Now)
	}
	return w.Text()
}

func (m *Model) updateKeeping(msg Message) (handled bool) {
	k := &m.keeping
	switch msg.Action {
	case "open":
		k.notice, k.detail, k.wayBack = msg.Fields["notice"], "", msg.Fields["wayBack"]
		m.open(msg.Arg, msg.Fields["text"], msg.Fields["paused"] == "true")
	case "restart-home":
		m.restart(m.home)
	case "announce":
		k.notice, k.detail, k.wayBack = msg.Arg, "", msg.Fields["wayBack"]
	case "earlier-work":
		k.earlier = msg.Arg
	case "shared":
		k.linkState, k.link = msg.Arg, msg.Fields["link"]
		m.emit(SetField{linkField, msg.Fields["link"]})
		m.emit(Focus{linkField})
	case "download":
		if !m.travelling() && m.queue.call == nil {
			m.travel = &travel{Player: work.Player{Playground: engine.New(m.timeline.Seed)}, to: m.timeline.Now, transcript: &work.Transcript{}, forWidget: msg.Arg == "widget"}
		}
	default:
		return false
	}
	return true
}

// open replaces the work with a "script", or with that of a "link" or a "saved" text.
func (m *Model) open(kind, text string, paused bool) {
	w, err := work.Work{Seed: engine.DefaultSeed, Script: text}, error(nil)
	if kind != "script" {
		w, err = work.Parse(text)
	}
	parsed, scriptErr := script.Parse(w.Script)
	if kind == "script" && scriptErr == nil {
		_, scriptErr = script.Resolve(text, nil) // an after= has nothing to follow here
	}
	k := &m.keeping
	switch {
	case errors.Is(err, work.ErrNewer):
		k.notice = kind + ".newer"
	case err != nil:
		k.notice = kind + ".damaged"
	case scriptErr != nil:
		k.notice, k.detail = "link.script", scriptErr.Error()
	case kind == "script":
		if parsed.HasSeed {
			w.Seed = parsed.Seed
		}
		m.replace(w, parsed)
		m.progress = progress{}
		m.runToStart()
	default:
		m.replace(w, parsed)
		m.paused, m.timeline.Now, m.progress = paused, work.Moment{}, progress{}
		m.seek(w.Now)
		m.travel.opens = true
		for _, entry := range w.Entries[:w.Now.Inputs] {
			if entry.Mark != work.Unmarked && strings.HasPrefix(entry.Terminal, mainShell) {
				m.history.add(entry.Text)
			}
		}
	}
	m.followNewTopic()
}

func (m *Model) offerScript(bash string, skipped []string) {
	m.keeping.scriptState, m.keeping.skipped = "script.complete", skipped
	if len(skipped) > 0 {
		m.keeping.scriptState = "script.skipped"
	}
	m.emit(Download{"kafka-playground.sh", bash})
}
