package ui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/session"
)

// frozen reads what release 1 wrote of one history: version1.txt is its stored text, and version1.sh its export
// to bash. In it the reader took a step, and later typed "echo old". Never regenerate these files.
func frozen(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func openOldLink(t *testing.T) driver { return driveLab(t).reopen(frozen(t, "version1.txt")) }

func (d driver) wantRules(rules, upgrades int) {
	d.Helper()
	count := 0
	for _, entry := range d.m.session.History().Entries {
		if entry.Kind == engine.Upgrade {
			count++
			if entry.Mark != journal.Unmarked {
				d.Errorf("an upgrade has the mark %v", entry.Mark)
			}
		}
	}
	if got := d.playground().Rules(); got != rules || count != upgrades {
		d.Errorf("rules %d after %d upgrades, want %d after %d", got, count, rules, upgrades)
	}
}

func TestAnOldLinkKeepsItsRulesUntilTheReaderActs(t *testing.T) {
	d := openOldLink(t)
	d.wantRules(1, 0)
	d.wantAll("echo", "$ sim produce --topic orders --count 3|$ echo old")
	d.scrub(0)
	d.do("latest", "")
	d.do("skip", "10000")
	d.wantRules(1, 0)

	d.enter("echo new")
	d.enter("echo newer")
	d.wantRules(engine.NewestRules, 1)
	d.reopen(d.m.Text(false)).wantRules(engine.NewestRules, 1)
}

func TestUndoTakesTheUpgradeBackWithItsAction(t *testing.T) {
	d := openOldLink(t)
	before := d.m.Text(true)
	d.send("order-1", "new")
	d.do("undo", "")
	d.wantRules(1, 0)
	if after := d.m.Text(true); after != before {
		t.Errorf("the history is\n%s\nwant\n%s", after, before)
	}
	d.do("undo", "")
	d.lacksText("rows", "echo old")
}

func TestAStepThatUpgradesIsStillAStep(t *testing.T) {
	d := openOldLink(t)
	d.do("answer", "2")
	d.wantRules(engine.NewestRules, 1)
	d.wantText("outcome", "You predicted it")
	d.reopen(d.m.Text(false)).wantText("outcome", "You predicted it")
	d.do("back", "")
	d.wantRules(1, 0)
	d.wantText("progress", "2 of 2")
	d.wantText("rows", "echo old")
}

func TestTheScrubberAndTheStartIgnoreTheUpgrade(t *testing.T) {
	d := openOldLink(t)
	start := d.m.session.History().Start
	d.enter("echo new")
	if ticks := d.m.session.ScrubberTicks(); len(ticks) != 3 {
		t.Errorf("a step and two commands have the ticks %v", ticks)
	}
	d.scrub(session.ScrubberSteps / 4)
	d.wantRules(1, 1)
	d.scrub(session.ScrubberSteps)
	d.wantRules(engine.NewestRules, 1)

	d.scrub(0)
	d.enter("echo instead")
	d.wantRules(engine.NewestRules, 1)
	d.reopen(d.m.Text(true)).wantAll("echo", "$ echo instead")
	d.do("undo", "")
	d.wantRules(1, 0)
	if history := d.m.session.History(); history.Start != start || history.Last() != start {
		t.Errorf("the history runs from %v to %v, want only %v", history.Start, history.Last(), start)
	}
}

func TestTheArrowKeysAndTheExportIgnoreTheUpgrade(t *testing.T) {
	old := openOldLink(t)
	old.enter("echo new")
	d := old.reopen(old.m.Text(false))
	for _, want := range []string{"echo new", "echo old"} {
		d.m.TakeEffects()
		d.post("older", "")
		if got := d.m.TakeEffects(); !slices.Contains(got, Effect(SetField{Name: terminal.LineField, Text: want})) {
			t.Errorf("the up arrow gives %v, want %s", got, want)
		}
	}
	if got, want := d.download(), frozen(t, "version1.sh")+"\necho new\n"; got != want {
		t.Errorf("the script is\n%s\nwant\n%s", got, want)
	}
}

func TestResetAndScriptsStartAtTheNewestRules(t *testing.T) {
	d := openOldLink(t)
	d.do("reset", "")
	d.wantRules(engine.NewestRules, 0)
	d.wantText("lab", "Send three")

	d = openOldLink(t)
	d.host("open", "script", "text", "echo a\n#: start")
	d.wantRules(engine.NewestRules, 0)
	if strings.HasPrefix(d.m.Text(true), "kafka-playground 1\n") {
		t.Error("a new history is stored as version 1")
	}
}
