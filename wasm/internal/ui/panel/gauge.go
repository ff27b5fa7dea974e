package panel

import (
	"strings"
	"time"

	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Percent is a part of a whole, from 0 to 100.
func Percent[N ~int | ~int64](part, whole N) int {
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

// Gauge is a bar that fills from the left.
func Gauge(filled int, parts ...h.Part) *h.Node {
	return h.El("svg.gauge", h.Parts(parts), h.Set("viewBox", "0 0 100 4"), h.Set("preserveAspectRatio", "none"),
		Decorative(), stroke("M0 2H100", filled))
}

// Timer is a time that runs out, with the words that say so. The zero Timer shows nothing.
type Timer struct {
	Words string
	// Left is a percentage.
	Left int
	// Help follows the words in the tooltip. It may be "".
	Help string
}

// TimerOf takes a message whose argument is the time that is left.
func TimerOf(lang text.Lang, message text.ID, left, whole time.Duration) Timer {
	return Timer{Words: lang.T(message, text.Countdown(left)), Left: Percent(left, whole)}
}

// View draws a dial that drains, and the words.
func (t Timer) View(class h.Class) *h.Node {
	if t.Words == "" {
		return nil
	}
	const circle = "M6 3a3 3 0 0 0 0 6a3 3 0 0 0 0-6"
	dial := h.El("svg.dial", h.Set("viewBox", "0 0 12 12"), Decorative(), stroke(circle, t.Left))
	return h.El("span.timer", class, Title(strings.TrimSpace(t.Words+"\n"+t.Help)),
		dial, h.El("span", h.Text(t.Words)))
}

// Clipped is one line of words. Its tooltip has what may not fit.
func Clipped(class h.Class, words string) *h.Node {
	return h.El("span.clipped", class, Title(words), h.Text(words))
}

// ShortCount writes a count in at most four characters, rounded down.
func ShortCount(n int64) string {
	switch {
	case n < 10_000:
		return text.Int(n)
	case n < 1_000_000:
		return text.Int(n/1000) + "k"
	}
	return text.Int(n/1_000_000) + "M"
}
