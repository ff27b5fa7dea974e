package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/export"
)

// rig is a session, and an observer that counts what it hears.
type rig struct {
	*testing.T
	*Session
	changes, seeks, commands int
	shown                    string
}

func (r *rig) Changed()                 { r.changes++ }
func (r *rig) Recorded(time.Duration)   {}
func (r *rig) ShowTerminal(name string) { r.shown = name }
func (r *rig) Forked()                  {}
func (r *rig) BetweenActions()          {}
func (r *rig) CommandEnded()            { r.commands++ }
func (r *rig) CommandFailed(Failure)    {}
func (r *rig) SeekEnded()               { r.seeks++ }

// start returns a paused session whose script has run to its start, unless that takes long.
func start(t *testing.T, source string) *rig {
	parsed, err := script.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{T: t}
	r.Session = New(journal.New(1, source), &parsed, Clock{Paused: true, Speed: 1}, r)
	t.Cleanup(r.Close)
	r.RunSetup(SetupPlan{Steps: parsed.Start})
	return r
}

// settle ticks until the session asks for no more.
func (r *rig) settle() {
	r.Helper()
	for range 100_000 {
		r.StartQueued()
		delay, ok := r.Wake(false)
		if !ok {
			return
		}
		r.Tick(delay)
	}
	r.Fatal("the session never rests")
}

func (r *rig) run(commands ...string) {
	r.Helper()
	for _, command := range commands {
		r.EnqueueCommand(command)
	}
	r.settle()
}

func (r *rig) wantMode(want Mode) {
	r.Helper()
	if got := r.Mode(); got != want {
		r.Errorf("the mode is %d, want %d", got, want)
	}
}

// wantHistory compares the inputs, each written as its terminal and its text.
func (r *rig) wantHistory(want ...string) {
	r.Helper()
	var got []string
	for _, entry := range r.History().Entries {
		got = append(got, entry.Terminal+": "+strings.TrimSpace(entry.Text))
	}
	if !slices.Equal(got, want) {
		r.Errorf("the history is %q, want %q", got, want)
	}
}

func TestEachModeEndsInLive(t *testing.T) {
	for mode, enter := range map[Mode]func(r *rig){
		Seek:   func(r *rig) { r.Scrub(0) },
		Skip:   func(r *rig) { r.Skip(time.Hour) },
		Export: func(r *rig) { r.Export(func(*export.Transcript, *engine.Playground) {}) },
		Call:   func(r *rig) { r.Call("sleep 1", func(engine.Result, error) {}) },
	} {
		r := start(t, "")
		r.run("sleep 1")
		enter(r)
		r.StartQueued()
		r.wantMode(mode)
		if delay, ok := r.Wake(false); delay != 0 || !ok || r.Simulating() != (mode != Call) {
			t.Errorf("mode %d wakes after %v, %v, and Simulating is %v", mode, delay, ok, r.Simulating())
		}
		r.settle()
		r.wantMode(Live)
	}
}

func TestTheSetupIsNoChangeAndCannotBeUndone(t *testing.T) {
	r := start(t, "echo a\n# A\necho b\n#: start\n# B\necho c")
	r.Undo()
	r.settle()
	r.wantHistory("shell: echo a", "shell: echo b")
	if r.changes != 0 || r.History().Start.Inputs != 2 || r.HiddenRows(MainShell, false) != 2 {
		t.Errorf("%d changes, start %v, %d hidden rows", r.changes, r.History().Start, r.HiddenRows(MainShell, false))
	}
}

func TestAnEndlessSetupGoesOnUntilItIsStopped(t *testing.T) {
	r := start(t, "while true; do :; done\n#: start")
	r.Step()
	r.Export(func(*export.Transcript, *engine.Playground) { t.Error("a setup was exported") })
	r.Tick(0)
	r.wantMode(Setup)
	r.Stop()
	r.wantMode(Live)
	if history := r.History(); history.Start != history.Now {
		t.Errorf("the reader is at %v, but takes over at %v", history.Now, history.Start)
	}
}

