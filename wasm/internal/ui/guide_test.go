package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/panel/terminal"
)

const (
	topics   = "kafka-topics.sh --bootstrap-server localhost:9092 --topic orders "
	question = "#!kafka name=first\n" + topics + `--create --partitions 3
#: start
# Send one order.
#: ask Where to? | Everywhere | *One partition
sim produce --topic orders --entities 1 --count 3
#: then The key decides.
# Count.
sim get end orders
`
	exercise = `#!kafka name=second after=first
# Catch up.
#: goal lag billing = 0 | No lag
#: goal end orders = 3 | Nothing new
#: hint First hint
#: hint Second hint
#: solution
sim consume --topic orders --group billing --count 3
#: then Well done.
`
)

func (d driver) wantEvents(want ...string) {
	d.Helper()
	var got []string
	for _, effect := range d.m.TakeEffects() {
		if e, ok := effect.(Event); ok {
			if e.Detail["id"] != journal.ScriptID(d.m.session.History().Script) {
				d.Errorf("%s has the id %q", e.Name, e.Detail["id"])
			}
			delete(e.Detail, "id")
			got = append(got, e.Name+strings.TrimPrefix(fmt.Sprint(e.Detail), "map"))
		}
	}
	if !slices.Equal(got, want) {
		d.Errorf("events:\n%q, want\n%q", got, want)
	}
}

func (d driver) lacksText(class, unwanted string) {
	d.Helper()
	if got := strings.Join(d.texts(class), "\n"); strings.Contains(got, unwanted) {
		d.Errorf(".%s has %q:\n%s", class, unwanted, got)
	}
}

func TestAQuestionHoldsItsStep(t *testing.T) {
	d := drive(t, Config{Script: question})
	d.do("next", "")
	d.enter("echo meanwhile")
	d.wantEnds(0, 0, 0)
	d.lacksText("app", "The key decides")
	d.wantEvents()

	d.do("answer", "1")
	d.wantEnds(0, 3, 0)
	d.wantText("outcome", "Not quite. The answer: One partitionThe key decides.")
	d.wantEvents("kafka-step[name:first step:1 steps:2]")

	d.do("back", "")
	d.wantEnds(0, 0, 0)
	d.wantText("rows", "meanwhile")
	d.wantEvents("kafka-step[name:first step:0 steps:2]")

	d.do("answer", "2")
	d.wantText("outcome", "You predicted it.")
	d.do("next", "")
	d.do("next", "")
	d.wantEvents("kafka-step[name:first step:1 steps:2]", "kafka-step[name:first step:2 steps:2]", "kafka-complete[hints:0 name:first solution:false]")
}

func TestALinkKeepsTheAnswerAndTheChain(t *testing.T) {
	asked := drive(t, Config{Script: question})
	asked.do("answer", "1")
	chained := drive(t, Config{Script: exercise, Named: []string{question}})
	for from, want := range map[driver]string{asked: "Not quite", chained: "No lag"} {
		page := driveLab(t)
		page.host("open", "link", "text", from.m.Text(false), "paused", "true")
		page.wantText("lab", want)
		page.wantEnds(0, 3, 0)
		page.wantEvents()
	}
}

func TestGoalsHoldTogetherByAnyRouteAndNeverLatch(t *testing.T) {
	d := drive(t, Config{Script: exercise, Named: []string{question}})
	d.do("wait", "")
	d.lacksText("outcome", "Solved")
	d.wantEvents("kafka-goal[goal:2 goals:2 met:true name:second text:Nothing new]") // it holds from the start

	d.enter("kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders --reset-offsets --to-latest --execute")
	d.wantText("outcome", "Solved.Well done.")
	d.wantEvents("kafka-goal[goal:1 goals:2 met:true name:second text:No lag]", "kafka-complete[hints:0 name:second solution:false]")

	d.enter("sim produce --topic orders --count 1")
	d.enter("sim consume --topic orders --group billing --count 1")
	d.wantText("exercise", "No lag (met)Nothing new (not met)")
	d.lacksText("outcome", "Solved")
}

func TestHintsComeOneAtATimeAndThenTheSolution(t *testing.T) {
	d := drive(t, Config{Script: exercise, Named: []string{question}})
	for _, next := range []string{"First hint", "Second hint", "sim consume"} {
		d.lacksText("app", next)
		d.do("help", "")
		d.wantText("clues", next)
	}
	d.enter(topics + "--delete")
	d.m.TakeEffects()
	d.do("reset", "solution")
	d.wantText("outcome", "Solved")
	d.wantEvents("kafka-goal[goal:2 goals:2 met:true name:second text:Nothing new]",
		"kafka-goal[goal:1 goals:2 met:true name:second text:No lag]", "kafka-complete[hints:2 name:second solution:true]")
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"#!kafka view=lanes":             "line 1: unknown view",
		"#!kafka\necho\n#: ask Why? | A": "line 3: ",
		"#!kafka after=frist":            `did you mean "first"`,
	} {
		if _, err := New(Config{Script: text, Named: []string{question}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAStepWithoutACaptionShowsItsCommands(t *testing.T) {
	drive(t, Config{Script: "#!kafka\necho a \\\n  b"}).wantText("caption", "Run echo a b")
}

func TestAHintsCommandGoesToThePrompt(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka\nmine() { :; }\n#: goal end t = 1\n" +
		"#: hint `--flag x`, `orders`, `mine &`, `sleep 5`, `sim`, `printf a`"})
	d.host("help", "") // the view does not offer it yet
	if got := d.texts("offer"); len(got) != 0 {
		t.Errorf("offered before the exercise: %q", got)
	}
	d.do("next", "")
	if got := d.texts("offer"); !slices.Equal(got, []string{"mine &", "sleep 5", "printf a"}) {
		t.Errorf("offered %q", got)
	}
	d.post("offer", "sleep 5")
	if effects := d.m.TakeEffects(); !slices.Contains(effects[len(effects)-2:], Effect(SetField{Name: terminal.LineField, Text: "sleep 5 "})) {
		t.Errorf("effects: %v", effects)
	}
}

func TestTypingAScriptsFunctionPlaysItAsAStep(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka\ndrill() { sleep 1h; echo done $1; }\n#: start\n#: goal end t = 1"})
	d.post("line", "", terminal.LineField, "true; drill --now")
	if took := d.settle(); took > 4*time.Second {
		t.Errorf("it is played in %v", took)
	}
	d.wantText("stdout", "done --now")
}
