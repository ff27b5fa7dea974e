// Package hosts_test keeps the manual's recipes equal to the sites that `make test-hosts` builds.
package hosts_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// A recipe's block follows a comment that names the file it quotes.
var quotation = regexp.MustCompile("(?s)<!-- e2e/hosts/(sites/(\\w+)/\\S+) -->\n```\\w+\n(.*?)```")

func TestTheRecipesAreTheTestedOnes(t *testing.T) {
	quoted := map[string]string{}
	for _, match := range quotation.FindAllStringSubmatch(read(t, "../../docs/embedding.md"), -1) {
		file, site, block := match[1], match[2], match[3]
		quoted[site] += block
		source := unindent(read(t, file))
		for part := range strings.Lines(block) {
			if !strings.Contains(source, unindent(part)) {
				t.Errorf("e2e/hosts/%s lacks this line of docs/embedding.md:\n%s", file, part)
			}
		}
	}

	sites, err := os.ReadDir("sites")
	if err != nil {
		t.Fatal(err)
	}
	for _, site := range sites {
		for _, needed := range []string{"kafka-playground.tgz", "kafka-playground.js"} {
			if site.IsDir() && !strings.Contains(quoted[site.Name()], needed) {
				t.Errorf("the recipe for %s in docs/embedding.md quotes no line with %s", site.Name(), needed)
			}
		}
	}
}

// unindent puts a line break on both sides of each line, so that only whole lines match.
func unindent(text string) string {
	lines := "\n"
	for line := range strings.Lines(text) {
		lines += strings.TrimSpace(line) + "\n"
	}
	return lines
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
