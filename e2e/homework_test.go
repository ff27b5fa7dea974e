package e2e_test

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
	"kafka-playground/internal/sample"
)

const homework = `#!kafka name=week-1 view=log,terminal
# The shop needs a topic.
#: goal end orders = 2 | Send two orders
#: hint Use sim produce.
#: solution
sim produce --topic orders --count 2
`

// handIn presses the button, and returns the link once it is selected.
func handIn(b *browser.Tab) string {
	b.Helper()
	b.Press("hand-in")
	b.WaitTextContains(".homework", "Copied.")
	b.WaitFocus("homework")
	return b.String("$('[name=homework]').value")
}

// madeUpLink holds one command that was typed into the homework, and then a wait.
func madeUpLink(command string, wait time.Duration) string {
	h := journal.New(engine.DefaultSeed, homework)
	h.Append(engine.Entry{Input: engine.Input{Terminal: "shell", Text: command}}, journal.Action)
	h.End = wait
	h.Now = h.Last()
	return "https://example.org/index.html" + link.Fragment(h.Text())
}

func pasteInto(b *browser.Tab, id, text string) {
	b.Helper()
	b.Eval(`((field) => (field.focus(), field.select()))(document.getElementById("`+id+`"))`, nil)
	b.Paste(text)
}

func pickList(b *browser.Tab, content string) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "links.csv")
	must(b, os.WriteFile(path, []byte(content), 0o644))
	b.Do(chromedp.SetUploadFiles("#list [type=file]", []string{path}, chromedp.ByQuery))
}

func waitForFile(b *browser.Tab, path, want string) {
	b.Helper()
	b.Retry(func() error {
		if got, _ := os.ReadFile(path); string(got) != want {
			return fmt.Errorf("%s has %q, want %q", path, got, want)
		}
		return nil
	})
}

const (
	gradeRows   = "[...document.querySelectorAll('#rows tr')].map((r) => [...r.cells].map((c) => c.textContent).join('|')).join('\\n')"
	gradeStatus = "document.getElementById('status').textContent"
)

func TestHomeworkFromHandingInToTheCSV(t *testing.T) {
	host := openHost(t, `<iframe title="Kafka" sandbox="allow-scripts" width="700" height="560" src="`+html.EscapeString(embedding(homework))+`"></iframe>`, nil)
	frame := host.SandboxedFrame()
	frame.WaitReady()
	frame.Press("help")
	frame.Enter("sim produce --topic orders --count 2")
	frame.WaitText(".verdict", "Solved.")
	solved := handIn(frame)

	page := open(t, strings.TrimPrefix(embedding(homework), "embed.html"))
	page.Press("help")
	page.Press("help")
	unsolved := handIn(page)

	b := newTab(t, nil)
	folder := t.TempDir()
	b.Do(cdpbrowser.SetDownloadBehavior(cdpbrowser.SetDownloadBehaviorBehaviorAllow).WithDownloadPath(folder))
	b.Visit("embedding.html")
	b.ClickInPage("[data-text='frame.grade']")
	b.WaitUntil("document.getElementById('grade')?.onclick")
	pasteInto(b, "course-text", homework)
	b.WaitContains("document.querySelector('#course .report').textContent", "Exercises: week-1")
	b.ClickInPage("#handout")
	before, _, _ := strings.Cut(homework, "#: solution")
	waitForFile(b, filepath.Join(folder, "handout.sh"), before)

	pickList(b, "name,link\n\x8aw\x90\xb6,"+solved)
	b.WaitContains("document.querySelector('#list .report').textContent", "line 2 is not UTF-8")
	pickList(b, "name;link\r\n学生 1;"+solved+"\r\n=<b>2;"+unsolved+"\r\nstudent-3;"+solved[:len(solved)-30]+"\r\nstudent-4;\r\n")
	b.WaitContains("document.querySelector('#list .report').textContent", "Rows: 4")
	b.ClickInPage("#grade")
	b.WaitEqual(gradeStatus, "Rows: 4 · solved: 1 · with a problem: 2")
	const damaged = "damaged link: it may have been cut short when it was copied"
	b.Want(gradeRows, "学生 1|week-1|Solved|1 / 1|1|not seen||Open\n=<b>2|week-1|Not solved|0 / 1|1|seen||Open\n"+
		"student-3||Not graded||||"+damaged+"|Open\nstudent-4||Not graded||||no link|")
	loadAxe(b)
	audit(b, "the grades")
	b.ClickInPage("#save")
	waitForFile(b, filepath.Join(folder, "grades.csv"), "\uFEFFstudent,exercise,solved,goals_met,goals,hints,solution_seen,problem\n"+
		"学生 1,week-1,true,1,1,1,false,\n\"'=<b>2\",week-1,false,0,1,1,true,\n"+
		"student-3,,false,,,,,"+damaged+"\nstudent-4,,false,,,,,no link\n")

	b.Do(chromedp.Navigate(b.String("document.querySelector('#rows a').href")))
	b.WaitText(".verdict", "Solved.")
	b.WaitTextContains(".clues", "Use sim produce.")
}

