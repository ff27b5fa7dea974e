package utility

import (
	"bytes"
	"io"
	"strconv"
	"strings"
)

// amount is the -n or -c of head and tail.
type amount struct {
	count   int
	sign    string
	inBytes bool
}

func (e *Env) amount() (a amount, ok bool) {
	text, unit := e.value("n", "10"), "lines"
	a.inBytes = e.has("c")
	if a.inBytes {
		text, unit = e.value("c", ""), "bytes"
	}
	digits, scale := strings.TrimLeft(text, "+-"), 1
	a.sign = text[:len(text)-len(digits)]
	for suffix, n := range map[string]int{"k": 1 << 10, "K": 1 << 10, "M": 1 << 20, "kB": 1e3, "KB": 1e3, "MB": 1e6} {
		if number, ok := strings.CutSuffix(strings.TrimLeft(text, "+-"), suffix); ok {
			digits, scale = number, n
		}
	}
	n, err := strconv.ParseUint(digits, 10, 40)
	a.count = int(n) * scale
	if err != nil {
		e.fail("invalid number of %s: ‘%s’", unit, text)
	}
	return a, err == nil
}

// eachWithHeader runs body on each input. If there are several, it prints each one's name first.
func (e *Env) eachWithHeader(body func(io.Reader)) {
	gap := ""
	for name, in := range e.inputs(e.operands, "cannot open '%s' for reading: %v") {
		if len(e.operands) > 1 && !e.has("q") {
			e.print(gap + "==> " + name + " <==\n")
			gap = "\n"
		}
		body(in)
	}
}

// split divides a piece into the part within the amount and the part beyond it, and reduces the amount.
func (a *amount) split(piece []byte) (within, beyond []byte) {
	switch {
	case a.inBytes:
		n := min(a.count, len(piece))
		a.count -= n
		return piece[:n], piece[n:]
	case a.count == 0:
		return nil, piece
	case piece[len(piece)-1] == '\n':
		a.count--
	}
	return piece, nil
}

// holdBack gives pass all of the input except its last lines or bytes, as many as a says. It returns those.
func (e *Env) holdBack(in io.Reader, a amount, pass func([]byte)) []byte {
	var held bytes.Buffer
	lines, atStart := 0, true
	for piece := range e.pieces(in) {
		held.Write(piece)
		if atStart {
			lines++
		}
		atStart = piece[len(piece)-1] == '\n'
		switch {
		case a.inBytes:
			pass(held.Next(max(held.Len()-a.count, 0)))
		case a.count == 0:
			pass(held.Next(held.Len()))
		case lines > a.count:
			pass(held.Next(bytes.IndexByte(held.Bytes(), '\n') + 1))
			lines--
		}
		if held.Len() > maxHeldBytes {
			e.overLimit()
			return nil
		}
	}
	return held.Bytes()
}

func head(e *Env) {
	wanted, ok := e.amount()
	if !ok {
		return
	}
	e.eachWithHeader(func(in io.Reader) {
		a := wanted
		if a.sign == "-" {
			e.holdBack(in, a, e.write)
			return
		}
		if a.count == 0 {
			return
		}
		for piece := range e.pieces(in) {
			within, _ := a.split(piece)
			e.write(within)
			if a.count == 0 {
				return
			}
		}
	})
}

func tail(e *Env) {
	wanted, ok := e.amount()
	if !ok {
		return
	}
	e.eachWithHeader(func(in io.Reader) {
		a := wanted
		if a.sign != "+" {
			e.write(e.holdBack(in, a, func([]byte) {}))
			return
		}
		a.count = max(a.count-1, 0)
		for piece := range e.pieces(in) {
			_, beyond := a.split(piece)
			e.write(beyond)
		}
	})
}
