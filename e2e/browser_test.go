// Package e2e_test drives the built site in Chromium, with real clicks and keys.
package e2e_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

const (
	subPath   = "/courses/kafka/"
	strictCSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
	patience  = time.Minute
)

var (
	siteFolder string
	browser    context.Context
)

func TestMain(m *testing.M) {
	if err := runWithSiteAndBrowser(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithSiteAndBrowser(m *testing.M) (err error) {
	if siteFolder, err = os.MkdirTemp("", "site"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(siteFolder) }()
	if err := buildSite(siteFolder); err != nil {
		return err
	}

	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chrome/headless_shell"), chromedp.NoSandbox, chromedp.Flag("accept-lang", "en-US"), chromedp.WSURLReadTimeout(patience))...)
	defer stop()
	browser, stop = chromedp.NewContext(allocator, chromedp.WithErrorf(reportProtocolError))
	defer stop()
	if err := chromedp.Run(browser); err != nil {
		return err
	}
	m.Run() // the test binary exits with its result
	return nil
}

func buildSite(folder string, environment ...string) error {
	build := exec.Command("go", "run", "./cmd/build", "-out", folder)
	build.Dir, build.Env = "..", append(os.Environ(), environment...)
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}

// reportProtocolError leaves out the event of a popover, which chromedp does not know.
func reportProtocolError(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !strings.Contains(text, "EventTopLayerElementsUpdated") {
		fmt.Fprintln(os.Stderr, text)
	}
}

// tab is a browser tab with a server of its own.
type tab struct {
	testing.TB
	ctx  context.Context
	base string
	// element is an expression for the element in use, unless that is the page's first.
	element string

	mutex sync.Mutex
	// complaints are console errors, policy violations and requests to other origins.
	complaints []string
	// friend is another origin that the tab may ask.
	friend string
}

// newTab serves the site from a sub-path under a strict policy. The test fails
// on any complaint. serveWasm, if not nil, stands between the wasm and the tab.
func newTab(t testing.TB, serveWasm func(w http.ResponseWriter, serve func())) *tab {
	return newTabBehind(t, func(w http.ResponseWriter, r *http.Request, serve func()) {
		if serveWasm != nil && strings.HasSuffix(r.URL.Path, ".wasm") {
			serveWasm(w, serve)
		} else {
			serve()
		}
	})
}

// newTabBehind lets a handler stand between every file and the tab.
func newTabBehind(t testing.TB, handle func(w http.ResponseWriter, r *http.Request, serve func())) *tab {
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(siteFolder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strictCSP)
		handle(w, r, func() { files.ServeHTTP(w, r) })
	}))
	t.Cleanup(server.Close)
	b := tabAt(t, server.URL+subPath)
	// An earlier test's server may have had this port, and so this origin.
	b.run(storage.ClearDataForOrigin(server.URL, "local_storage"))
	return b
}

// tabAt opens a blank tab for a site. Tabs of one site share their storage.
func tabAt(t testing.TB, base string) *tab {
	ctx, closeTab := chromedp.NewContext(browser)
	b := &tab{TB: t, ctx: ctx, base: base}
	t.Cleanup(func() {
		closeTab()
		for _, complaint := range b.takeComplaints() {
			t.Error(complaint)
		}
	})
	chromedp.ListenTarget(ctx, b.hear)
	if err := chromedp.Run(ctx); err != nil { // opens the tab, which a timeout would close again
		t.Fatal(err)
	}
	b.run(chromedp.EmulateViewport(1366, 768), emulation.SetFocusEmulationEnabled(true))
	return b
}

// open returns a tab in which the main page is ready.
func open(t testing.TB, query string) *tab {
	b := newTab(t, nil)
	b.visit(query)
	b.eval("el.ready", nil)
	return b
}

func (b *tab) visit(query string) { b.run(chromedp.Navigate(b.base + query)) }

func (b *tab) hear(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, e.ExceptionDetails.Error())
	case *runtime.EventConsoleAPICalled:
		args, _ := json.Marshal(e.Args)
		b.complaints = append(b.complaints, "console: "+string(args))
	case *log.EventEntryAdded:
		if e.Entry.Level == log.LevelError {
			b.complaints = append(b.complaints, e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; !strings.HasPrefix(url, b.base) && !strings.HasPrefix(url, cmp.Or(b.friend, "data:")) {
			b.complaints = append(b.complaints, "a request outside the site: "+e.Request.URL)
		}
	}
}

