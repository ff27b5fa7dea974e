package main

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
	"kafka-playground/internal/journal"
)

const (
	teachers = `#!kafka name=a
kafka-topics.sh --bootstrap-server b:9092 --create --topic t
#: start
# 注文を送る。
#: goal end t = 1 | One
#: solution the secret
# A secret comment.
cat > f <<END
secret

#: hint 1 < 2
END
head -1 f | kcat -P -b b:9092 -t t && true
#>
#: hint Send one.
#: wrong
true secret

#: stage
#: drill Look
true
#: goal end t = 2
#: solution
echo secret | kcat -P -b b:9092 -t t`
	students = `#!kafka name=a
kafka-topics.sh --bootstrap-server b:9092 --create --topic t
#: start
# 注文を送る。
#: goal end t = 1 | One
#: hint Send one.

#: stage
#: drill Look
true
#: goal end t = 2`
)

func inMargin(margin, text string) string {
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin) + "\n"
}

// pageForms puts a script in each kind of page that the check reads.
func pageForms() map[string]func(string) string {
	fence := func(s string) string { return "```sh\n" + s + "\n```" }
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	return map[string]func(string) string{
		"fence.md":    func(s string) string { return "# Title\n\n" + fence(s) + "\n\nProse.  \n" },
		"indented.md": func(s string) string { return "Prose.\n\n" + inMargin("    ", s) + "\nProse.\n" },
		"list.md":     func(s string) string { return "- a\n\n" + inMargin("\t", fence(s)) + "\n" },
		"quote.mdx":   func(s string) string { return crlf(inMargin("> ", fence(s)) + "\n") },
		"note.md":     func(s string) string { return "!!! note\n\n" + inMargin("    ", fence(s)) + "\n" },
		"pre.html":    func(s string) string { return "<pre><code>" + course.EscapeHTML(s) + "\n</code></pre>\n" },
	}
}

func TestAHandoutLosesOnlyItsFixes(t *testing.T) {
	forms := pageForms()
	forms["plain.sh"] = func(s string) string { return s + "\n" }
	forms["windows.sh"] = func(s string) string { return "\ufeff" + strings.ReplaceAll(s+"\n", "\n", "\r\n") }
	forms["mac.sh"] = func(s string) string { return strings.ReplaceAll(s+"\n", "\n", "\r") }
	forms["wide.md"] = func(s string) string { return asUTF16(binary.LittleEndian, "\ufeff"+forms["quote.mdx"](s)) }
	for name, form := range forms {
		inFolder(t, map[string]string{name: form(teachers)})
		if stdout, stderr, status := call("", "handout", name); stdout != form(students) || stderr != "" || status != 0 {
			t.Errorf("%s: %d, %s\n%s", name, status, stderr, stdout)
		}
	}
	inFolder(t, map[string]string{"a.md": "<pre>" + course.EscapeHTML(teachers) + "</pre> after\n"})
	if stdout, _, _ := call("", "handout", "a.md"); stdout != "<pre>"+students+"\n</pre> after\n" {
		t.Errorf("the closing tag is lost: %s", stdout)
	}
}

// widgetsOf returns a page's scripts as its widgets have them, less their solutions.
func widgetsOf(t *testing.T, name, page string) (widgets []script.Script) {
	t.Helper()
	scripts := course.Scripts(source{name, true}.blocks(page))
	for _, text := range scripts {
		resolved, err := script.Resolve(text, scripts)
		must(t, err)
		s, err := script.Parse(resolved)
		must(t, err)
		for _, stage := range s.Exercise.Stages() {
			stage.Solution = ""
		}
		s.Setup = strings.ReplaceAll(s.Setup, "\n\nx=1", "\nx=1") // Grading ignores a blank line between commands.
		widgets = append(widgets, s)
	}
	return widgets
}

