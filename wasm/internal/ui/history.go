package ui

import "strings"

const historyLimit = 500

// history is what the up and down arrows recall.
type history struct {
	lines []string
	// back counts the lines between the one recalled and the draft.
	back  int
	draft string
}

func (h *history) add(line string) {
	h.back = 0
	if strings.TrimSpace(line) == "" || len(h.lines) > 0 && h.lines[len(h.lines)-1] == line {
		return
	}
	h.lines = append(h.lines[max(0, len(h.lines)+1-historyLimit):], line)
}

// move goes to an older (-1) or newer (+1) line, and returns it.
func (h *history) move(direction int, present string) string {
	if h.back == 0 {
		h.draft = present
	}
	h.back = min(max(h.back-direction, 0), len(h.lines))
	if h.back == 0 {
		return h.draft
	}
	return h.lines[len(h.lines)-h.back]
}
