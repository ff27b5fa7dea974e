// Package conformance holds the engine to recordings of a real Kafka. See docs/conformance.md.
package conformance

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine/conformance/internal/normal"
	"kafka-playground/engine/conformance/internal/replay"
	"kafka-playground/engine/conformance/internal/transcript"
)

var (
	seeds  = flag.Uint64("seeds", 2, "under how many seeds to replay each case")
	from   = flag.String("from", "recordings", "the `folder` of the recordings to replay or compare")
	second = flag.String("second", "", "a `folder` of second recordings, to compare real Kafka with itself")
)

func names(t *testing.T, dir, suffix string) []string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), suffix); ok {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		t.Fatalf("%s holds no %s file", dir, suffix)
	}
	return names
}

func load(t *testing.T, path string) transcript.Transcript {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	parse := transcript.ParseRecording
	if filepath.Ext(path) == ".sh" {
		parse = transcript.ParseCase
	}
	parsed, err := parse(string(text))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return parsed
}

func TestReplay(t *testing.T) {
	for _, name := range names(t, *from, ".txt") {
		t.Run(name, func(t *testing.T) {
			recorded := load(t, filepath.Join(*from, name+".txt"))
			for seed := uint64(1); seed <= *seeds; seed++ {
				simulated, err := replay.Run(recorded, seed)
				if err != nil {
					t.Fatal(err)
				}
				if diff := normal.Diff(recorded, simulated); diff != "" {
					t.Fatalf("seed %d (- Kafka, + engine):\n%s", seed, diff)
				}
			}
		})
	}
}

func TestEachCaseIsRecordedAsItStands(t *testing.T) {
	for _, name := range names(t, "recordings", ".txt") {
		if load(t, "cases/"+name+".sh").Case() != load(t, "recordings/"+name+".txt").Case() {
			t.Errorf("%[1]s has changed; run make conformance CASES=%[1]s", name)
		}
	}
	recorded := names(t, "recordings", ".txt")
	for _, name := range names(t, "cases", ".sh") {
		if !slices.Contains(recorded, name) {
			t.Errorf("%[1]s has no recording; run make conformance CASES=%[1]s", name)
		}
	}
}

func TestTheRecordedLabIsTheSitesLab(t *testing.T) {
	recorded, site := load(t, "recordings/lab.txt"), load(t, "../../site/lab.sh")
	if !slices.EqualFunc(recorded.Steps, site.Steps, func(a, b transcript.Step) bool { return a.Command == b.Command }) {
		t.Error("cases/lab.sh and site/lab.sh have different commands")
	}
}

func TestKafkaEqualsItself(t *testing.T) {
	if *second == "" {
		t.Skip("needs second recordings: make conformance-twice")
	}
	for _, name := range names(t, *second, ".txt") {
		if diff := normal.Diff(load(t, filepath.Join(*from, name+".txt")), load(t, filepath.Join(*second, name+".txt"))); diff != "" {
			t.Errorf("%s (- first, + second):\n%s", name, diff)
		}
	}
}
