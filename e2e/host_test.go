package e2e_test

import (
	"html"
	"io"
	"net/http"
	"path"
	"slices"
	"testing"

	"kafka-playground/e2e/browser"
)

const (
	topicsTool = "kafka-topics.sh --bootstrap-server localhost:9092 --topic orders "
	oneOrder   = "#!kafka name=first\n" + topicsTool + `--create --partitions 3
#: start

# Send one order.
#: ask Where to? | Everywhere | *One partition
sim produce --topic orders --entities 1 --count 3
#: then The key decides.
`
	growth = "#!kafka name=grow after=first\n#: goal partitions orders = 6 | Six partitions\n#: solution\n" + topicsTool + "--alter --partitions 6\n"
	// hostCSS has a theme's rules, and some that would wreck a widget if they reached it.
	hostCSS = `.far { margin-top: 5000px } .dark { color-scheme: dark } .bright { color: #eee; background: #111 }
		.loud { font: italic 40px/3 serif; text-transform: uppercase; letter-spacing: 9px; --ink: red; --card: red } .loud * { color: red }
		.forced { display: block !important } .row { display: flex }`
)

func block(script string) string { return "<pre><code>" + html.EscapeString(script) + "</code></pre>" }

// handlers stand in for files of the site, by name. The name ".wasm" means the wasm.
type handlers = map[string]middleware

// openHost visits someone else's page, which has this body and loads the shipped site's loader.
func openHost(t testing.TB, body string, files handlers) *browser.Tab {
	b := newTab(t, hostPage(body, files))
	b.Visit("host.html")
	return b
}

// hostPage adds host.html and its stylesheet to a site.
func hostPage(body string, files handlers) middleware {
	return func(w http.ResponseWriter, r *http.Request, serve func()) {
		name := path.Base(r.URL.Path)
		if isWasm(name) {
			name = ".wasm"
		}
		switch {
		case files[name] != nil:
			files[name](w, r, serve)
		case name == "host.css":
			w.Header().Set("Content-Type", "text/css")
			_, _ = io.WriteString(w, hostCSS)
		case name == "host.html":
			_, _ = io.WriteString(w, `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><link rel="icon" href="host.css">
				<link rel="stylesheet" href="host.css"><script src="kafka-playground.js" defer></script><body>`+body)
		default:
			serve()
		}
	}
}

func wantWasmRequests(b *browser.Tab, want int) {
	b.Helper()
	requests := slices.DeleteFunc(b.Requests(), func(url string) bool { return !isWasm(url) })
	if len(requests) != want {
		b.Fatalf("want %d requests for a wasm, got %q", want, requests)
	}
}

func recordEvents(b *browser.Tab) {
	b.Eval(`(window.events = [], ["kafka-step", "kafka-goal", "kafka-complete"].forEach((type) =>
		document.addEventListener(type, ({ detail }) => events.push(type + " " + detail.name))))`, nil)
}
