// Package ui is the playground's front end, free of the browser: messages and
// elapsed time go into a Model; a view and effects come out.
package ui

import (
	"fmt"
	"slices"
	"strconv"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

// Config is what an element's attributes say.
type Config struct {
	Script string
	// Seed overrides the script's own, unless it is empty.
	Seed string
	// Languages are the reader's language tags, best first.
	Languages []string
	Paused    bool
	// Page is true of the site's main page, as opposed to a widget.
	Page bool
}

// Model is one playground and what the reader sees of it.
type Model struct {
	script script.Script
	seed   uint64
	lang   string
	paused bool
	page   bool
	// slots is how many records fit side by side in a lane.
	slots   int
	history history
	effects []Effect
	session
}

// session is all that Reset throws away.
type session struct {
	playground *engine.Playground
	queue      queue
	pacer      pacer
	lab        lab
	sender     sender
	picture    picture
	controls   controls
	// tab names the terminal in view.
	tab string
	// setupRows counts the main shell's rows that the script's setup wrote.
	setupRows int
}

// New returns a model in which the script has run as far as its "#: start".
// Close it after use.
func New(c Config) (*Model, error) {
	parsed, err := script.Parse(c.Script)
	if err != nil {
		return nil, err
	}
	m := &Model{script: parsed, seed: engine.DefaultSeed, lang: pickLanguage(c.Languages), paused: c.Paused, page: c.Page, slots: initialSlots}
	if parsed.HasSeed {
		m.seed = parsed.Seed
	}
	if c.Seed != "" {
		if m.seed, err = strconv.ParseUint(c.Seed, 10, 64); err != nil {
			return nil, fmt.Errorf("seed takes a whole number from 0 to 2^64-1, not %q", c.Seed)
		}
	}
	m.begin()
	return m, nil
}

// Close ends the playground's commands.
func (m *Model) Close() { m.playground.Close() }

func (m *Model) begin() {
	m.session = session{playground: engine.New(m.seed), tab: mainShell}
	m.runToStart()
	m.followNewTopic()
}

func (m *Model) reset() {
	m.abandonCalls()
	m.Close()
	m.begin()
}

// partitionCount is 0 for a topic that does not exist.
func (m *Model) partitionCount(topic string) int {
	topics := m.playground.Topics()
	if i := slices.IndexFunc(topics, func(t engine.Topic) bool { return t.Name == topic }); i >= 0 {
		return len(topics[i].Partitions)
	}
	return 0
}
