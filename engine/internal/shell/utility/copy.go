package utility

import (
	"bytes"
	"encoding/base64"
	"io"
	"strconv"
	"strings"
)

func cat(e *Env) {
	numbered, number, atStart := e.has("n"), 0, true
	for _, in := range e.inputs(e.operands, "%s: %v") {
		for piece := range e.pieces(in) {
			if numbered && atStart {
				number++
				e.Printf("%6d\t", number)
			}
			e.write(piece)
			atStart = piece[len(piece)-1] == '\n'
		}
	}
}

func tee(e *Env) {
	outputs := []io.Writer{e.Stdout}
	for _, name := range e.operands {
		if out, err := e.Create(name, e.has("a")); err != nil {
			e.fail("%s: %v", name, err)
		} else {
			outputs = append(outputs, out)
		}
	}
	for piece := range e.pieces(e.Stdin) {
		for _, out := range outputs {
			_, _ = out.Write(piece) // See Env.write.
		}
	}
}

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

// eachTitled runs body on each input. If there are several, it prints each one's name first.
func (e *Env) eachTitled(body func(io.Reader)) {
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
	e.eachTitled(func(in io.Reader) {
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
	e.eachTitled(func(in io.Reader) {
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

func base64Program(e *Env) {
	width, err := strconv.ParseUint(e.value("w", "76"), 10, 31)
	if err != nil {
		e.fail("invalid wrap size: ‘%s’", e.value("w", ""))
		return
	}
	for _, in := range e.inputs(e.operands, "%s: %v") {
		if e.has("d") {
			decodeBase64(e, in)
			continue
		}
		out := &lineWrapper{e: e, width: int(width)}
		encoder := base64.NewEncoder(base64.StdEncoding, out)
		for piece := range e.pieces(in) {
			_, _ = encoder.Write(piece) // A lineWrapper never fails.
		}
		_ = encoder.Close()
		if out.column > 0 && width > 0 {
			e.print("\n")
		}
	}
}

func decodeBase64(e *Env, in io.Reader) {
	var pending []byte
	for piece := range e.pieces(in) {
		pending = append(pending, bytes.TrimSuffix(piece, []byte("\n"))...)
		whole := len(pending) / 4 * 4
		data, err := base64.StdEncoding.AppendDecode(nil, pending[:whole])
		e.write(data)
		if err != nil {
			break
		}
		pending = append(pending[:0], pending[whole:]...)
	}
	if len(pending) > 0 {
		e.fail("invalid input")
	}
}

type lineWrapper struct {
	e             *Env
	width, column int
}

func (w *lineWrapper) Write(data []byte) (int, error) {
	var out []byte
	for _, c := range data {
		out = append(out, c)
		w.column++
		if w.column == w.width {
			out, w.column = append(out, '\n'), 0
		}
	}
	w.e.write(out)
	return len(data), nil
}