func TestAChainInAHandoutStartsWhereTheTeachersDoes(t *testing.T) {
	for _, second := range []string{
		"#!kafka name=b after=a\n# Look.\nsim get end t\n#: goal end t = 3\n#: solution\necho $'3' | kcat -P -b b:9092 -t t",
		"#!kafka name=b after=a\nx=1\n#: start\n#: goal end t = 2",
		"#!kafka name=b after=a\n\n# Look.\ntrue\n#: start",
		"#!kafka name=b after=a\n\nx=1\n#: start",
		"#!kafka name=b after=a",
	} {
		for name, form := range pageForms() {
			page := form(teachers) + form(second) + form("#!kafka after=b\ntrue")
			inFolder(t, map[string]string{name: page})
			stdout, stderr, status := call("", "handout", name)
			want := widgetsOf(t, name, page)
			if got := widgetsOf(t, name, stdout); len(want) != 3 || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: the handout has\n%+v\nand not\n%+v", name, got, want)
			}
			if status != 0 || strings.Contains(stdout, "#: solution") || !strings.Contains(stderr, "students can read them") {
				t.Errorf("%s: %d, %s\n%s", name, status, stderr, stdout)
			}
		}
	}
}

func TestALinkFromAHandoutIsGradedAgainstTheOriginal(t *testing.T) {
	const send = "echo 3 | kcat -P -b b:9092 -t t"
	page := pageForms()["fence.md"](teachers) + fenced(" name=b after=a\n#: goal end t = 3\n#: solution\n"+send)
	inFolder(t, map[string]string{"a.md": page})
	handout, _, _ := call("", "handout", "a.md")
	scripts := course.Scripts(course.Blocks(handout, false))
	text, err := script.Resolve(scripts[1], scripts)
	must(t, err)
	widget, err := script.Parse(text)
	must(t, err)

	h := journal.New(engine.DefaultSeed, text)
	p := h.NewPlayground()
	defer p.Close()
	p.Run("shell", widget.Setup)
	h.Start = journal.Moment{Inputs: 1, At: p.Now()}
	p.Run("shell", send)
	for _, entry := range p.Journal().Entries {
		h.Append(entry, journal.Unmarked)
	}
	h.Now, h.End = journal.Moment{Inputs: 2, At: p.Now()}, p.Now()
	stdout, stderr, _ := call("student-1,"+linkTo(t, h.Text()), "grade", "a.md", "-")
	if !strings.HasSuffix(stdout, "\nstudent-1,b,true,1,1,0,false,\n") {
		t.Errorf("got %s%s", stdout, stderr)
	}
}

func TestNoSolutionSlipsIntoAHandout(t *testing.T) {
	exercise := "\n#: goal end t = 1\n#: solution\nsecret"
	inFolder(t, map[string]string{
		"typo.md": fenced(strings.Replace(exercise, "solution", "soluton", 1)), "wide.md": fenced("\n#: goal end t = 1\n#：solution\nsecret"),
		"header.md": "```\n#!Kafka" + exercise + "\n```\n", "open.md": fenced("\ncat <<END" + exercise),
		"chain.md": fenced(" after=x" + exercise), "none.md": "Prose.", "latin.md": fenced("\necho caf\xe9"), "folder/a.md": "",
		"odd.md":    fenced("\ntrue\n#: solution\nsecret\n#: then Solved.\n#: goal end t = 1"),
		"hidden.md": fenced(exercise) + "<!--\n" + fenced(exercise) + "-->\n",
	})
	for path, want := range map[string]string{
		"typo.md": `typo.md:4: unknown directive "soluton"`, "wide.md": "wide.md:4: ", "header.md": "header.md:2: this is no header",
		"open.md": "open.md:3: ", "chain.md": "no script on this page has name=x", "none.md": "no script in none.md",
		"odd.md":   "odd.md:4: without its fixes",
		"latin.md": "line 3 is not UTF-8", "folder": "folder: is a directory", "missing.md": "missing.md: ",
	} {
		if stdout, stderr, status := call("", "handout", path); stdout != "" || status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: %d, %q, %q", path, status, stdout, stderr)
		}
	}
	if _, stderr, status := call("", "handout", "hidden.md"); status != 0 || !strings.HasPrefix(stderr, "hidden.md:11: warning: ") {
		t.Errorf("a script in a comment: %d, %q", status, stderr)
	}
}
