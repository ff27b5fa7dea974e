package utility

import (
	"io"
	"math"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

// The tests of package shell compare the utilities with GNU's, through a shell. These run them alone.

// recorder stands in for the shell. It has no files, and writes down the notes and the commands of xargs.
type recorder struct {
	System
	out *strings.Builder
}

func (r recorder) Open(string) (io.Reader, error) { return nil, files.ErrNotExist }
func (r recorder) StdinSize() (int, bool)         { return 0, false }
func (r recorder) NoteOnce(n note.Note)           { r.out.WriteString("note " + n.ID + "\n") }

func (r recorder) Execute(args []string) int {
	r.out.WriteString("run " + strings.Join(args, "|") + "\n")
	return 0
}

// run runs a command line, whose words are separated by spaces. The output has both streams.
func run(line, stdin string) (output string, status int) {
	c := clock.New(1)
	defer c.Close()
	words := strings.Fields(line)
	var out strings.Builder
	process := c.Spawn(func(p *clock.Process) int {
		env := &command.Env{Process: p, Args: words[1:], Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &out}
		return Find(words[0]).Run(&Env{Env: env, System: recorder{out: &out}, Files: files.New().With(func(string) (*command.File, bool) { return nil, false }), Dir: files.Home})
	})
	c.RunEvents(math.MaxInt64)
	return out.String(), process.ExitCode()
}

func TestUtilities(t *testing.T) {
	for _, c := range []struct {
		line, stdin, want string
		status            int
	}{
		{"cut -d: -f2,4-", "a:b:c:d:e\nplain\n", "b:d:e\nplain\n", 0},
		{"grep -n -A1 b", "a\nb\nc\nd\nb\n", "2:b\n3-c\n--\n5:b\n", 0},
		{`grep -o a\+`, "baab+\n", "aa\n", 0},
		{"grep -c x", "a\n", "0\n", 1},
		{"head -n -1", "a\nb\nc\n", "a\nb\n", 0},
		{"tail -n +2", "a\nb\nc", "b\nc", 0},
		{"sed -n 2,/c/p;$=", "a\nb\nc\nd\n", "b\nc\n4\n", 0},
		{`sed -E s/(a)(b)/\2&/2`, "ab ab ab", "ab bab ab", 0},
		{"seq -w 8 10", "", "08\n09\n10\n", 0},
		{"sort -t: -k2,2n -k1r", "a:10\nb:9\nc:10\n", "b:9\nc:10\na:10\n", 0},
		{"sort -V", "order-10\norder-2\n", "order-2\norder-10\n", 0},
		{"tr -s a-c A-C", "aabxxc\n", "ABxxC\n", 0},
		{"uniq -c", "a\na\nb\n", "      2 a\n      1 b\n", 0},
		{"wc", "one 語\n", "      1       2       8\n", 0},
		{"xargs -n2 x", "a 'b c'\nd\n", "run x|a|b c\nrun x|d\n", 0},
		{"date -d @86400.5 +%F_%3N", "", "1970-01-02_500\n", 0},

		{"cat missing -", "a\n", "cat: missing: No such file or directory\na\n", 1},
		{"cut -f0", "", "cut: fields are numbered from 1\nTry 'cut --help' for more information.\n", 1},
		{"sed s/a/b", "", "sed: -e expression #1, char 5: unterminated `s' command\n", 1},
		{"tail -f", "", "note shell.lacks-option\n", 2},
	} {
		if got, status := run(c.line, c.stdin); got != c.want || status != c.status {
			t.Errorf("%s: got %q and status %d, want %q and %d", c.line, got, status, c.want, c.status)
		}
	}
}

func TestEverySpellingOfAnOption(t *testing.T) {
	for _, line := range []string{"head -1", "head -n1", "head -n 1", "head -qn1", "head --lines=1", "head - --lines 1"} {
		if got, status := run(line, "a\nb\n"); got != "a\n" || status != 0 {
			t.Errorf("%s: got %q and status %d", line, got, status)
		}
	}
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"0.5": 500 * time.Millisecond, "2m": 2 * time.Minute, "1.5h": 90 * time.Minute, "1d": 24 * time.Hour,
		"3s": 3 * time.Second, "1e18": clock.Never, "inf": clock.Never,
	} {
		if got, ok := ParseDuration(text); got != want || !ok {
			t.Errorf("%s: got %v, %t", text, got, ok)
		}
	}
	for _, text := range []string{"", "m", "-1", "5ms", "nan"} {
		if got, ok := ParseDuration(text); ok {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}
