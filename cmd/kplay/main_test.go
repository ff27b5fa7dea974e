package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

func call(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = kplay(args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestStreamsAndStatus(t *testing.T) {
	stdout, stderr, status := call("(trap 'echo closed' TERM; sleep 9) &\n$ echo out; printf err >&2; tail -f; exit 3", "run")
	wantStderr := "note: Removed the prompt \"$\".\nerr\nnote: The playground's tail lacks -f. Type tail --help to see its options.\n"
	if stdout != "out\nclosed\n" || stderr != wantStderr || status != 3 {
		t.Errorf("got %q, %q, %d", stdout, stderr, status)
	}
}

func TestSeed(t *testing.T) {
	draw := func(header string, flags ...string) string {
		path := filepath.Join(t.TempDir(), "script.sh")
		if err := os.WriteFile(path, []byte(header+"\necho $RANDOM $RANDOM"), 0o600); err != nil {
			t.Fatal(err)
		}
		stdout, _, _ := call("", append([]string{"run", path}, flags...)...)
		return stdout
	}
	if draw("") != draw("", "--seed", "1") || draw("#!kafka seed=7") != draw("", "--seed=7") ||
		draw("#!kafka seed=7", "--seed", "1") != draw("") || draw("#!kafka seed=7") == draw("") {
		t.Error("the seed is not --seed, or else the header's, or else 1")
	}
}

func asUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEncodings(t *testing.T) {
	const script = "#!kafka seed=7\r\necho 注文 $RANDOM\r\n"
	want, _, _ := call("echo 注文 $RANDOM", "run", "--seed", "7")
	for _, text := range []string{script, "\ufeff" + script, strings.ReplaceAll(script, "\n", "")} {
		for _, data := range []string{text, asUTF16(binary.LittleEndian, text), asUTF16(binary.BigEndian, text)} {
			if stdout, stderr, _ := call(data, "run"); stdout != want || stderr != "" {
				t.Errorf("%q gave %q and %q", data, stdout, stderr)
			}
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct {
		stdin, args, want string
		status            int
	}{
		{"", "", "Usage", 2},
		{"", "walk", `unknown command "walk"`, 2},
		{"", "run --seed -1", "whole number", 2},
		{"", "run a b", "one file", 2},
		{"", "run none.sh", "none.sh", 127},
		{"#!kafka seed=x", "run", "seed", 2},
		{"echo a\necho \x92\x8d", "run", "line 2 is not UTF-8", 2},
		{"echo a\necho \x00", "run", "line 2 is not UTF-8 text: it has a NUL byte", 2},
		{"\xff\xfea\x00b", "run", "half of a character", 2},
		{"\xff\xfea\x00\x3d\xd8b\x00", "run", "half of a character", 2},
		{strings.Repeat("#", maxScriptBytes+1), "run", "limit of 2 MiB", 2},
	} {
		stdout, stderr, status := call(c.stdin, strings.Fields(c.args)...)
		if stdout != "" || !strings.Contains(stderr, c.want) || status != c.status {
			t.Errorf("kplay %s: %q, %q, %d", c.args, stdout, stderr, status)
		}
	}
}

// brokenOnce panics at its first write.
type brokenOnce struct {
	broke bool
	text  []byte
}

func (w *brokenOnce) Write(data []byte) (int, error) {
	if !w.broke {
		w.broke = true
		_ = w.text[3]
	}
	w.text = append(w.text, data...)
	return len(data), nil
}

func TestAPanicInACommandIsReportedPlainly(t *testing.T) {
	var stdout strings.Builder
	var stderr brokenOnce
	status := kplay([]string{"run"}, strings.NewReader("sleep 9 & echo before; echo a | cat >&2; echo after"), &stdout, &stderr)
	report := string(stderr.text)
	if status != 70 || stdout.String() != "before\n" || strings.Count(report, "\n") != 3 ||
		!strings.HasPrefix(report, "kplay: internal error: runtime error: index out of range") {
		t.Errorf("got %q, %q, %d", stdout.String(), report, status)
	}
}
