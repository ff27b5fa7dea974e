package e2e_test

import (
	"crypto/rand"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/budget"
	"kafka-playground/internal/compress"
	"kafka-playground/internal/target"
)

// gzipHost serves files gzipped, as a static host does, and notes which it sends.
type gzipHost struct {
	files map[string][]byte
	// gate holds the wasm back while it is locked.
	gate sync.RWMutex

	mutex sync.Mutex
	sent  map[string]bool
}

// newGzipHost has the files of the site's root, and some more.
func newGzipHost(t testing.TB, more map[string][]byte) *gzipHost {
	h := &gzipHost{files: map[string][]byte{}}
	entries, err := os.ReadDir(siteFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name != "offline.html" && !strings.HasPrefix(name, "packed.") { // Those two are large, and never asked for.
			h.files[name] = compress.Gzip(readFile(t, siteFolder, name))
		}
	}
	for name, data := range more {
		h.files[name] = compress.Gzip(data)
	}
	return h
}

// newTab forgets what earlier tabs asked for.
func (h *gzipHost) newTab(t testing.TB) *browser.Tab {
	h.mutex.Lock()
	h.sent = map[string]bool{}
	h.mutex.Unlock()
	return newTab(t, func(w http.ResponseWriter, r *http.Request, _ func()) {
		name := path.Base(r.URL.Path)
		h.mutex.Lock()
		h.sent[name] = true
		h.mutex.Unlock()
		if path.Ext(name) == ".wasm" {
			h.gate.RLock()
			defer h.gate.RUnlock()
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = w.Write(h.files[name])
	})
}

// requested lists the files that were asked for, in order of name.
func (h *gzipHost) requested() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Sorted(maps.Keys(h.sent))
}

// firstVisit is what the main page loads, and how far its layout moves once the wasm is let through.
type firstVisit struct {
	files []string
	shift float64
	moved []string
}

func visitFirst(t testing.TB, h *gzipHost, width, height int64) (v firstVisit) {
	b := h.newTab(t)
	b.Do(chromedp.EmulateViewport(width, height))
	func() {
		h.gate.Lock()
		defer h.gate.Unlock()
		b.Visit("index.html")
		b.WaitTextContains(".boot", "Starting")
		b.Eval("document.fonts.ready.then(probe.painted)", nil)
		// The browser's score leaves out moves of under 3 px and what is out of view, so the boxes are compared too.
		b.Eval(`void (window.shifts = [], window.box = (e) => JSON.stringify(e.getBoundingClientRect()),
			window.boxes = $$(".app *").map((e) => [e, box(e)]),
			window.observer = new PerformanceObserver((list) => shifts.push(...list.getEntries())), observer.observe({ type: "layout-shift" }))`, nil)
	}()
	b.WaitReady()
	b.WaitIdle()
	b.Eval("[...shifts, ...observer.takeRecords()].reduce((sum, e) => sum + e.value, 0)", &v.shift)
	b.Eval(`boxes.filter(([e, before]) => box(e) !== before).map(([e]) => e.cloneNode().outerHTML)`, &v.moved)
	v.files = slices.DeleteFunc(h.requested(), isWasm)
	return v
}

func TestTheMainPageLoadsWhatItsBudgetCountsAndStaysStill(t *testing.T) {
	chromium.Parallel(t)
	counted, err := budget.MainPageFiles(os.DirFS(siteFolder))
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(counted)
	h := newGzipHost(t, nil)
	for name, size := range map[string][2]int64{"laptop": {1366, 768}, "phone": {390, 844}} {
		t.Run(name, func(t *testing.T) {
			v := visitFirst(t, h, size[0], size[1])
			if !slices.Equal(v.files, counted) {
				t.Errorf("the page loads %v, but its budget counts %v", v.files, counted)
			}
			if v.shift > 0 || len(v.moved) > 0 {
				t.Errorf("a layout shift of %g: %q moved", v.shift, v.moved)
			}
		})
	}
}

func TestTheWasmIsAskedForOnceAndByTheScript(t *testing.T) {
	if strings.Contains(string(readFile(t, siteFolder, "index.html")), ".wasm") {
		t.Error("the page names the wasm, whose download would hold up the first Next")
	}
	var requests atomic.Int32
	b := newTab(t, func(_ http.ResponseWriter, r *http.Request, serve func()) {
		if path.Ext(r.URL.Path) == ".wasm" {
			requests.Add(1)
		}
		serve()
	})
	b.Open("")
	if requests.Load() != 1 {
		t.Errorf("%d requests", requests.Load())
	}
}

