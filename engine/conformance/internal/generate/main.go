//go:build unix

// Generate runs random command sequences on a real Kafka and on the engine. It
// shrinks each sequence on which they differ, and saves it as a recorded case.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"kafka-playground/engine/conformance/internal/normal"
	"kafka-playground/engine/conformance/internal/reference"
	"kafka-playground/engine/conformance/internal/replay"
	"kafka-playground/engine/conformance/internal/transcript"
)

var (
	home      = flag.String("home", ".kafka", "the cluster's `folder`")
	running   = flag.Bool("running", false, "use the cluster that already runs, and empty it")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first sequence")
	commands  = flag.Int("commands", 2000, "how many commands to run at least")
	itself    = flag.Bool("itself", false, "compare Kafka with a second run of itself, to find its races")
	shrinks   = flag.Bool("shrink", true, "shrink and save a sequence that differs, which takes many more runs")
)

const (
	actionsPerSequence = 50
	// Real Kafka has races now and then, so a difference counts only if it shows in every attempt.
	attempts = 2
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	kafka, err := reference.Open(ctx, *home, timers, *running)
	if err != nil {
		return err
	}
	defer kafka.Close()
	var differences error
	for seed, total := *firstSeed, 0; total < *commands; seed++ {
		t := trial{kafka: kafka, seed: seed}
		actions := sequence(seed, actionsPerSequence)
		fails := func(actions []action) bool { return t.differs(ctx, actions) }
		differs := fails(actions)
		total += len(t.real.Steps)
		if differs && *itself {
			differences = errors.Join(differences, fmt.Errorf("seed %d: Kafka differs from itself", seed))
		} else if differs && !*shrinks {
			differences = errors.Join(differences, fmt.Errorf("seed %d: the engine differs from Kafka", seed))
		} else if differs {
			fails(shrink(actions, fails))
			differences = errors.Join(differences, t.save(ctx))
		}
		if t.err != nil {
			return errors.Join(differences, t.err)
		}
		log.Printf("seed %d: equal=%t, %d commands so far", seed, !differs, total)
	}
	return differences
}

// trial compares runs of one seed's actions, and remembers the last.
type trial struct {
	kafka *reference.Kafka
	seed  uint64
	real  transcript.Transcript
	err   error
}

func (t *trial) differs(ctx context.Context, actions []action) bool {
	for range attempts {
		var simulated transcript.Transcript
		if t.err == nil {
			t.real, t.err = t.perform(ctx, actions)
		}
		if t.err == nil && *itself {
			simulated, t.err = t.perform(ctx, actions)
		} else if t.err == nil {
			simulated, t.err = replay.Run(t.real, t.seed)
		}
		diff := normal.Diff(t.real, simulated)
		if t.err != nil || diff == "" {
			return false
		}
		log.Printf("seed %d, %d actions:\n%s", t.seed, len(actions), diff)
	}
	return true
}

// save records the last run as a new case. It always returns an error, which names that case.
func (t *trial) save(ctx context.Context) error {
	name := fmt.Sprintf("generated-%d", t.seed)
	recording, err := t.kafka.Record(ctx, t.real)
	if err != nil {
		return err
	}
	return errors.Join(
		fmt.Errorf("the engine differs from Kafka: see the case %s", name),
		os.WriteFile(reference.Dir+"/cases/"+name+".sh", []byte(recording.Case()), 0o644),
		os.WriteFile(reference.Dir+"/recordings/"+name+".txt", []byte(recording.String()), 0o644),
	)
}
