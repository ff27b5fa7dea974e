package main

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"regexp"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/wasm/render"
)

// site maps a file's name to its contents.
type site map[string][]byte

// hashedName matches the names that addHashed gives.
var hashedName = regexp.MustCompile(`^(kafka-playground|element|page|icon|lab)\.[0-9a-f]{16}\.\w+$`)

// addHashed adds a file under a name that changes with it, so that no cache mixes two builds.
func (s site) addHashed(stem, extension string, data []byte) (name string) {
	name = fmt.Sprintf("%s.%016x.%s", stem, xxhash.Sum64(data), extension)
	s[name] = data
	return name
}

func build(out string) error {
	if _, err := os.Stat("site/index.html"); err != nil {
		return fmt.Errorf("run this in the repository's root: %w", err)
	}
	wasm, err := compileWasm()
	if err != nil {
		return err
	}
	gzipped := gzippedSize(wasm)
	if err := checkWasmSize(gzipped); err != nil {
		return err
	}
	s, err := assemble(wasm)
	if err != nil {
		return err
	}
	if err := s.write(out); err != nil {
		return err
	}
	fmt.Printf("Wrote %s; the wasm is %.2f MB gzipped\n", out, megabytes(gzipped))
	return nil
}

func assemble(wasm []byte) (site, error) {
	elementCSS, elementErr := bundle("site/css/element.css")
	pageCSS, pageErr := bundle("site/css/page.css")
	icon, iconErr := os.ReadFile("site/icon.svg")
	lab, labErr := os.ReadFile("site/lab.sh")
	page, templateErr := template.ParseFiles("site/index.html")
	if err := errors.Join(elementErr, pageErr, iconErr, labErr, templateErr); err != nil {
		return nil, err
	}
	picture, err := render.Page(string(lab))
	if err != nil {
		return nil, fmt.Errorf("site/lab.sh: %w", err)
	}

	s := site{}
	if err := s.addLoader(wasm, elementCSS); err != nil {
		return nil, err
	}
	var index bytes.Buffer
	err = page.Execute(&index, map[string]any{
		"ElementCSS": s.addHashed("element", "css", elementCSS),
		"PageCSS":    s.addHashed("page", "css", pageCSS),
		"Icon":       s.addHashed("icon", "svg", icon),
		"Lab":        s.addHashed("lab", "sh", lab),
		"Picture":    template.HTML(picture),
	})
	s["index.html"] = index.Bytes()
	return s, err
}

// write replaces an earlier build in the folder, and leaves all else there alone.
func (s site) write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if hashedName.MatchString(entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	for name, data := range s {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}
