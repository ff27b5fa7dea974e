// Command benchrelease compares the engine's processor time in this checkout with that of release 1, natively.
// Run it in the root of a git clone, as `make bench-release` does. A missed target does not fail it.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"kafka-playground/internal/target"
)

const (
	release1     = "7279a98"
	targetRatio  = 1.15
	driverFolder = "internal/benchrelease/driver"
)

// workload is a script, with the output that shows that it did all of its work.
type workload struct{ name, script, want string }

var workloads = []workload{
	{
		name: "A million keyed records",
		script: `kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3 >/dev/null
			sim produce --topic orders --count 1000000
			sim consume --topic orders --group billing --count 1000000
			sim audit --group billing`,
		want: "processed=1000000 duplicated=0 skipped=0 reordered=0 pending=0\n",
	},
	{
		name: "An hour's stream at 100 records a second",
		script: `kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 6 >/dev/null
			for member in 1 2 3; do sim consume --topic orders --group billing & done
			sim produce --topic orders --rate 100 --count 360000
			sleep 10
			sim audit --group billing`,
		want: "processed=360000 duplicated=0 skipped=0 reordered=0 pending=0\n",
	},
}

func main() {
	rounds := flag.Int("rounds", 9, "run each workload this many times with each engine")
	flag.Parse()
	if flag.NArg() > 0 || *rounds < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*rounds); err != nil {
		fmt.Fprintln(os.Stderr, "benchrelease:", err)
		os.Exit(1)
	}
}

func run(rounds int) error {
	folder, err := os.MkdirTemp("", "benchrelease")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	current, released, err := buildDrivers(folder)
	if err != nil {
		return err
	}
	for _, w := range workloads {
		if err := w.compare(current, released, rounds); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

// buildDrivers compiles the same driver, with the same Go, against this checkout and against release 1.
func buildDrivers(folder string) (current, released string, err error) {
	current, released = filepath.Join(folder, "current"), filepath.Join(folder, "released")
	tarball, sources := filepath.Join(folder, "release.tar"), filepath.Join(folder, "sources")
	if err := os.CopyFS(filepath.Join(sources, driverFolder), os.DirFS(driverFolder)); err != nil {
		return "", "", fmt.Errorf("run this in the repository's root: %w", err)
	}
	for _, args := range [][]string{
		{"git", "archive", "--output", tarball, release1},
		{"tar", "-xf", tarball, "-C", sources},
		{"go", "build", "-C", sources, "-trimpath", "-buildvcs=false", "-o", released, "./" + driverFolder},
		{"go", "build", "-trimpath", "-buildvcs=false", "-o", current, "./" + driverFolder},
	} {
		if output, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
			return "", "", fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, output)
		}
	}
	return current, released, nil
}

// compare prints the median of the rounds' ratios. The two runs of a round are next to each other in time,
// and take turns at going first, so that a change in the machine's load affects both alike.
func (w workload) compare(current, released string, rounds int) error {
	times := map[string][]time.Duration{}
	order := []string{current, released}
	var ratios []float64
	for round := range rounds {
		for _, driver := range order {
			used, err := w.processorTime(driver)
			if err != nil {
				return err
			}
			times[driver] = append(times[driver], used)
		}
		slices.Reverse(order)
		ratios = append(ratios, float64(times[current][round])/float64(times[released][round]))
	}
	detail := fmt.Sprintf("%d ms and %d ms; %d rounds, from %.2f× to %.2f×",
		target.Median(times[current]).Milliseconds(), target.Median(times[released]).Milliseconds(),
		rounds, slices.Min(ratios), slices.Max(ratios))
	target.AtMost(w.name+", against release 1", target.Median(ratios), targetRatio, "×", detail)
	return nil
}

func (w workload) processorTime(driver string) (time.Duration, error) {
	command := exec.Command(driver)
	command.Stdin = strings.NewReader(w.script)
	// A browser gives the engine one thread. With more, the collector's idle workers would add time that varies.
	command.Env = append(os.Environ(), "GOMAXPROCS=1")
	var stderr strings.Builder
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		return 0, fmt.Errorf("the %s engine: %w\n%s", filepath.Base(driver), err, &stderr)
	}
	if string(output) != w.want {
		return 0, fmt.Errorf("the %s engine printed %q, not %q", filepath.Base(driver), output, w.want)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}
