package main

import (
	"errors"
	"flag"
	"io"
	"strconv"

	"kafka-playground/engine"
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
		seed = new(seedOf(header))
	}

	p := engine.New(*seed)
	defer p.Close()
	out := newOutput(stdout, stderr, header)
	defer out.flush()
	r := p.Start("main", text, out.write)
	out.follow(r)
	r.EndJobs()
	out.follow(r)
	return out.status(r)
}

func seedOf(s script.Script) uint64 {
	if s.HasSeed {
		return s.Seed
	}
	return engine.DefaultSeed
}
