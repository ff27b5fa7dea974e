package main

import (
	"bufio"
	"io"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

// flushWork is how often output is shown: about every 10 ms.
const flushWork = 100_000

// output writes what a script prints to the real stdout and stderr. Notes go to stderr.
type output struct {
	stdout *bufio.Writer
	stderr io.Writer
	// header may hide some notes.
	header script.Script
	// midLine is true while the last line on stderr has no end yet.
	midLine bool
}

func newOutput(stdout, stderr io.Writer, header script.Script) *output {
	return &output{stdout: bufio.NewWriter(stdout), stderr: stderr, header: header}
}

func (o *output) write(stream engine.Stream, text string, note engine.Note) {
	if stream == engine.Stdout {
		_, _ = o.stdout.WriteString(text) // The buffer keeps an error for status to report.
		return
	}
	if stream == engine.Notes {
		if o.header.Hides(note.ID) {
			return
		}
		text = "note: " + strings.ReplaceAll(note.Text("en"), "\n", "\nnote: ") + "\n"
		if o.midLine {
			text = "\n" + text
		}
	}
	// Flushing first keeps the two streams in order on a screen.
	o.flush()
	_, _ = io.WriteString(o.stderr, text)
	o.midLine = !strings.HasSuffix(text, "\n")
}

// flush is worth deferring, so that what came before a panic is shown.
func (o *output) flush() { _ = o.stdout.Flush() }

// follow continues a run to its end, and shows its output on the way.
func (o *output) follow(r *engine.Run) {
	for !r.Continue(flushWork) {
		o.flush()
	}
}

// status is the exit status of a run that has ended, or 1 if its output could not be written.
func (o *output) status(r *engine.Run) int {
	if err := o.stdout.Flush(); err != nil {
		return complain(o.stderr, 1, "%v\n", err)
	}
	return r.ExitCode()
}
