package utility

import (
	"fmt"
	"math"
	"slices"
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
		e.misused("missing operand")
		return
	case 1:
		operands = []string{"1", "1", operands[0]}
	case 2:
		operands = []string{operands[0], "1", operands[1]}
	case 3:
	default:
		e.misused("extra operand ‘%s’", operands[3])
		return
	}
	var values [3]float64
	decimals := 0
	for i, operand := range operands {
		value, err := strconv.ParseFloat(operand, 64)
		if err != nil || math.IsNaN(value) {
			e.misused("invalid floating point argument: ‘%s’", operand)
			return
		}
		if _, fraction, ok := strings.Cut(operand, "."); ok && i < 2 {
			decimals = max(decimals, min(len(fraction)-len(strings.TrimLeft(fraction, digits)), 20))
		}
		values[i] = value
	}
	first, step, last := values[0], values[1], values[2]
	if step == 0 {
		e.misused("invalid Zero increment value: ‘%s’", operands[1])
		return
	}
	format := numberFormat(e, decimals, first, last)
	if format == nil {
		return
	}
	// The slack keeps a rounding error from dropping the last number.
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

func xargs(e *Env) {
	command, marker := e.operands, e.value("I", "")
	if len(command) == 0 {
		command = []string{"echo"}
	}
	limit, err := strconv.Atoi(e.value("n", "100000"))
	if err != nil || limit < 1 {
		e.misused("invalid number \"%s\" for -n option", e.value("n", ""))
		return
	}
	ran := false
	run := func(args []string) {
		ran = true
		if status := e.Execute(args); status == 127 {
			e.status = status
		} else if status != 0 {
			e.status = 123
		}
	}
	var batch []string
	var held holder
	for line := range e.lines(e.Stdin) {
		e.Charge(xargsLineWork)
		items, ok := splitQuoted(string(line), marker != "")
		if !ok {
			e.fail("unmatched quote")
			return
		}
		if fits := held.add(e, line); !fits {
			return
		}
		for _, item := range items {
			if marker != "" {
				args := slices.Clone(command)
				for i := 1; i < len(args); i++ {
					if strings.Count(args[i], marker)*len(item) > maxHeldBytes {
						e.overLimit()
						return
					}
					args[i] = strings.ReplaceAll(args[i], marker, item)
				}
				run(args)
				held = 0
			} else {
				batch = append(batch, item)
			}
			if len(batch) == limit {
				run(slices.Concat(command, batch))
				batch, held = nil, 0
			}
			if e.status == 127 {
				return
			}
		}
	}
	if len(batch) > 0 || !ran && marker == "" && !e.has("r") {
		run(slices.Concat(command, batch))
	}
}

// splitQuoted splits a line at its unquoted blanks, unless whole is set.
func splitQuoted(line string, whole bool) (items []string, ok bool) {
	var item []byte
	var quote byte
	started := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
			item = append(item, c)
		case c == '\'' || c == '"':
			quote, started = c, true
		case c == '\\' && i+1 < len(line):
			i++
			item, started = append(item, line[i]), true
		case c != ' ' && c != '\t' || whole && started:
			item, started = append(item, c), true
		case started:
			items, item, started = append(items, string(item)), nil, false
		}
	}
	if started {
		items = append(items, string(item))
	}
	return items, quote == 0
}
