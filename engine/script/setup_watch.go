package script

import (
	"errors"
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
	"kafka-playground/engine/internal/terminal"
)

// SetupWatch runs the commands above "#: start" for a front end, and judges them as Check does. Nobody sees them
// run, so a failure among them would otherwise leave a wrong picture that looks healthy.
type SetupWatch struct {
	// Failure is the first that Look has found, or nil.
	Failure *SetupFailure
	parts   []watchedPart
}

// SetupFailure is a command above "#: start" that did not end as it should.
type SetupFailure struct {
	Mistake
	// Command is the line's text.
	Command string
}

// watchedPart is the setup or a step, with its commands that are still to be judged.
type watchedPart struct {
	step     int
	commands string
	run      *engine.Run
	outcomes []*outcome
	// side is 1 for the second side of vary=.
	side int
}

// Start starts the commands of the step with this index. The setup's index is -1.
func (w *SetupWatch) Start(p *engine.Playground, name string, step int, commands string) *engine.Run {
	twin := watchedPart{step: step, side: 1}
	hook.WatchTwin(p, func(script *terminal.Script, text string) {
		twin.commands = text
		script.Sink, script.Watch, twin.outcomes = watchBlock(blockOf(text), neverEnds)
	})
	run, outcomes := startBlock(p, name, blockOf(commands), neverEnds)
	w.parts = append(w.parts, watchedPart{step, commands, run, outcomes, 0})
	if p.Twin() != nil {
		twin.run = run
		w.parts = append(w.parts, twin)
	}
	return run
}

// Stop forgets the jobs that still run. Call it when the reader acts: they may make a job fail.
func (w *SetupWatch) Stop() { w.parts = nil }

// Look judges the commands that have ended. text is the script's.
func (w *SetupWatch) Look(text string) {
	for i := 0; i < len(w.parts) && w.Failure == nil; i++ {
		if part := &w.parts[i]; part.run.Continue(0) {
			w.Failure = part.look(text)
		}
	}
}

func (p *watchedPart) look(text string) *SetupFailure {
	p.outcomes = slices.DeleteFunc(p.outcomes, func(o *outcome) bool { return o.ended && o.fault() == "" })
	for _, o := range p.outcomes {
		if isJob := o.started && !o.ended && o.statement.Background; !isJob {
			return p.failure(text, int(o.statement.Pos().Line()), o.fault()+"\n"+string(o.stderr.text))
		}
	}
	// Faulty bash ends a script with a status, after all the commands above it have run.
	if p.commands != "" && p.run.ExitCode() != 0 {
		repaired, _ := paste.Repair(p.commands)
		_, err := parse.Script(repaired)
		if mistake, ok := errors.AsType[*parse.SyntaxError](err); ok {
			return p.failure(text, mistake.Line, mistake.Message)
		}
		p.commands = "" // once is enough
	}
	return nil
}

// failure takes a line of the part's commands. A Script has no line numbers, so it reads the text again.
func (p *watchedPart) failure(text string, number int, message string) *SetupFailure {
	o := read(text)
	if o.Vary != nil && p.step < 0 { // The setup starts with a line that stands for the header.
		number--
	}
	at := line{number: o.headerLine}
	if number > 0 {
		b := o.stepBlocks[len(o.stepBlocks)-len(o.Steps)+p.step]
		at = b.lines[min(number, len(b.lines))-1]
	}
	if o.Vary != nil {
		message = o.Vary.blame(p.side, message)
	}
	return &SetupFailure{Mistake{at.number, message}, strings.TrimSpace(at.text)}
}
