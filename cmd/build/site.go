package main

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"os"
	"strings"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/internal/catalog"
)

// site maps a file's path, with slashes, to its contents.
type site map[string][]byte

// addHashed adds a file under a name that changes with it, so that no cache mixes two builds.
func (s site) addHashed(stem, extension string, data []byte) (name string) {
	name = fmt.Sprintf("%s.%016x.%s", stem, xxhash.Sum64(data), extension)
	s[name] = data
	return name
}

// wasm returns the engine as it is shipped.
func (s site) wasm() []byte {
	for name, data := range s {
		if strings.HasSuffix(name, ".wasm") {
			return data
		}
	}
	return nil
}

// assets is what several pages share.
type assets struct {
	scripts scripts
	text    catalog.Catalog
	// lab is the main page's script, and Picture its first picture.
	lab     string
	Picture template.HTML
	// The names of files in the site's root.
	ElementCSS, PageCSS, SiteCSS, ThemeJS, Icon string
}

// pages add themselves to a site that already has the loader, in this order.
var pages = []func(site, assets) error{
	site.addNotices,
	site.addOffline,
	site.addIndex,
	site.addEmbed,
	site.addEmbedding,
	site.addLessons,
}

func assemble(wasm []byte) (site, error) {
	s := site{}
	shared, err := s.addAssets(wasm)
	for _, add := range pages {
		if err == nil {
			err = add(s, shared)
		}
	}
	return s, err
}

func (s site) addAssets(wasm []byte) (assets, error) {
	var faults []error
	add := func(stem, extension string, data []byte, err error) string {
		faults = append(faults, err)
		return s.addHashed(stem, extension, data)
	}
	bundled := func(stem, extension string) string {
		data, err := bundle("site/" + extension + "/" + stem + "." + extension)
		return add(stem, extension, data, err)
	}
	icon, iconErr := os.ReadFile("site/icon.svg")
	a := assets{
		text:       catalog.MustLoad(os.DirFS("site/text")),
		ElementCSS: bundled("element", "css"),
		PageCSS:    bundled("page", "css"),
		SiteCSS:    bundled("site", "css"),
		ThemeJS:    bundled("theme", "js"),
		Icon:       add("icon", "svg", icon, iconErr),
	}
	if problems := a.text.Problems("ja", "ko"); len(problems) > 0 {
		faults = append(faults, errors.New("site/text: "+strings.Join(problems, "; ")))
	}
	var labErr, scriptsErr error
	a.lab, a.Picture, labErr = drawLab()
	a.scripts, scriptsErr = s.addLoader(wasm, s[a.ElementCSS], a.text)
	return a, errors.Join(append(faults, labErr, scriptsErr)...)
}

// addPage adds the page that the first of some template files makes of data.
func (s site) addPage(name string, data any, templates ...string) error {
	page, err := template.ParseFiles(templates...)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	err = page.Execute(&html, data)
	s[name] = html.Bytes()
	return err
}
