package export

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/quote"
)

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

// writer gathers the script's body.
type writer struct {
	body    []byte
	skipped []string
	// now is how far into the history the script has got.
	now time.Duration
	// jobs is indexed by a job's number less one. A job that has been ended is nil.
	jobs []*part
	// readers holds the commands that wait for more lines. The script writes to each through the descriptor that is
	// its index plus firstDescriptor. One that has ended is nil.
	readers []*part
}

const (
	firstDescriptor = 3
	// javaSeconds is what one of Kafka's tools is given to start or to close.
	javaSeconds = 5
)

// Bash returns the script for a real cluster, once the playground has reached the
// history's end, and the lines of it that only the playground can run.
func (t *Transcript) Bash(p *engine.Playground) (bash string, skipped []string) {
	t.observe(p.Terminals(), "")
	var w writer
	for rest := t.parts; len(rest) > 0; {
		rest = w.write(rest[0], rest[1:])
	}
	if anyLeft(w.jobs) {
		w.printf("\nwait # until Ctrl-C\n")
	}
	bash = preamble
	if len(w.skipped) > 0 {
		bash += "#\n# These work only in the playground, and are skipped:\n#   " + strings.Join(w.skipped, "\n#   ") + "\n"
	}
	return bash + helpers + string(w.body), w.skipped
}

func anyLeft(parts []*part) bool {
	return slices.ContainsFunc(parts, func(c *part) bool { return c != nil })
}

func (w *writer) printf(format string, args ...any) { w.body = fmt.Appendf(w.body, format, args...) }

// write writes a part, and returns those that are still to be written.
func (w *writer) write(c *part, rest []*part) []*part {
	w.sleepUntil(c.At)
	switch {
	case c.signal != "":
		w.signal(c)
	case c.of != nil && c.of.reads:
		isLine := func(next *part) bool { return next.of == c.of && next.signal == "" }
		lines := []string{c.Text}
		for ; len(rest) > 0 && isLine(rest[0]); rest = rest[1:] {
			lines, w.now = append(lines, rest[0].Text), rest[0].At
		}
		w.feed(c.of, quote.HereDocument("EOF", strings.Join(lines, "\n"))+"\n", slices.ContainsFunc(rest, isLine))
	case c.reads: // it starts with its first lines
	case c.job:
		w.jobs = append(w.jobs, c)
		w.printf("\n%s </dev/null &\njob%d=$!\n", w.redirectable(c), len(w.jobs))
		if strings.Contains(c.Text, "kafka-") { // a real JVM is slower to start, and a first group slower to form
			w.printf("sleep %d # lets it start\n", javaSeconds)
		}
	case anyLeft(w.readers):
		w.printf("\n%s\n", w.redirectable(c))
		w.now = max(w.now, c.ended)
	default:
		w.printf("\n%s\n", w.commands(c))
		w.now = max(w.now, c.ended)
	}
	return rest
}

// sleepUntil lets time pass if anything runs meanwhile. Its limits spare a real cluster the days that the playground
// can skip.
func (w *writer) sleepUntil(at time.Duration) {
	var longest time.Duration
	if anyLeft(w.readers) {
		longest = 310 * time.Second // by then a producer has fetched its metadata again
	} else if anyLeft(w.jobs) {
		longest = time.Minute
	}
	if gap := min(at-w.now, longest); gap > 0 {
		w.printf("sleep %d\n", (gap+time.Second-1)/time.Second)
	}
	w.now = max(w.now, at)
}

// signal signals a job, and waits for it if that ends it. The job's status is then no failure of the script.
func (w *writer) signal(c *part) {
	n := slices.Index(w.jobs, c.of)
	if n < 0 {
		return
	}
	w.printf("\nkill %s -- \"-$job%d\"\n", c.signal, n+1)
	if c.signal != "-STOP" && c.signal != "-CONT" {
		w.printf("kill -CONT -- \"-$job%d\" 2>/dev/null; wait \"$job%[1]d\" || true\n", n+1)
		if strings.Contains(c.of.Text, " &") { // wait knows only the job's own shell
			w.printf("sleep %d # lets what it started close\n", javaSeconds)
		}
		w.jobs[n] = nil
	}
}

// feed gives lines to a command that reads the keyboard. If it gets more later, it reads them all from a pipe, since
// a new producer would not know the old one's metadata and sticky partition.
func (w *writer) feed(reader *part, lines string, getsMore bool) {
	sendSeconds := 2
	if !slices.Contains(w.readers, reader) {
		command := w.redirectable(reader)
		if !getsMore {
			w.printf("\n%s%s", command, lines)
			return
		}
		w.readers = append(w.readers, nil)
		free := slices.Index(w.readers, nil)
		w.readers[free], sendSeconds = reader, javaSeconds
		w.printf("\npipe=$(mktemp -u); mkfifo \"$pipe\"\n%s <\"$pipe\" &\nreader%d=$!; exec %[2]d>\"$pipe\"; rm \"$pipe\"",
			command, free+firstDescriptor)
	}
	n := slices.Index(w.readers, reader)
	w.printf("\ncat >&%d%s", n+firstDescriptor, lines)
	if getsMore {
		w.printf("sleep %d # lets it send them\n", sendSeconds)
		return
	}
	w.printf("exec %d>&-; wait \"$reader%[1]d\"\n", n+firstDescriptor)
	w.readers[n] = nil
}

func (w *writer) commands(c *part) string {
	converted, skipped := script.ForBash(c.Text)
	w.skipped = append(w.skipped, skipped...)
	return converted
}

// redirectable lets one redirection apply to all of a part's commands. It also keeps the pipes from them: a job that
// held one open would keep its reader from ending.
func (w *writer) redirectable(c *part) string {
	commands := w.commands(c)
	if strings.ContainsAny(commands, "\n;&|#<") {
		commands = "{ :\n" + commands + "\n}"
	}
	for n, reader := range w.readers {
		if reader != nil {
			commands += fmt.Sprintf(" %d>&-", n+firstDescriptor)
		}
	}
	return commands
}
