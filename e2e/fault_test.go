package e2e_test

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// faults are bugs for the compiler to put at the start of a function, by file and signature.
var faults = [][3]string{
	{"engine/internal/shell/call.go", "callCommand(args []string, last bool) {", `if args[0] == "explode" { _ = args[99] }`},
	{"wasm/internal/ui/view.go", "View() *h.Node {", `if m.cluster().Topic("unseen").Name != "" { panic("a view") }`},
}

// useFaultySite serves a build with the faults until the test ends.
func useFaultySite(t *testing.T) {
	folder, replaced := t.TempDir(), map[string]string{}
	write := func(name string, data []byte) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for _, fault := range faults {
		source, err := os.ReadFile("../" + fault[0])
		if err != nil || !strings.Contains(string(source), fault[1]) {
			t.Fatalf("%s lacks %s: %v", fault[0], fault[1], err)
		}
		replaced[fault[0]] = write(filepath.Base(fault[0]), []byte(strings.Replace(string(source), fault[1], fault[1]+fault[2], 1)))
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replaced}) // strings cannot fail
	sound := siteFolder
	t.Cleanup(func() { siteFolder = sound })
	siteFolder = filepath.Join(folder, "site")
	if err := buildSite(siteFolder, "GOFLAGS="+os.Getenv("GOFLAGS")+" -overlay="+write("overlay.json", overlay)); err != nil {
		t.Fatal(err)
	}
}

// faultLink returns the fragment of the link that a fault offers.
func (b *tab) faultLink() (fragment string) {
	b.Helper()
	b.waitFor("$('.fault input')?.value", "index.html#j=1.")
	b.eval("new URL($('.fault input').value).hash", &fragment)
	return fragment
}

func TestAPanicIsCaught(t *testing.T) {
	useFaultySite(t)
	const cause = "index out of range [99]"

	t.Run("in a command, and in the replay of its link", func(t *testing.T) {
		b := open(t, "")
		b.sendOne("mine")
		b.click("[data-click=tab]")
		b.enter("sleep 2; echo a | explode")
		b.waitForText(".fault", cause)
		b.waitForText(".fault", "sleep 2; echo a | explode")
		link := b.faultLink()
		b.eval("void document.addEventListener('copy', () => window.copied = String(getSelection()))", nil)
		b.press("copy-link")
		b.waitForText(".fault [role=status]", "Copied")
		b.waitFor("window.copied", link)

		other := b.second("?lang=ja" + link)
		other.waitForText(".fault", "内部エラー")
		other.waitForText(".fault", cause)
		other.press("undo")
		other.waitForText(".record", "mine")

		b.reload()
		b.waitForText(".fault", cause)
		b.press("undo")
		b.sendOne("next")
		b.waitForEnds("3 5 2")
		b.reload()
		b.waitForEnds("3 5 2")
	})

	t.Run("in a view", func(t *testing.T) {
		b := open(t, "")
		b.enter("sim produce --topic unseen --count 1")
		b.waitForText(".fault", "a view")
		other := b.second(b.faultLink())
		other.waitForText(".fault", "a view")
		other.press("reset")
		other.waitForEnds("3 3 2")
	})

	t.Run("in a script's setup", func(t *testing.T) {
		b := open(t, "#s="+url.PathEscape("explode\n#: start"))
		b.waitForText(".fault", cause)
		b.waitFor("$$('.ways button').map((e) => e.dataset.click)", "reset,home")
		b.press("reset")
		b.waitForText(".fault", cause)
		b.press("home")
		b.waitForEnds("3 3 2")
	})

	t.Run("in one widget of several", func(t *testing.T) {
		b := openHost(t, block("#!kafka view=terminal")+block("#!kafka view=terminal"), nil)
		b.stdout("x=kept")
		var before int
		b.eval("$('.app').usage().goroutines", &before)
		b.waitFor("await el.run('sleep 99 & sleep 99 & explode').catch(String)", "internal error: runtime error: "+cause)
		b.waitFor("await el.run('true').catch(String)", "internal error")
		b.waitFor("$('.app').usage().goroutines - "+strconv.Itoa(before)+" <= 0", "true")
		link := b.faultLink()
		b.use(1)
		b.waitFor("(await el.run('echo alive')).stdout", "alive")
		b.use(0)
		b.press("undo")
		b.waitFor("(await el.run('echo $x')).stdout", "kept")

		b.visit("embedding.html" + link)
		b.waitFor("document.querySelector('#notice').textContent", cause)
	})
}
