package ui

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/work"
)

// queue takes the reader's actions one at a time, so that quick clicks do what
// slow ones would.
type queue struct {
	waiting []action
	// task is the command that the present action waits for.
	task *task
	// call is the element's run method at work.
	call *call
}

type action struct {
	start func()
	// call identifies a call of the element's run method, if the action is one.
	call string
	// whileHalted marks a call that sees the very moment at which Pause stopped
	// everything, and leaves it stopped.
	whileHalted bool
}

type task struct {
	terminal string
	then     func()
	isStep   bool
	// behind is the interrupted command that must end before this one starts.
	behind string
}

type call struct {
	id             string
	run            *engine.Run
	stdout, stderr strings.Builder
	notes          []string
	whileHalted    bool
}

func (m *Model) enqueue(start func()) {
	m.pacer.halted = false
	m.queue.waiting = append(m.queue.waiting, action{start: start})
}

func (m *Model) startQueued() {
	q := &m.queue
	for {
		m.record()
		if m.watchProgress(); len(q.waiting) == 0 || q.call != nil || m.travelling() {
			return
		}
		next := q.waiting[0]
		if !next.whileHalted && (q.task != nil || m.shellIsAboutToFinish()) {
			return
		}
		q.waiting = q.waiting[1:]
		m.mark(work.Action)
		next.start()
	}
}

// await holds the queue until a terminal has ended its command or waits for the keyboard.
func (m *Model) await(terminal string, then func()) {
	m.queue.task = &task{terminal: terminal, then: then}
}

func (m *Model) finishTask() {
	t := m.queue.task
	if t == nil {
		return
	}
	if m.record(); !m.inPast() {
		m.playground.StopRunawayScript(t.terminal)
	}
	if state := m.terminal(t.terminal); state.Pace < engine.Working && (t.behind == "" || state.Command != t.behind) {
		m.queue.task = nil
		t.then()
	}
}

func (m *Model) enqueueCall(id, text string) {
	halted := m.pacer.halted && len(m.queue.waiting) == 0
	m.pacer.halted = halted
	m.queue.waiting = append(m.queue.waiting, action{call: id, whileHalted: halted, start: func() {
		c := &call{id: id, whileHalted: halted}
		header, err := script.ParseHeader(text)
		if err != nil {
			m.emit(Reject{id, err.Error()})
			return
		}
		c.run = m.playground.Start(callShell, text, func(stream engine.Stream, output string, note engine.Note) {
			switch stream {
			case engine.Stdout:
				c.stdout.WriteString(output)
			case engine.Stderr:
				c.stderr.WriteString(output)
			case engine.Notes:
				if !header.Hides(note.ID) {
					c.notes = append(c.notes, note.Text(m.lang))
				}
			}
		})
		m.queue.call = c
		m.show(callShell)
	}})
}

func (m *Model) continueCall() {
	if c := m.queue.call; c.run.Continue(workPerSlice) {
		m.queue.call = nil
		if c.whileHalted && m.paused && len(m.queue.waiting) == 0 {
			m.pause()
		}
		m.emit(Resolve{Call: c.id, Stdout: c.stdout.String(), Stderr: c.stderr.String(), Notes: c.notes, Code: c.run.ExitCode()})
	}
}

func (m *Model) abandonQueue(reason string) {
	if c := m.queue.call; c != nil {
		m.emit(Reject{c.id, reason})
	}
	for _, a := range m.queue.waiting {
		if a.call != "" {
			m.emit(Reject{a.call, reason})
		}
	}
	m.queue = queue{}
}