func TestActionsWaitForEachOther(t *testing.T) {
	r := start(t, "")
	r.run("sleep 5", "echo a")
	r.wantHistory("shell: sleep 5", "shell: echo a")
	if at := r.History().Entries[1].At; at < 5*time.Second || r.commands != 2 {
		t.Errorf("the second began at %v, and %d commands ended", at, r.commands)
	}
}

func TestACommandUsesAnotherShellIfTheMainOneIsBusy(t *testing.T) {
	r := start(t, "")
	r.run("cat", "echo a")
	r.wantHistory("shell: cat", "shell 2: echo a")
	if r.shown != "shell 2" {
		t.Errorf("%q is in view", r.shown)
	}
}

func TestAStepInterruptsTheMainShellOnlyIfItNeedsItsState(t *testing.T) {
	for step, want := range map[string][]string{
		"echo $x":    {"shell: cat", "shell: ", "shell: echo $x"},
		"echo '$(&'": {"shell: cat", "shell 2: echo '$(&'"},
	} {
		r := start(t, "# A\n"+step)
		r.run("cat")
		r.Enqueue(func() { r.RunStep(step) })
		r.settle()
		r.wantHistory(want...)
	}
}

func TestThePastIsKeptUntilAnInputReplacesIt(t *testing.T) {
	r := start(t, "")
	r.run("sleep 10", "sleep 20")
	r.Scrub(ScrubberSteps / 6)
	r.settle()
	r.wantHistory("shell: sleep 10", "shell: sleep 20")
	if !r.InPast() || r.ScrubberStep() != ScrubberSteps/6 || r.seeks != 1 || strings.Contains(r.Text(false), "sleep 20") {
		t.Errorf("at step %d after %d seeks, the link is\n%s", r.ScrubberStep(), r.seeks, r.Text(false))
	}
	r.Scrub(0)
	r.run("echo instead")
	r.wantHistory("shell: echo instead")
}

func TestUndoForgetsOneActionWithAllItsInputs(t *testing.T) {
	r := start(t, "")
	r.run("echo kept")
	r.Enqueue(func() {
		r.StartInOwnTerminal("job", "cat")
		r.RunCommand("echo too")
	})
	r.settle()
	r.wantHistory("shell: echo kept", "job #1: cat", "shell: echo too")
	r.Undo()
	if strings.Contains(r.Text(true), "cat") {
		t.Error("work that is saved during the undo still has the action")
	}
	r.settle()
	r.wantHistory("shell: echo kept")
}

func TestASeekRejectsTheCallsAndGoBackKeepsThoseThatWait(t *testing.T) {
	r := start(t, "")
	var got []string
	call := func(text string) {
		r.Call(text, func(result engine.Result, err error) { got = append(got, fmt.Sprint(result.Stdout, err)) })
		r.StartQueued()
	}
	call("while true; do :; done")
	call("echo dropped")
	r.Scrub(0)
	r.run("echo undone")
	call("while true; do :; done")
	call("echo kept")
	r.GoBack(0, false)
	r.settle()
	const rewound = "the playground was rewound"
	if want := []string{rewound, rewound, rewound, "kept\n<nil>"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPauseHaltsACommandUntilResume(t *testing.T) {
	r := start(t, "")
	r.EnqueueCommand("sleep 100")
	r.StartQueued()
	r.Pause()
	r.settle()
	if now := r.Cluster().Now(); now > time.Second || !r.Awaiting() {
		t.Errorf("the clock went on to %v", now)
	}
	r.Resume()
	r.settle()
	if now := r.Cluster().Now(); now < 100*time.Second || r.Awaiting() || !r.Clock().Paused {
		t.Errorf("the clock is at %v with %+v", now, r.Clock())
	}
}

func TestStepStopsAtAChangeButNotAtAHeartbeat(t *testing.T) {
	r := start(t, `kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t
		sim consume --topic t --group g &
		sleep 20
		(sleep 25; sim produce --topic t --count 1) &
#: start`)
	before := r.Cluster().Now()
	r.Step()
	r.settle()
	if took := r.Cluster().Now() - before; took < 25*time.Second || took > 27*time.Second {
		t.Errorf("the step took %v, but the producer starts after 25 s", took)
	}
}
