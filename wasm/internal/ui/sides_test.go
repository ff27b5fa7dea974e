package ui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/vdom"
)

func readVaried(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/vary/" + name + ".sh")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// finishSteps takes the last choice of each question.
func (d driver) finishSteps() {
	d.Helper()
	for p := d.m.guide.Position(); !p.IsEnd(); p = d.m.guide.Position() {
		if p.AwaitsAnswer() {
			d.do("answer", "2")
		} else {
			d.do("next", "")
		}
	}
}

// outcomes has a line for each row of the table.
func (d driver) outcomes() (rows []string) {
	d.Helper()
	walk(d.withClasses("outcomes")[0], func(n *vdom.Node) {
		if n.Tag == "tr" {
			rows = append(rows, textOf(n.Children[0])+": "+textOf(n.Children[1])+" | "+textOf(n.Children[2]))
		}
	})
	return rows
}

func (d driver) wantOutcomes(want ...string) {
	d.Helper()
	if got := d.outcomes(); !slices.Equal(got, want) {
		d.Errorf("the outcomes are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func digests(m *Model) [2]string {
	p := m.session.Cluster().Queries.(*engine.Playground)
	return [2]string{p.Digest(), p.Twin().Digest()}
}

func TestFourLessonsSideBySide(t *testing.T) {
	for name, want := range map[string][]string{
		"keys": {
			"What differs: entity | none",
			"billing records processed out of order: 0 | 4",
			"orders records in the fullest partition: 6 | 5",
		},
		"rebalance": {
			"What differs: Range | CooperativeSticky",
			"billing partitions given up in rebalances: 3 | 1",
		},
		"commit": {
			"What differs: before | after",
			"billing times a record was processed again: 0 | 3",
			"billing records skipped: 3 | 0",
			"billing records processed: 3 | 6",
		},
		"acks": {
			"What differs: 1 | all",
			"orders records acknowledged, and then lost: 4 | 0",
			"orders records held: 8 | 12",
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := readVaried(t, name)
			if failures := script.Check(text, nil); failures != nil {
				t.Error(failures)
			}
			d := drive(t, Config{Script: text})
			d.settle()
			if guides := d.withClasses("guide"); len(guides) != 1 || len(d.withClasses("side")) != 2 {
				t.Errorf("there are %d guides and %d sides", len(guides), len(d.withClasses("side")))
			}
			d.finishSteps()
			d.wantOutcomes(want...)
		})
	}
}

func TestBackResetAndReopeningKeepBothSides(t *testing.T) {
	config := Config{Script: readVaried(t, "commit")}
	d := drive(t, config)
	d.wantText("outcomes", "both sides have the same outcomes")
	atStart := digests(d.m)
	d.do("next", "")
	afterOne := digests(d.m)
	d.do("next", "")
	atEnd, stored := digests(d.m), d.m.Text(false)

	for _, page := range []bool{false, true} {
		config.Page, config.Paused = page, true
		again := drive(t, config)
		again.host("open", "link", "text", stored, "paused", "true")
		if digests(again.m) != atEnd || !slices.Equal(again.outcomes(), d.outcomes()) {
			t.Errorf("reopened (page: %v), the outcomes are %q", page, again.outcomes())
		}
	}
	history, _ := journal.Parse(stored)
	alone := engine.Replay(history.Journal())
	defer alone.Close()
	if alone.Digest() != atEnd[0] {
		t.Error("a replay without a twin is not the first side")
	}

	d.do("back", "")
	if digests(d.m) != afterOne || afterOne[0] == afterOne[1] {
		t.Errorf("Back gives %v, want %v", digests(d.m), afterOne)
	}
	d.do("reset", "")
	if digests(d.m) != atStart {
		t.Errorf("Reset gives %v, want %v", digests(d.m), atStart)
	}
}

func TestAWidgetPrintsWhatTheCheckExpects(t *testing.T) {
	const text = "#!kafka vary=N:5,2 view=terminal\nsleep $N; echo hidden$N\n#: start\n# Look.\necho $N $SECONDS $RANDOM $$\n#>\n"
	d := drive(t, Config{Script: text})
	d.do("next", "")
	fresh := script.Check(text, nil)[0].Fresh
	for side, rows := range d.texts("rows") {
		if want := strings.TrimPrefix(fresh[2*side+1], "#> "); !strings.HasSuffix(rows, want) || strings.Contains(rows, "hidden") {
			t.Errorf("side %d shows %q, and the check %q", side, rows, want)
		}
	}
}

func TestEventsComeOnceForBothSides(t *testing.T) {
	d := drive(t, Config{Script: readVaried(t, "keys")})
	d.finishSteps()
	var names []string
	for _, e := range d.m.TakeEffects() {
		if event, ok := e.(Event); ok {
			names = append(names, event.Name)
		}
	}
	if want := []string{"kafka-step", "kafka-step", "kafka-complete"}; !slices.Equal(names, want) {
		t.Errorf("the events are %q", names)
	}
}

func TestTypingAndCallsReachBothSides(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka vary=N:1,3\n", Paused: true})
	d.enter("sim produce --topic t --count $N")
	d.host("run", "1", "script", "sim produce --topic t --count 10; sim get records t")
	d.host("run", "2", "script", "#!kafka vary=M:1,2\necho $M")
	if got := d.outcomes(); !slices.Contains(got, "t records held: 11 | 13") {
		t.Errorf("the outcomes are %q", got)
	}
	var results []string
	for _, e := range d.m.TakeEffects() {
		switch e := e.(type) {
		case Resolve:
			results = append(results, e.Stdout)
		case Reject:
			results = append(results, e.Reason)
		}
	}
	if !slices.Equal(results, []string{"11\n", script.ErrVaryInCall.Error()}) {
		t.Errorf("the calls give %q", results)
	}
}

func TestAFailureAndASelectionStayOnTheirSide(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka vary=N:1,x view=log\nsim produce --topic t --count 2\n#: start\n" +
		"# Send.\nsim produce --topic t --count $N\n"})
	d.do("next", "")
	d.do("select", "")
	for i, side := range d.withClasses("side") {
		if failed, selected := textsIn(side, "failure") != nil, textsIn(side, "inspector") != nil; failed != (i == 1) || selected != (i == 0) {
			t.Errorf("side %d: failed %v, selected %v", i, failed, selected)
		}
	}
}

func TestASideThatNeverEndsIsStopped(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka vary=N:1,infinity view=terminal\n# Wait.\nsleep $N\n# Go on.\necho on$N\n"})
	d.finishSteps()
	d.wantText("printed", "oninfinity")
}

func TestTheTitleIsTrueOfBothSides(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka vary=N:3,4 view=flow\n" + topics + "--create --partitions $N\n#: start"})
	d.wantText("topic", "3 partitions / 4 partitions")
}

func TestALargeClusterIsComparedInPart(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka vary=N:1,2\nsim produce --topic t --count 10001\n#: start\n"})
	d.wantText("outcomes", "only some outcomes")
}

func TestAFailedSetupNamesItsSide(t *testing.T) {
	for _, values := range []string{"1,many", "many,1"} {
		d := drive(t, Config{Script: "#!kafka vary=N:" + values + "\ntrue\nsim produce --topic t --count $N\ntrue\n#: start\n"})
		d.wantText("setup-failure", "at line 3")
		d.wantText("setup-failure", "with N=many: this command failed")
	}
}
