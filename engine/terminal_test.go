package engine

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"
)

// keyboard drives one terminal.
type keyboard struct {
	testing.TB
	*Playground
	name string
}

func newKeyboard(t *testing.T) keyboard {
	p := New(DefaultSeed)
	t.Cleanup(p.Close)
	return keyboard{t, p, "main"}
}

func (k keyboard) send(kind InputKind, text string) {
	k.Input(Input{Terminal: k.name, Kind: kind, Text: text})
}

func (k keyboard) pass(duration time.Duration) {
	for until := k.Now() + duration; k.Now() < until; {
		k.Advance(until, math.MaxInt64)
	}
}

// enter types each line, and lets a millisecond pass after it.
func (k keyboard) enter(lines ...string) {
	for _, line := range lines {
		switch line {
		case "^C":
			k.send(Interrupt, "")
		case "^D":
			k.send(EndOfFile, "")
		default:
			k.send(Line, line)
		}
		k.pass(time.Millisecond)
	}
}

func (k keyboard) state() Terminal {
	for _, t := range k.Terminals() {
		if t.Name == k.name {
			return t
		}
	}
	return Terminal{}
}

func screenOf(p *Playground, terminal string) string {
	var lines []string
	for _, row := range p.Scrollback(terminal, math.MaxInt) {
		lines = append(lines, []string{"", "! ", "note ", ""}[row.Stream]+row.Prompt+row.Text+row.Note.ID)
	}
	return strings.Join(lines, "\n")
}

func (k keyboard) shows(lines ...string) {
	k.Helper()
	if got, want := screenOf(k.Playground, k.name), strings.Join(lines, "\n"); got != want {
		k.Errorf("the screen shows\n%s\n\nand not\n%s", got, want)
	}
}

func TestTyping(t *testing.T) {
	for name, c := range map[string]struct{ typed, shown string }{
		"state lasts":           {"x=1|f() { echo $x; }|f", "$ x=1|$ f() { echo $x; }|$ f|1"},
		"continuation":          {"for i in 1; do|echo $i \\|b|done", "$ for i in 1; do|> echo $i \\|> b|> done|1 b"},
		"here-document":         {"cat <<E|a||E", "$ cat <<E|> a|> |> E|a|"},
		"open quote":            {"echo 'a|b'", "$ echo 'a|> b'|a|b"},
		"comment":               {"echo a # \\|# b|", "$ echo a # \\|a|$ # b|$ "},
		"abandoned command":     {"echo 'a|^C|echo $?", "$ echo 'a|> ^C|$ echo $?|130"},
		"Ctrl-D in a command":   {"if true|^D", "$ if true|! bash: syntax error: unexpected end of file"},
		"program reads":         {"tr a b|aa|^D|echo c", "$ tr a b|aa|bb|$ echo c|c"},
		"program's prompt":      {"read -p 'Name: ' n; echo $n|Kim", "$ read -p 'Name: ' n; echo $n|Name: Kim|Kim"},
		"unended output":        {"printf a|printf b", "$ printf a|a|$ printf b|b"},
		"typed ahead":           {"sleep 0.002|echo a|echo b|", "$ sleep 0.002|$ echo a|a|$ echo b|b|$ "},
		"Ctrl-C":                {"sleep 9; echo no|echo no|^C|echo $?", "$ sleep 9; echo no|^C|$ echo $?|130"},
		"Ctrl-C in a loop":      {"while :; do :; done|^C|echo $?", "$ while :; do :; done|^C|$ echo $?|130"},
		"Ctrl-C ignored":        {"trap '' INT; while :; do :; done|^C|^C|^C|echo $?", "$ trap '' INT; while :; do :; done|^C|^C|^C|$ echo $?|137"},
		"Ctrl-C in a function":  {"f() { local x=1; cat; } > f|f|^C|echo [$x]", "$ f() { local x=1; cat; } > f|$ f|^C|$ echo [$x]|[]"},
		"Ctrl-C awaits cleanup": {"x=$(trap 'sleep 0.0005; echo closed >&2' INT; cat)|^C", "$ x=$(trap 'sleep 0.0005; echo closed >&2' INT; cat)|^C|! closed"},
		"Ctrl-C spares jobs":    {"sleep 9 &|wait|^C|jobs", "$ sleep 9 &|! [1] 1002|$ wait|^C|$ jobs|[1]+  Running                 sleep 9 &"},
		"job's end is reported": {"sleep 9 &|kill %1|", "$ sleep 9 &|! [1] 1002|$ kill %1|! [1]+  Terminated              sleep 9|$ "},
		"fg":                    {"sleep 9 &|fg|^C|jobs", "$ sleep 9 &|! [1] 1002|$ fg|sleep 9|^C|$ jobs"},
		"paste":                 {"$ echo a\nout\n# so\n$ echo b\n", "note paste.prompt|note paste.output|$ echo a|a|$ echo b|b"},
		"paste left open":       {"echo a\necho \\|b", "$ echo a|> echo \\|> b|a|b"},
		"paste into a program":  {"read a|x\necho $a", "$ read a|x|$ echo $a|x"},
		"exit":                  {"exit 3|echo $?", "$ exit 3|note shell.exit|$ echo $?|3"},
		"container":             {"docker exec -it kafka bash|exit", "$ docker exec -it kafka bash|note shell.container|$ exit"},
		"clear":                 {"echo a|clear|echo b", "$ echo b|b"},
		"error":                 {"nope", "$ nope|! bash: nope: command not found|note shell.lacks"},
	} {
		t.Run(name, func(t *testing.T) {
			k := newKeyboard(t)
			k.enter(strings.Split(c.typed, "|")...)
			k.shows(strings.Split(c.shown, "|")...)
		})
	}
}

