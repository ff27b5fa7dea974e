package engine_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"kafka-playground/internal/corpus"
	"kafka-playground/internal/journal"
)

const corpusDir = "../" + corpus.Dir

func loadCorpus(t *testing.T) []corpus.Case {
	t.Helper()
	cases, err := corpus.Load(corpusDir)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

// A failure here means that links in use would open differently. Mend the engine, never the corpus.
func TestFrozenCorpusReplays(t *testing.T) {
	cases := loadCorpus(t)
	if runtime.GOOS == "js" || testing.Short() {
		cases = corpus.Sample(cases, 10)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			if err := c.Check(); err != nil {
				t.Error(err)
			}
		})
	}
}

// The page knows that it has read a saved work by getting the same text back.
func TestFrozenCorpusIsWrittenBackAsItWas(t *testing.T) {
	for _, c := range loadCorpus(t) {
		if history, err := journal.Parse(c.Text); err != nil || history.Text() != c.Text {
			t.Errorf("%s is written as\n%s(%v)", c.Name, history.Text(), err)
		}
	}
}

func TestFrozenCorpusIsWhole(t *testing.T) {
	const journals = 1139
	if got := len(loadCorpus(t)); got != journals {
		t.Errorf("the corpus has %d journals, want %d", got, journals)
	}
	for name, want := range map[string]string{
		"clicks.txt.gz":      "1dc807a1e56ffda584799c99c8bdfe821dbf98465a972c52e18e7d077d253aee",
		"conformance.txt.gz": "be011e1dc4b3fe1ce9a76d70d9bfe4569b38c319c98cf7c5ad8361efb3e44435",
		"lessons.txt.gz":     "a98bb1abf4ca90215b507f6ba73e2cd0e75c98354fdd53d500e089fbb47cc430",
		"refused.txt.gz":     "8d51664325fd37b35b2294d360476091dfe907483e45dbaa152f78b5a0bfd571",
		"shell.txt.gz":       "e996639c5cd60c758232dc15d80685f75c80743f7e58e82521da616e7011a9f0",
		"simulations.txt.gz": "b0015047f99422c4239b5e4bbd614614c08776e08355f4b8f37ab8ddf07634e5",
	} {
		data, err := os.ReadFile(filepath.Join(corpusDir, name))
		if got := fmt.Sprintf("%x", sha256.Sum256(data)); err != nil || got != want {
			t.Errorf("%s has changed: its SHA-256 is %s (%v)", name, got, err)
		}
	}
}
