package browser

import (
	"context"
	_ "embed" // For probe.js.
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed probe.js
var probe string

// Tab is a browser tab that belongs to one test. A method that fails, fails the test.
type Tab struct {
	testing.TB
	// Base is the address of the site's root.
	Base string

	browser *chromium
	ctx     context.Context
	// parent is the page around a frame, or nil.
	parent *Tab
	// element is the index of the <kafka-playground> that expressions refer to.
	element int

	mutex sync.Mutex
	// complaints are exceptions, console output, policy violations and requests outside allowedURLs.
	complaints  []string
	allowedURLs []string
	requests    []string
	// askedToStay counts the times that the page has had the browser ask before it is left.
	askedToStay int
}

func (b *chromium) newTab(t testing.TB, base string) *Tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	tab := &Tab{TB: t, Base: base, browser: b, ctx: ctx, allowedURLs: []string{base, "data:"}}
	t.Cleanup(func() {
		closeTab()
		tab.Forgive()
	})
	chromedp.ListenTarget(ctx, tab.record)
	// The first Run opens the tab. It has no timeout, because the end of its context would close the tab.
	if err := chromedp.Run(ctx); err != nil {
		t.Fatal(err)
	}
	tab.Do(chromedp.EmulateViewport(1366, 768), emulation.SetFocusEmulationEnabled(true))
	tab.OnEachPage(probe)
	return tab
}

// Do runs chromedp's actions.
func (t *Tab) Do(actions ...chromedp.Action) {
	t.Helper()
	if err := t.try(actions...); err != nil {
		t.fail(err)
	}
}

func (t *Tab) try(actions ...chromedp.Action) error {
	ctx, cancel := context.WithTimeout(t.ctx, *patience)
	defer cancel()
	return chromedp.Run(ctx, actions...)
}

func (t *Tab) fail(err error) {
	t.Helper()
	t.Fatalf("%v\n%s", err, strings.Join(t.TakeComplaints(), "\n"))
}

// Visit loads an address that is relative to Base.
func (t *Tab) Visit(address string) {
	t.Helper()
	t.Do(chromedp.Navigate(t.Base + address))
}

// OnEachPage runs a script at the start of every page that the tab loads from now on.
func (t *Tab) OnEachPage(script string) {
	t.Helper()
	t.Do(chromedp.ActionFunc(func(ctx context.Context) error {
		_, err := page.AddScriptToEvaluateOnNewDocument(script).Do(ctx)
		return err
	}))
}

// Emulate sets a media feature, such as prefers-reduced-motion.
func (t *Tab) Emulate(feature, value string) {
	t.Helper()
	t.Do(emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{{Name: feature, Value: value}}))
}

// Use makes later expressions and selectors refer to the page's nth <kafka-playground>, counted from 0.
func (t *Tab) Use(n int) { t.element = n }

// Eval runs a JavaScript expression once, awaits it, and stores its value in result unless that is nil.
// In the expression, el is the <kafka-playground> in use, and $ and $$ search its shadow root.
func (t *Tab) Eval(expression string, result any) {
	t.Helper()
	t.Do(t.evaluate(expression, result))
}

func (t *Tab) evaluate(expression string, result any) chromedp.Action {
	const scope = `(async (el = document.querySelectorAll("kafka-playground")[%d],
		$ = (s) => el?.shadowRoot.querySelector(s),
		$$ = (s) => [...el?.shadowRoot.querySelectorAll(s) ?? []]) => (%s))()`
	awaited := func(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithAwaitPromise(true) }
	return chromedp.Evaluate(fmt.Sprintf(scope, t.element, expression), result, awaited)
}

// Quote returns text as a JavaScript string.
func Quote(text string) string {
	data, _ := json.Marshal(text) // A string cannot fail.
	return string(data)
}

func (t *Tab) record(event any) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		t.complaints = append(t.complaints, e.ExceptionDetails.Error())
	case *runtime.EventConsoleAPICalled:
		args, _ := json.Marshal(e.Args) // They have just been read from JSON.
		t.complaints = append(t.complaints, "console: "+string(args))
	case *page.EventJavascriptDialogOpening:
		t.askedToStay++
		// A listener must not wait for the browser. If this fails, so does the navigation that it holds up.
		go func() { _ = t.try(page.HandleJavaScriptDialog(true)) }()
	case *log.EventEntryAdded:
		if e.Entry.Level == log.LevelError {
			t.complaints = append(t.complaints, e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		url := e.Request.URL
		t.requests = append(t.requests, url)
		if !slices.ContainsFunc(t.allowedURLs, func(prefix string) bool { return strings.HasPrefix(url, prefix) }) {
			t.complaints = append(t.complaints, "a request outside the site: "+url)
		}
	}
}

// AskedToStay counts the times that the page has had the browser ask before it is left. The tab always leaves.
func (t *Tab) AskedToStay() int {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.askedToStay
}

// Allow lets the tab request addresses that start with prefix.
func (t *Tab) Allow(prefix string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.allowedURLs = append(t.allowedURLs, prefix)
}

// Requests lists the addresses that the tab has begun to request, whether or not a server has seen them yet.
func (t *Tab) Requests() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clone(t.requests)
}

// TakeComplaints returns the complaints so far, and forgets them.
func (t *Tab) TakeComplaints() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	complaints := t.complaints
	t.complaints = nil
	return complaints
}

// Forgive forgets the complaints that contain one of the texts, and fails the test on any other.
func (t *Tab) Forgive(texts ...string) {
	t.Helper()
	for _, complaint := range t.TakeComplaints() {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(complaint, text) }) {
			t.Error(complaint)
		}
	}
}
