package script_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

func mustParse(t testing.TB, text string) *script.Script {
	t.Helper()
	s, err := script.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &s
}

// historyOf runs a script's setup, and then types each line into the main shell.
func historyOf(s *script.Script, typed ...string) engine.Journal {
	p := engine.New(engine.DefaultSeed)
	defer p.Close()
	p.Run("shell", s.Setup)
	for _, line := range typed {
		p.Input(engine.Input{Terminal: "shell", Text: line})
		p.Run("other", "sleep 10")
	}
	return p.Journal()
}

func runDrills(s *script.Script, history engine.Journal) *script.DrillRun {
	run := s.StartDrills(0, history)
	run.Continue(math.MaxInt64)
	return run
}

const shop = "#!kafka\n" + create + `
n=$((2 + 3)); names=(t 'u v'); declare -A flags=(['a b']=--count); export quoted="it's"
alias nap='sleep 15'
mkdir work; cd work; echo > here
send() {
  cat here - <<END
text
END
  sim produce --topic "${names[0]}" "${flags['a b']}" $((n * TRY))
}
#: start
#: drill tries=3 The shop sends
send
nap
bash -c '[ "$quoted" = "it'\''s" ]'
#: goal processed g >= 5
#: goal processed g <= 10
`

func TestATryHasTheAuthorsShellAndTheReadersCluster(t *testing.T) {
	s := mustParse(t, shop)
	const inForeground = "command sim consume --topic t --group g"
	run := runDrills(s, historyOf(s, "unset n; send() { :; }; sim() { :; }; alias sleep=true; cd /; set -e", inForeground))
	var values []string
	for _, try := range run.Tries {
		values = append(values, try.Goals[1].Value)
		if try.Fault != script.NoFault {
			t.Errorf("try %d: fault %d in %q", try.Number, try.Fault, try.Command)
		}
	}
	if got := strings.Join(values, " "); got != "5 10 15" || run.Passed() || run.FirstFailure().Number != 3 {
		t.Fatalf("processed %s, passed %v", got, run.Passed())
	}

	failed := run.FirstFailure()
	watched := engine.Replay(failed.Journal)
	defer watched.Close()
	if again := script.JudgeGoals(s.Exercise.Drills[0].Goals, watched); !reflect.DeepEqual(again, failed.Goals) {
		t.Errorf("the journal gives %v, and the try gave %v", again, failed.Goals)
	}
	start, rows := failed.Journal.Entries[failed.StartInput], watched.Scrollback(failed.Terminal, 100)
	if start.At != failed.StartsAt || !strings.HasPrefix(start.Text, "send") || rows[0].Text != "send" {
		t.Errorf("the drill starts with %v, and shows %v", start, rows[0])
	}
}

func TestSlicesChangeNoTry(t *testing.T) {
	s := mustParse(t, shop)
	history := historyOf(s, "sim consume --topic t --group g &")
	sliced, calls := s.StartDrills(0, history), 0
	for !sliced.Continue(100) {
		calls++
	}
	if calls < 3 || !reflect.DeepEqual(sliced.Tries, runDrills(s, history).Tries) {
		t.Errorf("after %d calls the tries are %v", calls, sliced.Tries)
	}
}

func TestADrillThatDoesNotRunThroughIsNoPass(t *testing.T) {
	for _, c := range []struct {
		drill, typed string
		fault        script.Fault
		tries        int
	}{
		{"true", "true", script.NoFault, 2},
		{"false\ntrue", "true", script.CommandFailed, 2},
		{"exit 0\ntrue", "true", script.CommandFailed, 2},
		{"true\nif", "true", script.CommandFailed, 2},
		{"sim chaos --for 5s &\nwait", "sim chaos --for 1h --faults delay &", script.CommandFailed, 2},
		{"sleep 77", "while :; do sleep 1; pkill -f 'sleep 77'; done &", script.CommandFailed, 2},
		{"sim chaos --for 1m &\nwait", "while :; do sleep 1; pkill -f 'sim chaos'; done &", script.CommandFailed, 2},
		{"sim chaos --for 1m &\nsleep 1; kill %1; wait", "true", script.NoFault, 2},
		{"(f() { f; }; f) || true", "true", script.OverLimit, 1},
		{"while :; do :; done", "true", script.OverLimit, 1},
		{"sleep 5 & kill -STOP $!; wait", "true", script.OverLimit, 1},
	} {
		s := mustParse(t, "#!kafka\n"+create+"#: start\n#: drill tries=2 D\n"+c.drill+"\n#: goal partitions t = 3")
		run := runDrills(s, historyOf(s, c.typed))
		if run.Tries[0].Fault != c.fault || len(run.Tries) != c.tries || run.Passed() != (c.fault == script.NoFault) {
			t.Errorf("%q: fault %d after %d tries", c.drill, run.Tries[0].Fault, len(run.Tries))
		}
	}
}

