package text

import (
	"os"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func TestEveryLanguageHasTheSameMessages(t *testing.T) {
	for _, lang := range Languages {
		for _, problem := range messages().Problems(string(lang)) {
			t.Error(problem)
		}
	}
}

func TestTheLabIsTranslated(t *testing.T) {
	source, err := os.ReadFile("../../../../site/lab.sh")
	if err != nil {
		t.Fatal(err)
	}
	lab, err := script.Parse(string(source))
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range Languages[1:] {
		if got := len(captions()[string(lang)]); got != len(lab.Steps) {
			t.Errorf("%s has %d captions for %d steps", lang, got, len(lab.Steps))
		}
		for _, step := range lab.Steps {
			if captions()[string(lang)][step.Caption] == "" {
				t.Errorf("%s lacks %q", lang, step.Caption)
			}
		}
	}
}

func TestPickLanguage(t *testing.T) {
	for tags, want := range map[string]Lang{"": "en", ",fr,ko-KR,ja": "ko", "JA-jp,en": "ja", "kok": "en"} {
		if got := Pick(strings.Split(tags, ",")); got != want {
			t.Errorf("%q: got %s, want %s", tags, got, want)
		}
	}
}

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"注文😀": "注文😀", "😀😀😀😀😀": "😀😀😀…", "a\xff": "a\ufffd"} {
		if got := Clip(text, 3); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPartitionList(t *testing.T) {
	for want, partitions := range map[string][]int{"P3": {3}, "P0–2, P5": {0, 1, 2, 5}, "P0, P2, P4, P6, …": {0, 2, 4, 6, 8}} {
		if got := Partitions(partitions); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
