package utility

import (
	"io"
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
