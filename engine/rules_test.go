package engine

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell"
)

// withPrograms returns a playground at a rules level, with these programs in place of Kafka's tools.
func withPrograms(t *testing.T, level int, programs ...command.Program) *Playground {
	p := NewWithRules(DefaultSeed, level)
	t.Cleanup(p.Close)
	machine := shell.NewMachine(p.clock, programs)
	machine.Rules = p.machine.Rules
	p.machine = machine
	return p
}

// printsRules is a program that takes a second, and then prints its level.
func printsRules(name string, since rules.Level) command.Program {
	return command.Program{Name: name, Since: since, Run: func(env *command.Env) int {
		env.Sleep(time.Second)
		env.Printf("rules %d\n", env.Rules)
		return 0
	}}
}

// replayLine applies a line as a replay would, and returns what it prints on stdout.
func replayLine(p *Playground, line string) (stdout []string) {
	p.Apply(Input{Terminal: "main", Text: line})
	p.advanceTo(p.Now() + time.Minute)
	return stdoutRows(p)
}

func stdoutRows(p *Playground) (stdout []string) {
	for _, row := range p.Scrollback("main", 100) {
		if row.Stream == Stdout {
			stdout = append(stdout, row.Text)
		}
	}
	return stdout
}

func kindsOf(p *Playground) (kinds []InputKind) {
	for _, entry := range p.Journal().Entries {
		kinds = append(kinds, entry.Kind)
	}
	return kinds
}

func TestAProgramDoesNotExistBelowItsLevel(t *testing.T) {
	const line = "kafka-new.sh; echo $?; sudo bin/kafka-new.sh; which kafka-new.sh; type kafka-new; test -x bin/kafka-new.sh; " +
		"echo $? $EPOCHREALTIME $(echo $BASHPID)"
	program := printsRules("kafka-new", rules.Release2)
	without, below := withPrograms(t, 1), withPrograms(t, 1, program)
	if stdout := replayLine(without, line); len(stdout) != 2 || stdout[0] != "127" {
		t.Fatalf("without the program: %q", stdout)
	}
	replayLine(below, line)
	if got, want := below.Scrollback("main", 100), without.Scrollback("main", 100); !reflect.DeepEqual(got, want) {
		t.Errorf("below its level:\n%v\nwithout it:\n%v", got, want)
	}
	if got := below.Run("main", "kafka-new.sh"); got.Stdout != "rules 2\n" {
		t.Errorf("after an upgrade: %+v", got)
	}
}

func TestAProgramKeepsTheLevelAtWhichItStarted(t *testing.T) {
	p := withPrograms(t, 1, printsRules("old", 0))
	p.Apply(Input{Terminal: "main", Text: "old; old"})
	p.advanceTo(time.Second / 2)
	p.Apply(Input{Kind: Upgrade, Text: "2"})
	p.advanceTo(time.Minute)
	if got, want := stdoutRows(p), []string{"rules 1", "rules 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyNewInputUpgrades(t *testing.T) {
	input := func(kind InputKind) func(*Playground) {
		return func(p *Playground) { p.Input(Input{Terminal: "main", Kind: kind}) }
	}
	for name, c := range map[string]struct {
		act  func(*Playground)
		want []InputKind
	}{
		"line":       {input(Line), []InputKind{Upgrade, Line, Line}},
		"hangup":     {input(Hangup), []InputKind{Upgrade, Hangup, Hangup}},
		"start":      {func(p *Playground) { p.Start("main", "", nil) }, []InputKind{Upgrade, Script, Script}},
		"run":        {func(p *Playground) { p.Run("main", "") }, []InputKind{Upgrade, Script, Script}},
		"over limit": {input(OverLimit), []InputKind{OverLimit, OverLimit}},
		"stuck":      {input(Stuck), []InputKind{Stuck, Stuck}},
		"apply":      {func(p *Playground) { p.Apply(Input{Terminal: "main"}) }, []InputKind{Line, Line}},
	} {
		p := NewWithRules(DefaultSeed, 1)
		c.act(p)
		c.act(p)
		wantRules := 1
		if c.want[0] == Upgrade {
			wantRules = NewestRules
		}
		replayed := Replay(p.Journal())
		for _, p := range []*Playground{p, replayed} {
			if got := kindsOf(p); !slices.Equal(got, c.want) || p.Rules() != wantRules || p.Journal().Rules != 1 {
				t.Errorf("%s: rules %d from %d, and the kinds %v", name, p.Rules(), p.Journal().Rules, got)
			}
			p.Close()
		}
	}
}

func TestAnUpgradeChangesNothingElse(t *testing.T) {
	const script = "echo $$ $RANDOM $EPOCHREALTIME; seq 9 | kcat -P -b localhost:9092 -t t; sim digest"
	old, fresh := NewWithRules(DefaultSeed, 1), New(DefaultSeed)
	defer old.Close()
	defer fresh.Close()
	got, want := old.Run("main", script), fresh.Run("main", script)
	if want.Stdout == "" || !reflect.DeepEqual(got, want) || everything(old) != everything(fresh) {
		t.Errorf("upgraded:\n%s\nnew:\n%s", everything(old), everything(fresh))
	}
	if j := fresh.Journal(); j.Rules != NewestRules || len(j.Entries) != 1 {
		t.Errorf("a new playground's journal is %+v", j)
	}
}

func TestTheLevelIsAlwaysAKnownOne(t *testing.T) {
	for _, c := range []struct {
		start   int
		upgrade string
		want    int
	}{{0, "", 1}, {-1, "two", 1}, {2, "1", 2}, {1, "99", NewestRules}, {99, "", NewestRules}} {
		p := Replay(Journal{Rules: c.start, Entries: []Entry{{Input: Input{Kind: Upgrade, Text: c.upgrade}}}})
		if p.Rules() != c.want {
			t.Errorf("%+v gives rules %d", c, p.Rules())
		}
		p.Close()
	}
}

func TestEveryTerminalHasTheWidgetsRandomNumbers(t *testing.T) {
	const draw = "echo $RANDOM $(head -c 200 /dev/urandom | tr -dc a-z)"
	drawn := func(rules int, terminal string) string {
		p := NewWithRules(7, rules)
		defer p.Close()
		p.Apply(Input{Terminal: terminal, Kind: Script, Text: draw})
		p.Advance(time.Second, 1<<40)
		return p.Scrollback(terminal, 1)[0].Text
	}
	want := drawn(1, "shell")
	for _, terminal := range []string{"shell", "script", "main", "shell 2"} {
		if got := drawn(NewestRules, terminal); got != want {
			t.Errorf("%s has %s, and a widget's step %s", terminal, got, want)
		}
		if old := drawn(1, terminal); (old == want) != (terminal == "shell") {
			t.Errorf("under the first rules, %s has %s", terminal, old)
		}
	}
}
