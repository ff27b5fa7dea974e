package terminal

import (
	"io"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
)

// console is a terminal as its shell sees it.
type console Terminal

// Read gives a program one typed line at a time, and echoes it then, so that it
// stands after the program's prompt. What is left runs as commands afterwards.
func (c *console) Read(p *clock.Process, data []byte) (int, error) {
	c.hasRead = true
	for c.line == "" {
		if len(c.queue) == 0 || c.queue[0].script != nil {
			c.awaitKeys(p)
			continue
		}
		k := &c.queue[0]
		line, rest, more := strings.Cut(k.text, "\n")
		if k.text = rest; !more {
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
	if c.screen.write(stream, data); !c.busy {
		c.screen.endLine() // a job's unfinished line would hide behind the prompt
	}
	if c.sink != nil {
		c.sink(stream, string(data), note.Note{})
	}
}

func (c *console) Note(n note.Note)   { (*Terminal)(c).note(n) }
func (c *console) Echo(source string) { (*Terminal)(c).echo(mainPrompt, source) }
func (c *console) Clear()             { c.screen.rows, c.screen.open = nil, nil }
