package work

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

// longestSleep spares a real cluster the days that the playground can skip.
const longestSleep = time.Minute

// Transcript turns a history into one bash script. Only a replay can tell a
// command from a line that a program read, so it watches one.
type Transcript struct {
	parts []*part
	// running holds the commands that their terminals have not finished.
	running []*part
}

// part is a command, or the lines or the Ctrl-C that a command got.
type part struct {
	engine.Entry
	// of is the command that ran in the terminal, unless this is one.
	of *part
	// reads is true of a command that has waited for the keyboard.
	reads bool
	// job is true of a command that went on while the reader did something else.
	job bool
}

// Add notes an entry that is about to be applied to a playground.
func (t *Transcript) Add(p *engine.Playground, e engine.Entry) {
	terminals := p.Terminals()
	if n := len(t.parts); n > 0 && e.Kind == engine.Line && t.parts[n-1].Terminal == e.Terminal {
		if state := find(terminals, e.Terminal); state.Pace == engine.AtPrompt && state.Prompt == "> " {
			t.parts[n-1].Text += "\n" + e.Text
			return
		}
	}
	next := &part{Entry: e, of: t.observe(terminals, e.Terminal)}
	switch {
	case e.Kind == engine.Script || e.Kind == engine.Line && next.of == nil:
		next.of = nil
		t.running = append(t.running, next)
	case next.of == nil:
		if n := len(t.parts); n > 0 && e.Kind == engine.Interrupt && find(terminals, e.Terminal).Prompt == "> " && t.parts[n-1].Terminal == e.Terminal {
			t.parts = t.parts[:n-1] // abandoned before it ran
		}
		return
	case e.Kind == engine.EndOfFile:
		next.of.reads = true
		return
	case e.Kind != engine.Line:
		next.of.job = true
	}
	t.parts = append(t.parts, next)
}

func find(terminals []engine.Terminal, name string) engine.Terminal {
	for _, t := range terminals {
		if t.Name == name {
			return t
		}
	}
	return engine.Terminal{}
}

// observe notes what the running commands do, and returns the one in the terminal in use.
func (t *Transcript) observe(terminals []engine.Terminal, inUse string) (command *part) {
	running := t.running[:0]
	for _, c := range t.running {
		pace := find(terminals, c.Terminal).Pace
		if pace == engine.AtPrompt {
			continue
		}
		running = append(running, c)
		c.reads = c.reads || pace == engine.Reading
		if c.Terminal == inUse {
			command = c
		} else if pace != engine.Hurried || c.Kind == engine.Line {
			c.job = true
		}
	}
	t.running = running
	return command
}

const preamble = `#!/usr/bin/env bash
# The commands of a Kafka Playground session, for a real cluster.
# Read them first: they create, change and delete what they name.
# Kafka's bin folder must be on the PATH. A consumer without a limit runs until Ctrl-C.
`

const helpers = `
playground_only() { echo "skipped: $*" >&2; }
set -m # a background job can then be stopped as Ctrl-C would
trap 'for job in $(jobs -p); do kill -- "-$job"; done' EXIT
`

// Bash returns the script, once the playground has reached the history's end,
// and the lines of it that only the playground can run.
func (t *Transcript) Bash(p *engine.Playground) (bash string, skipped []string) {
	t.observe(p.Terminals(), "")
	var body []byte
	var jobs []*part
	convert := func(commands string) string {
		converted, lines := script.ForBash(commands)
		skipped = append(skipped, lines...)
		return converted
	}
	live := 0
	for i := 0; i < len(t.parts); i++ {
		c := t.parts[i]
		if gap := min(c.At-t.parts[max(i-1, 0)].At, longestSleep); live > 0 && gap > 0 {
			body = fmt.Appendf(body, "sleep %d\n", (gap+time.Second-1)/time.Second)
		}
		switch {
		case c.of != nil && c.Kind != engine.Line:
			if n := slices.Index(jobs, c.of); n >= 0 {
				body = fmt.Appendf(body, "\nkill -INT -- \"-$job%d\"; wait \"$job%[1]d\"\n", n+1)
				jobs[n], live = nil, live-1
			}
		case c.of != nil && c.of.reads:
			lines := c.Text + "\n"
			for ; i+1 < len(t.parts) && t.parts[i+1].of == c.of && t.parts[i+1].Kind == engine.Line; i++ {
				lines += t.parts[i+1].Text + "\n"
			}
			end := "EOF"
			for strings.Contains(lines, end) {
				end += "_"
			}
			body = fmt.Appendf(body, "\n%s <<'%s'\n%s%[2]s\n", grouped(convert(c.of.Text)), end, lines)
		case c.reads: // it runs with each group of its lines, which keeps them in order with the rest
		case c.job:
			jobs, live = append(jobs, c), live+1
			body = fmt.Appendf(body, "\n%s </dev/null &\njob%d=$!\n", grouped(convert(c.Text)), len(jobs))
		default:
			body = fmt.Appendf(body, "\n%s\n", convert(c.Text))
		}
	}
	if live > 0 {
		body = append(body, "\nwait # until Ctrl-C\n"...)
	}
	bash = preamble
	if len(skipped) > 0 {
		bash += "#\n# These work only in the playground, and are skipped:\n#   " + strings.Join(skipped, "\n#   ") + "\n"
	}
	return bash + helpers + string(body), skipped
}

// grouped lets one redirection apply to all of some commands.
func grouped(commands string) string {
	if strings.ContainsAny(commands, "\n;&|#<") {
		return "{ :\n" + commands + "\n}"
	}
	return commands
}
