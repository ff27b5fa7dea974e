package terminal

import (
	"io"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
)

// console is the side of a terminal that its shell uses. It implements shell.Console.
type console Terminal

// Read gives a program one typed line at a time. A line is echoed only now, so that it stands after the
// program's prompt. Lines that no program reads run as commands afterwards.
func (c *console) Read(p *clock.Process, data []byte) (int, error) {
	c.hasRead = true
	for c.line == "" {
		if len(c.queue) == 0 || c.queue[0].script != nil {
			c.awaitKeys(p)
			continue
		}
		k := &c.queue[0]
		line, rest, more := strings.Cut(k.text, "\n")
		k.text = rest
		if !more {
			c.queue = c.queue[1:]
		}
		if k.endOfFile {
			c.screen.endLine()
			return 0, io.EOF
		}
		line = strings.TrimSuffix(line, "\r")
		c.screen.echo(c.screen.takeOpen(), line)
		c.line = line + "\n"
		c.session.Progress()
	}
	n := copy(data, c.line)
	c.line = c.line[n:]
	return n, nil
}

// awaitKeys blocks until something is typed. It halts the clock before and after, because the pace changes.
func (c *console) awaitKeys(p *clock.Process) {
	c.reading++
	c.clock.Halt()
	defer func() {
		c.reading--
		c.clock.Halt()
	}()
	c.readers.Wait(p)
}

func (c *console) Write(stderr bool, data []byte) {
	if len(data) == 0 {
		return
	}
	stream := Stdout
	if stderr {
		stream = Stderr
	}
	c.screen.write(stream, data)
	if !c.busy {
		c.screen.endLine() // At the prompt, a job's unfinished line would otherwise not be shown.
	}
	if c.sink != nil {
		c.sink(stream, string(data), note.Note{})
	}
}

func (c *console) Note(n note.Note)   { (*Terminal)(c).note(n) }
func (c *console) Echo(source string) { (*Terminal)(c).echo(mainPrompt, source) }
func (c *console) Clear()             { c.screen.rows, c.screen.open = nil, nil }
