package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
	"kafka-playground/engine/internal/terminal"
)

// mainShell is the terminal that widgets use.
const mainShell = "shell"

// outcome is what became of one top-level command.
type outcome struct {
	statement *syntax.Stmt
	line      int
	// sharesLine is true of the b in "a; b".
	sharesLine     bool
	started, ended bool
	status         int
	stdout, stderr capture
	// notes holds the first few notes that were shown while the command was in the foreground.
	notes []note.Note
	// mustFinish is set if no signal may end it.
	mustFinish bool
	// limit is the note of the limit that stopped it.
	limit note.Note
}

// capture keeps the start of a stream.
type capture struct {
	text []byte
	room int
	cut  bool
}

func (c *capture) write(data []byte) {
	n := min(len(data), c.room)
	c.text, c.room, c.cut = append(c.text, data[:n]...), c.room-n, c.cut || n < len(data)
}

// startBlock gives a block to a terminal as one input, and returns the outcome of each command. They are filled
// in as the run goes on, and a job's when the job ends. isLimit picks the notes that mean a command was cut short.
func startBlock(p *engine.Playground, name string, b *block, isLimit func(id string) bool) (*engine.Run, []*outcome) {
	sink, watch, outcomes := watchBlock(b, isLimit)
	return hook.StartWatched(p, name, b.commands(), sink, watch).(*engine.Run), outcomes
}

// watchBlock returns the outcomes of a block's commands, with the two functions that fill them in.
func watchBlock(b *block, isLimit func(id string) bool) (terminal.Sink, shell.Watch, []*outcome) {
	outcomes := newOutcomes(b)
	byOffset := map[uint]*outcome{}
	for _, o := range outcomes {
		byOffset[o.statement.Pos().Offset()] = o
	}
	current := &outcome{}
	if len(outcomes) > 0 {
		current = outcomes[0]
	}
	watch := func(statement *syntax.Stmt) *shell.Watcher {
		// The shell runs another command in place of a pasted table.
		current = cmp.Or(byOffset[statement.Pos().Offset()], &outcome{})
		return current.start()
	}
	sink := func(stream terminal.Stream, _ string, n note.Note) {
		const maxNotes = 3
		switch {
		case stream != terminal.Notes:
		case isLimit(n.ID):
			current.limit = n
		case len(current.notes) < maxNotes:
			current.notes = append(current.notes, n)
		}
	}
	return sink, watch, outcomes
}

// neverEnds reports whether a note says that a command was stopped because it would not have ended.
func neverEnds(id string) bool { return id == "shell.limit.work" || id == "shell.stuck" }

func newOutcomes(b *block) (outcomes []*outcome) {
	const maxStderrBytes = 2 << 10
	commands, _ := paste.Repair(b.commands())
	statements, _ := parse.Script(commands) // The callers report faulty bash.
	end := 0
	for i, s := range statements {
		start := int(s.Pos().Offset())
		o := &outcome{statement: s, line: b.lineAt(int(s.Pos().Line())), stderr: capture{room: maxStderrBytes}}
		o.sharesLine = i > 0 && (start < end || !breaksLine(commands[end:start]))
		if len(b.expected) > 0 {
			o.stdout.room = maxExpectedBytes
		}
		outcomes, end = append(outcomes, o), int(s.End().Offset())
	}
	return outcomes
}

// breaksLine reports whether text has a line end that no backslash continues.
func breaksLine(text string) bool {
	return strings.Contains(strings.ReplaceAll(text, "\\\n", ""), "\n")
}

func (o *outcome) start() *shell.Watcher {
	o.started = true
	return &shell.Watcher{
		Write: func(stderr bool, data []byte) {
			if stderr {
				o.stderr.write(data)
			} else {
				o.stdout.write(data)
			}
		},
		End: func(status int) { o.ended, o.status = true, status },
	}
}

// fault says what is wrong with how a command ended, if anything.
func (o *outcome) fault() string {
	s := o.statement
	switch {
	case o.limit.ID != "":
		return "this command does not end. " + o.limit.Text("en")
	case !o.started:
		return "this command never ran: one above it ended the script, or its own line"
	case s.Negated && s.Background && (!o.ended || o.status == 0), // The ! does not invert a job's status.
		s.Negated && !s.Background && o.ended && o.status != 0:
		return "this command did not fail, though its ! expects that"
	case !o.ended && !s.Background:
		return "a signal ended the shell during this command"
	case o.mustFinish && o.status != 0 && o.wasEndedOnPurpose():
		return "something outside the drill stopped this command"
	case s.Negated || o.status == 0 || o.wasEndedOnPurpose():
		return ""
	}
	return fmt.Sprintf("this command failed with status %d; put ! before it if it should", o.status)
}

// wasEndedOnPurpose reports whether the status comes from a signal or a timeout, and so is no failure.
func (o *outcome) wasEndedOnPurpose() bool {
	const timedOut, signalled, interrupted, lastSignal = 124, 128, 130, 159
	if o.status > signalled && o.status <= lastSignal {
		return o.status == interrupted || o.statement.Background || o.calls("wait", "fg", "timeout")
	}
	return o.status == timedOut && o.calls("timeout", "wait")
}

func (o *outcome) sendsSignals() bool { return o.calls("kill", "pkill", "timeout") }

func (o *outcome) calls(names ...string) bool {
	for node := range syntax.Preorder(o.statement) {
		call, ok := node.(*syntax.CallExpr)
		if ok && len(call.Args) > 0 && slices.Contains(names, call.Args[0].Lit()) {
			return true
		}
	}
	return false
}
