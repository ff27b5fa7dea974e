package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inFolder makes the test run in a new folder with these files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func fenced(script string) string { return "```text\n#!kafka" + script + "\n```\n" }

func TestOurOwnScriptsPassTheCheck(t *testing.T) {
	paths := []string{"docs", "site/lab.sh", "site/lessons", "site/scenarios", "e2e/hosts/course"}
	if testing.Short() { // The translations have the same commands, and the next test checks the English lessons.
		paths = []string{"docs", "site/lab.sh", "site/scenarios/en", "e2e/hosts/course"}
	}
	for _, path := range paths {
		if stdout, stderr, status := call("", "check", filepath.Join("..", "..", path)); status != 0 {
			t.Errorf("%s:\n%s%s", path, stdout, stderr)
		}
	}
}

// The translations have the same commands and goals, so the English stands for them.
func TestNoLazyRouteSolvesAnExerciseOfOurCourse(t *testing.T) {
	if stdout, stderr, status := call("", "check", "--strict", "../../site/lessons/en"); status != 0 {
		t.Errorf("%s%s", stdout, stderr)
	}
}

func TestCheckFindsAndReports(t *testing.T) {
	failing := fenced("\nfalse")
	inFolder(t, map[string]string{
		"good/a.md": fenced(" after=b\necho $x\n#> 1") + fenced(" name=b\nx=1"), "good/in/b.MDX": fenced(""), "good/c.sh": "#!kafka\ntrue",
		"good/build.sh": "#!/bin/sh\nfalse", "good/notes.txt": failing, "good/latin.md": "caf\xe9",
		"good/node_modules/a.md": failing, "good/.cache/a.md": failing,
		"bad/a.markdown": "# A\n\n" + fenced("\necho a\n#> b"), "bad/b.md": fenced(" after=b"), "bad/c.md": fenced("\necho caf\xe9"),
		"none/a.md": "text",
	})
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"good ./good/a.md", "ok: 4 scripts in 3 files\n", 0},
		{"good/build.sh", "good/build.sh:2: this command failed", 1},
		{"bad", "bad/a.markdown:6: the output differs from the #> lines (- expected, + printed); --update rewrites them\n    - b\n    + a\n", 1},
		{"good bad", "bad/b.md:2: no script on this page has name=b", 1},
		{"bad", "bad/c.md:3: line 3 is not UTF-8", 1},
		{"none", "no script in none", 1},
		{"good missing", "kplay: missing: ", 1},
		{"", "needs a file or a folder", 2},
		{"good --updat", "-updat", 2},
	} {
		stdout, stderr, status := call("", strings.Fields("check "+c.args)...)
		if !strings.Contains(filepath.ToSlash(stdout+stderr), c.want) || status != c.status {
			t.Errorf("kplay check %s: %q, %q, %d", c.args, stdout, stderr, status)
		}
	}
}

func TestUpdateChangesOnlyStaleOutput(t *testing.T) {
	const (
		commands = "#!kafka\necho a\n#>a  \nprintf 'b  \\n\\n```\\n 注文\\r!'\n"
		stale    = commands + "#>\ntrue\n#> gone\n#> too\n# Next\nseq 2\n#> 1"
		fresh    = commands + "#> b\n#>\n#> ```\n#>  注文\\x0d!\ntrue\n#>\n# Next\nseq 2\n#> 1\n#> 2"
	)
	within := func(margin, script string) string {
		return "#> prose  \n\n- a\n\n" + margin + strings.ReplaceAll("```\n"+script+"\n```", "\n", "\n"+margin) + "\n"
	}
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	for name, form := range map[string]func(string) string{
		"plain.sh":   func(s string) string { return s },
		"windows.sh": func(s string) string { return "\ufeff" + crlf(s) },
		"mac.sh":     func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"list.md":    func(s string) string { return within("  ", s) + within("\t", s) },
		"quote.md":   func(s string) string { return "mixed\n" + crlf(within("  > ", s)) },
		"little.md":  func(s string) string { return asUTF16(binary.LittleEndian, "\ufeff"+crlf(within("", s))) },
		"big.md":     func(s string) string { return asUTF16(binary.BigEndian, within("", s)) },
		"pre.md":     func(s string) string { return "<pre>" + s + "</pre> after\n" },
	} {
		inFolder(t, map[string]string{name: form(stale)})
		if _, _, status := call("", "check", name); status != 1 || contentOf(t, name) != form(stale) {
			t.Errorf("%s: without --update, status %d and %q", name, status, contentOf(t, name))
		}
		for _, wantsWrite := range []bool{true, false} {
			stdout, stderr, status := call("", "check", "--update", name)
			if got := contentOf(t, name); got != form(fresh) || status != 0 || strings.Contains(stdout, "updated") != wantsWrite {
				t.Errorf("%s: got %q, with %q, %q, %d", name, got, stdout, stderr, status)
			}
		}
	}
}

