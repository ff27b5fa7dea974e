package ui

import (
	"slices"
	"strconv"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
)

// The terminals that the page itself names.
const (
	mainShell     = "shell"
	callShell     = "script"
	producerShell = "producer"
)

const (
	shellPrompt = "$ "
	lineField   = "line"
)

// terminal returns a terminal's state. One that has had no input is at its prompt.
func (m *Model) terminal(name string) engine.Terminal {
	for _, t := range m.playground.Terminals() {
		if t.Name == name {
			return t
		}
	}
	return engine.Terminal{Name: name, Prompt: shellPrompt}
}

// tabs lists the main shell, the other open terminals, and the one in view
// even if it has had no input yet.
func (m *Model) tabs() []engine.Terminal {
	tabs := []engine.Terminal{m.terminal(mainShell)}
	for _, t := range m.playground.Terminals() {
		if t.Name != mainShell {
			tabs = append(tabs, t)
		}
	}
	if !slices.ContainsFunc(tabs, func(t engine.Terminal) bool { return t.Name == m.tab }) {
		tabs = append(tabs, m.terminal(m.tab))
	}
	return tabs
}

func isFree(t engine.Terminal) bool { return t.Pace == engine.AtPrompt && t.Prompt == shellPrompt }

// hasFailed judges the last command as kplay check does: being stopped, as an idle consumer is, is not failing.
func hasFailed(t engine.Terminal) bool {
	const timedOut, signalled, lastSignal = 124, 128, 159
	return t.ExitCode != 0 && t.ExitCode != timedOut && (t.ExitCode <= signalled || t.ExitCode > lastSignal)
}

// firstNumbered returns the first suitable terminal of prefix+from, prefix+(from+1)…
func (m *Model) firstNumbered(prefix string, from int, suitable func(engine.Terminal) bool) string {
	for n := from; ; n++ {
		if name := prefix + strconv.Itoa(n); suitable(m.terminal(name)) {
			return name
		}
	}
}

func (m *Model) show(terminal string) {
	m.tab, m.suggestions = terminal, nil
	m.emit(ScrollToPrompt{})
}

// input types into a terminal and shows it.
func (m *Model) input(terminal string, kind engine.InputKind, text string) {
	if m.terminal(terminal).Pace != engine.AtPrompt {
		m.linger()
	}
	m.playground.Input(engine.Input{Terminal: terminal, Kind: kind, Text: text})
	m.show(terminal)
}

// runInShell runs a button's or a step's commands, in another shell if the
// reader keeps the main one busy.
func (m *Model) runInShell(kind engine.InputKind, commands string) {
	shell := mainShell
	if !isFree(m.terminal(shell)) {
		shell = m.firstNumbered(mainShell+" ", 2, isFree)
	}
	m.input(shell, kind, commands)
	m.await(shell, m.restartSenderIfStale)
}

func (m *Model) enterLine(text string) {
	m.history.add(text)
	m.press(m.tab, engine.Line, text)
}

// press is the reader's own keystroke. It waits only for what they did before it.
func (m *Model) press(terminal string, kind engine.InputKind, text string) {
	enter := func() {
		if m.mark(work.Action); kind == engine.Line && isFree(m.terminal(terminal)) {
			if m.creditTypedStep(text); m.callsScriptsFunction(text) {
				kind = engine.Script // and so is played as a step is, whatever it waits for
			}
		}
		shown := m.tab
		if m.input(terminal, kind, text); kind == engine.Hangup {
			m.linger()
			m.show(shown)
		}
	}
	if m.travelling() || kind == engine.Line && len(m.queue.waiting) > 0 {
		m.enqueue(enter)
	} else {
		enter()
	}
}

// interrupt is Ctrl-C. At an empty prompt it is not worth a place in the history.
func (m *Model) interrupt() {
	if m.travelling() {
		m.stopTravel()
	} else if m.suggestions = nil; !isFree(m.terminal(m.tab)) {
		m.press(m.tab, engine.Interrupt, "")
	}
}

func (m *Model) openShell() {
	tabs := m.tabs()
	m.show(m.firstNumbered(mainShell+" ", 2, func(t engine.Terminal) bool { return !slices.Contains(tabs, t) }))
	m.emit(Focus{lineField})
}

func (m *Model) closeTerminal(name string) {
	if m.tab == name {
		m.show(mainShell)
	}
	m.press(name, engine.Hangup, "")
	m.emit(Focus{"tab"})
}
