package shell_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kafka-playground/engine"
)

// Each testdata/NAME.sh holds scripts, each under a "## title" line. NAME.txt
// holds what real bash did with them; -record writes it (see record_test.go).

type outcome struct {
	stdout, stderr string
	status         int
}

// transcripts runs the scripts of a file, and returns a transcript of each.
func transcripts(tb testing.TB, path string, run func(script string) outcome) (all []string) {
	for title, script := range scriptsOf(tb, path) {
		o := run(script)
		text := "## " + title + "\n" + marked("| ", o.stdout) + marked("! ", o.stderr)
		if o.status != 0 {
			text += fmt.Sprintf("exit %d\n", o.status)
		}
		all = append(all, text)
	}
	return all
}

func scriptsOf(tb testing.TB, path string) func(yield func(title, script string) bool) {
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return func(yield func(title, script string) bool) {
		for _, section := range strings.Split("\n"+string(data), "\n## ")[1:] {
			if title, script, _ := strings.Cut(section, "\n"); !yield(title, script) {
				return
			}
		}
	}
}

func marked(mark, output string) (text string) {
	for line := range strings.Lines(output) {
		text += mark + line
		if !strings.HasSuffix(line, "\n") {
			text += "\n(no newline)\n"
		}
	}
	return text
}

func scriptFiles(tb testing.TB) []string {
	paths, _ := filepath.Glob("testdata/*.sh")
	if len(paths) == 0 {
		tb.Fatal("no scripts in testdata")
	}
	return paths
}

func recordingOf(path string) string { return strings.TrimSuffix(path, ".sh") + ".txt" }

func run(script string) engine.Result {
	p := engine.New(engine.DefaultSeed)
	defer p.Close()
	return p.Run("main", script)
}

func TestAgainstRealBash(t *testing.T) {
	for _, path := range scriptFiles(t) {
		recording, err := os.ReadFile(recordingOf(path))
		if err != nil {
			t.Fatal(err)
		}
		want := strings.Split(string(recording), "\n\n")
		got := transcripts(t, path, func(script string) outcome {
			r := run(script)
			return outcome{r.Stdout, r.Stderr, r.ExitCode}
		})
		if len(got) != len(want) {
			t.Fatalf("%s has %d scripts, and its recording %d", path, len(got), len(want))
		}
		for i := range got {
			if strings.TrimSuffix(got[i], "\n") != strings.TrimSuffix(want[i], "\n") {
				t.Errorf("%s\nthe playground:\n%s\nreal bash:\n%s", path, got[i], want[i])
			}
		}
	}
}
