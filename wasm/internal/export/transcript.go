// Package export turns a history into a bash script for a real cluster.
package export

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/list"
)

// continuationPrompt is what the shell shows while it waits for the rest of a command.
const continuationPrompt = "> "

// Transcript collects a history's commands while it is replayed. It needs the replay to tell a command
// from a line that a program read.
type Transcript struct {
	parts []*part
	// running holds the commands that their terminals have not finished.
	running []*part
}

// part is a command, or else a line or a signal that was sent to one.
type part struct {
	engine.Entry
	// of is the command that it was sent to. It is nil if this part is a command.
	of     *part
	signal string
	// reads is true of a command that has waited for the keyboard.
	reads bool
	// job is true of a command that went on while the reader did something else.
	job bool
	// ahead is what was typed while the command ran.
	ahead []*part
	// ended is when the command ended by itself.
	ended time.Duration
}

// Watch notes the commands that have just ended. Call it after each Advance, which returns whenever one does.
func (t *Transcript) Watch(p *engine.Playground) {
	terminals := p.Terminals()
	for _, c := range t.running {
		state := find(terminals, c.Terminal)
		if state.Pace == engine.AtPrompt && state.Prompt != continuationPrompt && c.ended == 0 {
			c.ended = p.Now()
		}
	}
}

// Add notes an entry that is about to be applied to a playground.
func (t *Transcript) Add(p *engine.Playground, e engine.Entry) {
	if journal.IsBookmark(e.Input) || e.Kind == engine.Upgrade {
		return
	}
	terminals := p.Terminals()
	if state := find(terminals, e.Terminal); state.Pace == engine.AtPrompt && state.Prompt == continuationPrompt {
		consumed := t.continueCommand(e)
		if consumed {
			return
		}
	}
	next := &part{Entry: e, of: t.observe(terminals, e.Terminal)}
	switch {
	case e.Kind == engine.Script || e.Kind == engine.Line && next.of == nil:
		next.of, next.signal = t.killed(p, e.Text)
		if next.of == nil {
			t.running = append(t.running, next)
		}
	case next.of == nil:
		return
	case e.Kind == engine.Line:
		next.of.ahead = append(next.of.ahead, next)
	default:
		t.running = list.Remove(t.running, next.of)
		if e.Kind == engine.EndOfFile {
			next.of.reads = true
			return
		}
		next.of.job, next.signal = true, "-INT"
	}
	t.parts = append(t.parts, next)
}

// continueCommand gives an entry to the command that its terminal has read only in part. A script is not
// consumed by that: it replaces the command.
func (t *Transcript) continueCommand(e engine.Entry) (consumed bool) {
	for i := len(t.parts) - 1; i >= 0; i-- {
		c := t.parts[i]
		if c.Terminal == e.Terminal {
			if e.Kind == engine.Line {
				c.Text += "\n" + e.Text
			} else if e.Kind != engine.EndOfFile {
				t.parts = list.RemoveAt(t.parts, i) // it never ran
			}
			return e.Kind != engine.Script
		}
	}
	return false
}

// killed finds the command that "kill [-SIGNAL] PID" means, if it runs in a terminal's foreground.
// A pid means nothing on a real machine, so the script has to name that command's job instead. That signals all of
// the job, so it finds none while the command runs another consumer too.
func (t *Transcript) killed(p *engine.Playground, line string) (command *part, signal string) {
	words := strings.Fields(line)
	if len(words) == 2 {
		words = []string{words[0], "-TERM", words[1]}
	}
	signals := []string{"-TERM", "-INT", "-9", "-KILL", "-STOP", "-CONT"}
	if len(words) != 3 || words[0] != "kill" || !slices.Contains(signals, words[1]) {
		return nil, ""
	}
	terminals := map[string]string{}
	for _, producer := range p.Producers() {
		terminals[strconv.Itoa(producer.PID)] = producer.Terminal
	}
	consumers := map[string]int{}
	addConsumer := func(pid int, terminal string) {
		if pid != 0 {
			terminals[strconv.Itoa(pid)] = terminal
			consumers[terminal]++
		}
	}
	for _, g := range p.Groups() {
		for _, member := range g.Members {
			addConsumer(member.PID, member.Terminal)
		}
	}
	for _, g := range p.ShareGroups() {
		for _, member := range g.Members {
			addConsumer(member.PID, member.Terminal)
		}
	}
	for _, c := range t.running {
		if c.Terminal == terminals[words[2]] && words[2] != "0" && consumers[c.Terminal] <= 1 {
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

// successor returns the part that is running now: this command, or a line that was typed ahead of it.
func (c *part) successor(command string) *part {
	for i, line := range c.ahead {
		runs := command != "" && strings.TrimSpace(line.Text) == strings.TrimSpace(command)
		if runs && !c.reads && line.Text != c.Text {
			line.of, line.ahead, c.ahead = nil, c.ahead[i+1:], nil
			for _, later := range line.ahead {
				later.of = line
			}
			return line
		}
	}
	return c
}