func (b *tab) takeComplaints() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	complaints := b.complaints
	b.complaints = nil
	return complaints
}

func (b *tab) run(actions ...chromedp.Action) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Run(ctx, actions...); err != nil {
		b.Fatal(errors.Join(err, errors.New(strings.Join(b.takeComplaints(), "\n"))))
	}
}

// eval awaits an expression, in which el is the page's element, and $ and $$
// search its shadow root.
func (b *tab) eval(expression string, result any) {
	b.Helper()
	b.run(chromedp.Evaluate(`(async (el = `+cmp.Or(b.element, `document.querySelector("kafka-playground")`)+`,
		$ = (s) => el?.shadowRoot.querySelector(s), $$ = (s) => [...el?.shadowRoot.querySelectorAll(s) ?? []]) => (`+expression+`))()`,
		result, func(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithAwaitPromise(true) }))
}

func literal(text string) string {
	data, _ := json.Marshal(text) // a string cannot fail
	return string(data)
}

// waitFor waits until an expression, as a string, holds some text.
func (b *tab) waitFor(expression, want string) {
	b.Helper()
	var got string
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if b.eval("String("+expression+")", &got); strings.Contains(got, want) {
			return
		}
	}
	b.Fatalf("%s lacks %q:\n%s", expression, want, got)
}

func (b *tab) waitForText(selector, want string) {
	b.Helper()
	b.waitFor("$$("+literal(selector)+").map((e) => e.textContent).join('|')", want)
}

// waitForEnds waits for the lanes' end offsets, given as "3 3 2".
func (b *tab) waitForEnds(want string) {
	b.Helper()
	b.waitFor("`[${$$('.end .offset').map((e) => e.textContent).join(' ')}]`", "["+want+"]")
}

// waitForPrompt waits until the terminal in view has ended its command.
func (b *tab) waitForPrompt() {
	b.Helper()
	b.waitFor("!$('[data-click=interrupt]')", "true")
}

func (b *tab) click(selector string) {
	b.Helper()
	element := "$(" + literal(selector) + ")"
	b.waitFor("Boolean("+element+")", "true")
	var box struct{ X, Y, Width, Height float64 }
	b.eval(element+".scrollIntoView({block: 'nearest'}), "+element+".getBoundingClientRect().toJSON()", &box)
	b.run(chromedp.MouseClickXY(box.X+box.Width/2, box.Y+box.Height/2))
}

// press clicks the button of an action.
func (b *tab) press(action string) {
	b.Helper()
	b.click("button[data-click=" + action + "]")
}

// keys types. A final Enter goes as one event, as from a keyboard: chromedp would
// send its character separately, even if the page has cancelled the key.
func (b *tab) keys(keys string) {
	keys, enter := strings.CutSuffix(keys, "\r")
	b.run(chromedp.KeyEvent(keys))
	if enter {
		b.run(input.DispatchKeyEvent(input.KeyDown).WithKey("Enter").WithText("\r").WithWindowsVirtualKeyCode(13),
			input.DispatchKeyEvent(input.KeyUp).WithKey("Enter").WithWindowsVirtualKeyCode(13))
	}
}

func (b *tab) control(letter rune) {
	for _, kind := range []input.KeyType{input.KeyRawDown, input.KeyUp} {
		b.run(input.DispatchKeyEvent(kind).WithModifiers(input.ModifierCtrl).WithKey(string(letter)).WithWindowsVirtualKeyCode(int64(letter - 'a' + 'A')))
	}
}

// fill replaces the text of a field.
func (b *tab) fill(name, text string) {
	b.Helper()
	field := "input[name=" + name + "]"
	b.click(field)
	b.eval("$("+literal(field)+").value = ''", nil)
	b.run(input.InsertText(text))
}

// enter pastes a line into the terminal and presses Enter.
func (b *tab) enter(line string) {
	b.Helper()
	b.click("textarea")
	b.run(input.InsertText(line))
	b.keys("\r")
}
