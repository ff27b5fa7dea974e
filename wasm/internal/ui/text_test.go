package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func TestCataloguesAreComplete(t *testing.T) {
	for _, problem := range messages().Problems(languages...) {
		t.Error(problem)
	}
	ids := regexp.MustCompile(`(?:m\.t\(|m\.count\(|phrase\{|phrase\{id: )"([^"]+[^".])"`)
	sources, _ := filepath.Glob("*.go")
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range ids.FindAllStringSubmatch(string(source), -1) {
			if messages()["en"][match[1]] == "" {
				t.Errorf("%s uses the unknown id %s", name, match[1])
			}
		}
	}
}

func TestTheLabIsTranslated(t *testing.T) {
	lab, err := script.Parse(readLab(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range languages[1:] {
		if got := len(captions()[lang]); got != len(lab.Steps) {
			t.Errorf("%s has %d captions for %d steps", lang, got, len(lab.Steps))
		}
		for _, step := range lab.Steps {
			if captions()[lang][step.Caption] == "" {
				t.Errorf("%s lacks %q", lang, step.Caption)
			}
		}
	}
}

func TestPickLanguage(t *testing.T) {
	for tags, want := range map[string]string{"": "en", ",fr,ko-KR,ja": "ko", "JA-jp,en": "ja", "kok": "en"} {
		if got := pickLanguage(strings.Split(tags, ",")); got != want {
			t.Errorf("%q: got %s, want %s", tags, got, want)
		}
	}
}

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"注文😀": "注文😀", "😀😀😀😀😀": "😀😀😀…", "a\xff": "a\ufffd"} {
		if got := clip(text, 3); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
