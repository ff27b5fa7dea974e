package main

import (
	"cmp"
	"errors"
	"flag"
	"io"
	"strconv"

	"kafka-playground/engine/script"
)

// run is `kplay run`.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var seed *uint64
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	flags.Func("seed", "", func(value string) error {
		n, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		seed = &n
		return nil
	})
	paths, status, ok := parseFlags(flags, args, stdout, stderr)
	if !ok {
		return status
	}
	if len(paths) > 1 {
		return complain(stderr, statusUsage, "run takes one file, not %d\n", len(paths))
	}
	text, header, err := loadScript(paths, stdin)
	if err != nil {
		return complain(stderr, statusOf(err), "%v\n", err)
	}
	if seed == nil {
		seed = new(header.SeedOrDefault())
	}
	if header.Vary == nil {
		return runAlone(*seed, "", text, header, stdout, stderr)
	}
	for side := range header.Vary.Values {
		_, _ = io.WriteString(stderr, "["+header.Vary.Label(side)+"]\n")
		status = cmp.Or(status, runAlone(*seed, header.Vary.Assignment(side), text, header, stdout, stderr))
	}
	return status
}

// runAlone runs a script on a fresh cluster. The assignment is an input of its own, so lines keep their numbers.
func runAlone(seed uint64, assignment, text string, header script.Script, stdout, stderr io.Writer) int {
	p, err := header.NewPlayground(seed)
	if err != nil {
		return complain(stderr, statusUsage, "%v\n", err)
	}
	defer p.Close()
	out := newOutput(stdout, stderr, header)
	defer out.flush()
	if assignment != "" {
		p.Run("main", assignment)
	}
	r := p.Start("main", text, out.write)
	out.follow(r)
	r.EndJobs()
	out.follow(r)
	return out.status(r)
}
