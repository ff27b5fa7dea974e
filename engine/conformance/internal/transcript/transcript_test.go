package transcript

import (
	"reflect"
	"testing"
)

func TestCaseIsSplitAtTopLevelCommands(t *testing.T) {
	got, err := ParseCase("#% timer a=1\n# Why.\n#% mark\ncat \\\n  -n <<EOF\nx\n\n# data\nEOF\n\na & b\nfor i in 1; do\nc\ndone\n")
	want := Transcript{Timers: []string{"a=1"}, Steps: []Step{
		{Comments: []string{"# Why.", "#% mark"}, Command: "cat \\\n  -n <<EOF\nx\n\n# data\nEOF"},
		{Command: "a & b"},
		{Command: "for i in 1; do\nc\ndone"},
	}}
	if err != nil || got.String() != want.String() {
		t.Errorf("got %v\n%s", err, got)
	}
}

func TestRecordingKeepsEveryByte(t *testing.T) {
	want := Transcript{Timers: []string{"a=1"}, Steps: []Step{
		{[]string{"# Why."}, "cat <<EOF\n\nexit 1\nEOF", Outcome{"\n exit 1 \r\n$ no end", "\\ no newline\n\nopen", 143}},
		{Command: "true"},
	}}
	got, err := ParseRecording(want.String())
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v\n%#v", err, got)
	}
}

func TestBrokenRecordingIsRefused(t *testing.T) {
	for _, text := range []string{"$ a\n| b\n", "$ a\nstray\nexit 0\n"} {
		if _, err := ParseRecording(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestOnlyFramesAndUsageAreLeftOut(t *testing.T) {
	for text, want := range map[string]string{
		"E: x\n\tat a.B.c(B.java:1)\nCaused by: F\n\tat a.B.d(Native Method)\n\t... 3 more\n\nnext\n": "E: x\nCaused by: F\nnext\n",
		"Missing\nOption   Description \n------\n--help  h\n--version   v\nafter\n":                   "Missing\nafter\n",
		"usage: tool\n     [-h]\ntool: error: x\n":                                                    "tool: error: x\n",
		"Error: -t <topic> missing\n\nUsage: kcat <options>\nmore\n":                                  "Error: -t <topic> missing\n",
		"\nOption x is deprecated\n\tat noon\n\tTopic: t\n":                                           "\nOption x is deprecated\n\tat noon\n\tTopic: t\n",
	} {
		if got := (Outcome{Stderr: text}).Meaningful().Stderr; got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
