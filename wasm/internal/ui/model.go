// Package ui is the playground's front end, free of the browser: messages and
// elapsed time go into a Model; a view and effects come out.
package ui

import (
	"fmt"
	"slices"
	"strconv"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/work"
)

// Config is what an element's attributes say.
type Config struct {
	Script string
	// Seed overrides the script's own, unless it is empty.
	Seed string
	// View overrides the script's view=, unless it is empty.
	View string
	// Named holds the page's other scripts that have a name=, for after= to choose from.
	Named []string
	// Languages are the reader's language tags, best first.
	Languages []string
	Paused    bool
	// Page is true of the site's main page, as opposed to a widget.
	Page bool
}

// Model is one playground and what the reader sees of it.
type Model struct {
	// home is the element's own script and seed, as opposed to a link's.
	home       work.Work
	lang       string
	theme      string
	paused     bool
	speed      float64
	page       bool
	presenting bool
	layout     layout
	keeping    keeping
	// slots is how many records fit side by side in a lane.
	slots    int
	history  history
	effects  []Effect
	progress progress
	// shownNotch is where the scrubber stands.
	shownNotch int
	// updates counts the messages so far.
	updates int
	session
}

// session is all that Reset throws away.
type session struct {
	script     script.Script
	playground *engine.Playground
	timeline   timeline
	travel     *travel
	setup      *setup
	queue      queue
	pacer      pacer
	sender     sender
	picture    picture
	controls   controls
	help       help
	judgement  judgement
	answers    answers
	lastView   lastView
	// tab names the terminal in view.
	tab string
	// suggestions are the words that Tab could not choose between.
	suggestions []string
	// setupRows counts the main shell's rows that the script's setup wrote.
	setupRows int
}

// New returns a model in which the script has run as far as its "#: start".
// Close it after use.
func New(c Config) (*Model, error) {
	m, err := prepare(c)
	if err == nil {
		m.start()
	}
	return m, err
}

// prepare reads the attributes and the script, and runs nothing.
func prepare(c Config) (*Model, error) {
	text, err := script.Resolve(c.Script, c.Named)
	if err != nil {
		return nil, err
	}
	parsed, err := script.Parse(text)
	if err != nil {
		return nil, err
	}
	m := &Model{home: work.Work{Seed: engine.DefaultSeed, Script: text}, theme: themes[0], speed: 1, shownNotch: notches, lang: pickLanguage(c.Languages), paused: c.Paused, page: c.Page, slots: initialSlots}
	if parsed.HasSeed {
		m.home.Seed = parsed.Seed
	}
	if c.Seed != "" {
		if m.home.Seed, err = strconv.ParseUint(c.Seed, 10, 64); err != nil {
			return nil, fmt.Errorf("seed takes a whole number from 0 to 2^64-1, not %q", c.Seed)
		}
	}
	if m.layout, err = newLayout(c.View); err != nil {
		return nil, err
	}
	m.begin(m.home, parsed)
	return m, nil
}

func (m *Model) start() {
	m.runToStart()
	m.followNewTopic()
	m.watchProgress()
}

// Close ends the playground's commands.
func (m *Model) Close() {
	m.endTravel()
	m.playground.Close()
}

func (m *Model) begin(w work.Work, parsed script.Script) {
	m.session = session{script: parsed, playground: engine.New(w.Seed), timeline: timeline{Work: w}, tab: mainShell}
	m.paused = m.paused || m.page && parsed.Exercise != nil // else time alone might decide it
}

func (m *Model) replace(w work.Work, parsed script.Script) {
	m.abandonQueue("the playground was reset")
	m.Close()
	m.progress.completed = false
	m.begin(w, parsed)
}

// restart runs a work's script afresh, with its seed.
func (m *Model) restart(w work.Work) {
	parsed, _ := script.Parse(w.Script) // it has been read before
	m.replace(work.Work{Seed: w.Seed, Script: w.Script}, parsed)
	m.noteChange()
	m.runToStart()
	m.followNewTopic()
}

// partitionCount is 0 for a topic that does not exist.
func (m *Model) partitionCount(topic string) int {
	topics := m.topics()
	if i := slices.IndexFunc(topics, func(t engine.Topic) bool { return t.Name == topic }); i >= 0 {
		return len(topics[i].Partitions)
	}
	return 0
}
