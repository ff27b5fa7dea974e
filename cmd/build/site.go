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

// addHashed adds a file with a hash of its contents in its name, so that no cache mixes two builds.
func (s site) addHashed(stem, extension string, data []byte) (name string) {
	name = fmt.Sprintf("%s.%016x.%s", stem, xxhash.Sum64(data), extension)
	s[name] = data
	return name
}

// wasm returns the engine as it is shipped, which is gzipped.
func (s site) wasm() []byte {
	for name, data := range s {
		if strings.HasPrefix(name, engineStem) && strings.HasSuffix(name, ".wasm") {
			return data
		}
	}
	return nil
}

// assets is what several pages share.
type assets struct {
	scripts scripts
	text    catalog.Catalog
	// lab is the main page's script, and Picture is its prerendered HTML.
	lab     string
	Picture template.HTML
	// These are names of files in the site's root.
	ElementCSS, PageCSS, SiteCSS, ThemeJS, Icon string
}

// pages lists the steps that follow addAssets. The notices come first, because offline.html holds them.
var pages = []func(site, assets) error{
	site.addNotices,
	site.addOffline,
	site.addIndex,
	site.addEmbed,
	site.addEmbedding,
	site.addGrading,
	site.addLessons,
	site.addScenarios,
}

func assemble(built programs, gzip gzipper) (site, error) {
	s := site{}
	shared, err := s.addAssets(built, gzip)
	for _, add := range pages {
		if err == nil {
			err = add(s, shared)
		}
	}
	return s, err
}

func (s site) addAssets(built programs, gzip gzipper) (assets, error) {
	var errs []error
	add := func(stem, extension string, data []byte, err error) string {
		errs = append(errs, err)
		return s.addHashed(stem, extension, data)
	}
	bundled := func(stem, extension string) string {
		data, err := bundle("site/" + extension + "/" + stem + "." + extension)
		return add(stem, extension, data, err)
	}
	icon, iconErr := os.ReadFile("site/icon.svg")
	a := assets{
		text:       catalog.MustLoad(os.DirFS("site").(catalog.Files), "text"),
		ElementCSS: bundled("element", "css"),
		PageCSS:    bundled("page", "css"),
		SiteCSS:    bundled("site", "css"),
		ThemeJS:    bundled("theme", "js"),
		Icon:       add("icon", "svg", icon, iconErr),
	}
	if problems := a.text.Problems("ja", "ko"); len(problems) > 0 {
		errs = append(errs, errors.New("site/text: "+strings.Join(problems, "; ")))
	}
	var labErr, scriptsErr, workerErr error
	a.lab, a.Picture, labErr = drawLab()
	a.scripts, scriptsErr = s.addLoader(built.engine, s[a.ElementCSS], a.text, gzip)
	a.scripts.worker, workerErr = s.addWorker(built.worker, gzip)
	return a, errors.Join(append(errs, labErr, scriptsErr, workerErr)...)
}

// addPage executes the first template with data, and adds the result. The other templates are its parts.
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
