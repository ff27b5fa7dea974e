package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	// An example is a block of commands, with a block of output directly below it.
	manualExample = regexp.MustCompile("(?m)^```sh\n([^`]*)```\n\n```text\n([^`]*)```")
	manualCode    = regexp.MustCompile("(?ms)^```.*?^```+$|`[^`\n]*`")
	manualLink    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	manualHeading = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor   = regexp.MustCompile(`[^\w -]`)
)

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob("../../docs/*.md")
	must(t, err)
	return append(pages, "../../README.md", "../../CONTRIBUTING.md", "../../engine/testdata/replays/frozen/README.md")
}

func TestTheManualsExamplesEndAsItSays(t *testing.T) {
	examples := 0
	for _, page := range manualPages(t) {
		for _, example := range manualExample.FindAllStringSubmatch(contentOf(t, page), -1) {
			examples++
			if stdout, _, _ := call(example[1], "run"); !strings.HasSuffix(stdout, example[2]) {
				t.Errorf("in %s, these commands:\n%sprint:\n%s", page, example[1], stdout)
			}
		}
	}
	if examples == 0 {
		t.Error("found no example")
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages(t) {
		prose := manualCode.ReplaceAllString(contentOf(t, page), "")
		for _, link := range manualLink.FindAllStringSubmatch(prose, -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !hasAnchor(contentOf(t, target), anchor) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

// hasAnchor names each heading as GitHub does.
func hasAnchor(markdown, anchor string) bool {
	for _, heading := range manualHeading.FindAllStringSubmatch(markdown, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		if strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}
