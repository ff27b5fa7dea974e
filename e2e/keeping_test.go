package e2e_test

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) reload() {
	b.run(chromedp.Reload())
	b.eval("el.ready", nil)
}

// second opens another tab of the same browser on the same site.
func (b *tab) second(query string) *tab {
	other := tabAt(b.TB, b.base)
	other.visit(query)
	other.eval("el.ready", nil)
	return other
}

func (b *tab) stdout(script string) (stdout string) {
	b.Helper()
	b.eval("(await el.run("+literal(script)+")).stdout", &stdout)
	return stdout
}

func (b *tab) fragment() string {
	b.Helper()
	var link string
	b.eval("el.link()", &link)
	fragment, ok := strings.CutPrefix(link, b.base+"index.html")
	if !ok || !strings.HasPrefix(fragment, "#j=1.") {
		b.Fatalf("the link is %s", link)
	}
	return fragment
}

// sendOne sends a value, and waits until it is saved.
func (b *tab) sendOne(value string) {
	b.Helper()
	b.fill("key", "order-1")
	b.fill("value", value)
	b.press("send")
	b.waitForText(".record", value)
	b.waitFor("Object.values(localStorage)", value)
}

func TestAReloadRestoresTheWork(t *testing.T) {
	b := open(t, "")
	b.next(1)
	b.sendOne("kept")
	b.press("pause")
	digest := b.stdout("sim digest")
	b.reload()
	b.waitForText(".progress", "4 of 11")
	if got := b.stdout("sim digest"); got != digest {
		t.Errorf("the digest was %s, and is %s", digest, got)
	}
	b.sendOne("more")
	b.waitFor("[localStorage.length, el.paused]", "1,true")

	b.press("reset")
	b.waitForEnds("3 3 2")
	b.click(".announcement [data-click=restore]")
	b.waitForEnds("3 5 2")
	b.reload()
	b.waitForEnds("3 5 2")
}