func TestGradingStopsAndStartsAgain(t *testing.T) {
	good := madeUpLink("sim produce --topic orders --count 2", time.Minute)
	endless := madeUpLink("while true; do true; done", 1000*time.Hour)
	b := newTab(t, nil)
	b.Visit("grading.html")
	b.WaitUntil("document.getElementById('grade').onclick")
	if i := slices.IndexFunc(b.Requests(), func(url string) bool { return strings.Contains(url, "/worker.") }); i >= 0 {
		t.Errorf("the page fetched %s before it was needed", b.Requests()[i])
	}
	pasteInto(b, "course-text", homework)
	pasteInto(b, "list-text", "student-1\t"+good+"\n"+strings.Repeat("student-2\t"+endless+"\n", 99))
	b.ClickInPage("#grade")
	b.WaitContains(gradeRows, "student-1|week-1|Solved")
	b.ClickInPage("#grade")
	b.WaitContains(gradeStatus, "of 100. The CSV holds only these rows.")

	pasteInto(b, "list-text", "student-2 "+endless+"\nstudent-1 "+good)
	b.Want(gradeRows, "")
	b.ClickInPage("#grade")
	b.WaitEqual(gradeStatus, "Rows: 2 · solved: 1 · with a problem: 1")
	b.WantContains(gradeRows, "stopped at the limit on work")

	// Another language must not take the pasted texts away.
	b.Eval(`addEventListener("click", (event) => event.preventDefault())`, nil)
	b.ClickInPage(".languages [hreflang=ja]")
	b.Want(`document.querySelector(".languages [hreflang=ja]").target`, "_blank")
}

func TestHomeworkFitsEachScreen(t *testing.T) {
	list := "student-1," + madeUpLink("sim produce --topic orders --count 2", time.Minute) +
		"\n学生 2," + madeUpLink("true", time.Minute) + "\nstudent-3@a-rather-long-address.example.org,#j=1.AAAA\nstudent-4,"
	for _, look := range sample.Last([]struct {
		width, height int64
		lang          string
	}{{1280, 800, "en"}, {390, 1300, "ja"}, {900, 800, "ko"}}) {
		name := fmt.Sprintf("%d-%s", look.width, look.lang)
		fits := func(b *browser.Tab, state string) {
			b.Want("document.documentElement.scrollWidth <= innerWidth", "true")
			if *screenshots != "" {
				photograph(b, state+"-"+name)
			}
		}
		b := newTab(t, nil)
		b.Do(chromedp.EmulateViewport(look.width, look.height))
		b.Visit("grading.html?lang=" + look.lang)
		b.WaitUntil("document.getElementById('grade').onclick")
		fits(b, "grading-empty")
		pasteInto(b, "course-text", homework)
		pickList(b, list)
		b.ClickInPage("#grade")
		b.WaitUntil("!document.getElementById('save').hidden")
		fits(b, "grading")

		b.Do(chromedp.EmulateViewport(look.width, 560))
		b.Open(strings.Replace(embedding(homework), "#", "?lang="+look.lang+"#", 1))
		b.Press("help")
		b.Press("hand-in")
		b.WaitFocus("homework")
		waitInView(b, ".frame", "[name=homework]")
		fits(b, "hand-in")

		b.Do(chromedp.EmulateViewport(look.width, 800))
		b.Open("?lang=" + look.lang + strings.TrimPrefix(embedding(homework), "embed.html"))
		b.Press("hand-in")
		b.WaitFocus("homework")
		fits(b, "hand-in-page")
	}
}
