package engine

import (
	"slices"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/terminal"
)

// Stream says who wrote a piece of output.
type Stream int

// The streams of a terminal.
const (
	Stdout Stream = iota
	Stderr
	// Notes are the playground's own remarks.
	Notes
	// Echo is input as the terminal showed it.
	Echo
)

func publicStream(stream terminal.Stream) Stream {
	switch stream {
	case terminal.Stdout:
		return Stdout
	case terminal.Stderr:
		return Stderr
	case terminal.Notes:
		return Notes
	case terminal.Echo:
		return Echo
	}
	panic("engine: a stream has no public name")
}

// Note is a message id with its arguments.
type Note struct {
	ID   string
	Args []string
}

// Text returns the note in "en", "ja" or "ko".
func (n Note) Text(lang string) string { return note.Note(n).Text(lang) }

// Row is a line of scrollback, without its line end.
type Row struct {
	// Number counts the terminal's rows from 0, dropped ones included.
	Number int
	Stream Stream
	// Prompt stands before the Text of an Echo row: "$ ", "> ", a program's own, or none.
	Prompt string
	Text   string
	Note   Note
}

// Pace says what a terminal's foreground command is doing, so that a front end can choose the clock's speed.
type Pace int

// The paces.
const (
	// AtPrompt means that no command runs.
	AtPrompt Pace = iota
	// Reading means that the command waits for the keyboard.
	Reading
	// Idle means that a typed command has done nothing for ten seconds.
	Idle
	// Working means that a typed command is running, and should be shown at the speed that the reader chose.
	Working
	// Hurried means that time should be fast-forwarded: during a script, a tool's start, a consumer's
	// first join, or a sleep outside any loop.
	Hurried
)

func publicPace(pace terminal.Pace) Pace {
	switch pace {
	case terminal.AtPrompt:
		return AtPrompt
	case terminal.Reading:
		return Reading
	case terminal.Idle:
		return Idle
	case terminal.Working:
		return Working
	case terminal.Hurried:
		return Hurried
	}
	panic("engine: a pace has no public name")
}

// Terminal is the state of one terminal.
type Terminal struct {
	Name string
	Pace Pace
	// Prompt is what stands left of the cursor: "$ ", "> " or a program's unfinished line.
	Prompt string
	// Command is the text of the foreground command, if one runs.
	Command string
	// ExitCode is $?.
	ExitCode int
	// Jobs counts its background jobs that have not ended.
	Jobs int
	// Simple is true if Command is one simple command, with its arguments and redirections: no list,
	// pipeline, loop or background job. It goes by the syntax, so a call of a function is simple too.
	Simple bool
	// Scripted is true while it runs a Script, as opposed to a Line.
	Scripted bool
	// Client is the latest producer or group member that has started here since Command, or the last one, began.
	Client Client
	// WaitsForTwin is true while Pace and Command are the twin's, which has more left to do.
	WaitsForTwin bool
}

// Client names a Producer or a Member, which may have ended. The zero Client is none.
type Client struct {
	// Group is "" for a producer.
	Group, Name string
	// Failed is true of a consumer that has ended on a fatal error. Kafka's console consumer exits with 0 even then.
	Failed bool
}

// Terminals lists the open terminals, oldest first.
func (p *Playground) Terminals() []Terminal {
	terminals := make([]Terminal, len(p.terminals))
	for i, t := range p.terminals {
		terminals[i] = Terminal{
			Name: t.Name, Pace: publicPace(t.Pace()), Prompt: t.Prompt(), Jobs: t.Jobs(),
			Command: t.Command(), Simple: t.CommandIsSimple(), ExitCode: t.ExitCode(), Scripted: t.Script() != nil,
		}
		if c := p.observer.Clients.Latest[t.Name]; c != nil && c.At >= t.StartedAt() {
			terminals[i].Client = Client{Group: c.Group, Name: c.Name, Failed: c.Failed}
		}
	}
	if p.twin != nil {
		p.joinTwin(terminals)
	}
	return terminals
}

// Scrollback returns a terminal's last rows, at most limit of them.
func (p *Playground) Scrollback(terminal string, limit int) []Row {
	t := p.find(terminal)
	if t == nil && p.refused != nil && p.refused.Name == terminal {
		t = p.refused
	}
	if t == nil {
		return nil
	}
	source := t.Rows(limit)
	rows := slices.Grow([]Row(nil), len(source))
	for i := range source {
		r := &source[i]
		stream := publicStream(r.Stream)
		rows = append(rows, Row{Number: r.Number, Stream: stream, Prompt: r.Prompt, Text: r.Text, Note: Note(r.Note)})
	}
	return rows
}

func (p *Playground) find(name string) *terminal.Terminal {
	for _, t := range p.terminals {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// maxTerminals is above the shell's limit on running commands, so each of those can have its own terminal.
const maxTerminals = 250

// refuses reports whether an input would open one terminal too many. If so, it fails the script with a note.
func (p *Playground) refuses(in Input, script *terminal.Script) bool {
	if len(p.terminals) < maxTerminals || in.Kind == Hangup || p.find(in.Terminal) != nil {
		return false
	}
	p.refused = terminal.New(p.clock, p.machine, in.Terminal)
	p.refused.Refuse(script, note.New("shell.limit.terminals", maxTerminals))
	return true
}

// open returns the named terminal, and opens it if need be. A new terminal takes a process number.
func (p *Playground) open(name string) *terminal.Terminal {
	t := p.find(name)
	if t == nil {
		t = terminal.New(p.clock, p.machine, name)
		t.CommandForOutput = p.commandForTable
		p.terminals = append(p.terminals, t)
	}
	return t
}
