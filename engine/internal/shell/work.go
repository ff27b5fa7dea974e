package shell

import (
	"io"
)

// This file estimates the CPU time of what the shell does, in the units of clock.Charge (about 100 ns).
// Work never moves the clock, so these numbers are free to change. Those in clock/costs.go are not.

// The work of one operation.
const (
	commandWork     = 45
	forkWork        = 800
	syntaxNodeWork  = 12
	fieldWork       = 10
	elementWork     = 20 // assigning an element of an array
	lookupWork      = 5  // reading a variable
	folderWork      = 100
	folderEntryWork = 20
	stackSearchWork = 300 // one call of guard.InArithmetic
)

// How much one unit of work gets through.
const (
	copiedBytesPerWork = 64
	scannedPerWork     = 16 // bytes of a text, or elements of a list
	elementsPerWork    = 8  // elements that are moved, or visited in a map
	fileBytesPerWork   = 8
	// heldBytesPerWork is low on purpose: a script runs out of work before it can fill the memory.
	heldBytesPerWork = 4
)

// textWork is the work of expanding to text. What lies past the first mebibyte costs extra,
// so that a script cannot fill the memory with copies of a large value.
func textWork(text string) int {
	return len(text)/scannedPerWork + max(len(text)-1<<20, 0)/heldBytesPerWork
}

// screenWork is the work of writing to the terminal.
func screenWork(data []byte) int { return 4 + len(data)/2 }

// expressionCheckWork is the work of parsing a value to see how deeply it nests.
func expressionCheckWork(value string) int { return 2000 + 10*len(value) }

// operatorWork is the work of an operator such as ${x#pattern}. The pattern is compiled once for
// each of the texts, and then matched against all their bytes.
func operatorWork(texts, bytes, patternBytes int) int {
	return texts*(150+10*patternBytes) + bytes*(8+patternBytes/4)
}

// heldReader charges extra for input that stays in memory, such as the output of $(…).
type heldReader struct {
	io.Reader
	task *task
}

func (r heldReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.task.Charge(n / heldBytesPerWork)
	return n, err
}
