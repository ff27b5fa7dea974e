package utility

import (
	"bytes"
	"encoding/base64"
	"io"
	"strconv"
)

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
