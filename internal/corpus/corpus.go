// Package corpus reads the frozen journals of engine/testdata/replays/frozen, and works out
// what a replay of each one leaves. The README in that folder describes the files.
package corpus

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
)

// Dir is the folder of the corpus, from the root of the module.
const Dir = "engine/testdata/replays/frozen"

// Case is one frozen journal.
type Case struct {
	// Name starts with the family, as in "clicks/007".
	Name string
	// Text is the stored text, as a link holds it.
	Text string
	// Want is what release 1 made of it.
	Want Projection
}

// Journal parses the case's text.
func (c Case) Journal() (engine.Journal, error) {
	history, err := journal.Parse(c.Text)
	return history.Journal(), err
}

// Load reads every case in a folder, in a fixed order.
func Load(dir string) ([]Case, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.txt.gz"))
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no frozen journals", dir)
	}
	var cases []Case
	for _, path := range paths {
		text, err := readCompressed(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		cases = append(cases, parseCases(text)...)
	}
	return cases, nil
}

func readCompressed(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(reader)
	return string(text), err
}

func parseCases(text string) []Case {
	var cases []Case
	for _, block := range strings.Split("\n"+text, "\n== ")[1:] {
		name, rest, _ := strings.Cut(block, "\n")
		stored, aspects, _ := strings.Cut(rest, "\n--\n")
		c := Case{Name: name, Text: stored + "\n"}
		for line := range strings.Lines(aspects) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
			c.Want = append(c.Want, Aspect{Name: name, Value: value})
		}
		cases = append(cases, c)
	}
	return cases
}

// Sample returns every nth case, which covers each family.
func Sample(cases []Case, n int) []Case {
	var sample []Case
	for i := 0; i < len(cases); i += n {
		sample = append(sample, cases[i])
	}
	return sample
}

// Check replays the case. Its error names each aspect that differs from the frozen one.
func (c Case) Check() error {
	j, err := c.Journal()
	if err != nil {
		return err
	}
	got := Project(j)
	if len(got) != len(c.Want) {
		return fmt.Errorf("the replay has %d aspects, and %d are frozen", len(got), len(c.Want))
	}
	var drifts strings.Builder
	for i, want := range c.Want {
		if got[i].Name != want.Name || got[i].Value != want.Value {
			fmt.Fprintf(&drifts, "\n%s is %s, frozen as %s", got[i].Name, got[i].Value, want.Value)
		}
	}
	if drifts.Len() > 0 {
		return fmt.Errorf("the replay has drifted (see \"What must not change\" in CONTRIBUTING.md):%s", &drifts)
	}
	return nil
}
