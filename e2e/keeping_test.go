package e2e_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"
	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

// fragment returns the "#j=" part of the playground's link.
func fragment(b *browser.Tab) string {
	b.Helper()
	link := b.String("el.link()")
	fragment, ok := strings.CutPrefix(link, b.Base+"index.html")
	if !ok || !strings.HasPrefix(fragment, "#j=1.") {
		b.Fatalf("the link is %s", link)
	}
	return fragment
}

// sendOne sends a value, and waits until it is saved.
func sendOne(b *browser.Tab, value string) {
	b.Helper()
	b.Fill("key", "order-1")
	b.Fill("value", value)
	b.Press("send")
	b.WaitTextContains(".stored", value)
	waitSaved(b, value)
}

// waitSaved looks for the whole line that sendOne types, since the value alone may also be a word of the lab.
func waitSaved(b *browser.Tab, value string) {
	b.Helper()
	b.WaitContains("Object.values(localStorage)", `order-1\\t`+value) // The tab is escaped in the journal, and again in JSON.
}

func TestAReloadRestoresTheWork(t *testing.T) {
	b := open(t, "")
	b.Next(1)
	sendOne(b, "kept")
	b.Press("pause")
	digest := b.Run("sim digest").Stdout
	b.Reload()
	b.WaitText(".progress", "2 of 9")
	if got := b.Run("sim digest").Stdout; got != digest {
		t.Errorf("the digest was %s, and is %s", digest, got)
	}
	sendOne(b, "more")
	b.WaitEqual("[localStorage.length, el.paused]", "1,true")

	b.Press("reset")
	b.WaitEnds("3 3 2")
	b.Click(".announcement [data-click=restore]")
	b.WaitEnds("3 5 2")
	b.Reload()
	b.WaitEnds("3 5 2")
}

