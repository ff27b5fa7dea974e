// Package transcript reads cases and reads and writes their recordings.
package transcript

import (
	"fmt"
	"strconv"
	"strings"
)

// Transcript is a case and, once it has run, what each command printed.
type Transcript struct {
	// Timers are broker settings, each as name=value.
	Timers []string
	Steps  []Step
}

// Step is one top-level command.
type Step struct {
	// Comments stand above the command, each with its #.
	Comments []string
	Command  string
	Outcome
}

// Outcome is what a command left behind.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Marked reports whether the comment "#% mark" stands above the command.
func (s Step) Marked(mark string) bool {
	for _, comment := range s.Comments {
		if comment == "#% "+mark {
			return true
		}
	}
	return false
}

const (
	timerPrefix = "#% timer "
	noNewline   = `\ no newline`
)

// String is the recording: "$" starts a command and ">" continues it, "|" is a
// line of stdout and "!" one of stderr.
func (t Transcript) String() string {
	var b strings.Builder
	for _, timer := range t.Timers {
		b.WriteString(timerPrefix + timer + "\n")
	}
	for i, step := range t.Steps {
		if i > 0 {
			b.WriteByte('\n')
		}
		for _, comment := range step.Comments {
			b.WriteString(comment + "\n")
		}
		b.WriteString("$" + quote(">", step.Command+"\n")[1:])
		b.WriteString(step.String())
	}
	return b.String()
}

// String is the part of a recording that follows a command.
func (o Outcome) String() string {
	return quote("|", o.Stdout) + quote("!", o.Stderr) + "exit " + strconv.Itoa(o.Status) + "\n"
}

func quote(sign, text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(sign)
		if line != "\n" {
			b.WriteByte(' ')
		}
		b.WriteString(line)
		if !strings.HasSuffix(line, "\n") {
			b.WriteString("\n" + noNewline + "\n")
		}
	}
	return b.String()
}

// ParseRecording is the inverse of Transcript.String.
func ParseRecording(text string) (Transcript, error) {
	var t Transcript
	var step Step
	last := &step.Stdout
	for i, line := range strings.Split(text, "\n") {
		sign, rest, _ := strings.Cut(line, " ")
		switch {
		case line == "":
		case strings.HasPrefix(line, timerPrefix):
			t.Timers = append(t.Timers, line[len(timerPrefix):])
		case line[0] == '#':
			step.Comments = append(step.Comments, line)
		case sign == "$":
			step.Command = rest
		case sign == ">":
			step.Command += "\n" + rest
		case sign == "|":
			last = &step.Stdout
			*last += rest + "\n"
		case sign == "!":
			last = &step.Stderr
			*last += rest + "\n"
		case line == noNewline:
			*last = strings.TrimSuffix(*last, "\n")
		default:
			if _, err := fmt.Sscanf(line, "exit %d", &step.Status); err != nil {
				return t, fmt.Errorf("line %d is no part of a recording: %q", i+1, line)
			}
			t.Steps = append(t.Steps, step)
			step = Step{}
		}
	}
	if step.Command != "" {
		return t, fmt.Errorf("no exit status after %q", step.Command)
	}
	return t, nil
}
