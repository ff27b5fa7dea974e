//go:build unix

// Downloads runs the bash scripts that Share makes on a real Kafka, and compares its offsets with the playground's.
// The folder holds NAME.sh and NAME.offsets for each history. wasm/internal/ui/downloads_test.go writes them.
//
//	go run ./engine/conformance/internal/downloads [flags] FOLDER
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"kafka-playground/engine/conformance/internal/reference"
	"kafka-playground/internal/quote"
)

var (
	home    = flag.String("home", ".kafka", "the cluster's `folder`")
	running = flag.Bool("running", false, "use the cluster that already runs, and empty it")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	scripts, _ := filepath.Glob(filepath.Join(folder, "*.sh"))
	if len(scripts) == 0 {
		return fmt.Errorf("the folder %q has no scripts", folder)
	}
	kafka, err := reference.Open(ctx, *home, nil, *running)
	if err != nil {
		return err
	}
	defer kafka.Close()
	var failures error
	for _, script := range scripts {
		if err := compare(ctx, kafka, script); err != nil {
			log.Printf("%s: %v", script, err)
			failures = errors.Join(failures, fmt.Errorf("%s failed", script))
		}
	}
	return failures
}

func compare(ctx context.Context, kafka *reference.Kafka, script string) error {
	offsets, err := os.ReadFile(strings.TrimSuffix(script, ".sh") + ".offsets")
	if err != nil {
		return err
	}
	path, err := filepath.Abs(script)
	if err != nil {
		return err
	}
	if err := kafka.Prepare(ctx, reference.Emptied); err != nil {
		return err
	}
	outcome, err := kafka.Run(ctx, "bash "+quote.Unless(path, ""))
	if err != nil {
		return err
	}
	got, err := offsetsOf(kafka)
	if err != nil {
		return err
	}
	want := slices.Sorted(strings.Lines(string(offsets)))
	if outcome.Status != 0 || !slices.Equal(got, want) {
		return fmt.Errorf("the offsets differ. Kafka has\n%sand the playground\n%sThe script printed\n%s",
			strings.Join(got, ""), strings.Join(want, ""), outcome)
	}
	log.Printf("%s: %d offsets are equal", script, len(got))
	return nil
}

// offsetsOf returns a line for each end offset and each commit, sorted.
func offsetsOf(kafka *reference.Kafka) (lines []string, err error) {
	ends, endsErr := kafka.Call("kafka-get-offsets", "", []string{"--exclude-internal-topics"})
	for line := range strings.Lines(ends.Stdout) {
		lines = append(lines, "end "+strings.ReplaceAll(line, ":", " "))
	}
	groups, groupsErr := kafka.Call("kafka-consumer-groups", "", []string{"--describe", "--all-groups"})
	for line := range strings.Lines(groups.Stdout) {
		const upToCurrentOffset = 4
		if columns := strings.Fields(line); len(columns) > upToCurrentOffset && columns[0] != "GROUP" {
			lines = append(lines, "commit "+strings.Join(columns[:upToCurrentOffset], " ")+"\n")
		}
	}
	slices.Sort(lines)
	return lines, errors.Join(endsErr, groupsErr)
}
