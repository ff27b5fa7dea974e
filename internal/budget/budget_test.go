package budget

import (
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const wasmName = "kafka-playground.1.wasm"

func smallSite() fstest.MapFS {
	return fstest.MapFS{
		"index.html":          {Data: []byte("kafka-playground.js page.1.css embedding.html " + wasmName)},
		"kafka-playground.js": {Data: []byte("page.1.js packed.1.js " + wasmName)},
		"page.1.css":          {},
		"page.1.js":           {},
		"packed.1.js":         {},
		"embedding.html":      {Data: []byte("embedding.js")},
		"worker.1.wasm":       {},
		"embedding.js":        {},
		wasmName:              {},
	}
}

// noise returns bytes that gzip cannot shrink.
func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestOnlyALimitFailsTheCheck(t *testing.T) {
	for _, c := range []struct {
		file      string
		size      int
		row       string
		wantError bool
	}{
		{"page.1.js", 39_000, `the main page before the wasm +39\.\d kB +40\.0 kB +50\.0 kB +ok`, false},
		{"page.1.js", 49_000, `the main page before the wasm .* over the target`, false},
		{"page.1.js", 50_000, `the main page before the wasm .* PAST THE LIMIT`, true},
		{"kafka-playground.js", 14_900, `the loader on a host page .* 12\.0 kB +15\.0 kB +over the target`, false},
		{"kafka-playground.js", 15_000, `the loader on a host page .* PAST THE LIMIT`, true},
		{wasmName, 2_599_000, `the wasm .* 2300\.0 kB +2600\.0 kB +over the target`, false},
		{wasmName, 2_600_001, `the wasm .* PAST THE LIMIT`, true},
		{"worker.1.wasm", 2_600_001, `the worker's wasm .* PAST THE LIMIT`, true},
	} {
		site := smallSite()
		site[c.file].Data = noise(c.size)
		var table strings.Builder
		err := Check(&table, site)
		if (err != nil) != c.wantError || !regexp.MustCompile("(?m)^"+c.row+"$").MatchString(table.String()) {
			t.Errorf("%d bytes in %s: got the error %v, and\n%s", c.size, c.file, err, &table)
		}
	}
}

func TestAMissingFileFailsTheCheck(t *testing.T) {
	for _, name := range []string{"index.html", "kafka-playground.js", wasmName} {
		site := smallSite()
		delete(site, name)
		if Check(io.Discard, site) == nil {
			t.Errorf("no error without %s", name)
		}
	}
}

func TestTheMainPageCountsWhatItLoadsAndNotWhatItLinksTo(t *testing.T) {
	got, err := MainPageFiles(smallSite())
	want := []string{"index.html", "kafka-playground.js", "page.1.css", "page.1.js"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
