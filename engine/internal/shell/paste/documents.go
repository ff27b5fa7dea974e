package paste

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
)

// document is a here-document whose body is yet to come.
type document struct {
	delimiter  string
	stripsTabs bool
}

// copyDocuments passes on the bodies of the here-documents that a line opened.
func (r *repairer) copyDocuments() {
	for _, d := range r.documents {
		prefix := ""
		if r.transcript && d.isPrompted(r.lines) {
			prefix = "> "
		}
		r.paddedEnds = r.paddedEnds || prefix == "" && !slices.ContainsFunc(r.lines, d.endsAt)
		for len(r.lines) > 0 {
			line := r.take()
			if prefix != "" {
				line = strings.TrimPrefix(line[1:], " ")
			}
			if r.paddedEnds && !d.endsAt(line) && strings.TrimFunc(line, isSpace) == d.delimiter {
				r.note(note.New("paste.delimiter", d.delimiter))
				line = d.delimiter
			}
			r.out = append(r.out, line)
			if d.endsAt(line) {
				break
			}
		}
	}
	r.documents = nil
}

func (d document) endsAt(line string) bool {
	return line == d.delimiter || d.stripsTabs && strings.TrimLeft(line, "\t") == d.delimiter
}

// isPrompted reports whether the body was copied with "> " before every line, its last included.
func (d document) isPrompted(lines []string) bool {
	for _, line := range lines {
		if !strings.HasPrefix(line, ">") {
			break
		}
		if line == "> "+d.delimiter {
			return true
		}
	}
	return false
}
