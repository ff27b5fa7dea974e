// Package terminal shows one of the playground's terminals, with tabs for the others, and takes the reader's keys.
package terminal

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/session"
)

// The actions.
const (
	Line      action.Action = "line"
	Interrupt action.Action = "interrupt"
	EndOfFile action.Action = "end-of-file"
	// Complete is the Tab key. Arg is the text before the caret.
	Complete    action.Action = "complete"
	Older       action.Action = "older"
	Newer       action.Action = "newer"
	FocusPrompt action.Action = "focus-prompt"
	// Offer puts Arg at the prompt, without running it.
	Offer action.Action = "offer"
	// ShowTab and CloseTab take a terminal's name in Arg.
	ShowTab  action.Action = "tab"
	CloseTab action.Action = "close-tab"
	NewTab   action.Action = "new-tab"
)

// LineField is the field at the prompt.
const LineField = "line"

// currentTab names the button of the tab that is in view.
const currentTab = "tab"

// State is what the reader sees of the terminals.
type State struct {
	// Tab names the terminal in view.
	Tab     string
	History History
	// suggestions are the words that the Tab key could not choose between.
	suggestions []string
}

// Reset shows the main shell of a new playground. The arrow keys keep their history.
func (s *State) Reset() { *s = State{Tab: session.MainShell, History: s.History} }

// Show brings a terminal into view.
func (s *State) Show(effects *effect.Queue, name string) {
	s.Tab, s.suggestions = name, nil
	effects.Emit(effect.ScrollToPrompt{})
}

// Choose shows the terminal whose tab the reader has pressed, and gives it the keyboard.
func (s *State) Choose(effects *effect.Queue, name string) {
	s.Show(effects, name)
	effects.Focus(LineField)
}

// ShowMainIfClosed leaves a terminal that does not exist at the session's new moment.
func (s *State) ShowMainIfClosed(env panel.Env) {
	if !hasTerminal(env.Session.Cluster().Terminals(), s.Tab) {
		s.Show(env.Effects, session.MainShell)
	}
}

func hasTerminal(terminals []engine.Terminal, name string) bool {
	return slices.ContainsFunc(terminals, func(t engine.Terminal) bool { return t.Name == name })
}

// EnterLine types a line. If that starts a command, kindOf is asked how to run it.
func (s *State) EnterLine(env panel.Env, msg action.Message, kindOf func(line string) engine.InputKind) {
	line, name := msg.Fields[LineField], s.Tab
	s.History.Add(line)
	env.Session.Press(engine.Line, func() {
		kind := engine.Line
		if cluster.IsFree(env.Session.Cluster().Terminal(name)) {
			kind = kindOf(line)
		}
		env.Session.Input(name, kind, line)
	})
}

func (s *State) pressKey(env panel.Env, kind engine.InputKind) {
	name := s.Tab
	env.Session.Press(kind, func() { env.Session.Input(name, kind, "") })
}

// Interrupt is Ctrl-C. At an empty prompt it does nothing, so it is kept out of the history.
func (s *State) Interrupt(env panel.Env) {
	s.suggestions = nil
	if !cluster.IsFree(env.Session.Cluster().Terminal(s.Tab)) {
		s.pressKey(env, engine.Interrupt)
	}
}

// EndOfFile is Ctrl-D. As in a shell, it counts only on an empty line.
func (s *State) EndOfFile(env panel.Env, msg action.Message) {
	if msg.Fields[LineField] == "" {
		s.pressKey(env, engine.EndOfFile)
	}
}

// SetLine replaces the text at the prompt.
func SetLine(effects *effect.Queue, line string) {
	effects.Emit(effect.SetField{Name: LineField, Text: line})
}

// OfferLine puts a command at the prompt, for the reader to finish or run.
func OfferLine(effects *effect.Queue, line string) {
	SetLine(effects, line+" ")
	effects.Focus(LineField)
}

// RecallOlder is the up arrow.
func (s *State) RecallOlder(effects *effect.Queue, msg action.Message) {
	SetLine(effects, s.History.older(msg.Fields[LineField]))
}

// RecallNewer is the down arrow.
func (s *State) RecallNewer(effects *effect.Queue, msg action.Message) {
	SetLine(effects, s.History.newer(msg.Fields[LineField]))
}

// Complete is the Tab key. A program that reads the keyboard gets the tab itself, which is how a console
// producer's key ends.
func (s *State) Complete(env panel.Env, beforeCaret string) {
	s.suggestions = nil
	c := env.Session.Cluster()
	if c.Terminal(s.Tab).Pace == engine.Reading {
		env.Effects.Emit(effect.SetBeforeCaret{Name: LineField, Text: beforeCaret + "\t"})
		return
	}
	start, words := c.Complete(beforeCaret)
	if len(words) == 0 {
		return
	}
	common := commonPrefix(words)
	if len(words) > 1 {
		s.suggestions = words
	} else if !strings.HasSuffix(common, "=") {
		common += " "
	}
	if len(common) >= len(beforeCaret)-start {
		env.Effects.Emit(effect.SetBeforeCaret{Name: LineField, Text: beforeCaret[:start] + common})
	}
}

func commonPrefix(words []string) string {
	common := words[0]
	for _, word := range words {
		for !strings.HasPrefix(word, common) {
			common = common[:len(common)-1]
		}
	}
	return strings.ToValidUTF8(common, "")
}

// NewTab shows a new shell. The playground opens it at its first input.
func (s *State) NewTab(env panel.Env) {
	open := tabs(env.Session.Cluster(), s.Tab)
	s.Choose(env.Effects, env.Session.FirstShell(func(t engine.Terminal) bool { return !hasTerminal(open, t.Name) }))
}

// CloseTab hangs a terminal up, which ends its jobs.
func (s *State) CloseTab(env panel.Env, name string) {
	if s.Tab == name {
		s.Show(env.Effects, session.MainShell)
	}
	env.Session.Press(engine.Hangup, func() {
		shown := s.Tab
		env.Session.Input(name, engine.Hangup, "")
		env.Session.Linger()
		s.Show(env.Effects, shown)
	})
	env.Effects.Focus(currentTab)
}

// tabs lists the main shell, the other open terminals, and the one in view even if it has had no input yet.
func tabs(c *cluster.Cluster, shown string) []engine.Terminal {
	tabs := []engine.Terminal{c.Terminal(session.MainShell)}
	for _, t := range c.Terminals() {
		if t.Name != session.MainShell {
			tabs = append(tabs, t)
		}
	}
	if !hasTerminal(tabs, shown) {
		tabs = append(tabs, c.Terminal(shown))
	}
	return tabs
}
