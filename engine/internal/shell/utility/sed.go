package utility

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/match"
	"kafka-playground/engine/internal/shell/files"
)

// address is a line number, the last line or a pattern.
type address struct {
	line int
	last bool
	expr *match.Pattern
}

// edit is one command of a sed script: s, p, d, q or =. Only s uses the second group of fields.
type edit struct {
	from, to *address
	negated  bool
	inRange  bool
	verb     byte

	expr           *match.Pattern
	template       []byte
	occurrence     int
	global, prints bool
}

func sed(e *Env) {
	scripts, names := e.values("e"), e.operands
	if scripts == nil {
		if len(names) == 0 {
			e.usageError("no script specified")
			return
		}
		scripts, names = names[:1], names[1:]
	}
	p := sedParser{Env: e, script: strings.Join(scripts, "\n")}
	p.rest = p.script
	s := editor{Env: e, edits: p.edits(), quiet: e.has("n"), needsLast: p.needsLast}
	switch {
	case e.status != 0:
	case !e.has("i"):
		s.run(names, e.Stdout)
	case len(names) == 0:
		e.fail("no input files")
	default:
		for _, name := range names {
			s.inPlace(name)
		}
	}
}

// editor is one run of sed.
type editor struct {
	*Env
	edits            []*edit
	quiet, needsLast bool
	out              io.Writer
	number           int
	// missingNewline is set after a last line that had no newline.
	missingNewline bool
}

func (s *editor) inPlace(name string) {
	var result cappedBuffer
	s.number, s.missingNewline = 0, false
	s.run([]string{name}, &result)
	if result.Len() > files.MaxFileBytes {
		s.overLimit()
	}
	if s.status != 0 {
		return
	}
	if out, err := s.Create(name, false); err == nil {
		_, _ = out.Write(result.Bytes()) // See Env.write.
	} else if errors.Is(err, files.ErrReadOnly) {
		s.fail("couldn't edit %s: %v", name, err)
	}
}

// cappedBuffer stops growing once it is larger than any file.
type cappedBuffer struct{ bytes.Buffer }

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if b.Len() > files.MaxFileBytes {
		return 0, files.ErrTooLarge
	}
	return b.Buffer.Write(data)
}

func (s *editor) run(names []string, out io.Writer) {
	s.out = out
	// If the script uses the address $, each line is held until the next shows that it was not the last.
	var held []byte
	holding, heldEnded := false, false
	for _, in := range s.inputs(names, "can't read %s: %v") {
		for line, ended := range s.lines(in) {
			more := true
			if holding {
				more = s.cycle(held, true, false)
			} else if !s.needsLast {
				more = s.cycle(line, ended, false)
			}
			if !more {
				return
			}
			held, holding, heldEnded = append(held[:0], line...), s.needsLast, ended
		}
	}
	if holding {
		s.cycle(held, heldEnded, true)
	}
	if s.status != 0 {
		s.status = 2 // This is GNU sed's status for a file that cannot be read.
	}
}

func (s *editor) emit(line []byte, ended bool) {
	s.scratch = append(s.scratch[:0], "\n"[:oneIf(s.missingNewline)]...)
	s.scratch = append(append(s.scratch, line...), "\n"[:oneIf(ended)]...)
	s.missingNewline = !ended
	_, _ = s.out.Write(s.scratch) // See Env.write.
}

// cycle edits one line, and reports whether to go on.
func (s *editor) cycle(line []byte, ended, last bool) (more bool) {
	s.number++
	more = true
	var preemption clock.Preemption
	for _, c := range s.edits {
		preemption.Count(s.Process, clock.ByteSteps*len(line))
		s.Charge(sedCommandWork + len(line)/searchedBytesPerWork)
		addressed := c.applies(s.Process, line, s.number, last)
		if addressed == c.negated || !more {
			continue
		}
		switch c.verb {
		case 'd':
			return true
		case 'p':
			s.emit(line, ended)
		case '=':
			s.emit([]byte(strconv.Itoa(s.number)), true)
		case 'q':
			more = false
		case 's':
			var changed bool
			line, changed = c.substitute(s.Process, line)
			if len(line) > files.MaxFileBytes {
				s.overLimit()
				return false
			} else if changed && c.prints {
				s.emit(line, ended)
			}
		}
	}
	if !s.quiet {
		s.emit(line, ended)
	}
	return more
}

// applies reports whether the command's address includes a line, and keeps track of a range.
func (c *edit) applies(by *clock.Process, line []byte, number int, last bool) bool {
	matches := func(a *address) bool {
		return a.line == number || a.last && last || a.expr != nil && a.expr.Matches(by, line)
	}
	switch {
	case c.from == nil:
		return true
	case c.to == nil:
		return matches(c.from)
	case c.inRange:
		c.inRange = !matches(c.to)
		return true
	case matches(c.from):
		c.inRange = c.to.line == 0 || c.to.line > number
		return true
	}
	return false
}

func (c *edit) substitute(by *clock.Process, line []byte) (result []byte, changed bool) {
	done, seen := 0, 0
	for at := range c.expr.All(by, line) {
		seen++
		if seen < c.occurrence {
			continue
		}
		result, changed = c.expr.Expand(append(result, line[done:at[0]]...), c.template, line, at), true
		done = at[1]
		if !c.global || len(result) > files.MaxFileBytes {
			break
		}
	}
	if !changed {
		return line, false
	}
	by.Charge(len(result) / scannedBytesPerWork)
	return slices.Concat(result, line[done:]), true
}
