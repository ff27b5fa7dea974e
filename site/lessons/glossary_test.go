package lessons_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

var (
	term         = regexp.MustCompile(`(?m)^### (.+) \*(.+)\* \*(.+)\* \{#([a-z-]+)\}\n\n[^#\n]`)
	glossaryLink = regexp.MustCompile(`\(glossary\.md#([^)]*)\)`)
)

// terms lists a glossary's anchors, and each with its three names in one order for all languages.
func terms(lang string) (anchors, named []string) {
	for _, match := range term.FindAllStringSubmatch(read(lang, "glossary.md"), -1) {
		anchors = append(anchors, match[4])
		named = append(named, fmt.Sprint(match[4], slices.Sorted(slices.Values(match[1:4]))))
	}
	return anchors, named
}

func TestEveryGlossaryHasTheSameTerms(t *testing.T) {
	anchors, want := terms("en")
	if len(anchors) == 0 || len(slices.Compact(slices.Sorted(slices.Values(anchors)))) < len(anchors) {
		t.Fatalf("the anchors are missing or repeated: %v", anchors)
	}
	for _, lang := range []string{"ja", "ko"} {
		if _, got := terms(lang); !slices.Equal(got, want) {
			t.Errorf("%s has\n%v\nwant\n%v", lang, got, want)
		}
	}
}

func TestEachLinkToTheGlossaryFindsItsTerm(t *testing.T) {
	for _, file := range must(filepath.Glob("*/*.md")) {
		anchors, _ := terms(filepath.Dir(file))
		for _, link := range glossaryLink.FindAllStringSubmatch(read(file), -1) {
			if !slices.Contains(anchors, link[1]) {
				t.Errorf("%s links to #%s", file, link[1])
			}
		}
	}
}
