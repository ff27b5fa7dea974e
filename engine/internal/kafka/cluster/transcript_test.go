package cluster_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var rewrite = flag.Bool("rewrite", false, "write the transcripts' output anew; review the diff")

// A transcript is blocks with blank lines between them. A block is comments, commands (see
// world.run), a line of dashes, and what crossed the network or reached a program meanwhile.
func TestTranscripts(t *testing.T) {
	const dashes = "\n----"
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			w := newWorld(t, 1)
			var blocks []string
			for want := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
				input, _, _ := strings.Cut(want, dashes)
				w.lines = []string{input + dashes}
				for line := range strings.Lines(input) {
					if !strings.HasPrefix(line, "#") {
						w.run(line)
					}
				}
				got := strings.Join(w.lines, "\n")
				if got != want && !*rewrite {
					t.Fatalf("got\n%s\n\nwant\n%s", got, want)
				}
				blocks = append(blocks, got)
			}
			if *rewrite {
				if err := os.WriteFile(path, []byte(strings.Join(blocks, "\n\n")+"\n"), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
