package main

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"os"
	"regexp"

	"kafka-playground/wasm/render"
)

// endsInlineCode matches what an HTML parser would not leave alone in a script or a style.
var endsInlineCode = regexp.MustCompile(`(?i)</script|</style|<!--`)

// addOffline adds the main page with all that it needs inside it, for file://,
// where a page may fetch nothing.
func (s site) addOffline(shared assets) error {
	lab, err := os.ReadFile("site/lab.sh")
	if err != nil {
		return err
	}
	picture, err := render.Page(string(lab))
	if err != nil {
		return fmt.Errorf("site/lab.sh: %w", err)
	}
	const loader = "kafka-playground.js"
	for _, name := range []string{loader, shared.PageCSS, shared.ElementCSS} {
		if found := endsInlineCode.Find(s[name]); found != nil {
			return fmt.Errorf("%s cannot go inside offline.html, because it holds %q", name, found)
		}
	}
	return s.addPage("offline.html", map[string]any{
		"Icon":       template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(s[shared.Icon])),
		"PageCSS":    template.CSS(s[shared.PageCSS]),
		"ElementCSS": template.CSS(shared.elementCSS),
		"Picture":    template.HTML(picture),
		"Lab":        string(lab),
		"Notices":    string(s[noticesName]),
		"Wasm":       inlineWasm(shared.wasm),
		"Loader":     template.JS(s[loader]),
	}, "site/offline.html")
}

// inlineWasm returns the element from which the loader takes the wasm, when a page has it.
func inlineWasm(wasm []byte) template.HTML {
	return template.HTML(`<script type="application/gzip" id="kafka-playground-wasm">` + base64.StdEncoding.EncodeToString(gzipped(wasm)) + `</script>`)
}
