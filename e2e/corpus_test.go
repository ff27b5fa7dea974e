package e2e_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/internal/corpus"
	"kafka-playground/internal/sample"
)

// samplePerFamily is how many frozen journals of each family, such as "clicks", are opened in the browser.
const samplePerFamily = 7

// showState prints the cluster's digest, the process numbers, and the time to the nanosecond.
const showState = "sim digest; ps; echo $$; date +%s.%N"

// The shipped wasm is compiled with other flags than the engine's tests, and then rewritten by the size passes.
// Each link must leave there what it leaves natively, and the native replay is held to the frozen result.
func TestTheShippedWasmOpensFrozenLinks(t *testing.T) {
	chromium.Parallel(t)
	for i, c := range corpusSample(t) {
		if !sample.Has(i, samplePerFamily) {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			must(t, c.Check())
			journal, err := c.Journal()
			must(t, err)
			native := engine.Replay(journal)
			defer native.Close()

			b := open(t, deflated(t, c.Text))
			for _, script := range []string{showState, "sleep 60; " + showState} {
				want := native.Run("script", script) // el.run uses the terminal of this name.
				if want.ExitCode != 0 || want.Stdout == "" {
					t.Fatalf("natively, %s gave %+v", script, want)
				}
				if got := b.Run(script); got.Stdout != want.Stdout || got.Stderr != want.Stderr || got.Code != 0 {
					t.Fatalf("%s\ngot  %+v\nwant %+v", script, got, want)
				}
			}
		})
	}
}

// corpusSample takes evenly spaced journals of each family. The corpus never changes, so neither does the sample.
func corpusSample(t *testing.T) (taken []corpus.Case) {
	cases, err := corpus.Load(filepath.Join("..", corpus.Dir))
	must(t, err)
	families := map[string][]corpus.Case{}
	for _, c := range cases {
		family, _, _ := strings.Cut(c.Name, "/")
		families[family] = append(families[family], c)
	}
	for _, name := range slices.Sorted(maps.Keys(families)) {
		family := families[name]
		for i := range samplePerFamily {
			taken = append(taken, family[i*len(family)/samplePerFamily])
		}
	}
	return taken
}
