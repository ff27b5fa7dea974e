package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheStylesheetSuitsTheOldestSafari(t *testing.T) {
	css, err := bundle("../../site/css/element.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, prefixed := range []string{"-webkit-user-select", "-webkit-text-size-adjust"} {
		if !strings.Contains(string(css), prefixed) {
			t.Errorf("it lacks %s", prefixed)
		}
	}
	if shorthand := regexp.MustCompile(`text-decoration:[a-z-]+ [^;}]+`).Find(css); shorthand != nil {
		t.Errorf("Safari drops %s, so write each part as a property of its own", shorthand)
	}
}
