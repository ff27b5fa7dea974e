package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/terminal"
)

// mainShell is the terminal that widgets use. The check must use the same name, because it seeds $RANDOM.
const mainShell = "shell"

// runner runs a script once, on a fresh cluster.
type runner struct {
	playground *engine.Playground
	// stopped is set once a limit has ended a block. Nothing runs after that.
	stopped bool
}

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
	notes []string
	// limit is the note of the limit that stopped it.
	limit string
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

// blockResult is a block that has run, with the outcome of each command. A job's outcome is filled in
// later, when the job ends.
type blockResult struct {
	*block
	outcomes []*outcome
}

// runSteps runs the setup and the steps.
func runSteps(o *outline) (*runner, []blockResult) {
	seed := uint64(engine.DefaultSeed)
	if o.HasSeed {
		seed = o.Seed
	}
	r := &runner{playground: engine.New(seed)}
	var results []blockResult
	for _, b := range o.stepBlocks {
		if len(b.lines) > 0 && !r.stopped {
			results = append(results, r.runBlock(b))
		}
	}
	return r, results
}

// runBlock gives a block to the shell as one input.
func (r *runner) runBlock(b *block) blockResult {
	outcomes := newOutcomes(b)
	if len(outcomes) == 0 {
		return blockResult{block: b}
	}
	byOffset := map[uint]*outcome{}
	for _, o := range outcomes {
		byOffset[o.statement.Pos().Offset()] = o
	}
	current := outcomes[0]
	watch := func(statement *syntax.Stmt) *shell.Watcher {
		current = byOffset[statement.Pos().Offset()]
		return current.start()
	}
	sink := func(stream terminal.Stream, _ string, n note.Note) {
		const maxNotes = 3
		switch {
		case stream != terminal.Notes:
		case n.ID == "shell.limit.work" || n.ID == "shell.stuck":
			current.limit, r.stopped = n.Text("en"), true
		case len(current.notes) < maxNotes:
			current.notes = append(current.notes, "note: "+n.Text("en"))
		}
	}
	hook.RunWatched(r.playground, mainShell, b.commands(), sink, watch)
	return blockResult{b, outcomes}
}

func newOutcomes(b *block) (outcomes []*outcome) {
	const maxStderrBytes = 2 << 10
	commands := b.commands()
	statements, _ := parse.Script(commands) // checkBash has already reported any error.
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
