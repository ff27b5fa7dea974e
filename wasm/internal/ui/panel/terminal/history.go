package terminal

import "strings"

const historyLimit = 500

// History is what the up and down arrows recall.
type History struct {
	lines []string
	// back counts the lines between the one recalled and the draft.
	back  int
	draft string
}

// Add remembers a line, unless it is blank or repeats the last.
func (h *History) Add(line string) {
	h.back = 0
	if strings.TrimSpace(line) == "" || len(h.lines) > 0 && h.lines[len(h.lines)-1] == line {
		return
	}
	h.lines = append(h.lines[max(0, len(h.lines)+1-historyLimit):], line)
}

// older returns the line before the one that is shown.
func (h *History) older(shown string) string { return h.goBack(h.back+1, shown) }

// newer returns the line after the one that is shown. After the last comes what the reader was typing.
func (h *History) newer(shown string) string { return h.goBack(h.back-1, shown) }

func (h *History) goBack(lines int, shown string) string {
	if h.back == 0 {
		h.draft = shown
	}
	h.back = min(max(lines, 0), len(h.lines))
	if h.back == 0 {
		return h.draft
	}
	return h.lines[len(h.lines)-h.back]
}
