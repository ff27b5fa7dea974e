// Package e2e_test builds the site and tests it in Chromium. Package browser has the helpers.
package e2e_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"kafka-playground/e2e/browser"
)

const (
	subPath   = "/courses/kafka/"
	strictCSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
)

var (
	// siteFolder holds the site as it is shipped.
	siteFolder string
	chromium   = browser.NewPool("chrome/headless_shell")
)

func TestMain(m *testing.M) {
	if err := runWithSiteAndBrowser(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithSiteAndBrowser(m *testing.M) (err error) {
	siteFolder, err = os.MkdirTemp("", "site")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(siteFolder) }()
	if _, err := inRoot(nil, "go", "run", "./cmd/build", "-out", siteFolder); err != nil {
		return err
	}
	defer chromium.Close()
	m.Run() // The test binary exits with its result.
	return nil
}

// inRoot runs a program in the repository's root, with some more environment variables, and returns its output.
func inRoot(environment []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir, command.Env = "..", append(os.Environ(), environment...)
	output, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return string(output), nil
}

// middleware stands between a tab and the site. It calls serve to send the file that was asked for.
type middleware = func(w http.ResponseWriter, r *http.Request, serve func())

// serveFolder serves a site from a sub-path and under a strict policy, on an origin of its own, and opens a blank tab.
func serveFolder(t testing.TB, folder string, handle middleware) *browser.Tab {
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(folder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strictCSP)
		if handle == nil {
			files.ServeHTTP(w, r)
			return
		}
		handle(w, r, func() { files.ServeHTTP(w, r) })
	}))
	t.Cleanup(server.Close)
	b := chromium.NewTab(t, server.URL+subPath)
	// An earlier test's server may have had this port, and so this origin.
	b.Do(storage.ClearDataForOrigin(server.URL, "local_storage"))
	return b
}

// newTab opens a blank tab for the shipped site. The middleware may be nil.
func newTab(t testing.TB, handle middleware) *browser.Tab { return serveFolder(t, siteFolder, handle) }

// open returns a tab in which a page of the shipped site is ready.
func open(t testing.TB, address string) *browser.Tab {
	t.Helper()
	return newTab(t, nil).Open(address)
}

// openStored is open, and then turns to the Stored tab.
func openStored(t testing.TB, address string) *browser.Tab {
	t.Helper()
	b := open(t, address)
	b.Click("[name=view-log]")
	return b
}

// forWasm applies a middleware to the wasm alone.
func forWasm(handle middleware) middleware {
	return func(w http.ResponseWriter, r *http.Request, serve func()) {
		if isWasm(r.URL.Path) {
			handle(w, r, serve)
		} else {
			serve()
		}
	}
}

// isWasm reports whether a path or an address is the engine's, and not a translation's.
func isWasm(name string) bool {
	return strings.HasPrefix(filepath.Base(name), "kafka-playground.") && filepath.Ext(name) == ".wasm"
}

func readFile(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
