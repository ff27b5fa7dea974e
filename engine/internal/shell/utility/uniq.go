package utility

import (
	"bytes"
)

func uniq(e *Env) {
	if len(e.operands) > 1 {
		e.unsupported("INPUT OUTPUT")
		return
	}
	equal := bytes.Equal
	if e.has("i") {
		equal = bytes.EqualFold
	}
	counted, repeatedOnly, uniqueOnly := e.has("c"), e.has("d"), e.has("u")
	var previous []byte
	count := 0
	flush := func() {
		switch {
		case count == 0 || repeatedOnly && count == 1 || uniqueOnly && count > 1:
		case counted:
			e.Printf("%7d %s\n", count, previous)
		default:
			e.writeLine(previous)
		}
	}
	for _, in := range e.inputs(e.operands, "%s: %v") {
		for line := range e.lines(in) {
			if count == 0 || !equal(line, previous) {
				flush()
				previous, count = append(previous[:0], line...), 0
			}
			count++
		}
	}
	flush()
}
