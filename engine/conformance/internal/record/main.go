//go:build unix

// Record runs cases on a real Kafka and writes their recordings.
//
//	go run ./engine/conformance/internal/record [flags] [NAME or PATTERN]...
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"kafka-playground/engine/conformance/internal/reference"
	"kafka-playground/engine/conformance/internal/transcript"
)

var (
	home    = flag.String("home", ".kafka", "the cluster's `folder`")
	running = flag.Bool("running", false, "use the cluster that already runs, and empty it")
	out     = flag.String("out", reference.Dir+"/recordings", "the `folder` to write to")
)

type namedCase struct {
	name string
	transcript.Transcript
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(patterns []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if len(patterns) == 0 {
		patterns = []string{"*"}
	}
	byTimers, err := load(patterns)
	if err != nil {
		return err
	}
	for _, timers := range slices.Sorted(maps.Keys(byTimers)) {
		err = errors.Join(err, recordAll(ctx, byTimers[timers]))
	}
	return err
}

// load groups cases by their timers, since each set needs its own cluster.
func load(patterns []string) (map[string][]namedCase, error) {
	byTimers := map[string][]namedCase{}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(reference.Dir + "/cases/" + pattern + ".sh")
		if len(paths) == 0 {
			return nil, fmt.Errorf("no case matches %q", pattern)
		}
		for _, path := range paths {
			script, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			t, err := transcript.ParseCase(string(script))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			timers := strings.Join(t.Timers, " ")
			byTimers[timers] = append(byTimers[timers], namedCase{strings.TrimSuffix(filepath.Base(path), ".sh"), t})
		}
	}
	return byTimers, nil
}

func recordAll(ctx context.Context, cases []namedCase) error {
	kafka, err := reference.Open(ctx, *home, cases[0].Timers, *running)
	if err != nil {
		return err
	}
	defer kafka.Close()
	var failures error
	for _, c := range cases {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		start := time.Now()
		recording, err := kafka.Record(ctx, c.Transcript)
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, c.name+".txt"), []byte(recording.String()), 0o644)
		}
		if err != nil {
			log.Printf("%s: %v", c.name, err)
			failures = errors.Join(failures, fmt.Errorf("%s was not recorded", c.name))
			continue
		}
		log.Printf("%s: %d commands in %.0f s", c.name, len(c.Steps), time.Since(start).Seconds())
	}
	return failures
}
