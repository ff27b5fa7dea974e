package main

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"os"

	"github.com/cespare/xxhash/v2"
)

// site maps a file's path, with slashes, to its contents.
type site map[string][]byte

// addHashed adds a file under a name that changes with it, so that no cache mixes two builds.
func (s site) addHashed(stem, extension string, data []byte) (name string) {
	name = fmt.Sprintf("%s.%016x.%s", stem, xxhash.Sum64(data), extension)
	s[name] = data
	return name
}

// assets is what several pages share.
type assets struct {
	wasm, elementCSS []byte
	// The names of files in the site's root.
	ElementCSS, PageCSS, Icon string
}

// pages add themselves to a site that already has the loader, in this order.
var pages = []func(site, assets) error{
	site.addNotices,
	site.addOffline,
	site.addIndex,
}

func assemble(wasm []byte) (site, error) {
	elementCSS, elementErr := bundle("site/css/element.css")
	pageCSS, pageErr := bundle("site/css/page.css")
	icon, iconErr := os.ReadFile("site/icon.svg")
	if err := errors.Join(elementErr, pageErr, iconErr); err != nil {
		return nil, err
	}
	s := site{}
	if err := s.addLoader(wasm, elementCSS); err != nil {
		return nil, err
	}
	shared := assets{
		wasm:       wasm,
		elementCSS: elementCSS,
		ElementCSS: s.addHashed("element", "css", elementCSS),
		PageCSS:    s.addHashed("page", "css", pageCSS),
		Icon:       s.addHashed("icon", "svg", icon),
	}
	for _, add := range pages {
		if err := add(s, shared); err != nil {
			return nil, err
		}
	}
	return s, nil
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