func TestAnEndlessHistoryEndsTheDrills(t *testing.T) {
	s := mustParse(t, shop)
	history := historyOf(s)
	endless := engine.Input{Terminal: "shell", Text: "while :; do :; done"}
	history.Entries, history.Now = append(history.Entries, engine.Entry{At: history.Now, Input: endless}), math.MaxInt64
	if run := runDrills(s, history); len(run.Tries) != 1 || run.Tries[0].Fault != script.HistoryTooLong || run.Passed() {
		t.Errorf("got %d tries, the first with fault %d", len(run.Tries), run.Tries[0].Fault)
	}
}

func TestAHistoryThatPassesTheClocksEndIsNoHang(t *testing.T) {
	s := mustParse(t, "#: drill D\nsleep 1\n#: goal lag g = 0")
	if run := runDrills(s, engine.Journal{Now: math.MaxInt64}); len(run.Tries) != 1 || run.Passed() {
		t.Errorf("got %v", run.Tries)
	}
}

func TestAClosedRunHasNotPassed(t *testing.T) {
	s := mustParse(t, shop)
	run := s.StartDrills(0, historyOf(s))
	run.Close()
	if !run.Continue(1) || run.Passed() {
		t.Error("it goes on, or has passed")
	}
}

type oneValue string

func (v oneValue) Fact([]string) (string, error) { return string(v), nil }

func TestAnswersAreReadAsPeopleTypeThem(t *testing.T) {
	for value, texts := range map[oneValue][2][]string{
		"1200":           {{"1200", " 1 200\n", "1,200", "１２００", "１，２００。", "01200", "`1200`"}, {"", "12,00", "1.200", "120"}},
		"0":              {{"0", "０", "00", "0."}, {"", ",", "-", "O"}},
		"-1":             {{"-1", "−１", "ー1"}, {"1"}},
		"-":              {{"-", "－", "ー"}, {"", "0"}},
		"Stable":         {{"stable", "　ＳＴＡＢＬＥ", `"Stable".`}, {"Stab", "Stable" + strings.Repeat(" ", 200)}},
		"compact,delete": {{"Compact, delete", "compact、delete"}, {"compact"}},
	} {
		for i, list := range texts {
			for _, typed := range list {
				if got := (script.Answer{}).Accepts(typed, value); got != (i == 0) {
					t.Errorf("%q for %s: %v", typed, value, got)
				}
			}
		}
	}
}

func TestBookmarksKeepTheirTexts(t *testing.T) {
	e := mustParse(t, "#: goal lag g = 0\n#: stage\n#: answer lag g | How far?").Exercise
	for text, want := range map[string]script.Bookmark{
		"passed 1":        {Kind: script.StagePassed},
		"drills 2":        {Kind: script.DrillsRun, Stage: 1},
		"typed 2 1  1 2 ": {Kind: script.AnswerTyped, Stage: 1, Typed: " 1 2 "},
	} {
		if got, ok := e.ReadBookmark(text); !ok || got != want || want.String() != text {
			t.Errorf("%q gives %v", text, got)
		}
	}
	for _, text := range []string{
		"", "answer 1", "explained", "passed", "passed 0", "passed 3", "passed 1 x", "typed 1 1 x", "typed 2 2 x",
	} {
		if got, ok := e.ReadBookmark(text); ok {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
