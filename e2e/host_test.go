package e2e_test

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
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

// host is someone else's page, beside the site.
type host struct {
	*tab
	wasmRequests atomic.Int32
}

func block(script string) string { return "<pre><code>" + html.EscapeString(script) + "</code></pre>" }

// openHost serves a page with a body. A handler among files stands in for the file of that name or extension.
func openHost(t testing.TB, body string, files map[string]func(w http.ResponseWriter, r *http.Request, serve func())) *host {
	h := &host{}
	h.tab = newTabBehind(t, func(w http.ResponseWriter, r *http.Request, serve func()) {
		name := path.Base(r.URL.Path)
		if path.Ext(name) == ".wasm" {
			h.wasmRequests.Add(1)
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
	})
	h.visit("host.html")
	return h
}

// use turns to the page's nth element, from 0.
func (b *tab) use(n int) {
	b.element = fmt.Sprintf(`document.querySelectorAll("kafka-playground")[%d]`, n)
}

func (b *tab) recordEvents() {
	b.eval(`(window.events = [], ["kafka-step", "kafka-goal", "kafka-complete"].forEach((type) =>
		document.addEventListener(type, ({ detail }) => events.push(type + " " + detail.name))))`, nil)
}

func (b *tab) forgive(complaints ...string) {
	for _, got := range b.takeComplaints() {
		if !slices.ContainsFunc(complaints, func(complaint string) bool { return strings.Contains(got, complaint) }) {
			b.Error(got)
		}
	}
}
