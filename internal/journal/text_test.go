package journal

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/engine"
)

// The stored form of version 1, with every name that it has. It must always be read like this.
const version1 = `kafka-playground 1
seed 18446744073709551615
script "# 注文\necho \"a\""
start 1 5
now 3 7
end 9
input 0 script "shell" "x=1"
step 5 line "shell 2" "a\tb\xff"
action 7 interrupt "" ""
input 7 eof "shell" ""
input 8 hangup "shell" ""
input 8 over-limit "script" ""
input 9 stuck "script" ""
`

func withCheck(body string) string { return body + checkLine(body) }

func TestVersion1(t *testing.T) {
	want := History{Rules: 1, Seed: 1<<64 - 1, Script: "# 注文\necho \"a\"", Start: Moment{1, 5}, Now: Moment{3, 7}, End: 9, Entries: []Entry{
		{engine.Entry{At: 0, Input: engine.Input{Terminal: "shell", Kind: engine.Script, Text: "x=1"}}, Unmarked},
		{engine.Entry{At: 5, Input: engine.Input{Terminal: "shell 2", Kind: engine.Line, Text: "a\tb\xff"}}, Step},
		{engine.Entry{At: 7, Input: engine.Input{Kind: engine.Interrupt}}, Action},
		{engine.Entry{At: 7, Input: engine.Input{Terminal: "shell", Kind: engine.EndOfFile}}, Unmarked},
		{engine.Entry{At: 8, Input: engine.Input{Terminal: "shell", Kind: engine.Hangup}}, Unmarked},
		{engine.Entry{At: 8, Input: engine.Input{Terminal: "script", Kind: engine.OverLimit}}, Unmarked},
		{engine.Entry{At: 9, Input: engine.Input{Terminal: "script", Kind: engine.Stuck}}, Unmarked},
	}}
	if got, err := Parse(withCheck(version1)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got := want.Text(); got != withCheck(version1) {
		t.Errorf("wrote\n%s", got)
	}
}

// Version 2 is not released, so this text may still change with the format. Once it is, it must not.
const version2 = `kafka-playground 2
rules 1
seed 7
script ""
start 0 0
now 3 8
end 8
action 0 line "shell" "docker stop kafka-2"
input 8 upgrade "" "2"
action 8 line "shell" "echo a"
`

func TestVersion2(t *testing.T) {
	want := History{Rules: 1, Seed: 7, Now: Moment{3, 8}, End: 8, Entries: []Entry{
		{engine.Entry{At: 0, Input: engine.Input{Terminal: "shell", Text: "docker stop kafka-2"}}, Action},
		{engine.Entry{At: 8, Input: engine.Input{Kind: engine.Upgrade, Text: "2"}}, Unmarked},
		{engine.Entry{At: 8, Input: engine.Input{Terminal: "shell", Text: "echo a"}}, Action},
	}}
	if got, err := Parse(withCheck(version2)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got := want.Text(); got != withCheck(version2) {
		t.Errorf("wrote\n%s", got)
	}
}

func TestANewHistoryStoresTheNewestRules(t *testing.T) {
	h := New(3, "echo a")
	if got, err := Parse(h.Text()); err != nil || got.Rules != engine.NewestRules || got.Seed != 3 || got.Script != "echo a" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestImpossibleRulesAreDamage(t *testing.T) {
	for _, body := range []string{
		strings.Replace(version1, `stuck "script" ""`, `upgrade "" "2"`, 1),
		strings.Replace(version1, "seed", "rules 1\nseed", 1),
		strings.Replace(version1, "playground 1", "playground 0", 1),
		strings.Replace(version2, "rules 1\n", "", 1),
		strings.Replace(version2, "rules 1", "rules 0", 1),
		strings.Replace(version2, `"" "2"`, `"" "two"`, 1),
		strings.Replace(version2, `"" "2"`, `"" "0"`, 1),
		strings.Replace(version2, `"" "2"`, `"shell" "2"`, 1),
		strings.Replace(version2, "input 8", "step 8", 1),
	} {
		if _, err := Parse(withCheck(body)); !errors.Is(err, ErrDamaged) {
			t.Errorf("got %v for\n%s", err, body)
		}
	}
}

func TestDamageIsFound(t *testing.T) {
	for _, text := range []string{withCheck(version1), withCheck(version2)} {
		for i := range len(text) {
			for _, damaged := range []string{text[:i], text[:i] + "~" + text[i+1:]} {
				if _, err := Parse(damaged); !errors.Is(err, ErrDamaged) {
					t.Fatalf("got %v for\n%s", err, damaged)
				}
			}
		}
	}
}

func TestAnImpossibleHistoryIsDamaged(t *testing.T) {
	for old, impossible := range map[string]string{
		"now 3 7": "now 8 9", "3 7": "3 8", "start 1 5": "start 4 7", "end 9": "end 9223372036854775807",
		"input 9": "input 10", "step 5": "step 8", "eof": "ctrl-z", `"x=1"`: `"x=1`, "input 0": "input -1",
	} {
		if _, err := Parse(withCheck(strings.Replace(version1, old, impossible, 1))); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", impossible, err)
		}
	}
}

func TestANewerVersionIsNotDamage(t *testing.T) {
	future := strconv.Itoa(engine.NewestRules + 1)
	for _, text := range []string{
		"kafka-playground 3\nanything",
		withCheck("kafka-playground 2\nrules " + future + "\nanything\n"),
		withCheck(strings.Replace(version2, `upgrade "" "2"`, `upgrade "" "`+future+`"`+"\nanything", 1)),
	} {
		if _, err := Parse(text); !errors.Is(err, ErrNewer) {
			t.Errorf("got %v for\n%s", err, text)
		}
	}
}

func TestTheHorizonIsTheEnginesEnd(t *testing.T) {
	p := engine.New(1)
	defer p.Close()
	p.Advance(2*Horizon, 1000)
	if p.Now() != Horizon {
		t.Errorf("the clock ends at %v", p.Now())
	}
}

func FuzzParse(f *testing.F) {
	f.Add(version1)
	f.Add(version2)
	f.Fuzz(func(t *testing.T, body string) {
		h, err := Parse(withCheck(body))
		if err != nil {
			return
		}
		if again, err := Parse(h.Text()); err != nil || !reflect.DeepEqual(again, h) {
			t.Errorf("%+v came back as %+v, %v", h, again, err)
		}
	})
}
