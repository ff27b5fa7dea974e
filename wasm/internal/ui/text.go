package ui

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"kafka-playground/internal/catalog"
)

//go:embed text captions
var files embed.FS

var (
	messages = loadOnce("text")
	// captions translates the lab's captions; their English text is their id.
	captions = loadOnce("captions")
)

func loadOnce(folder string) func() catalog.Catalog {
	return sync.OnceValue(func() catalog.Catalog {
		sub, _ := fs.Sub(files, folder) // the name is valid
		return catalog.MustLoad(sub)
	})
}

var languages = []string{"en", "ja", "ko"}

// pickLanguage returns the first of tags such as "ja-JP" that is translated.
func pickLanguage(tags []string) string {
	for _, tag := range tags {
		if lang, _, _ := strings.Cut(strings.ToLower(tag), "-"); slices.Contains(languages, lang) {
			return lang
		}
	}
	return catalog.English
}

// phrase is a message in no language yet.
type phrase struct {
	id   string
	args []string
}

func (m *Model) t(id string, args ...string) string { return messages().Text(m.lang, id, args...) }

// count picks between a message and its singular, whose id ends in ".one".
func (m *Model) count(id string, n int) string {
	if n == 1 {
		id += ".one"
	}
	return m.t(id, itoa(n))
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// How much of the reader's text is drawn.
const (
	labelRunes   = 40
	tooltipRunes = 200
	rowRunes     = 4000
)

// clip returns at most limit characters of any bytes, as valid text.
func clip[T string | []byte](text T, limit int) string {
	start := string(text[:min(len(text), (limit+1)*utf8.UTFMax)])
	if len(start) <= limit && utf8.ValidString(start) {
		return start
	}
	runes := []rune(start)
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}
