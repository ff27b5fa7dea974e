package journal

import (
	"errors"
	"reflect"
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
	want := History{Seed: 1<<64 - 1, Script: "# 注文\necho \"a\"", Start: Moment{1, 5}, Now: Moment{3, 7}, End: 9, Entries: []Entry{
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

func TestDamageIsFound(t *testing.T) {
	text := withCheck(version1)
	for i := range len(text) {
		for _, damaged := range []string{text[:i], text[:i] + "~" + text[i+1:]} {
			if _, err := Parse(damaged); !errors.Is(err, ErrDamaged) {
				t.Fatalf("got %v for\n%s", err, damaged)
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
	if _, err := Parse("kafka-playground 2\nanything"); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestTheHorizonIsTheEnginesEnd(t *testing.T) {
	p := engine.New(1)
	defer p.Close()
	if p.Advance(2*Horizon, 1000); p.Now() != Horizon {
		t.Errorf("the clock ends at %v", p.Now())
	}
}

func FuzzParse(f *testing.F) {
	f.Add(version1)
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
