package ui

import (
	"slices"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

const endlessStream = "sim produce --topic orders --rate 10"

// play lets real time pass on a clock that may never rest.
func (d driver) play(duration time.Duration) {
	for ; duration > 0; duration -= Frame {
		d.m.Tick(Frame)
	}
}

func (d driver) scrub(step int) { d.do("scrub", "", timeline.ScrubberField, text.Int(step)) }

func (d driver) total() (records int64) {
	for _, end := range d.ends() {
		records += end
	}
	return records
}

// streaming returns the lab, paused while a producer streams in the main shell.
func streaming(t *testing.T) driver {
	d := drive(t, Config{Script: readLab(t), Page: true})
	d.post("line", "", terminal.LineField, endlessStream)
	d.play(3 * time.Second)
	d.do("pause", "")
	return d
}

func TestPauseStopsARunningCommandAndOnlyNewOnesMoveTheClock(t *testing.T) {
	d := streaming(t)
	before := d.playground().Now()
	d.play(time.Second)
	if d.playground().Now() != before {
		t.Error("the clock moved")
	}
	d.do("next", "")
	d.wantText("rows", "Processed a total of 8 messages")
	d.wantText("toggle", "Play")
}

func TestPauseStopsAStepUntilTheNextClick(t *testing.T) {
	d := drive(t, Config{Script: "# A\nsleep 100; echo woke\n# B\necho b", Page: true})
	d.post("next", "")
	d.do("pause", "")
	if got := d.texts("stdout"); len(got) > 0 {
		t.Errorf("the step went on to print %q", got)
	}
	d.do("next", "")
	d.wantText("stdout", "woke\nb")
}

func TestRunSeesThePausedMomentAndLeavesItPaused(t *testing.T) {
	d := drive(t, Config{Script: "# A\nsleep 100; echo woke", Page: true})
	d.post("next", "")
	d.do("pause", "")
	before := d.playground().Now()
	d.host("run", "1", "script", "sim digest")
	if d.playground().Now() > before+time.Millisecond {
		t.Errorf("the clock went from %v to %v", before, d.playground().Now())
	}
	d.wantText("stdout", d.playground().Digest())
}

func TestSpeed(t *testing.T) {
	d := streaming(t)
	d.post("speed", "", "speed", "20")
	d.post("play", "")
	before := d.total()
	d.play(time.Second)
	if d.total()-before < 195 || d.total()-before > 205 {
		t.Errorf("a second at 20× sent %d records, want about 200", d.total()-before)
	}
}

func TestStepGoesToTheNextChange(t *testing.T) {
	d := streaming(t)
	before := d.total()
	for range 6 { // a record is batched, and then lands
		d.do("step", "")
	}
	if got := d.total() - before; got != 3 {
		t.Errorf("six steps sent %d records, want 3", got)
	}
}

func TestSkipRunsInSlicesAndCanBeStopped(t *testing.T) {
	d := streaming(t)
	before := d.total()
	d.do("skip", "60000")
	if d.total()-before != 600 {
		t.Errorf("a minute sent %d records", d.total()-before)
	}
	d.post("skip", "604800000")
	d.m.Tick(0)
	d.wantText("whereabouts", "Simulating")
	d.do("stop-travel", "")
	if d.playground().Now() > 24*time.Hour {
		t.Errorf("the clock is at %v", d.playground().Now())
	}
}

func TestUndoTakesBackOneActionWithAllItsInputs(t *testing.T) {
	d := driveLab(t)
	var digests []string
	for _, act := range []func(){
		func() { d.send("order-1", "a") },
		func() { d.do("next", "") },
		func() { d.submit(form.GrowTopic, "grow", "partitions", "6") },
		func() { d.enter("echo x | kcat -b localhost -P -t orders") },
	} {
		digests = append(digests, d.playground().Digest())
		act()
	}
	for i, want := range slices.Backward(digests) {
		d.do("undo", "")
		if d.playground().Digest() != want {
			t.Errorf("undoing action %d left another cluster", i)
		}
	}
	d.do("undo", "") // the script's own start stays
	d.wantEnds(3, 3, 2)
	d.wantText("progress", "1 of 9")
}

func TestUndoEndsAnEndlessStep(t *testing.T) {
	d := drive(t, Config{Script: "# A\nwhile true; do :; done", View: "timeline"})
	d.post("next", "")
	d.play(3 * Frame)
	d.do("undo", "")
	d.wantText("progress", "1 / 1")
}

func TestThePastKeepsItsFutureUntilTheReaderActs(t *testing.T) {
	d := driveLab(t)
	for range 6 {
		d.do("next", "")
	}
	latest := d.playground().Digest()
	d.scrub(0)
	d.wantEnds(3, 3, 2)
	d.wantText("progress", "1 of 9")
	d.wantText("whereabouts", "This is the past")

	d.post("play", "")
	d.play(20 * time.Second)
	d.do("pause", "")
	if d.playground().Digest() != latest {
		t.Error("playing from the past led elsewhere")
	}
	d.scrub(session.ScrubberSteps / 9)
	d.do("latest", "")
	if d.playground().Digest() != latest {
		t.Error("the latest moment has changed")
	}

	d.scrub(0)
	d.send("order-1", "instead")
	d.scrub(session.ScrubberSteps)
	d.wantEnds(3, 4, 2)
	d.wantText("progress", "1 of 9")
}

func TestTabCompletes(t *testing.T) {
	d := driveLab(t)
	tab := func(before string) (after string) {
		d.m.TakeEffects()
		d.dispatch("complete", before) // the element puts the text before the caret in Arg
		for _, effect := range d.m.TakeEffects() {
			if e, ok := effect.(SetBeforeCaret); ok {
				return e.Text
			}
		}
		return before
	}
	d.do("next", "")
	for before, want := range map[string]string{
		"kafka-to":                            "kafka-topics.sh ",
		"kafka-conso":                         "kafka-console-",
		"kafka-topics.sh --desc":              "kafka-topics.sh --describe ",
		"kafka-topics.sh --topic o":           "kafka-topics.sh --topic orders ",
		"kafka-consumer-groups.sh --group or": "kafka-consumer-groups.sh --group order-svc ",
		"zzz":                                 "zzz",
	} {
		if got := tab(before); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
	tab("kafka-console-")
	d.wantText("suggestions", "kafka-console-consumer.sh kafka-console-producer.sh")
	d.enter("cat")
	if got := tab("key"); got != "key\t" {
		t.Errorf("a program got %q", got)
	}
}
