package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticesName is the file of licences that is shipped with the site and with kplay.
const noticesName = "licences.txt"

var (
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)([.-].*)?$`)
	// noticeFile matches the files that must be shipped along with a licence.
	noticeFile = regexp.MustCompile(`(?i)^(notice|patents)([.-].*)?$`)
)

// component is a module, or Go itself. Its licence is in its folder.
type component struct{ title, folder string }

func (s site) addNotices(assets) (err error) {
	s[noticesName], err = notices("js", "wasm", enginePackage, workerPackage)
	return err
}

// notices returns our licence, followed by the licence of each component that is linked into the programs.
func notices(goos, goarch string, packages ...string) ([]byte, error) {
	components, err := linkedInto(goos, goarch, packages)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	rule := strings.Repeat("=", 78)
	for _, c := range append([]component{{"Kafka Playground", "."}}, components...) {
		licence, err := c.licence()
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&text, "%s\n%s\n%s\n\n%s", rule, c.title, rule, licence)
	}
	return text.Bytes(), nil
}

func linkedInto(goos, goarch string, packages []string) ([]component, error) {
	toolchain, err := findToolchain()
	if err != nil {
		return nil, err
	}
	root := toolchain.root
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		// Debian and Homebrew move the file. This one has the same text.
		root = filepath.Join(root, "src", "vendor", "golang.org", "x", "text")
	}
	parts := "runtime and standard library"
	if goos == "js" {
		parts = "runtime, standard library and wasm_exec.js"
	}
	components := []component{{fmt.Sprintf("Go (%s): %s", toolchain.version, parts), root}}

	const titleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list, err := goTool(targeting(goos, goarch), append([]string{"list", "-deps", "-f", titleAndFolder}, packages...)...)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(list, "\n"))) {
		if title, folder, ok := strings.Cut(line, "\t"); ok {
			components = append(components, component{title, folder})
		}
	}
	return components, nil
}

func (c component) licence() (text []byte, err error) {
	entries, err := os.ReadDir(c.folder)
	if err != nil {
		return nil, fmt.Errorf("the licence of %s: %w", c.title, err)
	}
	found := false
	for _, entry := range entries {
		isLicence := licenceFile.MatchString(entry.Name())
		isNotice := noticeFile.MatchString(entry.Name())
		if entry.IsDir() || filepath.Ext(entry.Name()) == ".go" || (!isLicence && !isNotice) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(c.folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "%s\n\n", bytes.TrimSpace(data))
		found = found || isLicence
	}
	if !found {
		return nil, fmt.Errorf("%s cannot be shipped: there is no licence file in %s", c.title, c.folder)
	}
	return text, nil
}
