package session

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/cluster"
)

// The terminals that the session itself uses. Their names are stored in links.
const (
	// MainShell runs the script, and the buttons' commands.
	MainShell = "shell"
	// CallShell runs the calls of the element's run method.
	CallShell = "script"
)

// FirstShell names the first suitable shell after the main one: "shell 2", "shell 3" and so on.
func (s *Session) FirstShell(suitable func(engine.Terminal) bool) string {
	return s.Cluster().FirstTerminal(MainShell+" ", 2, suitable)
}

// ShowTerminal brings a terminal into view.
func (s *Session) ShowTerminal(name string) { s.observer.ShowTerminal(name) }

// Input types into a terminal, and shows it.
func (s *Session) Input(terminal string, kind engine.InputKind, text string) {
	if s.Cluster().Terminal(terminal).Pace != engine.AtPrompt {
		s.Linger()
	}
	if kind != engine.Line && kind != engine.EndOfFile { // the reader ends the command, or a script follows it
		s.unwatch(terminal)
	}
	if terminal == MainShell {
		s.pacer.toolWait = startTime + finishTime
	}
	if s.HasReported(terminal) {
		s.queue.reported = ""
	}
	s.playground.Input(engine.Input{Terminal: terminal, Kind: kind, Text: text})
	s.ShowTerminal(terminal)
}

// Press times one of the reader's keystrokes, whose Input is made by press. A keystroke does not wait for the
// running command. A line waits for the actions that came before it, but a key such as Ctrl-C does not.
func (s *Session) Press(kind engine.InputKind, press func()) {
	if s.Simulating() || kind == engine.Line && len(s.queue.waiting) > 0 {
		s.Enqueue(press)
		s.queue.waiting[s.Waiting()-1].isLine = kind == engine.Line
		return
	}
	s.Mark(journal.Action)
	press()
}

// EnqueueCommand queues a button's command.
func (s *Session) EnqueueCommand(command string) { s.Enqueue(func() { s.RunCommand(command) }) }

// RunCommand types a button's command, and holds the queue until it ends. It returns the shell that it used.
func (s *Session) RunCommand(command string) (shell string) {
	shell = s.runInShell(engine.Line, command)
	s.OnFailure(shell, s.observer.CommandFailed)
	return shell
}

// RunCommandThen is RunCommand, and then calls succeeded if the command has exited with 0.
func (s *Session) RunCommandThen(command string, succeeded func()) (shell string) {
	shell = s.RunCommand(command)
	s.Await(shell, func() {
		s.observer.CommandEnded()
		if s.Cluster().Terminal(shell).ExitCode == 0 {
			succeeded()
		}
	})
	return shell
}

// Interject queues a command that breaks or mends the cluster. A blocked command does not hold it up, and it does
// not hold up what follows.
func (s *Session) Interject(command string) {
	s.EnqueueUrgent(func() {
		shell := s.freeShell()
		s.Input(shell, engine.Line, command)
		s.OnFailure(shell, s.observer.CommandFailed)
		s.Linger()
	})
}

// freeShell is the main one, unless that is busy.
func (s *Session) freeShell() string {
	if cluster.IsFree(s.Cluster().Terminal(MainShell)) {
		return MainShell
	}
	return s.FirstShell(cluster.IsFree)
}

func (s *Session) runInShell(kind engine.InputKind, commands string) (shell string) {
	shell = s.freeShell()
	s.Input(shell, kind, commands)
	s.Await(shell, s.observer.CommandEnded)
	return shell
}

// RunScript runs the author's commands, and holds the queue until they end. If they may need the main shell's
// variables, functions or jobs, whatever the reader runs there gets Ctrl-C. Otherwise that goes on.
func (s *Session) RunScript(commands string) {
	shell := s.Cluster().Terminal(MainShell)
	if cluster.IsFree(shell) || !s.script.KeepsShellState() {
		s.runInShell(engine.Script, commands)
		return
	}
	s.Input(MainShell, engine.Interrupt, "")
	s.Input(MainShell, engine.Script, commands)
	s.Await(MainShell, s.observer.CommandEnded)
	s.queue.task.behind = shell.Command
}

// RunStep is RunScript for the script's next step.
func (s *Session) RunStep(commands string) {
	s.Mark(journal.Step)
	s.RunScript(commands)
	s.queue.task.isStep = true
}

// StartInOwnTerminal types a command into the first free terminal named "NAME #N". It does not wait for the
// command, which may never end. It returns the terminal.
func (s *Session) StartInOwnTerminal(name, command string) (terminal string) {
	terminal = s.Cluster().FirstTerminal(name+" #", 1, cluster.IsFree)
	s.Input(terminal, engine.Line, command)
	s.OnFailure(terminal, s.observer.CommandFailed)
	return terminal
}

// OwnerOf returns the name for which StartInOwnTerminal uses a terminal. Of any other, it returns the terminal's own.
func OwnerOf(terminal string) (name string, isOwn bool) {
	if at := strings.LastIndex(terminal, " #"); at >= 0 {
		return terminal[:at], true
	}
	return terminal, false
}

// IsOwnTerminal reports whether a terminal is one that StartInOwnTerminal uses for a name.
func IsOwnTerminal(terminal, name string) bool {
	owner, isOwn := OwnerOf(terminal)
	return isOwn && owner == name
}

// Signal runs a kill command, and lets a paused clock run on while the signal takes effect.
// A process that has ended already is no failure worth telling.
func (s *Session) Signal(kill string) {
	s.runInShell(engine.Line, kill)
	s.Linger()
}

// ReplaceCommand interrupts whatever runs in a terminal, and types a command ahead. It does not show the terminal.
func (s *Session) ReplaceCommand(terminal, command string) {
	if !cluster.IsFree(s.Cluster().Terminal(terminal)) {
		s.playground.Input(engine.Input{Terminal: terminal, Kind: engine.Interrupt})
	}
	s.playground.Input(engine.Input{Terminal: terminal, Kind: engine.Line, Text: command})
	s.OnFailure(terminal, s.observer.CommandFailed)
}