func TestUpdateEscapesHTML(t *testing.T) {
	const start = "<pre>\n#!kafka\necho '&lt;/pre>&amp;'\n"
	inFolder(t, map[string]string{"a.md": start + "#&gt;\n</pre>"})
	if _, _, status := call("", "check", "--update", "."); status != 0 || contentOf(t, "a.md") != start+"#> &lt;/pre>&amp;\n</pre>" {
		t.Errorf("got %d and %q", status, contentOf(t, "a.md"))
	}
}

func TestUpdateHidesNoOtherFailure(t *testing.T) {
	inFolder(t, map[string]string{"a.sh": "#!kafka\nseq 2\n#>\nfalse\n#> kept\n"})
	stdout, _, status := call("", "check", "a.sh", "--update")
	if got := contentOf(t, "a.sh"); status != 1 || !strings.Contains(stdout, "a.sh:5: this command failed") || got != "#!kafka\nseq 2\n#> 1\n#> 2\nfalse\n#> kept\n" {
		t.Errorf("got %q, %d and %q", stdout, status, got)
	}
}

func TestUpdateKeepsLinksAndModes(t *testing.T) {
	inFolder(t, map[string]string{"real/a.sh": "#!kafka\necho a\n#>\n", "docs/b.md": ""})
	must(t, os.Chmod("real/a.sh", 0o751))
	must(t, os.Symlink("../real/a.sh", "docs/a.sh"))
	must(t, os.Symlink(".", "docs/loop"))
	stdout, _, _ := call("", "check", "--update", "docs")
	_, linkErr := os.Readlink("docs/a.sh")
	info, err := os.Stat("real/a.sh")
	must(t, err)
	left, err := os.ReadDir("real")
	must(t, err)
	if linkErr != nil || info.Mode() != 0o751 || len(left) != 1 || contentOf(t, "real/a.sh") != "#!kafka\necho a\n#> a\n" || !strings.Contains(stdout, "ok: 1 script") {
		t.Errorf("got %q, %v, %v, %v", stdout, linkErr, info.Mode(), left)
	}
}

func TestUpdateKeepsALaterSave(t *testing.T) {
	inFolder(t, map[string]string{"a.sh": "saved meanwhile"})
	if err := replaceUnchanged("a.sh", []byte("as read"), []byte("updated")); err == nil || contentOf(t, "a.sh") != "saved meanwhile" {
		t.Errorf("got %v and %q", err, contentOf(t, "a.sh"))
	}
}

func TestAWarningFailsOnlyAStrictCheck(t *testing.T) {
	inFolder(t, map[string]string{"a.md": "Prose.\n\n" + fenced("\necho a\n# > a")})
	const warning = "a.md:6: warning: this is not compared with any output: write it as #>\n"
	if stdout, _, status := call("", "check", "a.md"); status != 0 || stdout != warning+"ok: 1 script in 1 file\n" {
		t.Errorf("got %d and %q", status, stdout)
	}
	stdout, stderr, status := call("", "check", "--strict", "a.md")
	if status != 1 || stdout != warning || stderr != "kplay: 1 warning in 1 script\n" {
		t.Errorf("with --strict, got %d, %q and %q", status, stdout, stderr)
	}
}

func TestCheckFindsAMisspeltHeader(t *testing.T) {
	inFolder(t, map[string]string{
		"a.md": fenced("") + "```\n\n  #!Kafka\n```\n```text kafka-ignore\n#!Kafka\n```\n```\n# Kafka\n```\n", "b.sh": "#! kafka\n",
	})
	stdout, _, status := call("", "check", ".")
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	if status != 1 || len(lines) != 2 || !strings.HasPrefix(lines[0], "a.md:6: this is no header") || !strings.HasPrefix(lines[1], "b.sh:1: ") {
		t.Errorf("got %d and %q", status, stdout)
	}
}