// emptyProgram returns the files of a page that starts testdata/empty.
func emptyProgram(t testing.TB) map[string][]byte {
	wasm := filepath.Join(t.TempDir(), "empty.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{
		"empty.wasm": readFile(t, wasm),
		"empty.html": []byte(`<!doctype html><link rel="icon" href="empty.js"><script src="empty.js"></script>`),
		"empty.js": append(readFile(t, strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js"), `const go = new Go();
			WebAssembly.instantiateStreaming(fetch("empty.wasm"), go.importObject).then(({ instance }) => go.run(instance));`...),
	}
}

// millisecondsToStart visits a page for the first time, over 10 Mbit/s with 40 ms of latency.
func millisecondsToStart(t testing.TB, h *gzipHost, name string) (ms float64) {
	const stopwatch = `window.startedAt = new Promise((resolve) => (window.started = () => resolve(performance.now())));
		customElements.whenDefined("kafka-playground").then(() => document.querySelector("kafka-playground").ready).then(started);`
	const bytesPerSecond = 10e6 / 8
	b := h.newTab(t)
	b.Do(network.EmulateNetworkConditions(false, 40, bytesPerSecond, bytesPerSecond))
	b.OnEachPage(stopwatch)
	b.Visit(name)
	b.Eval("startedAt", &ms)
	b.Do(page.Close()) // Otherwise the next visit would share its compiled code.
	return ms
}

func BenchmarkReadyForInput(b *testing.B) {
	h := newGzipHost(b, emptyProgram(b))
	var empty, lab []float64
	for range 5 {
		empty = append(empty, millisecondsToStart(b, h, "empty.html"))
		lab = append(lab, millisecondsToStart(b, h, "index.html"))
	}
	got, baseline := target.Median(lab), target.Median(empty)
	target.AtMost("Ready for input at 10 Mbit/s, against an empty Go program", got/baseline, 2.7, "×", fmt.Sprintf("%.0f ms and %.0f ms", got, baseline))
}

// barePage draws once it has loaded one script of 56 kB, gzipped.
func barePage() map[string][]byte {
	script := []byte(`document.body.append("drawn"); started(); //`)
	for len(compress.Gzip(script)) < 56_000 {
		script = append(script, rand.Text()+rand.Text()+rand.Text()+rand.Text()...)
	}
	return map[string][]byte{
		"bare.html": []byte(`<!doctype html><link rel="icon" href="bare.js"><body><script src="bare.js"></script>`),
		"bare.js":   script,
	}
}

// millisecondsToFirstNext visits a page for the first time, over 1.6 Mbit/s with 150 ms of latency. It presses Next as
// soon as the page listens, and ends with the frame that draws the result.
func millisecondsToFirstNext(t testing.TB, h *gzipHost, name string) (ms float64) {
	const stopwatch = `window.startedAt = new Promise((resolve) => {
			window.started = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
		});
		customElements.whenDefined("kafka-playground").then(() => {
			const root = document.querySelector("kafka-playground").shadowRoot;
			new MutationObserver(() => root.querySelector(".team") && started()).observe(root, { subtree: true, childList: true });
			root.querySelector("[name=next]").click();
		});`
	const bytesPerSecond = 1.6e6 / 8
	b := h.newTab(t)
	b.Do(network.EmulateNetworkConditions(false, 150, bytesPerSecond, bytesPerSecond))
	b.OnEachPage(stopwatch)
	b.Visit(name)
	b.Eval("startedAt", &ms)
	b.Do(page.Close())
	return ms
}

func BenchmarkFirstNext(b *testing.B) {
	h := newGzipHost(b, barePage())
	var bare, lab []float64
	for range 7 {
		bare = append(bare, millisecondsToFirstNext(b, h, "bare.html"))
		lab = append(lab, millisecondsToFirstNext(b, h, "index.html"))
	}
	got, baseline := target.Median(lab), target.Median(bare)
	target.AtMost("The first Next at 1.6 Mbit/s, against a bare page", got/baseline, 1.25, "×", fmt.Sprintf("%.0f ms and %.0f ms", got, baseline))
}
