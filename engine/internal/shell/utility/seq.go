package utility

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
)

func yes(e *Env) {
	line := []byte("y\n")
	if len(e.operands) > 0 {
		line = []byte(strings.Join(e.operands, " ") + "\n")
	}
	out := block{e: e}
	for {
		out.add(line)
	}
}

// block gathers lines into one write, as C's buffered output does. Each line still takes a tick.
type block struct {
	e     *Env
	data  []byte
	lines int
}

func (b *block) add(line []byte) {
	b.data = append(b.data, line...)
	b.lines++
	if len(b.data) >= clock.OutputBlockBytes {
		b.flush()
	}
}

func (b *block) flush() {
	b.e.Charge(lineWork * b.lines)
	b.e.write(b.data)
	b.e.Sleep(time.Duration(b.lines) * clock.Tick)
	b.data, b.lines = b.data[:0], 0
}

func seq(e *Env) {
	operands := e.operands
	switch len(operands) {
	case 0:
		e.usageError("missing operand")
		return
	case 1:
		operands = []string{"1", "1", operands[0]}
	case 2:
		operands = []string{operands[0], "1", operands[1]}
	case 3:
	default:
		e.usageError("extra operand ‘%s’", operands[3])
		return
	}
	var values [3]float64
	decimals := 0
	for i, operand := range operands {
		value, err := strconv.ParseFloat(operand, 64)
		if err != nil || math.IsNaN(value) {
			e.usageError("invalid floating point argument: ‘%s’", operand)
			return
		}
		if _, fraction, ok := strings.Cut(operand, "."); ok && i < 2 {
			decimals = max(decimals, min(len(fraction)-len(strings.TrimLeft(fraction, digits)), 20))
		}
		values[i] = value
	}
	first, step, last := values[0], values[1], values[2]
	if step == 0 {
		e.usageError("invalid Zero increment value: ‘%s’", operands[1])
		return
	}
	format := numberFormat(e, decimals, first, last)
	if format == nil {
		return
	}
	// Adding 1e-9 keeps a rounding error from dropping the last number.
	steps, separator := math.Floor((last-first)/step+1e-9), e.value("s", "\n")
	var line []byte
	out := block{e: e}
	for i := 0.0; i <= steps; i++ {
		if i+1 > steps {
			separator = "\n"
		}
		line = append(format(line[:0], first+float64(i*step)), separator...)
		out.add(line)
	}
	out.flush()
}

// numberFormat returns the function that appends a number as -f or -w asks. After an error it returns nil.
func numberFormat(e *Env, decimals int, first, last float64) func([]byte, float64) []byte {
	plain := func(out []byte, value float64) []byte {
		if decimals == 0 && math.Abs(value) < 1<<62 {
			return strconv.AppendInt(out, int64(value), 10)
		}
		out = strconv.AppendFloat(out, value, 'f', decimals, 64)
		e.Charge(floatWork + len(out))
		return out
	}
	layout := e.value("f", "")
	switch {
	case e.has("f"):
		visible := strings.ReplaceAll(layout, "%%", "__")
		start := strings.Index(visible, "%") + 1
		rest := strings.TrimLeft(visible[start:], "-+ #."+digits)
		verb := len(layout) - len(rest)
		switch {
		case start == 0:
			e.fail("format ‘%s’ has no %% directive", layout)
		case rest == "":
			e.fail("format ‘%s’ ends in %%", layout)
		case !strings.ContainsAny(rest[:1], "feEgG"):
			e.fail("format ‘%s’ has unknown %%%s directive", layout, rest[:1])
		case strings.Contains(rest, "%"):
			e.fail("format ‘%s’ has too many %% directives", layout)
		case !strings.Contains(layout[start:verb], "."):
			layout = layout[:verb] + ".6" + layout[verb:] // This is C's default precision.
		}
	case e.has("w"):
		layout = fmt.Sprintf("%%0%d.%df", max(len(plain(nil, first)), len(plain(nil, last))), decimals)
	default:
		return plain
	}
	if e.status != 0 {
		return nil
	}
	return func(out []byte, value float64) []byte {
		out = fmt.Appendf(out, layout, value)
		e.Charge(floatWork + len(out))
		return out
	}
}
