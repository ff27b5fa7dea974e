package e2e_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
)

const hinted = "#!kafka view=log,terminal\n" + topicsTool + `--create --partitions 3
#: start
# Send one order, and see where it goes. This caption is long enough to take several lines of a narrow frame.
#: ask Where to? | To every partition in turn | *To one partition | To the emptiest | Nowhere at all
sim produce --topic orders --entities 1 --count 3
#: then The key decides.
# The topic needs more room, since more consumers are to share its work than it has partitions.
#: goal partitions orders = 6 | Six partitions
#: goal end orders = 3 | No more orders
#: hint A topic can grow, but it can never shrink again.
#: hint The tool that created it can also alter it.
#: solution
` + topicsTool + `--alter --partitions 6
#: then Now six can share it.
`

// waitInGuide waits until some text is within what the guide shows of itself, and within the window.
func waitInGuide(b *browser.Tab, selector string) {
	b.Helper()
	waitInView(b, selector)
	b.WaitUntil(`((text, guide) => text.top >= guide.top && text.bottom <= guide.bottom + 1)(
		$(` + browser.Quote(selector) + `).getBoundingClientRect(), $(".guide").getBoundingClientRect())`)
}

func TestNewTextComesIntoViewInASmallFrame(t *testing.T) {
	for _, size := range [][2]int64{{360, 300}, {700, 420}} {
		b := newTab(t, nil)
		b.Do(chromedp.EmulateViewport(size[0], size[1]))
		b.Open(embedding(hinted))
		b.Press("answer")
		waitInGuide(b, ".verdict")
		b.Press("next")
		waitInGuide(b, ".caption")
		for _, shown := range []string{".clue", ".clue + .clue", ".solution pre"} {
			b.Press("help")
			waitInGuide(b, shown)
		}
		b.Enter(topicsTool + "--alter --partitions 6")
		waitInGuide(b, ".verdict")
	}
}

func TestACourseCanRelyOnTheEvents(t *testing.T) {
	const unnamed = "#!kafka\n" + topicsTool + "--create\n#: start\n#: goal end orders = 0 | Empty\n" +
		"#: goal partitions orders = 2 | Two\n#: hint Alter it."
	b := newTab(t, hostPage(block(unnamed)+block(strings.Replace(unnamed, "= 2", "= 3", 1)), nil))
	b.OnEachPage(`window.heard = []; for (const type of ["kafka-goal", "kafka-complete"])
		document.addEventListener(type, ({ detail }) => heard.push(detail))`)
	b.Open("host.html")
	b.WaitEqual("[heard.map((d) => d.text + d.met), new Set(heard.map((d) => d.id)).size]", "Emptytrue,Emptytrue,2")

	b.Press("help")
	b.Eval(`(async (widget, next = widget.nextSibling) => {
		widget.remove();
		await new Promise((done) => setTimeout(done)); // This runs after the timer that frees a removed element.
		next.before(widget);
	})(el)`, nil)
	b.Run(topicsTool + "--alter --partitions 2")
	b.WaitEqual("heard.slice(2).map((d) => d.text ?? d.hints)", "Two,1")
	b.Want("localStorage.length", "0")
}

// openExercise visits the first lesson, and uses its first exercise.
func openExercise(b *browser.Tab) {
	b.Helper()
	b.Visit("lessons/en/01-log.html")
	var index int
	b.Eval("[...document.querySelectorAll('kafka-playground')].findIndex((each) => each.dataset.exercise)", &index)
	b.Use(index)
	b.Eval("(el.scrollIntoView(), el.ready)", nil)
}

func TestAHalfDoneExerciseSurvivesAReloadAndBack(t *testing.T) {
	b := newTab(t, nil)
	openExercise(b)
	b.Enter("echo my work")
	b.Press("help")
	wantWork := func() {
		b.Helper()
		b.Eval("(el.scrollIntoView(), el.ready)", nil)
		b.WaitTextContains(".stdout", "my work")
		b.WaitEqual("$$('.clue').length", "1")
	}
	b.Reload()
	wantWork()
	b.Visit("lessons/en/index.html")
	b.Eval("history.back()", nil)
	b.WaitUntil("el")
	wantWork()

	b.Click(".masthead [data-click=reset]")
	b.Reload()
	b.WaitEqual("[$('.rows').textContent.includes('my work'), $$('.clue').length]", "false,1")
}

func TestAnExerciseOutlivesItsStorage(t *testing.T) {
	chromium.Parallel(t)
	for name, trouble := range map[string]string{
		"damaged": `Storage.prototype.getItem = (key) => key.includes("exercise:") ? "kafka-playground 2\nrul" : null`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, nil)
			b.OnEachPage(trouble)
			openExercise(b)
			finishWidget(b)
			b.Eval("dispatchEvent(new Event('pagehide'))", nil)
			b.WaitUntil(isSolved)
		})
	}
}

func TestAnExerciseThatIsFinishedInThePlaygroundIsRecorded(t *testing.T) {
	b := newTab(t, nil)
	openExercise(b)
	name, link := b.String("el.dataset.exercise"), b.String("el.link()")

	// Someone else's script of the same name is not ours.
	other := b.OpenAnother("#s=" + url.PathEscape("#!kafka name="+name+"\n#: goal partitions t = 1"))
	other.Run("sim produce --topic t --count 1")
	other.WaitUntil(isSolved)
	other.Want("localStorage.getItem('kafka-playground:solved:"+name+"')", "null")

	page := b.OpenAnother(strings.TrimPrefix(link, b.Base))
	page.WaitUntil("$('.exercise')")
	finishWidget(page)
	b.WaitEqual(marks, "Finished with the solution")

	// Solving it with no look at the solution earns the better mark, which then stays.
	complete := func(solution string) {
		b.Eval("el.dispatchEvent(new CustomEvent('kafka-complete', { bubbles: true, detail: "+
			"{ name: el.dataset.exercise, hints: 0, solution: "+solution+" } }))", nil)
	}
	complete("false")
	complete("true")
	b.Want(marks, "✓ Solved")
}
