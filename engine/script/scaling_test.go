package script_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-playground/engine/script"
	"kafka-playground/internal/tenfold"
)

var axes = []tenfold.Axis{
	{Name: "scripts in a chain", Size: 50, Run: resolveChain},
	{Name: "drill tries", Size: script.MaxTries / 10, Run: tryDrill},
	{Name: "steps", Size: 100, Run: checkSteps},
}

func BenchmarkTenfold(b *testing.B) {
	tenfold.Benchmark(b, axes...)
	// Merely waiting is tried on a cluster of its own, which has to replay the earlier stages. Only their limit bounds that.
	tenfold.Benchmark(b, tenfold.Axis{Name: "stages to check", Size: script.MaxStages / 10, Run: checkStages})
}

func TestTenTimesAsMuchTakesAtMostTwelveTimesTheMemory(t *testing.T) { tenfold.Test(t, axes...) }

const sendOne = "sim produce --topic t --count 1\n"

func resolveChain(tb testing.TB, scripts int) any {
	named := []string{"#!kafka name=s0\n" + sendOne}
	for i := 1; i < scripts; i++ {
		named = append(named, fmt.Sprintf("#!kafka name=s%d after=s%d\n%s", i, i-1, sendOne))
	}
	resolved, err := script.Resolve(named[scripts-1], named)
	if strings.Count(resolved, sendOne) != scripts {
		tb.Fatal(resolved, err)
	}
	return []any{named, resolved}
}

func tryDrill(tb testing.TB, tries int) any {
	s := mustParse(tb, fmt.Sprintf("#!kafka\n%s#: start\n#: drill tries=%d More\n%[1]s#: goal end t = 2\n", sendOne, tries))
	run := runDrills(s, historyOf(s))
	if !run.Passed() {
		tb.Fatalf("%+v", run.FirstFailure())
	}
	return run
}

func checkStages(tb testing.TB, stages int) any {
	var text strings.Builder
	for i := range stages {
		fmt.Fprintf(&text, "#: stage\n# Send one more.\n#: goal end t = %d\n#: solution\n%s", i+2, sendOne)
	}
	return checked(tb, "#!kafka\n"+sendOne+"#: start\n"+text.String())
}

func checkSteps(tb testing.TB, steps int) any {
	return checked(tb, "#!kafka\n"+create+"\n"+strings.Repeat("# Send one more.\n"+sendOne, steps))
}

func checked(tb testing.TB, text string) *script.Script {
	if failures := script.Check(text, nil); failures != nil {
		tb.Fatal(failures)
	}
	return mustParse(tb, text)
}