func TestInputsAtOneInstantKeepTheirOrder(t *testing.T) {
	k := newKeyboard(t)
	k.send(Line, "sleep 1; cat")
	k.send(Line, "a")
	k.send(EndOfFile, "")
	k.send(Line, "cat -n")
	k.send(Line, "b")
	k.pass(2 * time.Second)
	k.shows("$ sleep 1; cat", "a", "a", "$ cat -n", "b", "     1\tb")
}

func TestTypingPastABusyCommandIsExplained(t *testing.T) {
	k := newKeyboard(t)
	k.enter("sleep infinity")
	k.pass(time.Minute)
	k.enter("echo a")
	k.shows("$ sleep infinity", "note shell.typed-ahead")
}

func TestScriptIsEchoedButNotToItsSink(t *testing.T) {
	k := newKeyboard(t)
	r := k.Run("main", "# caption\necho a; echo b # why\n\nfor i in 1; do\n  # inside\n  echo '\n# data'\ndone\ncat <<E\n# text\nE\n")
	k.shows("$ echo a; echo b # why", "a", "b", "$ for i in 1; do", ">   echo '", "> # data'", "> done", "", "# data",
		"$ cat <<E", "> # text", "> E", "# text")
	if want := "a\nb\n\n# data\n# text\n"; r.Stdout != want || r.Stderr != "" {
		t.Errorf("got %+v, want only %q", r, want)
	}
}

func TestShellOutlivesAScriptsEnd(t *testing.T) {
	k := newKeyboard(t)
	for script, status := range map[string]int{"x=1; exit 3; echo no": 3, "x=1; set -e; exec > f; false; echo no": 1, "x=1; set -u; echo $no": 1} {
		if r := k.Run("main", script); r.ExitCode != status || r.Stdout != "" {
			t.Errorf("%s: %+v", script, r)
		}
		if r := k.Run("main", "false; echo $x$no"); r.Stdout != "1\n" || r.ExitCode != 0 {
			t.Errorf("after %s: %+v", script, r)
		}
	}
}