func TestALinkGivesTheSameDigestInAFreshBrowser(t *testing.T) {
	b := open(t, "")
	b.enter("sim consume --topic orders --group g --work 70ms & sim produce --topic orders --rate 20 -X linger.ms=400")
	b.waitForText(".groups", "Stable")
	b.press("send")
	b.waitForText(".tab.running", "producer")
	b.press("pause")
	b.press("share")
	b.waitFor("$('[name=link]').value", b.base+"index.html"+b.fragment())

	fresh := open(t, b.fragment()) // another origin, and so other storage
	fresh.waitForText(".announcement", "Opened from a link")
	fresh.wantStill()
	for _, script := range []string{"sim digest", "sleep 10; sim digest; sim audit --group g"} {
		if got, want := fresh.stdout(script), b.stdout(script); got != want || want == "" {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

func TestALinkOrASecondTabLeavesAWayBack(t *testing.T) {
	first := open(t, "")
	link := first.fragment()
	first.sendOne("mine")

	second := first.second("")
	second.waitForText(".record", "mine")
	second.press("undo")
	second.sendOne("second")
	first.reload()
	first.waitForText(".record", "mine")

	first.eval("void (location.hash = "+literal(link)+")", nil)
	first.waitForEnds("3 3 2")
	first.click(".announcement [data-click=restore]")
	first.waitForEnds("3 4 2")

	visitor := first.second(link)
	visitor.sendOne("theirs")
	visitor.reload()
	visitor.waitForText(".record", "theirs")
	visitor.press("options")
	visitor.click("#options [data-click=restore]:last-child")
	visitor.waitFor("/mine|second/.test($('.lanes')?.textContent)", "true")
	for _, value := range []string{"mine", "second", "theirs"} {
		visitor.waitFor("Object.values(localStorage)", value)
	}
}

func deflated(t *testing.T, text string) string {
	var data bytes.Buffer
	w, _ := flate.NewWriter(&data, flate.BestCompression) // the level is valid
	if _, err := w.Write([]byte(text)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return "#j=1." + base64.RawURLEncoding.EncodeToString(data.Bytes())
}

func TestABadLinkSaysWhy(t *testing.T) {
	b := open(t, "")
	good := b.fragment()
	b.sendOne("mine")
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
		b.eval("void (location.hash = "+literal(c[0])+")", nil)
		b.waitForText(".announcement", c[1])
		b.press("announce")
	}
	b.reload()
	b.click(".announcement [data-click=restore]")
	b.waitForText(".record", "mine")
}

func TestNothingHangsThePageOnEveryReload(t *testing.T) {
	b := open(t, "#s="+url.PathEscape("while true; do :; done\n#: start"))
	b.press("stop-travel")
	b.waitForText(".announcement", "Stopped")
	b.press("options")
	b.press("home")
	b.sendOne("mine")

	// What a page leaves behind if it dies while it opens saved work.
	b.eval("localStorage.setItem('kafka-playground:opening', history.state.work)", nil)
	other := b.second("")
	other.waitForText(".announcement", "did not finish opening")
	other.waitForEnds("3 3 2")
	other.click(".announcement [data-click=restore]")
	other.waitForText(".record", "mine")
}

func TestDamagedSavedWorkIsLeftAlone(t *testing.T) {
	b := open(t, "")
	b.eval("localStorage.setItem('kafka-playground:work:x', '{broken')", nil)
	b.reload()
	b.waitForText(".announcement", "saved work is damaged")
	b.sendOne("new")
	b.waitFor("localStorage.getItem('kafka-playground:work:x')", "{broken")
}

func TestFullStorageMakesRoomOrSaysSo(t *testing.T) {
	const fill = `(() => { for (let size = 1 << 22; size > 0; ) {
		try { localStorage.setItem("other" + Math.random(), "x".repeat(size)) } catch { size >>= 1 }
	} })()`
	b := open(t, "")
	b.eval(`[1, 2, 3, 4].forEach((n) => localStorage.setItem("kafka-playground:work:" + n, JSON.stringify({savedAt: n, text: "x".repeat(20000)})))`, nil)
	b.eval(fill, nil)
	b.sendOne("fits")
	const kept = "`[${[1, 2, 3, 4].filter((n) => localStorage['kafka-playground:work:' + n])}]`"
	b.waitFor(kept, "[2,3,4]")
	b.stdout(": " + strings.Repeat("x", 100_000))
	b.waitForText(".announcement", "storage is full")
	b.waitFor(kept, "[2,3,4]")
}

func TestUnavailableStorageIsNoError(t *testing.T) {
	b := newTab(t, nil)
	b.run(chromedp.ActionFunc(func(ctx context.Context) error {
		_, err := page.AddScriptToEvaluateOnNewDocument(
			`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }})`).Do(ctx)
		return err
	}))
	b.visit("")
	b.press("send")
	b.waitForText(".record", "order-6")
	b.press("options")
	b.pick("theme", 2)
	b.keys(kb.Escape)
	b.reload()
	b.waitForEnds("3 3 2")
}

func TestAWidgetStoresNothingButGivesALink(t *testing.T) {
	b := open(t, "")
	b.replaceElement("paused")
	digest := b.stdout("echo a | kcat -b localhost -P -t t; sim digest")
	link := b.fragment()
	b.reload()
	b.waitFor("`[${localStorage.length}]`", "[0]")
	if got := b.second(link).stdout("sim digest"); got != digest {
		t.Errorf("got %s, want %s", got, digest)
	}
}

func TestDownloadingTheCommands(t *testing.T) {
	b, folder := open(t, ""), t.TempDir()
	b.run(cdpbrowser.SetDownloadBehavior(cdpbrowser.SetDownloadBehaviorBehaviorAllow).WithDownloadPath(folder))
	b.stdout("sim produce --topic orders --count 2")
	b.press("share")
	b.waitFor("$('[name=link]').value", "#j=1.")
	b.press("download")
	b.waitForText(".skipped code", "sim produce --topic orders --count 2")
	var bash []byte
	for deadline := time.Now().Add(patience); len(bash) == 0 && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		bash, _ = os.ReadFile(filepath.Join(folder, "kafka-playground.sh")) // until it is there
	}
	if !bytes.Contains(bash, []byte("--create --topic orders --partitions 3\n")) {
		t.Errorf("the script is\n%s", bash)
	}
}

// Every later release must open these files, and show these records and offsets. Never change either.
func TestFrozenLinksAndSavedWork(t *testing.T) {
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
			data, err := os.ReadFile("testdata/frozen/" + c.file)
			if err != nil {
				t.Fatal(err)
			}
			var b *tab
			if text := strings.TrimSpace(string(data)); strings.HasSuffix(c.file, ".link") {
				b = open(t, text)
			} else {
				b = open(t, "")
				b.eval("localStorage.setItem('kafka-playground:work:frozen', "+literal(text)+")", nil)
				b.reload()
				b.waitForText(".whereabouts", "This is the past")
			}
			b.waitForEnds(c.ends)
			if got := b.stdout(c.script); got != c.want {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
	}
}
