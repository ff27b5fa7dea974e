package e2e_test

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
)

func fileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// The build asks the go command what is linked. This asks the wasm, whose functions are named by their packages.
func TestAllThatIsLinkedHasANotice(t *testing.T) {
	wasm := append(wasmOf(t, siteFolder), unpackedModule(t, siteFolder, "worker")...)
	titles := []string{"Kafka Playground", "wasm_exec.js"}
	for _, module := range regexp.MustCompile(`(?m)^\t(\S+) v\S+`).FindAllStringSubmatch(string(readFile(t, "../go.mod")), -1) {
		if bytes.Contains(wasm, []byte("\x00"+module[1]+".")) || bytes.Contains(wasm, []byte("\x00"+module[1]+"/")) {
			titles = append(titles, strings.TrimSpace(module[0]))
		}
	}
	if len(titles) == 2 {
		t.Fatal("found no module in the wasm")
	}
	notices := readFile(t, siteFolder, "licences.txt")
	for _, title := range titles {
		if !regexp.MustCompile(regexp.QuoteMeta(title) + `\n=+\n[^=]*Copyright`).Match(notices) {
			t.Errorf("licences.txt has no notice for %s", title)
		}
	}
}

func TestTheZipIsTheSiteAndRunsTheLab(t *testing.T) {
	chromium.Parallel(t)
	packages := t.TempDir()
	_, err := inRoot(nil, "go", "run", "./cmd/build", "-out", t.TempDir(), "-package", packages)
	must(t, err)
	zipped, err := zip.OpenReader(filepath.Join(packages, "kafka-playground-site.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = zipped.Close() }()
	root := t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "course"), zipped); err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(os.DirFS(siteFolder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name[0] != '.' && !bytes.Equal(readFile(t, siteFolder, name), readFile(t, root, "course/kafka-playground", name)) {
			t.Errorf("%s differs between two builds", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}

	server := httptest.NewServer(http.FileServer(http.Dir(root)))
	t.Cleanup(server.Close)
	b := chromium.NewTab(t, server.URL+"/course/kafka-playground/")
	b.Do(storage.ClearDataForOrigin(server.URL, "local_storage"))
	b.Open("")
	b.Next(9)
	b.WaitTextContains(".rows", "InvalidPartitionsException")
	b.WaitText(".progress", "Done")
	b.WaitEnds("3 3 4 2 1 0")
}

func TestOfflineFileNeedsNothingElse(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my playground.html")
	if err := os.WriteFile(file, readFile(t, siteFolder, "offline.html"), 0o644); err != nil {
		t.Fatal(err)
	}
	b := chromium.NewTab(t, fileURL(file)) // The tab complains of any other request.
	b.Open("")
	b.Next(6)
	b.WaitEnds("3 3 4 2 1 0")

	b.Press("share")
	b.WaitUntil("$('#share:popover-open')")
	var links []string
	b.Eval("$$('a[href]').filter((a) => a.checkVisibility()).map((a) => a.href)", &links)
	var shared string
	b.Eval("el.link()", &shared)
	for _, link := range append(links, shared) {
		if !strings.HasPrefix(link, b.Base) {
			t.Errorf("a link leads out of the file: %.200s", link)
		}
	}

	b.Do(chromedp.Reload())
	b.WaitEnds("3 3 4 2 1 0")
	b.Pick("language", 1)
	b.WaitText(nextButton, "次へ")
	b.Eval("localStorage.clear()", nil)
	other := chromium.NewTab(t, b.Base)
	other.Do(chromedp.Navigate(shared))
	other.WaitEnds("3 3 4 2 1 0")
	other.Eval("location.hash = 'licences'", nil)
	other.WaitContains("document.body.innerText", "The Go Authors")
}

func TestIndexOnADiskPointsToTheOfflineFile(t *testing.T) {
	b := chromium.NewTab(t, fileURL(siteFolder)+"/")
	b.Visit("index.html")
	b.Click("a[href^='offline.html'], a[href*='/offline.html']")
	b.WaitEqual("location.href", b.Base+"offline.html")
	b.WaitReady()
	b.Want("el.hasAttribute('offline')", "true")
}

// widgetAfterADeployment opens a widget with a loader that the browser has cached from an earlier deployment,
// whose wasm is gone. The function stale makes any other change to that loader.
func widgetAfterADeployment(t *testing.T, stale func(loader string) string) *browser.Tab {
	earlier := regexp.MustCompile(`kafka-playground\.\w+\.wasm`).
		ReplaceAllString(stale(string(readFile(t, siteFolder, "kafka-playground.js"))), "kafka-playground.gone.wasm")
	const head = `<!doctype html><link rel="icon" href="favicon.txt"><script src="kafka-playground.js" defer></script>`
	pages := map[string]string{
		"/favicon.txt": "",
		"/intro.html":  head,
		"/lesson.html": head + "<pre>#!kafka\nkafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2\n#: start</pre>",
	}
	var deployed atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600") // GitHub Pages sends this.
		switch page, isPage := pages[r.URL.Path]; {
		case isPage:
			_, _ = io.WriteString(w, page)
		case r.URL.Path == "/kafka-playground.js" && !deployed.Load():
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, earlier)
		default:
			http.FileServer(http.Dir(siteFolder)).ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	b := chromium.NewTab(t, server.URL+"/")
	b.Do(network.ClearBrowserCache()) // An earlier test's server may have had this port.
	t.Cleanup(func() { b.Do(network.ClearBrowserCache()) })
	b.Visit("intro.html")
	deployed.Store(true)
	b.Visit("lesson.html")
	b.Eval("el.ready.catch(() => {})", nil)
	b.WaitUntil(`performance.getEntriesByType("resource").filter((entry) => entry.name.includes(".gone.")).length === 2`)
	complaints := slices.DeleteFunc(b.TakeComplaints(), func(text string) bool { return strings.Contains(text, "packed.style.gone.js") })
	if len(complaints) != 2 || !strings.Contains(complaints[0], "404") || !strings.Contains(complaints[1], "404") {
		t.Fatalf("want only the 404s of the earlier wasm and stylesheet, got %q", complaints)
	}
	return b
}

func TestACachedLoaderFindsTheNewEngine(t *testing.T) {
	b := widgetAfterADeployment(t, func(loader string) string { return loader })
	b.WaitEnds("0 0")
}

func TestACachedLoaderOfOtherCodeAsksForAReload(t *testing.T) {
	b := widgetAfterADeployment(t, func(loader string) string {
		return regexp.MustCompile(`"[0-9a-f]{16}"`).ReplaceAllString(loader, `"the hash of other code"`)
	})
	b.WaitText("[role=alert] button", "Reload the page")
	b.WaitUntil("document.querySelector('pre').checkVisibility()")
	b.Reload()
	b.WaitEnds("0 0")
}
