package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticesName is the file that goes wherever a program of ours does.
const noticesName = "licences.txt"

var (
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)([.-].*)?$`)
	// riderFile matches what must, or should, travel with a licence.
	riderFile = regexp.MustCompile(`(?i)^(notice|patents)([.-].*)?$`)
)

// component is a body of code under one licence, which lies in its folder.
type component struct{ title, folder string }

func (s site) addNotices(assets) (err error) {
	s[noticesName], err = notices("./wasm", "js", "wasm")
	return err
}

// notices returns our licence, then those of all that is linked into a program.
func notices(program, goos, goarch string) ([]byte, error) {
	components, err := linkedInto(program, goos, goarch)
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

func linkedInto(program, goos, goarch string) ([]component, error) {
	env, err := goTool(goos, goarch, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(env, "\n")
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		// Debian and Homebrew move the file. This one has the same text.
		root = filepath.Join(root, "src", "vendor", "golang.org", "x", "text")
	}
	parts := "runtime and standard library"
	if goos == "js" {
		parts = "runtime, standard library and wasm_exec.js"
	}
	components := []component{{fmt.Sprintf("Go (%s): %s", version, parts), root}}

	list, err := goTool(goos, goarch, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", program)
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
		if entry.IsDir() || filepath.Ext(entry.Name()) == ".go" || (!isLicence && !riderFile.MatchString(entry.Name())) {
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

// goTool runs the go command for a target, and returns what it prints.
func goTool(goos, goarch string, args ...string) (string, error) {
	var stderr bytes.Buffer
	tool := exec.Command("go", args...)
	tool.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	tool.Stderr = &stderr
	output, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w\n%s", args[0], goos, goarch, err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}
