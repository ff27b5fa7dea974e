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
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

func readFile(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// The build asks the go command what is linked. This asks the wasm, whose functions are named by their packages.
func TestAllThatIsLinkedHasANotice(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(siteFolder, "*.wasm"))
	if len(names) != 1 {
		t.Fatalf("the site's wasm files: %v", names)
	}
	wasm := readFile(t, names[0])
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
	packages := t.TempDir()
	build := exec.Command("go", "run", "./cmd/build", "-out", t.TempDir(), "-package", packages)
	build.Dir = ".."
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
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
	b := tabAt(t, server.URL+"/course/kafka-playground/")
	b.run(storage.ClearDataForOrigin(server.URL, "local_storage"))
	b.visit("")
	b.eval("el.ready", nil)
	b.next(9)
	b.waitForText(".rows", "InvalidPartitionsException")
	b.waitForText(".progress", "Done")
	b.waitForEnds("3 3 4 2 1 0")
}

func TestOfflineFileNeedsNothingElse(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my playground.html")
	if err := os.WriteFile(file, readFile(t, siteFolder, "offline.html"), 0o644); err != nil {
		t.Fatal(err)
	}
	b := tabAt(t, fileURL(file)) // which complains of any other request
	b.visit("")
	b.eval("el.ready", nil)
	b.next(6)
	b.waitForEnds("3 3 4 2 1 0")

	b.press("share")
	b.waitFor("Boolean($('#share:popover-open'))", "true")
	var links []string
	b.eval("$$('a[href]').filter((a) => a.checkVisibility()).map((a) => a.href)", &links)
	var shared string
	b.eval("el.link()", &shared)
	for _, link := range append(links, shared) {
		if !strings.HasPrefix(link, b.base) {
			t.Errorf("a link leads out of the file: %.200s", link)
		}
	}

	b.run(chromedp.Reload())
	b.waitForEnds("3 3 4 2 1 0")
	b.eval("localStorage.clear()", nil)
	other := tabAt(t, b.base)
	other.run(chromedp.Navigate(shared))
	other.waitForEnds("3 3 4 2 1 0")
	other.eval("location.hash = 'licences'", nil)
	other.waitFor("document.body.innerText", "The Go Authors")
}

func TestIndexOnADiskPointsToTheOfflineFile(t *testing.T) {
	b := tabAt(t, fileURL(siteFolder)+"/")
	b.visit("index.html")
	b.click("a[href^='offline.html'], a[href*='/offline.html']")
	b.run(chromedp.WaitReady("kafka-playground[offline]"))
	b.eval("el.ready", nil)
	b.waitFor("location.pathname", "/offline.html")
	b.forgive("CORS", "ERR_FAILED") // of the page's early request for the wasm
}

// widgetAfterADeployment opens a widget whose loader the browser has cached from an earlier
// deployment, of which the wasm is gone. stale is what else differed in that loader.
func widgetAfterADeployment(t *testing.T, stale func(loader string) string) *tab {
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
		w.Header().Set("Cache-Control", "max-age=600") // as GitHub Pages does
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
	b := tabAt(t, server.URL+"/")
	b.run(network.ClearBrowserCache()) // an earlier test's server may have had this port
	t.Cleanup(func() { b.run(network.ClearBrowserCache()) })
	b.visit("intro.html")
	deployed.Store(true)
	b.visit("lesson.html")
	b.eval("el.ready.catch(() => {})", nil)
	if complaints := b.takeComplaints(); len(complaints) != 1 || !strings.Contains(complaints[0], "404") {
		t.Fatalf("want only the 404 of the earlier wasm, got %q", complaints)
	}
	return b
}

func TestACachedLoaderFindsTheNewEngine(t *testing.T) {
	b := widgetAfterADeployment(t, func(loader string) string { return loader })
	b.waitForEnds("0 0")
}

func TestACachedLoaderOfOtherCodeAsksForAReload(t *testing.T) {
	b := widgetAfterADeployment(t, func(loader string) string {
		return regexp.MustCompile(`"[0-9a-f]{16}"`).ReplaceAllString(loader, `"the hash of other code"`)
	})
	b.waitForText("[role=alert] button", "Reload the page")
	b.waitFor("document.querySelector('pre').checkVisibility()", "true")
	b.run(chromedp.Reload())
	b.eval("el.ready", nil)
	b.waitForEnds("0 0")
}
