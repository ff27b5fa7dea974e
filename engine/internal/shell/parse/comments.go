package parse

import (
	"runtime"
	"strings"
)

// commentRun follows the comment lines in a row that the parser is given. It recurses
// on each, so the rest of a long run is blanked, which keeps every offset. Only the
// growth of the stack tells comments from the lines of a here-document or a string.
type commentRun struct {
	lines, framesBefore int
	blanking            bool
}

// blank edits a chunk, which is a copy of the start of source.
func (c *commentRun) blank(chunk []byte, source string) {
	const firstLook, secondLook = 100, 400
	for i, b := range chunk {
		if b != '\n' {
			if c.blanking {
				chunk[i] = ' '
			}
			continue
		}
		switch next := strings.TrimLeft(source[i+1:], " \t"); {
		case strings.HasPrefix(next, "\n"):
		case !strings.HasPrefix(next, "#"):
			*c = commentRun{}
		case c.lines == firstLook:
			c.lines, c.framesBefore = c.lines+1, frames()
		default:
			c.lines++
			c.blanking = c.blanking || c.lines == secondLook && frames() > c.framesBefore+(secondLook-firstLook)/2
		}
	}
}

func frames() int { return runtime.Callers(0, make([]uintptr, maxFrames)) }