func TestALinkGivesTheSameDigestInAFreshBrowser(t *testing.T) {
	b := open(t, "")
	b.Enter("sim consume --topic orders --group g --work 70ms & sim produce --topic orders --rate 20 -X linger.ms=400")
	b.WaitTextContains(".team", "Stable")
	b.Press("send")
	b.WaitTextContains(".tab.running", "producer")
	b.Press("pause")
	b.Press("share")
	b.WaitEqual("$('[name=link]').value", b.Base+"index.html"+fragment(b))

	fresh := open(t, fragment(b)) // It has another origin, and so other storage.
	fresh.WaitTextContains(".announcement", "Opened from a link")
	fresh.WantClockStopped()
	for _, script := range []string{"sim digest", "sleep 10; sim digest; sim audit --group g"} {
		if got, want := fresh.Run(script).Stdout, b.Run(script).Stdout; got != want || want == "" {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

func TestALinkOrASecondTabLeavesAWayBack(t *testing.T) {
	first := open(t, "")
	link := fragment(first)
	sendOne(first, "mine")

	second := first.OpenAnother("")
	second.WaitTextContains(".stored", "mine")
	second.Press("undo")
	sendOne(second, "second")
	first.Reload()
	first.WaitTextContains(".stored", "mine")

	first.Eval("void (location.hash = "+browser.Quote(link)+")", nil)
	first.WaitEnds("3 3 2")
	first.Click(".announcement [data-click=restore]")
	first.WaitEnds("3 4 2")

	visitor := first.OpenAnother(link)
	sendOne(visitor, "theirs")
	visitor.Reload()
	visitor.WaitTextContains(".stored", "theirs")
	visitor.Press("options")
	visitor.Click("#options [data-click=restore]:last-child")
	visitor.WaitUntil("/mine|second/.test($('.partitions')?.textContent)")
	for _, value := range []string{"mine", "second", "theirs"} {
		waitSaved(visitor, value)
	}
}

// deflated returns the fragment of a link that holds any text.
func deflated(t *testing.T, text string) string {
	var data bytes.Buffer
	w, _ := flate.NewWriter(&data, flate.BestCompression) // The level is valid.
	_, err := w.Write([]byte(text))
	must(t, errors.Join(err, w.Close()))
	return "#j=1." + base64.RawURLEncoding.EncodeToString(data.Bytes())
}

func TestABadLinkSaysWhy(t *testing.T) {
	b := open(t, "")
	good := fragment(b)
	sendOne(b, "mine")
	for _, c := range [][2]string{
		{good[:len(good)-20], "damaged"},
		{"#j=2.anything", "newer version"},
		{"#j=1.!", "damaged"},
		{deflated(t, strings.Repeat("x", 2<<20+1)), "2 MiB"},
		{deflated(t, strings.Repeat("x", 2<<20)), "damaged"},
		{deflated(t, strings.Repeat("x", 100<<20)), "2 MiB"},
		{"#s=%E6", "damaged"},
		{"#s=" + url.PathEscape("#!kafka seed=x"), "line 1: seed="},
	} {
		b.Eval("void (location.hash = "+browser.Quote(c[0])+")", nil)
		b.WaitTextContains(".announcement", c[1])
		b.Press("announce")
	}
	b.Reload()
	b.Click(".announcement [data-click=restore]")
	b.WaitTextContains(".stored", "mine")
}

func TestNothingHangsThePageOnEveryReload(t *testing.T) {
	// One loop may reach the limit of work before the element is ready. Each step has that limit anew.
	b := open(t, "#s="+url.PathEscape(strings.Repeat("# Loop\nwhile true; do :; done\n", 20)+"#: start"))
	b.Press("stop-travel")
	b.WaitTextContains(".announcement", "Stopped")
	b.Press("options")
	b.Press("home")
	sendOne(b, "mine")

	// What a page leaves behind if it dies while it opens saved work.
	b.Eval("localStorage.setItem('kafka-playground:opening', history.state.work)", nil)
	other := b.OpenAnother("")
	other.WaitTextContains(".announcement", "did not finish opening")
	other.WaitEnds("3 3 2")
	other.Click(".announcement [data-click=restore]")
	other.WaitTextContains(".stored", "mine")
}

// savedWork returns a slot's value. Its history has the given lines, and then one more after some seconds.
func savedWork(seconds int64, lines ...string) string {
	end := seconds * 1e9
	text := fmt.Sprintf("kafka-playground 1\nseed 1\nscript \"\"\nstart 0 0\nnow %d %d\nend %d\n", len(lines)+1, end, end)
	for i, line := range lines {
		text += fmt.Sprintf("action 0 line \"shell %d\" %q\n", i+2, line)
	}
	text += fmt.Sprintf("action %d line \"shell\" \"echo later-work\"\n", end)
	text += fmt.Sprintf("check %016x\n", xxhash.Sum64String(text))
	return `{"savedAt": 1, "text": ` + browser.Quote(text) + "}"
}

// saveACentury gives the tab work whose replay never ends in a test's time.
func saveACentury(b *browser.Tab) {
	b.Helper()
	work := savedWork(3_155_673_600,
		"kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders", "while sleep 1; do :; done")
	b.Eval("localStorage.setItem('kafka-playground:work:long', "+browser.Quote(work)+")", nil)
	b.Eval("history.replaceState({work: 'long'}, '')", nil)
}

func wantAskedToStay(b *browser.Tab, want int) {
	b.Helper()
	if got := b.AskedToStay(); got != want {
		b.Errorf("the browser has asked the reader to stay %d times, want %d", got, want)
	}
}

func TestPressesWaitForAReplayButStopDoesNot(t *testing.T) {
	b, release := withoutEngine(t, "index.html", 1366)
	saveACentury(b)
	b.Visit("index.html")
	b.WaitUntil("$('.boot.loading')")
	b.Press("send")
	release() // The element is ready while the replay goes on.
	b.Want("$('.picture').textContent", "Simulating…")
	b.Enter("echo second")
	b.Press("stop-travel")
	b.WaitTextContains(".stored", "order-6")
	b.WaitUntil(`Object.values(localStorage).some((work) => /console-producer[^]*echo second/.test(work))`)

	saveACentury(b)
	// The element never becomes ready by itself, so only a Stop that does not wait for that can end the replay.
	b.OnEachPage(`{ const set = setTimeout; setTimeout = (call, ms) => ms === 3000 ? 0 : set(call, ms) }`)
	b.Visit("index.html")
	b.Press("stop-travel")
	b.WaitTextContains(".announcement", "Stopped")
}

func TestBackReturnsFromALinkThatWasEdited(t *testing.T) {
	b := open(t, "")
	link := fragment(b)
	sendOne(b, "mine")
	b.Eval("void (location.hash = "+browser.Quote(link)+")", nil)
	b.WaitEnds("3 3 2")
	sendOne(b, "theirs")
	b.Eval("history.back()", nil)
	b.WaitTextContains(".stored", "mine")
	b.Eval("history.forward()", nil)
	b.WaitTextContains(".stored", "theirs")
}

func TestOnAPhoneTheWarningLeavesTheStepsAndThePromptFree(t *testing.T) {
	b := newTab(t, nil)
	b.OnEachPage(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	b.Do(chromedp.EmulateViewport(390, 600))
	b.Open("")
	b.Next(1)
	b.WaitTextContains(".unsaved", "not being saved")
	const box = "((s) => $(s).getBoundingClientRect())"
	for _, y := range []string{"0", "300", "1e5"} {
		b.Eval("scrollTo(0, "+y+")", nil)
		b.Want(box+"('.unsaved').top > "+box+"('.lab').bottom && "+box+"('.unsaved').bottom <= innerHeight + 1", "true")
	}
	b.Want(box+"('.unsaved').top >= "+box+"('.entry').bottom", "true")
}

func TestALongReplayCanBeReloadedAndStopped(t *testing.T) {
	b := open(t, "")
	saveACentury(b)
	b.Reload()
	b.WaitUntil("$('[data-click=stop-travel]')")
	b.Enter("echo waiting")
	b.Reload()
	wantAskedToStay(b, 1)
	b.Press("stop-travel")
	b.WaitTextContains(".announcement", "Stopped")
	b.Enter("echo after-stop")
	b.WaitTextContains(".announcement", "What came later is kept")
	b.WaitContains("Object.values(localStorage)", "after-stop")
	b.WantContains("Object.values(localStorage)", "later-work")
}

// Only a browser shows what its DecompressionStream makes of text after the data.
func TestALinkOpensAfterMail(t *testing.T) {
	b := open(t, "")
	sendOne(b, "mailed")
	good := fragment(b)
	for _, link := range []string{good + ").", good + "에서", good + "_ thanks", good[:60] + " > " + good[60:], "#j%3D" + good[3:]} {
		b.Eval("void (location.hash = "+browser.Quote(link)+")", nil)
		b.WaitTextContains(".announcement", "Opened from a link")
		b.Press("announce")
	}
	b.Visit("embed.html" + good + "_。")
	b.WaitTextContains(".app", "mailed")
	b.Visit("embedding.html#s%3Decho%20a%20%3e%20 > f/10.end).")
	b.WaitEqual("document.querySelector('textarea').value", "echo a > f")
}

func TestDamagedSavedWorkIsLeftAlone(t *testing.T) {
	b := open(t, "")
	b.Eval("localStorage.setItem('kafka-playground:work:x', '{broken')", nil)
	b.Reload()
	b.WaitTextContains(".announcement", "saved work is damaged")
	sendOne(b, "new")
	b.Want("localStorage.getItem('kafka-playground:work:x')", "{broken")
}

func TestFullStorageMakesRoomOrSaysSo(t *testing.T) {
	const fill = `(() => { for (let size = 1 << 22; size > 0; ) {
		try { localStorage.setItem("other" + Math.random(), "x".repeat(size)) } catch { size >>= 1 }
	} })()`
	b := open(t, "")
	b.Eval(`[1, 2, 3, 4].forEach((n) => localStorage.setItem("kafka-playground:work:" + n, JSON.stringify({savedAt: n, text: "x".repeat(20000)})))`, nil)
	b.Eval(fill, nil)
	sendOne(b, "fits")
	const kept = "[1, 2, 3, 4].filter((n) => localStorage['kafka-playground:work:' + n])"
	b.Want(kept, "2,3,4")
	b.Run(": " + strings.Repeat("x", 100_000))
	b.WaitTextContains(".announcement", "storage is full")
	b.Want(kept, "2,3,4")
}

func TestUnavailableStorageIsNoError(t *testing.T) {
	b := newTab(t, nil)
	b.OnEachPage(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }})`)
	b.Visit("")
	b.Press("send")
	b.WaitText(".stored", "order-6created3")
	b.WaitTextContains(".unsaved", "not being saved")
	b.Press("options")
	b.Pick("theme", 2)
	b.Keys(kb.Escape)
	b.Reload()
	b.WaitEnds("3 3 2")
}

func TestAWidgetStoresNothingButGivesALink(t *testing.T) {
	b := open(t, "")
	b.ReplaceElement("paused")
	digest := b.Run("echo a | kcat -b localhost -P -t t; sim digest").Stdout
	link := fragment(b)
	b.Reload()
	b.WaitIdle()
	b.Want("localStorage.length", "0")
	if got := b.OpenAnother(link).Run("sim digest").Stdout; got != digest {
		t.Errorf("got %s, want %s", got, digest)
	}
}

func TestDownloadingTheCommands(t *testing.T) {
	b, folder := open(t, ""), t.TempDir()
	b.Do(cdpbrowser.SetDownloadBehavior(cdpbrowser.SetDownloadBehaviorBehaviorAllow).WithDownloadPath(folder))
	b.Run("sim produce --topic orders --count 2")
	b.Press("share")
	b.WaitContains("$('[name=link]').value", "#j=1.")
	b.Press("download")
	b.WaitText(".skipped code", "sim produce --topic orders --count 2")
	var bash []byte
	b.Retry(func() (err error) {
		bash, err = os.ReadFile(filepath.Join(folder, "kafka-playground.sh"))
		if err == nil && len(bash) == 0 {
			err = errors.New("the file is empty")
		}
		return err
	})
	if !bytes.Contains(bash, []byte("--create --topic orders --partitions 3\n")) {
		t.Errorf("the script is\n%s", bash)
	}
}

// Every later release must open these files, and show these records and offsets. Never change either.
func TestFrozenLinksAndSavedWork(t *testing.T) {
	chromium.Parallel(t)
	const (
		records = `kcat -b localhost -C -e -q -t orders -f '%p/%o %k=%s\n' | sort | tr '\n' ,; `
		lab     = "0/0 order-2=created,0/1 order-3=created,0/2 order-2=paid,1/0 order-1=created,1/1 order-1=paid,1/2 order-1=shipped,"
	)
	commits := func(group string, partitions string) string {
		return "for p in " + partitions + "; do sim get committed " + group + " orders $p; done; "
	}
	for _, c := range []struct{ file, ends, script, want string }{
		{
			"lab.link", "3 3 4 2 1 0", commits("order-svc", "0 1 2") + commits("analytics", "0 1 2") + records,
			"3\n3\n2\n0\n1\n2\n" + lab + "2/0 order-4=created,2/1 order-5=created,2/2 order-4=paid,2/3 order-5=paid," +
				"3/0 order-2=shipped,3/1 order-3=paid,4/0 order-1=delivered,",
		},
		{"inputs.link", "2 1", commits("g", "0 1") + records, "1\n1\n" + `0/0 order-1=<b>"x"\,0/1 order-1=late,1/0 注文-1=発送 😀,`},
		{"running.link", "4 3", commits("g", "0 1") + "sim get members g; sleep 5; sim get end orders", "1\n2\n1\n17\n"},
		{"script.link", "1", records, "0/0 注文=a+b,"},
		{"past.json", "3 4 2", commits("order-svc", "0 1 2") + records, "3\n3\n2\n" + lab + "1/3 order-1=kept,2/0 order-4=created,2/1 order-5=created,"},
	} {
		t.Run(c.file, func(t *testing.T) {
			data := readFile(t, "testdata/frozen", c.file)
			var b *browser.Tab
			if text := strings.TrimSpace(string(data)); strings.HasSuffix(c.file, ".link") {
				b = open(t, text)
			} else {
				b = open(t, "")
				b.Eval("localStorage.setItem('kafka-playground:work:frozen', "+browser.Quote(text)+")", nil)
				b.Reload()
				b.WaitTextContains(".whereabouts", "This is the past")
			}
			b.WaitEnds(c.ends)
			if got := b.Run(c.script).Stdout; got != c.want {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
	}
}
