// Package guard keeps mvdan.cc/sh from overflowing a browser's stack, and recognizes the errors
// with which it reports its own limits.
//
// The library parses and evaluates by recursion, up to depths that suit a native stack. A browser's
// stack is much smaller, and its overflow cannot be recovered from. The library has no setting for
// this, so everything here relies on something that it does not promise: a private function's name,
// the way it recurses, or the text of an error. Each guard has a test beside it that fails if
// an upgrade of the library disarms it.
package guard

import (
	"errors"
	"runtime"
	"strings"
)

// maxFrames is well short of the number of calls that overflows a browser's stack.
const maxFrames = 4000

// StackIsDeep reports whether the caller is more than maxFrames calls deep.
func StackIsDeep() bool {
	return runtime.Callers(maxFrames, make([]uintptr, 1)) > 0
}

// stackDepth counts the caller's frames, up to maxFrames.
func stackDepth() int { return runtime.Callers(0, make([]uintptr, maxFrames)) }

// InArithmetic reports whether package expand is evaluating arithmetic just up the stack.
//
// In $((x)), expand asks the shell for x and then parses the value as an expression, with a parser
// that does not read through a Reader. The shell must refuse a deeply nested value then, though the
// same value is harmless in "echo $x". The request does not say which case it is, so this looks for
// expand's private arithmetic methods among the nearest callers. The site's build strips function
// names from the WebAssembly file, and keeps those of package expand for this search.
func InArithmetic() bool {
	const (
		methodPrefix   = "(*expander).arithm"
		nearestCallers = 22
	)
	var callers [nearestCallers]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for {
		frame, more := frames.Next()
		if strings.Contains(frame.Function, methodPrefix) {
			return true
		}
		if !more {
			return false
		}
	}
}

// IsNestingError reports whether the parser stopped at its own limit on nesting.
// Only the text tells that error from a syntax error.
func IsNestingError(err error) bool {
	return err != nil && strings.Contains(err.Error(), "nesting is deeper")
}

// ErrTooLarge is the shell's own error for an expansion that is too large.
// It is worded like those of package expand, so that IsSizeError recognizes both.
var ErrTooLarge = errors.New("expansion would exceed the limit")

// IsSizeError reports whether an expansion passed the limit on bytes or on fields.
// Package expand does not export those errors, so only the text identifies them.
func IsSizeError(err error) bool { return strings.Contains(err.Error(), "would exceed") }

// Reader hands a script to the parser, and stops the parser before it recurses too far.
//
// The parser calls Read from the depth that it has reached, so Read can measure that depth on its
// own stack. It returns only a few bytes at a time, so the depth cannot grow much between two calls.
type Reader struct {
	rest     string
	stopped  bool
	comments commentRun
}

// NewReader returns a Reader of source.
func NewReader(source string) *Reader { return &Reader{rest: source} }

// Stopped reports whether the Reader has refused to go on because the stack was deep.
func (r *Reader) Stopped() bool { return r.stopped }

var errDeepStack = errors.New("nesting too deep")

func (r *Reader) Read(p []byte) (int, error) {
	const chunkBytes = 64
	if len(r.rest) > chunkBytes && StackIsDeep() {
		r.stopped = true
		return 0, errDeepStack
	}
	n, err := strings.NewReader(r.rest).Read(p[:min(len(p), chunkBytes)])
	r.comments.blank(p[:n], r.rest)
	r.rest = r.rest[n:]
	return n, err
}

// commentRun lets a script have any number of comment lines in a row.
//
// The parser recurses once for each of them, so a long run would be refused as too deep. The rest of
// such a run is therefore replaced by spaces, which keeps every offset and line number. But lines
// that start with # may also be data, in a here-document or a string, and only the parser knows. It
// does not recurse on data, so the lines are comments if the stack has grown while it read them.
type commentRun struct {
	lines       int
	depthBefore int
	blanking    bool
}

// blank replaces the comments of a long run in chunk, which is a copy of the start of source.
func (c *commentRun) blank(chunk []byte, source string) {
	// The stack is measured at these two lines of a run.
	const firstLook, secondLook = 100, 400
	const leastGrowth = (secondLook - firstLook) / 2
	for i, b := range chunk {
		if b != '\n' {
			if c.blanking {
				chunk[i] = ' '
			}
			continue
		}
		nextLine := strings.TrimLeft(source[i+1:], " \t")
		if strings.HasPrefix(nextLine, "\n") {
			continue // A blank line does not end the run.
		}
		if !strings.HasPrefix(nextLine, "#") {
			*c = commentRun{}
			continue
		}
		if c.lines == firstLook {
			c.depthBefore = stackDepth()
		}
		c.lines++
		if c.lines == secondLook && stackDepth() > c.depthBefore+leastGrowth {
			c.blanking = true
		}
	}
}
