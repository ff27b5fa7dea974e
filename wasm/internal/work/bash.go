package work

import (
	"fmt"
	"slices"
	"strconv"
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

// part is a command, or a line or a signal that a command got.
type part struct {
	engine.Entry
	// of is the command that got it, unless this is one.
	of     *part
	signal string
	// reads is true of a command that has waited for the keyboard.
	reads bool
	// job is true of a command that went on while the reader did something else.
	job bool
	// ahead is what was typed while the command ran.
	ahead []*part
}

// Add notes an entry that is about to be applied to a playground.
func (t *Transcript) Add(p *engine.Playground, e engine.Entry) {
	if IsBookmark(e.Input) {
		return
	}
	terminals := p.Terminals()
	if state := find(terminals, e.Terminal); state.Pace == engine.AtPrompt && state.Prompt == "> " && t.continues(e) {
		return
	}
	next := &part{Entry: e, of: t.observe(terminals, e.Terminal)}
	switch {
	case e.Kind == engine.Script || e.Kind == engine.Line && next.of == nil:
		if next.of, next.signal = t.killed(p, e.Text); next.of == nil {
			t.running = append(t.running, next)
		}
	case next.of == nil:
		return
	case e.Kind == engine.Line:
		next.of.ahead = append(next.of.ahead, next)
	default:
		t.running = slices.DeleteFunc(t.running, func(c *part) bool { return c == next.of })
		if e.Kind == engine.EndOfFile {
			next.of.reads = true
			return
		}
		next.of.job, next.signal = true, "-INT"
	}
	t.parts = append(t.parts, next)
}

// continues gives an entry to its terminal's unfinished command.
func (t *Transcript) continues(e engine.Entry) bool {
	for i, c := range slices.Backward(t.parts) {
		if c.Terminal == e.Terminal {
			if e.Kind == engine.Line {
				c.Text += "\n" + e.Text
			} else if e.Kind != engine.EndOfFile {
				t.parts = slices.Delete(t.parts, i, i+1) // it never ran
			}
			return e.Kind != engine.Script
		}
	}
	return false
}

// killed finds the command that "kill [-SIGNAL] PID" means, if it runs in a terminal's foreground.
func (t *Transcript) killed(p *engine.Playground, line string) (command *part, signal string) {
	words := strings.Fields(line)
	if len(words) == 2 {
		words = []string{words[0], "-TERM", words[1]}
	}
	if len(words) != 3 || words[0] != "kill" || !slices.Contains([]string{"-TERM", "-INT", "-9", "-KILL", "-STOP", "-CONT"}, words[1]) {
		return nil, ""
	}
	terminals := map[string]string{}
	for _, producer := range p.Producers() {
		terminals[strconv.Itoa(producer.PID)] = producer.Terminal
	}
	for _, g := range p.Groups() {
		for _, member := range g.Members {
			terminals[strconv.Itoa(member.PID)] = member.Terminal
		}
	}
	for _, c := range t.running {
		if c.Terminal == terminals[words[2]] && words[2] != "0" {
			c.job = true
			return c, words[1]
		}
	}
	return nil, ""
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
		state := find(terminals, c.Terminal)
		pace := state.Pace
		if pace == engine.AtPrompt {
			continue
		}
		c = c.successor(state.Command)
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

// successor is the command itself, or the line typed ahead of it that now runs.
func (c *part) successor(command string) *part {
	for i, line := range c.ahead {
		if !c.reads && command != "" && line.Text != c.Text && strings.TrimSpace(line.Text) == strings.TrimSpace(command) {
			line.of, line.ahead, c.ahead = nil, c.ahead[i+1:], nil
			for _, later := range line.ahead {
				later.of = line
			}
			return line
		}
	}
	return c
}

const preamble = `#!/usr/bin/env bash
# The commands of a Kafka Playground session, for a real cluster.
# Read them first: they create, change and delete what they name.
# Kafka's bin folder must be on the PATH. A consumer without a limit runs until Ctrl-C.
`

const helpers = `
playground_only() { echo "skipped: $*" >&2; }
set -m # a background job can then be stopped as Ctrl-C would
trap 'for job in $(jobs -p); do kill -- "-$job" 2>/dev/null; done' EXIT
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
		case c.signal != "":
			if n := slices.Index(jobs, c.of); n >= 0 {
				body = fmt.Appendf(body, "\nkill %s -- \"-$job%d\"\n", c.signal, n+1)
				if c.signal != "-STOP" && c.signal != "-CONT" {
					body = fmt.Appendf(body, "kill -CONT -- \"-$job%d\" 2>/dev/null; wait \"$job%[1]d\"\n", n+1)
					jobs[n], live = nil, live-1
				}
			}
		case c.of != nil && c.of.reads:
			lines := c.Text + "\n"
			for ; i+1 < len(t.parts) && t.parts[i+1].of == c.of && t.parts[i+1].signal == ""; i++ {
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
