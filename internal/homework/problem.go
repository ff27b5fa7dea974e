package homework

import (
	"embed"
	"fmt"
	"sync"

	"kafka-playground/internal/catalog"
)

//go:embed text
var textFiles embed.FS

var messages = sync.OnceValue(func() catalog.Catalog { return catalog.MustLoad(textFiles, "text") })

// Problem says why a link or a list cannot be graded.
type Problem struct {
	id   string
	args []string
}

func problem(id string, args ...any) *Problem {
	p := &Problem{id: id}
	for _, arg := range args {
		p.args = append(p.args, fmt.Sprint(arg))
	}
	return p
}

// In returns the problem in a language such as "ja". No problem has no text.
func (p *Problem) In(lang string) string {
	if p == nil {
		return ""
	}
	return messages().Text(lang, p.id, p.args...)
}

func (p *Problem) is(id string) bool { return p != nil && p.id == id }
