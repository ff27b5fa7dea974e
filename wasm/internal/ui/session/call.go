package session

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

// call is one call of the element's run method.
type call struct {
	text string
	done func(engine.Result, error)
	// whileHalted is true of a call that came while Pause had stopped everything. It sees that very moment,
	// even in the middle of a step, and leaves it stopped.
	whileHalted bool

	run            *engine.Run
	stdout, stderr strings.Builder
	notes          []engine.Note
}

func (*call) mode() Mode { return Call }

// Call queues a script to run flat out in CallShell. done gets its result, or the reason why it has none.
func (s *Session) Call(text string, done func(engine.Result, error)) {
	s.pacer.halted = s.pacer.halted && len(s.queue.waiting) == 0
	c := &call{text: text, done: done, whileHalted: s.pacer.halted}
	s.queue.waiting = append(s.queue.waiting, queued{call: c, start: func() { c.start(s) }})
}

func (c *call) start(s *Session) {
	header, err := script.ParseHeader(c.text)
	if header.Vary != nil {
		err = script.ErrVaryInCall
	}
	if err != nil {
		c.done(engine.Result{}, err)
		return
	}
	c.run = s.playground.Start(CallShell, c.text, func(stream engine.Stream, output string, note engine.Note) {
		switch {
		case stream == engine.Stdout:
			c.stdout.WriteString(output)
		case stream == engine.Stderr:
			c.stderr.WriteString(output)
		case stream == engine.Notes && !header.Hides(note.ID):
			c.notes = append(c.notes, note)
		}
	})
	s.job = c
	s.ShowTerminal(CallShell)
}

func (c *call) slice(s *Session) {
	ended := c.run.Continue(workPerSlice)
	if !ended {
		return
	}
	s.job = nil
	if c.whileHalted && s.clock.Paused && len(s.queue.waiting) == 0 {
		s.Pause()
	}
	result := engine.Result{Stdout: c.stdout.String(), Stderr: c.stderr.String(), Notes: c.notes}
	result.ExitCode = c.run.ExitCode()
	c.done(result, nil)
}
