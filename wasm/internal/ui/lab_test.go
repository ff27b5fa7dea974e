package ui

import (
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/command"
)

func TestLabOpensWithEightRecordsAndRests(t *testing.T) {
	d := drive(t, Config{Script: readLab(t), Page: true})
	d.wantEnds(3, 3, 2)
	d.wantText("progress", "1 of 9")
	if got := len(d.texts("stored")); got != 8 {
		t.Errorf("%d records are drawn, want 8", got)
	}
	if delay, ok := d.m.Wake(); ok && delay <= Frame {
		t.Error("an idle page asks for a frame")
	}
}

func TestQuickClicksDoWhatSlowOnesDo(t *testing.T) {
	slow, quick := driveLab(t), driveLab(t)
	for range 12 { // more than there are steps
		slow.do("next", "")
		quick.post("next", "")
	}
	quick.settle()
	quick.wantEnds(3, 3, 4, 2, 1, 0)
	quick.wantText("progress", "Done")
	quick.wantText("caption", "Take the lessons")
	quick.wantText("caption", "Find a scenario")
	if quick.playground().Digest() != slow.playground().Digest() {
		t.Error("the digests differ")
	}
}

func TestBackUndoesAStepAndWhatFollowedIt(t *testing.T) {
	d := driveLab(t)
	d.send("order-1", "before")
	before := d.playground().Digest()
	d.do("next", "")
	d.send("order-1", "after")
	d.do("back", "")
	d.host("back", "") // there is no step left to undo, and so no button
	d.wantText("progress", "1 of 9")
	if d.playground().Digest() != before {
		t.Error("Back did not restore the cluster")
	}
	d.send("order-1", "again")
	d.wantEnds(3, 5, 2)
}

func TestTypingTheNextStepTakesIt(t *testing.T) {
	d := drive(t, Config{Script: "# A\necho a \\\n  b\n# B\necho c"})
	d.enter("echo c")
	d.wantText("progress", "1 / 2")
	d.enter("echo a b")
	d.wantText("progress", "2 / 2")
}

func TestNextUsesAnotherShellIfTheMainOneIsBusy(t *testing.T) {
	d := driveLab(t)
	d.enter(command.Consumer{Group: "mine"}.Consume("orders"))
	d.do("next", "")
	d.wantText("tab", "shell 2")
	d.wantText("rows", "Processed a total of 8 messages")
}

func TestSetupStaysOutOfTheScrollback(t *testing.T) {
	d := drive(t, Config{Script: "x=1; echo secret\n#: start\n# A\necho $x"})
	if got := d.texts("rows"); got[0] != "" {
		t.Errorf("the terminal shows %q", got)
	}
	d.do("next", "")
	d.wantText("stdout", "1")
}

func TestALongStepPlaysInAboutThreeSeconds(t *testing.T) {
	for _, sleep := range []string{"60", "8640000"} {
		d := drive(t, Config{Script: "# A\nsleep " + sleep})
		d.post("next", "")
		if took := d.settle(); took < time.Second || took > 3200*time.Millisecond {
			t.Errorf("sleep %s is played in %v", sleep, took)
		}
	}
}

func TestOnlyAnUnpausedClockFollowsRealTime(t *testing.T) {
	for name, c := range map[string]struct {
		config Config
		want   time.Duration
	}{
		"running":           {Config{}, time.Minute},
		"page with steps":   {Config{Script: "# A\ntrue", Page: true}, time.Minute},
		"widget with steps": {Config{Script: "# A\ntrue"}, 0},
		"paused":            {Config{Paused: true}, 0},
	} {
		d := drive(t, c.config)
		d.m.Tick(time.Minute)
		if got := d.playground().Now(); got != c.want {
			t.Errorf("%s: the clock is at %v, want %v", name, got, c.want)
		}
	}
}
