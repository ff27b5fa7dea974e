package ui

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
)

const waitCommand = "sleep 10"

// help is what the reader has asked to see of an exercise. It outlasts Start over.
type help struct {
	hints                     int
	sawSolution, showSolution bool
}

// judgement is which goals hold. It stands until an input or the engine's next event.
type judgement struct {
	met        []bool
	playground *engine.Playground
	inputs     int
	until      time.Duration
}

func (j judgement) solved() bool { return len(j.met) > 0 && !slices.Contains(j.met, false) }

func (j judgement) holds(goal int) bool { return goal < len(j.met) && j.met[goal] }

func (m *Model) updateExercise(msg Message) (handled bool) {
	exercise := m.script.Exercise
	switch {
	case exercise == nil:
		return false
	case msg.Action == "help" && m.help.hints < len(exercise.Hints):
		m.help.hints++
	case msg.Action == "help":
		m.help.showSolution = !m.help.showSolution && exercise.Solution != ""
		m.help.sawSolution = m.help.sawSolution || m.help.showSolution
	case msg.Action == "offer":
		m.emit(SetField{lineField, msg.Arg + " "})
		m.emit(Focus{lineField})
	case msg.Action == "wait":
		m.enqueue(func() { m.runInShell(engine.Line, waitCommand) })
	case msg.Action == "restart" && msg.Arg != "": // a kind of reset, so that the main page keeps the earlier work
		m.startOver(msg.Arg == "solution")
	default:
		return false
	}
	return true
}

// startOver runs the script afresh as far as its exercise. Going back in the history
// would keep what the reader did between the steps, and the solution might then fail.
func (m *Model) startOver(solve bool) {
	help := m.help
	m.replace(work.Work{Seed: m.timeline.Seed, Script: m.timeline.Script}, m.script)
	m.help = help
	m.noteChange()
	m.runTo(len(m.script.Steps), func() {
		if m.place().phase == explaining {
			m.bookmark(work.Unmarked, explained)
		}
		if solve {
			m.enqueue(func() { m.runScripted(m.script.Exercise.Solution) })
		}
	})
}

// isSettled is false while a script or a hurried command is under way. Goals then
// wait, so that pacing never decides which moments they see.
func (m *Model) isSettled() bool {
	return !m.stepRuns() && !slices.ContainsFunc(m.playground.Terminals(), func(t engine.Terminal) bool { return t.Pace == engine.Hurried })
}

func (m *Model) judgeGoals() {
	j, now := &m.judgement, m.timeline.Now
	if j.playground == m.playground && j.inputs == now.Inputs && now.At < j.until {
		return
	}
	*j = judgement{playground: m.playground, inputs: now.Inputs, until: work.Horizon}
	if at, ok := m.playground.NextEvent(); ok {
		j.until = at
	}
	for _, goal := range m.script.Exercise.Goals {
		value, err := m.playground.Fact(goal.Fact)
		j.met = append(j.met, err == nil && goal.Holds(value))
	}
}

// scriptDefines reports whether the script has a function of this name.
func (m *Model) scriptDefines(name string) bool {
	return name != "" && strings.Contains(m.timeline.Script, "\n"+name+"()")
}

// callsScriptsFunction is true of a typed line that runs one in the foreground, and needs no further line.
func (m *Model) callsScriptsFunction(line string) bool {
	commands := strings.Split(line, ";")
	name, _, _ := strings.Cut(strings.TrimSpace(commands[len(commands)-1]), " ")
	return m.scriptDefines(name) && !strings.ContainsAny(line, "&|\\'\"(`")
}
