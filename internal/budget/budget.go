// Package budget compares the gzipped size of a built site with the project's budgets.
// Only `make budgets` enforces them, so that no size can fail a user's build.
package budget

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"kafka-playground/internal/compress"
)

// budget is a part of the site, with the size that it should have and the size past which Check fails.
type budget struct {
	name                    string
	files                   func(site fs.FS) ([]string, error)
	targetBytes, limitBytes int
}

var budgets = []budget{
	{"the main page before the wasm", MainPageFiles, 40_000, 50_000},
	{"the loader on a host page", matching("kafka-playground.js"), 12_000, 15_000},
	{"the wasm", matching("kafka-playground.*.wasm"), 2_300_000, 2_600_000},
	{"the worker's wasm", matching("worker.*.wasm"), 2_300_000, 2_600_000},
}

// Check prints each part's size, target and limit. It returns an error if a part is past its limit.
func Check(out io.Writer, site fs.FS) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Gzipped\tSize\tTarget\tLimit\tVerdict")
	var failures []error
	for _, b := range budgets {
		size, err := b.measure(site)
		if err != nil {
			return fmt.Errorf("measuring %s: %w", b.name, err)
		}
		verdict := "ok"
		switch {
		case size > b.limitBytes:
			verdict = "PAST THE LIMIT"
			failures = append(failures, fmt.Errorf("%s is %d bytes gzipped, past its limit of %d", b.name, size, b.limitBytes))
		case size > b.targetBytes:
			verdict = "over the target"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", b.name, kB(size), kB(b.targetBytes), kB(b.limitBytes), verdict)
	}
	return errors.Join(table.Flush(), errors.Join(failures...))
}

// measure gzips each file on its own, because each is a response of its own. A wasm is gzipped already.
func (b budget) measure(site fs.FS) (size int, err error) {
	names, err := b.files(site)
	if err != nil {
		return 0, err
	}
	for _, name := range names {
		data, err := fs.ReadFile(site, name)
		if err != nil {
			return 0, err
		}
		if path.Ext(name) != ".wasm" {
			data = compress.Gzip(data)
		}
		size += len(data)
	}
	return size, nil
}

func kB(size int) string { return fmt.Sprintf("%.1f kB", float64(size)/1000) }

func matching(pattern string) func(fs.FS) ([]string, error) {
	return func(site fs.FS) ([]string, error) {
		names, err := fs.Glob(site, pattern)
		if err == nil && len(names) == 0 {
			err = fmt.Errorf("the site has no %s", pattern)
		}
		return names, err
	}
}

// MainPageFiles lists what a first visit to the main page downloads besides the wasm: index.html, the assets
// that it names, and the assets that those name. A browser test compares the list with the real requests.
func MainPageFiles(site fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(site, ".")
	if err != nil {
		return nil, err
	}
	found := []string{"index.html"}
	for i := 0; i < len(found); i++ {
		data, err := fs.ReadFile(site, found[i])
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			if isAsset(name) && bytes.Contains(data, []byte(name)) && !slices.Contains(found, name) {
				found = append(found, name)
			}
		}
	}
	return found, nil
}

// isAsset leaves out the files that a page only links to, and the wasm in both of its forms.
func isAsset(name string) bool {
	switch path.Ext(name) {
	case "", ".html", ".txt", ".wasm":
		return false
	}
	return !strings.HasPrefix(name, "packed.")
}
