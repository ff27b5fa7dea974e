package e2e_test

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/e2e/browser"
)

// faults are bugs for the compiler to put at the start of a function, by file and signature.
var faults = [][3]string{
	{"engine/internal/shell/call.go", "callCommand(args []string, last bool) {", `if args[0] == "explode" { _ = args[99] }`},
	{"wasm/internal/ui/view.go", "View() *h.Node {", `if m.cluster().Topic("unseen").Name != "" { panic("a view") }`},
}

// buildFaultySite builds the site with the faults, and returns its folder.
func buildFaultySite(t *testing.T) string {
	folder, replaced := t.TempDir(), map[string]string{}
	write := func(name string, data []byte) string {
		path := filepath.Join(folder, name)
		must(t, os.WriteFile(path, data, 0o600))
		return path
	}
	for _, fault := range faults {
		source := string(readFile(t, "..", fault[0]))
		if !strings.Contains(source, fault[1]) {
			t.Fatalf("%s lacks %s", fault[0], fault[1])
		}
		replaced[fault[0]] = write(filepath.Base(fault[0]), []byte(strings.Replace(source, fault[1], fault[1]+fault[2], 1)))
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replaced}) // Strings cannot fail.
	flags := "GOFLAGS=" + os.Getenv("GOFLAGS") + " -overlay=" + write("overlay.json", overlay)
	site := filepath.Join(folder, "site")
	_, err := inRoot([]string{flags}, "go", "run", "./cmd/build", "-out", site)
	must(t, err)
	return site
}

// faultLink returns the fragment of the link that a fault offers.
func faultLink(b *browser.Tab) (fragment string) {
	b.Helper()
	b.WaitContains("$('.fault input')?.value", "index.html#j=1.")
	b.Eval("new URL($('.fault input').value).hash", &fragment)
	return fragment
}

func TestAPanicIsCaught(t *testing.T) {
	chromium.Parallel(t)
	faulty := buildFaultySite(t)
	const cause = "index out of range [99]"

	t.Run("in a command, and in the replay of its link", func(t *testing.T) {
		b := serveFolder(t, faulty, nil).Open("")
		sendOne(b, "mine")
		b.Click("[data-click=tab]")
		b.Enter("sleep 2; echo a | explode")
		b.WaitTextContains(".fault", cause)
		b.WaitTextContains(".fault", "sleep 2; echo a | explode")
		link := faultLink(b)
		b.Eval("void document.addEventListener('copy', () => window.copied = String(getSelection()))", nil)
		b.Press("copy-link")
		b.WaitTextContains(".fault [role=status]", "Copied")
		b.WaitContains("window.copied", link)

		other := b.OpenAnother("?lang=ja" + link)
		other.WaitTextContains(".fault", "内部エラー")
		other.WaitTextContains(".fault", cause)
		other.Press("undo")
		other.WaitTextContains(".stored", "mine")

		b.Reload()
		b.WaitTextContains(".fault", cause)
		b.Press("undo")
		sendOne(b, "next")
		b.WaitEnds("3 5 2")
		b.Reload()
		b.WaitEnds("3 5 2")
	})

	t.Run("in a view", func(t *testing.T) {
		b := serveFolder(t, faulty, nil).Open("")
		b.Enter("sim produce --topic unseen --count 1")
		b.WaitTextContains(".fault", "a view")
		other := b.OpenAnother(faultLink(b))
		other.WaitTextContains(".fault", "a view")
		other.Press("reset")
		other.WaitEnds("3 3 2")
	})

	t.Run("in a script's setup", func(t *testing.T) {
		b := serveFolder(t, faulty, nil).Open("#s=" + url.PathEscape("explode\n#: start"))
		b.WaitTextContains(".fault", cause)
		b.WaitEqual("$$('.ways button').map((e) => e.dataset.click)", "reset,home,copy-link")
		b.Press("reset")
		b.WaitTextContains(".fault", cause)
		b.Press("home")
		b.WaitEnds("3 3 2")
	})

	t.Run("in one widget of several", func(t *testing.T) {
		b := serveFolder(t, faulty, hostPage(block("#!kafka view=terminal")+block("#!kafka view=terminal"), nil)).Open("host.html")
		b.Run("x=kept")
		var before int
		b.Eval("$('.app').usage().goroutines", &before)
		b.WantContains("el.run('sleep 99 & sleep 99 & explode').catch(String)", "internal error: runtime error: "+cause)
		b.WantContains("el.run('true').catch(String)", "internal error")
		b.WaitUntil("$('.app').usage().goroutines <= " + strconv.Itoa(before))
		link := faultLink(b)
		b.Use(1)
		b.Want("(await el.run('echo alive')).stdout", "alive\n")
		b.Use(0)
		b.Press("undo")
		b.Want("(await el.run('echo $x')).stdout", "kept\n")

		b.Visit("embedding.html" + link)
		b.WaitTextContains(".fault", cause)
		b.WaitContains("document.querySelector('#verdict').textContent", "could not")
	})
}
