package main

import (
	"bufio"
	"errors"
	"flag"
	"io"
	"os"
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

const (
	statusNoFile = 127
	// flushWork is how often output is shown: about every 10 ms.
	flushWork = 100_000
)

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var seed *uint64
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	flags.Func("seed", "", func(value string) error {
		n, err := strconv.ParseUint(value, 10, 64)
		if seed = &n; err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		return nil
	})
	paths, status, ok := parseFlags(flags, args, stdout, stderr)
	if !ok {
		return status
	}
	if len(paths) > 1 {
		return complain(stderr, statusUsage, "run takes one file, not %d\n", len(paths))
	}
	if len(paths) == 1 && paths[0] != "-" {
		file, err := os.Open(paths[0])
		if err != nil {
			return complain(stderr, statusNoFile, "%v\n", err)
		}
		defer func() { _ = file.Close() }()
		stdin = file
	}
	text, err := readScript(stdin)
	if err != nil {
		return complain(stderr, statusUsage, "%v\n", err)
	}
	parsed, err := script.ParseHeader(text)
	if err != nil {
		return complain(stderr, statusUsage, "%v\n", err)
	}
	if seed == nil && parsed.HasSeed {
		seed = &parsed.Seed
	} else if seed == nil {
		seed = new(uint64(engine.DefaultSeed))
	}
	return runScript(*seed, text, parsed.Hides, stdout, stderr)
}

func runScript(seed uint64, text string, hides func(noteID string) bool, stdout, stderr io.Writer) int {
	p := engine.New(seed)
	defer p.Close()
	out := bufio.NewWriter(stdout)
	defer func() { _ = out.Flush() }() // what came before a panic
	midLine := false                   // of stderr
	r := p.Start("main", text, func(stream engine.Stream, text string, note engine.Note) {
		if stream == engine.Stdout {
			_, _ = out.WriteString(text) // Flush reports the error
			return
		}
		if stream == engine.Notes {
			if hides(note.ID) {
				return
			}
			if text = "note: " + strings.ReplaceAll(note.Text("en"), "\n", "\nnote: ") + "\n"; midLine {
				text = "\n" + text
			}
		}
		_ = out.Flush()
		_, _ = io.WriteString(stderr, text)
		midLine = !strings.HasSuffix(text, "\n")
	})
	finish := func() {
		for !r.Continue(flushWork) {
			_ = out.Flush()
		}
	}
	finish()
	r.EndJobs()
	finish()
	if err := out.Flush(); err != nil {
		return complain(stderr, 1, "%v\n", err)
	}
	return r.ExitCode()
}
