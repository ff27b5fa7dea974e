// Package terminal connects a keyboard and a screen to a shell session.
package terminal

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/shell/parse"
)

const (
	mainPrompt         = "$ "
	continuationPrompt = "> "
	// killAfter says which Ctrl-C kills a command that ignores them. Old links depend on it.
	killAfter = 3
	// hangupGrace is how long a closed terminal's jobs get before they are killed. Old links depend on it.
	hangupGrace = time.Minute
	// settleTime is how long a command may take to start reading the keyboard. Typing after that
	// gets a note that the input has to wait.
	settleTime = 2 * time.Second
	// noteWork is the work of showing a note.
	noteWork = 20
)

// Sink receives output as it is written: text for Stdout and Stderr, a note for Notes.
type Sink func(Stream, string, note.Note)

// Script is a text that runs with nobody at the keyboard.
type Script struct {
	Text string
	// Sink, if set, gets all of the terminal's output while the script runs.
	Sink Sink
	// Watch, if set, follows each of the script's top-level commands.
	Watch         shell.Watch
	Started, Done bool
	ExitCode      int
	// WorkBefore is the clock's Work when the script started.
	WorkBefore int64
}

// keystrokes is an input that nothing has read yet: text, a script or Ctrl-D.
type keystrokes struct {
	text      string
	script    *Script
	endOfFile bool
}

// Terminal is one window with its shell.
type Terminal struct {
	Name    string
	clock   *clock.Clock
	session *shell.Session
	screen  screen
	sink    Sink
	closed  bool
	// CommandForOutput, if set, may return a command to run in place of a text that is a tool's pasted output.
	// Its notes are shown either way.
	CommandForOutput func(text string, origin Origin) (string, []note.Note)

	queue []keystrokes
	// unfinished is a command that awaits its next line, as it was typed.
	unfinished []string
	// line is the rest of a line that a program has begun to read.
	line    string
	readers clock.Waiters
	reading int // how many processes wait for the keyboard

	// busy is set while an input runs. The fields below it describe that input.
	busy       bool
	script     *Script
	startedAt  time.Duration
	hasRead    bool
	interrupts int
}

// New returns a terminal at its prompt.
func New(c *clock.Clock, machine *shell.Machine, name string) *Terminal {
	t := &Terminal{Name: name, clock: c}
	t.session = machine.NewSession(name, (*console)(t))
	return t
}

