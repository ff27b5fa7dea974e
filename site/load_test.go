package site_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"kafka-playground/internal/target"
)

const maxBytesBeforeTheWasm = 30_000

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // a buffer cannot fail
	_ = w.Close()
	return out.Bytes()
}

// gzipHost serves files gzipped, as a static host does, and counts what it sends.
type gzipHost struct {
	files map[string][]byte
	// gate holds the wasm back while it is locked.
	gate sync.RWMutex

	mutex sync.Mutex
	sent  map[string]int
}

// newGzipHost has the files of the site's root, and some more.
func newGzipHost(t testing.TB, more map[string][]byte) *gzipHost {
	h := &gzipHost{files: map[string][]byte{}}
	entries, err := os.ReadDir(siteFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name != "offline.html" && !strings.HasPrefix(name, "packed.") { // large, and never asked for
			h.files[name] = gzipped(readFile(t, siteFolder, name))
		}
	}
	for name, data := range more {
		h.files[name] = gzipped(data)
	}
	return h
}

// newTab starts the count afresh.
func (h *gzipHost) newTab(t testing.TB) *tab {
	h.mutex.Lock()
	h.sent = map[string]int{}
	h.mutex.Unlock()
	return newTabBehind(t, func(w http.ResponseWriter, r *http.Request, _ func()) {
		name := path.Base(r.URL.Path)
		h.mutex.Lock()
		h.sent[path.Ext(name)] += len(h.files[name])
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

func (h *gzipHost) bytesSent() (wasm, rest int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, n := range h.sent {
		rest += n
	}
	return h.sent[".wasm"], rest - h.sent[".wasm"]
}

// firstVisit is what the main page loads, and how far its layout moves once the wasm is let through.
type firstVisit struct {
	wasmBytes, otherBytes int
	shift                 float64
	moved                 []string
}

func visitFirst(t testing.TB, h *gzipHost, width, height int64) (v firstVisit) {
	const settled = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 300))))"
	b := h.newTab(t)
	b.run(chromedp.EmulateViewport(width, height))
	func() {
		h.gate.Lock()
		defer h.gate.Unlock()
		b.visit("index.html")
		b.waitForText(".boot", "Starting")
		b.eval(settled, nil)
		// The browser's score leaves out moves of under 3 px and what is out of view, so the boxes are compared too.
		b.eval(`void (window.shift = 0, window.box = (e) => JSON.stringify(e.getBoundingClientRect()),
			window.boxes = $$(".app *").map((e) => [e, box(e)]),
			new PerformanceObserver((list) => list.getEntries().forEach((e) => (shift += e.value))).observe({ type: "layout-shift" }))`, nil)
	}()
	b.eval("el.ready.then(() => "+settled+")", nil)
	b.eval("shift", &v.shift)
	b.eval(`boxes.filter(([e, before]) => box(e) !== before).map(([e]) => e.cloneNode().outerHTML)`, &v.moved)
	v.wasmBytes, v.otherBytes = h.bytesSent()
	return v
}

func TestTheMainPageIsSmallAndStaysStill(t *testing.T) {
	h := newGzipHost(t, nil)
	for name, size := range map[string][2]int64{"laptop": {1366, 768}, "phone": {390, 844}} {
		t.Run(name, func(t *testing.T) {
			v := visitFirst(t, h, size[0], size[1])
			if v.otherBytes > maxBytesBeforeTheWasm {
				t.Errorf("%d bytes besides the wasm", v.otherBytes)
			}
			if v.shift > 0 || len(v.moved) > 0 {
				t.Errorf("a layout shift of %g: %q moved", v.shift, v.moved)
			}
		})
	}
}

func TestTheWasmIsAskedForOnceAndBeforeTheLoaderRuns(t *testing.T) {
	var requests atomic.Int32
	asked := make(chan struct{})
	b := newTabBehind(t, func(_ http.ResponseWriter, r *http.Request, serve func()) {
		if path.Ext(r.URL.Path) == ".wasm" && requests.Add(1) == 1 {
			close(asked)
		} else if path.Base(r.URL.Path) == "kafka-playground.js" {
			select {
			case <-asked:
			case <-r.Context().Done():
			}
		}
		serve()
	})
	b.visit("")
	if b.eval("el.ready", nil); requests.Load() != 1 {
		t.Errorf("%d requests", requests.Load())
	}
}

// The guard reads a function's name off the stack, and the build drops most names.
func TestTheShippedWasmStillGuardsArithmetic(t *testing.T) {
	open(t, "").waitFor("JSON.stringify(await el.run('a=a+1; echo $((a))'))", "nest")
}

func BenchmarkFirstVisit(b *testing.B) {
	h := newGzipHost(b, nil)
	v := visitFirst(b, h, 1366, 768)
	target.AtMost("The main page without the wasm, gzipped", float64(v.otherBytes)/1e3, maxBytesBeforeTheWasm/1e3, " kB", "every other file that it asks for")
	target.AtMost("Layout shift when the engine takes over", v.shift, 0, "", fmt.Sprint(len(v.moved), " elements moved"))
	target.AtMost("The wasm, gzipped", float64(v.wasmBytes)/1e6, 2, " MB", fmt.Sprint(v.wasmBytes, " bytes"))
}

func BenchmarkHostPage(b *testing.B) {
	const head = `<!doctype html><link rel="icon" href="host.css"><link rel="stylesheet" href="host.css"><script src="kafka-playground.js" defer></script>`
	h := newGzipHost(b, map[string][]byte{"host.css": []byte(hostCSS), "host.html": []byte(head + `<div class="far">` + block(oneOrder))})
	t := h.newTab(b)
	t.visit("host.html")
	t.waitFor("Boolean(customElements.get('kafka-playground'))", "true")
	t.eval("new Promise((resolve) => setTimeout(resolve, 1000))", nil)
	var size float64
	t.eval(`performance.getEntriesByType("resource").reduce((sum, e) => sum + (e.name.endsWith("/host.css") ? 0 : e.encodedBodySize), 0)`, &size)
	wasm, _ := h.bytesSent()
	target.AtMost("A host page with no widget near the viewport, gzipped", size/1e3, 10, " kB", fmt.Sprint(wasm, " bytes of it wasm"))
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
	b.run(network.EmulateNetworkConditions(false, 40, bytesPerSecond, bytesPerSecond))
	b.run(chromedp.ActionFunc(func(ctx context.Context) error {
		_, err := page.AddScriptToEvaluateOnNewDocument(stopwatch).Do(ctx)
		return err
	}))
	b.visit(name)
	b.eval("startedAt", &ms)
	b.run(page.Close()) // or the next visit would share its compiled code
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
