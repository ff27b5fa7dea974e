package export

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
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

// dialect is what differs between a script for a real machine and one for a widget.
type dialect struct {
	commands func(c *part) string
	// pause returns the line that lets time pass, if one is needed.
	pause func(gap time.Duration, jobsRun bool) string
	// signal returns the lines that send a signal to a job. If that ends the job, they wait for it.
	signal func(signal string, job int, ends bool) string
}

// Bash returns the script for a real cluster, once the playground has reached the
// history's end, and the lines of it that only the playground can run.
func (t *Transcript) Bash(p *engine.Playground) (bash string, skipped []string) {
	const longestSleep = time.Minute // spares a real cluster the days that the playground can skip
	t.observe(p.Terminals(), "")
	body, jobsRun := t.write(dialect{
		commands: func(c *part) string {
			converted, lines := script.ForBash(c.Text)
			skipped = append(skipped, lines...)
			return converted
		},
		pause: func(gap time.Duration, jobsRun bool) string {
			if !jobsRun || gap <= 0 {
				return ""
			}
			return fmt.Sprintf("sleep %d\n", (min(gap, longestSleep)+time.Second-1)/time.Second)
		},
		signal: func(signal string, job int, ends bool) string {
			lines := fmt.Sprintf("kill %s -- \"-$job%d\"\n", signal, job)
			if ends {
				lines += fmt.Sprintf("kill -CONT -- \"-$job%d\" 2>/dev/null; wait \"$job%[1]d\"\n", job)
			}
			return lines
		},
	}, 0)
	if jobsRun {
		body += "\nwait # until Ctrl-C\n"
	}
	bash = preamble
	if len(skipped) > 0 {
		bash += "#\n# These work only in the playground, and are skipped:\n#   " + strings.Join(skipped, "\n#   ") + "\n"
	}
	return bash + helpers + body, skipped
}

// Widget returns a #!kafka script whose setup is the history, once the playground has reached its end.
func (t *Transcript) Widget(p *engine.Playground) string {
	const noticeable = time.Minute // with no job running, a shorter pause changes nothing
	t.observe(p.Terminals(), "")
	body, _ := t.write(dialect{
		commands: func(c *part) string {
			commands, skipped := script.ForBash(c.Text)
			commands = strings.Replace(commands, "playground_only ", "", len(skipped))
			if c.failed && !c.job && !strings.ContainsAny(commands, "\n;&#!") {
				return "! " + commands
			}
			return commands
		},
		pause: func(gap time.Duration, jobsRun bool) string {
			if gap < time.Millisecond || !jobsRun && gap < noticeable {
				return ""
			}
			return fmt.Sprintf("sleep %.10g\n", gap.Round(time.Millisecond).Seconds())
		},
		signal: func(signal string, job int, ends bool) string {
			// A script's jobs ignore Ctrl-C, and close as cleanly on the default signal.
			lines := fmt.Sprintf("kill %s $job%d\n", strings.Replace(signal, "-INT", "-TERM", 1), job)
			if ends {
				lines += fmt.Sprintf("wait $job%d || true\n", job)
			}
			return lines
		},
	}, p.Now())
	return fmt.Sprintf("#!kafka seed=%d\n%s\n#: start\n", p.Journal().Seed, strings.TrimPrefix(body, "\n"))
}

// write returns the commands, with the time that passes until the end, and whether jobs still run then.
func (t *Transcript) write(d dialect, end time.Duration) (text string, jobsRun bool) {
	var body []byte
	var jobs []*part
	var now time.Duration
	live := 0
	for i := 0; i < len(t.parts); i++ {
		c := t.parts[i]
		body = append(body, d.pause(c.At-now, live > 0)...)
		now = max(now, c.At)
		switch {
		case c.signal != "":
			if n := slices.Index(jobs, c.of); n >= 0 {
				ends := c.signal != "-STOP" && c.signal != "-CONT"
				body = append(body, "\n"+d.signal(c.signal, n+1, ends)...)
				if ends {
					jobs[n], live = nil, live-1
				}
			}
		case c.of != nil && c.of.reads:
			lines := c.Text + "\n"
			for ; i+1 < len(t.parts) && t.parts[i+1].of == c.of && t.parts[i+1].signal == ""; i++ {
				lines += t.parts[i+1].Text + "\n"
			}
			body, now = append(body, "\n"+grouped(d.commands(c.of))+hereDocument(lines)...), t.parts[i].At
		case c.reads: // it is written with each group of its lines, so that they stay in order with the rest
		case c.job:
			jobs, live = append(jobs, c), live+1
			body = fmt.Appendf(body, "\n%s </dev/null &\njob%d=$!\n", grouped(d.commands(c)), len(jobs))
		default:
			body, now = fmt.Appendf(body, "\n%s\n", d.commands(c)), max(now, c.ended)
		}
	}
	return string(body) + d.pause(end-now, live > 0), live > 0
}

func hereDocument(lines string) string {
	end := "EOF"
	for strings.Contains(lines, end) {
		end += "_"
	}
	return " <<'" + end + "'\n" + lines + end + "\n"
}

// grouped lets one redirection apply to all of some commands.
func grouped(commands string) string {
	if strings.ContainsAny(commands, "\n;&|#<") {
		return "{ :\n" + commands + "\n}"
	}
	return commands
}