func TestTerminalsShareFilesAndProcessesOnly(t *testing.T) {
	k := newKeyboard(t)
	k.Run("one", "x=1; sleep 100 & echo $! > pid")
	if r := k.Run("two", "echo [$x]; jobs; kill -9 $(cat pid)"); r.Stdout != "[]\n" || r.ExitCode != 0 {
		t.Errorf("in the second terminal: %+v", r)
	}
	if r := k.Run("one", "wait $!"); r.ExitCode != 137 {
		t.Errorf("in the first terminal: %+v", r)
	}
}

func TestHangupEndsJobs(t *testing.T) {
	k := newKeyboard(t)
	k.enter("sleep 900 & kill -STOP $!", "(trap '' TERM; while :; do sleep 1; done) &", "cat")
	k.send(Hangup, "")
	k.pass(2 * time.Minute)
	if _, busy := k.NextEvent(); busy || len(k.Terminals()) != 0 {
		t.Errorf("still busy: %v, with the terminals %v", busy, k.Terminals())
	}
	if r := k.Run("other", "pgrep -f ."); r.Stdout != "" || r.ExitCode != 1 {
		t.Errorf("processes are left: %+v", r)
	}
}

func TestPace(t *testing.T) {
	k := newKeyboard(t)
	k.send(Line, "sleep 30; read x; for i in 1 2; do sleep 15; echo; done")
	var got []string
	for k.state().Pace != AtPrompt {
		got = append(got, fmt.Sprint(k.state().Pace, " at ", k.Now().Truncate(time.Second)))
		if k.state().Pace == Reading {
			k.send(Line, "x")
			continue
		}
		k.Advance(time.Hour, math.MaxInt64)
	}
	var want []string
	for i, pace := range []Pace{Hurried, Working, Reading, Working, Idle, Working, Idle, Working} {
		want = append(want, fmt.Sprint(pace, " at ", time.Duration([]int{0, 30, 30, 30, 40, 45, 55, 60}[i])*time.Second))
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if _, ok := k.NextEvent(); ok {
		t.Error("a quiet playground has an event")
	}
}

func TestScrollbackIsBounded(t *testing.T) {
	k := newKeyboard(t)
	k.Run("main", "seq 10000; printf 'あ%.0s' {1..2000}")
	rows := k.Scrollback("main", math.MaxInt)
	last := rows[len(rows)-3:]
	if len(rows) != 2000 || last[0].Text != "10000" || last[0].Number != 10000 ||
		last[1].Text != strings.Repeat("あ", 1365) || last[2].Text != strings.Repeat("あ", 635) {
		t.Errorf("%d rows, ending in %+v", len(rows), last)
	}
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	k := newKeyboard(t)
	k.enter("trap 'sleep 1' EXIT; yes | sleep 9 & sleep 9 & kill -STOP $!", "echo $(timeout 9 cat <(sleep 9))", "echo typed ahead")
	k.send(Script, "sleep 9")
	if runtime.NumGoroutine() <= before {
		t.Fatal("nothing runs")
	}
	k.Close()
	if runtime.NumGoroutine() > before {
		t.Errorf("%d goroutines are left", runtime.NumGoroutine()-before)
	}
}

func TestSimpleFollowsTheSyntax(t *testing.T) {
	for line, want := range map[string]bool{
		"sleep 9":                      true,
		"A='a;b|c&' sleep \\\n 9 2>&1": true,
		"sleep 9 <<E\na; b\nE":         true,
		"true | cat\nsleep 9":          true, // Command is the line that runs now.
		"sleep 9; true":                false,
		"sleep 9 && true":              false,
		"sleep 9 | cat":                false,
		"sleep 9 & wait":               false,
		"(sleep 9)":                    false,
		"while sleep 9; do :; done":    false,
	} {
		k := newKeyboard(t)
		k.enter(line)
		if state := k.state(); state.Simple != want || state.Command == "" {
			t.Errorf("%q: %+v", line, state)
		}
		k.enter("^C")
		if state := k.state(); state.Simple {
			t.Errorf("at the prompt after %q: %+v", line, state)
		}
	}
}