// Type enters one or more lines.
func (t *Terminal) Type(text string) {
	if len(text) > parse.MaxBytes {
		t.note(note.New("shell.limit.script", parse.MaxBytes>>20))
		return
	}
	if t.busy && !t.hasRead && len(t.queue) == 0 && t.Pace() != Hurried && t.clock.Now() > t.startedAt+settleTime {
		t.note(note.New("shell.typed-ahead"))
	}
	t.enqueue(keystrokes{text: strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")})
}

// Run runs a script once the terminal is at its prompt.
func (t *Terminal) Run(script *Script) { t.enqueue(keystrokes{script: script}) }

// Refuse fails a script with a note, without running it.
func (t *Terminal) Refuse(script *Script, why note.Note) {
	t.sink, script.Done, script.ExitCode = script.Sink, true, 1
	t.note(why)
	t.sink = nil
}

// EndOfFile is Ctrl-D.
func (t *Terminal) EndOfFile() { t.enqueue(keystrokes{endOfFile: true}) }

func (t *Terminal) enqueue(k keystrokes) {
	t.queue = append(t.queue, k)
	t.readers.WakeAll()
	t.proceed()
}

// Interrupt is Ctrl-C. Like a real terminal, it discards what was typed ahead.
func (t *Terminal) Interrupt() {
	prompt := t.Prompt()
	t.screen.takeOpen()
	t.screen.echo(prompt, "^C")
	t.queue = slices.DeleteFunc(t.queue, func(k keystrokes) bool { return k.script == nil })
	t.unfinished = nil
	if t.busy {
		t.session.SignalForeground(t.escalate())
	} else {
		t.session.SetStatus(clock.Interrupt.ExitCode())
	}
}

// Abort ends the foreground command and the jobs that it started, with a note.
func (t *Terminal) Abort(why note.Note) {
	if t.interrupts == 0 {
		t.note(why)
	}
	if t.closed {
		t.session.SignalAll(clock.Kill)
	} else {
		t.session.SignalLatest(t.escalate())
	}
}

// escalate counts an interrupt, and returns the signal to send for it.
func (t *Terminal) escalate() clock.Signal {
	t.interrupts++
	if t.interrupts >= killAfter {
		return clock.Kill
	}
	return clock.Interrupt
}

// Hangup closes the terminal and ends its commands cleanly. Their last output
// goes to sink, and done is called once they have all ended.
func (t *Terminal) Hangup(sink Sink, done func()) {
	t.Close()
	t.interrupts = 0
	if sink != nil {
		t.sink = sink
	}
	grace := t.clock.NewTimer(func() { t.session.SignalAll(clock.Kill) })
	grace.After(hangupGrace)
	t.session.OnTaskExit = func() {
		if !t.session.HasTasks() {
			grace.Stop()
			done()
		}
	}
	t.session.SignalAll(clock.Terminate)
	t.session.OnTaskExit()
}

// Close discards the queued input, and fails the scripts among it. Running commands go on.
func (t *Terminal) Close() {
	for _, k := range t.queue {
		if k.script != nil {
			k.script.Done, k.script.ExitCode = true, clock.Hangup.ExitCode()
		}
	}
	t.closed, t.queue = true, nil
}

// proceed gives the shell queued input until it is busy or the queue is empty.
func (t *Terminal) proceed() {
	for !t.busy && len(t.queue) > 0 {
		k := t.queue[0]
		t.queue[0], t.queue = keystrokes{}, t.queue[1:] // Clearing the slot lets the script and its output be collected.
		switch {
		case k.script != nil:
			t.script, t.sink, k.script.Started = k.script, k.script.Sink, true
			t.session.Watch, k.script.WorkBefore = k.script.Watch, t.clock.Work()
			if !t.startForOutput(k.script.Text, InScript, shell.Script) {
				text, notes := t.session.Repair(k.script.Text)
				t.start(text, notes, shell.Script)
			}
		case !k.endOfFile:
			t.enter(k.text)
		case t.unfinished != nil:
			text, notes := t.session.Repair(strings.Join(t.unfinished, "\n"))
			t.unfinished = nil
			t.start(text, notes, shell.Typed)
		}
	}
}

// enter takes text at the shell's prompt.
func (t *Terminal) enter(typed string) {
	origin := AtFirstPrompt
	if t.unfinished != nil {
		origin = AtSecondPrompt
	}
	if t.startForOutput(typed, origin, shell.Pasted) {
		return
	}
	prompt, lines := t.Prompt(), append(t.unfinished, typed)
	text, notes := t.session.Repair(strings.Join(lines, "\n"))
	t.clock.Charge(len(text))
	complete := !parse.Incomplete(text)
	t.unfinished = nil
	if complete && len(lines) == 1 && strings.Contains(typed, "\n") {
		t.start(text, notes, shell.Pasted)
		return
	}
	t.echo(prompt, typed)
	if complete {
		t.start(text, notes, shell.Typed)
	} else {
		t.unfinished = lines
	}
}

// Origin is where a text has reached the shell.
type Origin int

// The origins.
const (
	AtFirstPrompt Origin = iota
	// AtSecondPrompt goes on with an unfinished command.
	AtSecondPrompt
	InScript
)

// startForOutput reports whether the text is pasted output, for which it has started a command.
func (t *Terminal) startForOutput(text string, origin Origin, mode shell.Mode) bool {
	if t.CommandForOutput == nil || len(text) > parse.MaxBytes {
		return false
	}
	command, notes := t.CommandForOutput(text, origin)
	for _, n := range notes {
		t.note(n)
	}
	if command != "" {
		t.start(command, nil, mode)
	}
	return command != ""
}

func (t *Terminal) start(text string, notes []note.Note, mode shell.Mode) {
	for _, n := range notes {
		t.note(n)
	}
	t.busy, t.startedAt, t.hasRead, t.interrupts = true, t.clock.Now(), false, 0
	t.session.Start(text, mode, t.finish)
}

// finish brings back the prompt once an input has run.
func (t *Terminal) finish() {
	t.screen.endLine()
	if t.script != nil {
		t.script.Done, t.script.ExitCode = true, t.session.Status()
	}
	t.session.Watch = nil
	t.busy, t.script, t.line = false, nil, ""
	if !t.closed {
		t.sink = nil
	}
	t.clock.Halt()
	t.proceed()
}

func (t *Terminal) echo(prompt, text string) {
	t.screen.endLine()
	for _, line := range strings.Split(text, "\n") {
		t.screen.echo(prompt, strings.TrimSuffix(line, "\r"))
		prompt = continuationPrompt
	}
}

func (t *Terminal) note(n note.Note) {
	t.clock.Charge(noteWork)
	t.screen.add(Row{Stream: Notes, Note: n})
	if t.sink != nil {
		t.sink(Notes, "", n)
	}
}

// Prompt is what stands left of the cursor.
func (t *Terminal) Prompt() string {
	switch {
	case t.busy:
		return string(t.screen.open)
	case t.unfinished != nil:
		return continuationPrompt
	}
	return mainPrompt
}

// Script is the script that runs, or nil.
func (t *Terminal) Script() *Script { return t.script }

// Command is the text of the foreground command.
func (t *Terminal) Command() string { return t.session.Command() }

// StartedAt is when the foreground command began, or else the last one.
func (t *Terminal) StartedAt() time.Duration { return t.startedAt }

// CommandIsSimple reports whether Command is one simple command.
func (t *Terminal) CommandIsSimple() bool { return t.session.CommandIsSimple() }

// Definitions returns commands that give a new shell the variables and functions of this one.
func (t *Terminal) Definitions() string { return t.session.Definitions() }

// ExitCode is $?.
func (t *Terminal) ExitCode() int { return t.session.Status() }

// Jobs counts the shell's jobs that have not ended.
func (t *Terminal) Jobs() int { return t.session.Jobs() }

// Rows returns the last rows, at most limit of them. They are valid until the next output.
func (t *Terminal) Rows(limit int) []Row { return t.screen.last(limit) }
