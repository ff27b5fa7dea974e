package flow

import (
	"strings"
	"time"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// percent is a part of a whole, from 0 to 100.
func percent[N ~int | ~int64](part, whole N) int {
	if whole <= 0 {
		return 0
	}
	return int(100 * float64(min(max(part, 0), whole)) / float64(whole))
}

// stroke is a path whose length counts as 100, drawn as far as a percentage.
func stroke(d string, filled int) *h.Node {
	return h.El("path.filled", h.Set("d", d), h.Set("pathLength", "100"),
		h.Set("stroke-dasharray", text.Int(filled)+" 101"))
}

// viewBar fills from the left.
func viewBar(filled int, parts ...h.Part) *h.Node {
	return h.El("svg.gauge", h.Parts(parts), h.Set("viewBox", "0 0 100 4"), h.Set("preserveAspectRatio", "none"),
		panel.Decorative(), stroke("M0 2H100", filled))
}

// timer is a time that runs out, with the words that say so. The zero timer shows nothing.
type timer struct {
	words string
	// left is a percentage.
	left int
	// help follows the words in the tooltip. It may be "".
	help string
}

func timerOf(lang text.Lang, message text.ID, left, whole time.Duration) timer {
	return timer{words: lang.T(message, text.Countdown(left)), left: percent(left, whole)}
}

// view draws a dial that drains, and the words.
func (t timer) view(class h.Class) *h.Node {
	if t.words == "" {
		return nil
	}
	const circle = "M6 3a3 3 0 0 0 0 6a3 3 0 0 0 0-6"
	dial := h.El("svg.dial", h.Set("viewBox", "0 0 12 12"), panel.Decorative(), stroke(circle, t.left))
	return h.El("span.timer", class, panel.Title(strings.TrimSpace(t.words+"\n"+t.help)),
		dial, h.El("span", h.Text(t.words)))
}

// clipped is one line of words. Its tooltip has what may not fit.
func clipped(class h.Class, words string) *h.Node {
	return h.El("span.clipped", class, panel.Title(words), h.Text(words))
}

// short writes a count in at most four characters, rounded down.
func short(n int64) string {
	switch {
	case n < 10_000:
		return text.Int(n)
	case n < 1_000_000:
		return text.Int(n/1000) + "k"
	}
	return text.Int(n/1_000_000) + "M"
}
