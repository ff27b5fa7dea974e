package utility

import (
	"math"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
)

// ParseDuration reads a duration of sleep or timeout, such as 0.5 or 2m.
// For one that is longer than all simulated time, it returns clock.Never.
func ParseDuration(text string) (time.Duration, bool) {
	unit := time.Second
	if i := strings.IndexAny(text, "smhd"); i > 0 && i == len(text)-1 {
		unit = map[byte]time.Duration{'s': time.Second, 'm': time.Minute, 'h': time.Hour, 'd': 24 * time.Hour}[text[i]]
		text = text[:i]
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil && !math.IsInf(value, 1) || value < 0 || math.IsNaN(value) {
		return 0, false
	}
	if nanos := math.Round(value * float64(unit)); nanos < float64(clock.End) {
		return time.Duration(nanos), true
	}
	return clock.Never, true
}

func sleep(e *Env) {
	if len(e.operands) == 0 {
		e.usageError("missing operand")
		return
	}
	var total time.Duration
	for _, operand := range e.operands {
		duration, ok := ParseDuration(operand)
		if !ok {
			e.usageError("invalid time interval ‘%s’", operand)
			return
		}
		total = min(total+duration, clock.Never)
	}
	switch {
	case strings.HasPrefix(strings.ToLower(e.operands[0]), "inf"):
	case e.In(total) == clock.Never:
		e.NoteOnce(note.New("shell.limit.time"))
		e.status = 1
		return
	case !e.InLoop:
		// A sleep in a loop sets the pace of a stream, which is worth watching. Any other is fast-forwarded.
		defer e.Hurry()()
	}
	e.Sleep(total)
}
