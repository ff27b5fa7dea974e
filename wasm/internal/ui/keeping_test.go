package ui

import (
	"strings"
	"testing"
)

func TestOnlyActingInThePastForks(t *testing.T) {
	d := driveLab(t)
	wantForks := func(want int) {
		t.Helper()
		if got := d.m.Status().Forks; got != want {
			t.Errorf("there are %d forks, want %d", got, want)
		}
	}
	for _, line := range []string{"sleep 1", "sleep 2", "sleep 3", "sleep 4"} {
		d.enter(line)
	}
	d.dispatch("undo", "")
	d.dispatch("undo", "")
	d.settle()
	wantForks(0)

	saved := d.m.Text(true)
	d.dispatch("open", "saved", "text", saved, "paused", "true")
	d.dispatch("stop-travel", "")
	wantForks(0)
	d.enter("echo early")
	wantForks(1)

	d.host("open", "saved", "text", saved, "paused", "true")
	d.m.session.Scrub(190)
	d.settle()
	d.do("undo", "")
	wantForks(2)
}

func TestWhileWorkOpensNothingLooksLostAndALineWaits(t *testing.T) {
	d := driveLab(t)
	d.dispatch("open", "saved", "text", d.m.Text(true))
	d.lacksText("picture", "No topics yet")
	d.dispatch("next", "")
	if d.m.Status().LineWaits {
		t.Error("a button counts as a typed line")
	}
	d.dispatch("line", "shell", "line", "echo waiting")
	if !d.m.Status().LineWaits {
		t.Error("the line is not reported")
	}
	d.settle()
	if d.m.Status().LineWaits {
		t.Error("the line still waits")
	}
}

func TestEditsAreCountedOnlyInALink(t *testing.T) {
	d := driveLab(t)
	for _, c := range []struct {
		kind, text string
		want       int
	}{{"link", d.m.Text(false), 2}, {"script", "echo a\n#: start", 2}, {"saved", d.m.Text(false), 0}} {
		d.host("open", c.kind, "text", c.text)
		d.enter("true")
		d.enter("false")
		if got := d.m.Status().LinkEdits; got != c.want {
			t.Errorf("a %s has %d edits, want %d", c.kind, got, c.want)
		}
	}
}

func TestAWarningOutlastsInputUntilItIsDismissed(t *testing.T) {
	d := driveLab(t)
	d.host("warn", "saved.full")
	d.enter("true")
	d.host("restart", "")
	d.wantText("unsaved", "not being saved")
	d.do("warn", "")
	if got := d.texts("unsaved")[0]; got != "" {
		t.Errorf("it still says %q", got)
	}
}

func TestARefusedPasteLeavesNothingBehind(t *testing.T) {
	long := strings.Repeat("x", 2_200_000)
	for name, paste := range map[string]func(driver){
		"at the prompt":     func(d driver) { d.enter(long) },
		"in a new terminal": func(d driver) { d.do("new-tab", ""); d.enter(long) },
		"as a call":         func(d driver) { d.host("run", "1", "script", long) },
		"in Send":           func(d driver) { d.send("key", long) },
		"of many commands":  func(d driver) { d.enter(strings.Repeat(":\n", 200_001)) },
	} {
		t.Run(name, func(t *testing.T) {
			d := driveLab(t)
			paste(d)
			d.wantText("rows", "Refused")
			d.enter("sleep 1 & echo $!")
			stored := d.m.Text(true)
			if size := len(stored) + len(d.m.SavedView()); size > 20_000 {
				t.Errorf("the saved work has %d bytes", size)
			}
			const probe = "sleep 1 & echo $! $?; sim digest"
			if got, want := d.reopen(stored).playground().Run("t", probe), d.playground().Run("t", probe); got.Stdout != want.Stdout {
				t.Errorf("a replay gives %q, want %q", got.Stdout, want.Stdout)
			}
		})
	}
}
