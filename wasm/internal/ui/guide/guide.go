// Package guide leads a reader through a script's steps, questions and exercise. It draws nothing.
package guide

import (
	"strconv"
	"strings"
	"sync"

	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/session"
)

// Guide follows one script in one session.
type Guide struct {
	script  *script.Script
	session *session.Session
	options Options
	stages  []*script.Exercise
	goals   judgement
	drills  drillRun
	// wrong is the last answer that was typed, if it was wrong.
	wrong script.Bookmark
	// solutionInView is the stage whose solution is shown, or nil.
	solutionInView *script.Exercise
	// solvesUpTo is the last stage that "Run the solution" has yet to reach, or 0.
	solvesUpTo int
	// functions names the script's shell functions. It parses the script when it is first asked.
	functions func() []string
}

// Options are a guide's ties to the rest of the page.
type Options struct {
	// BackKeepsWork makes Back leave the reader's own actions ahead of the scrubber, rather than forget them.
	BackKeepsWork bool
	// Running is told of the author's commands just before they run.
	Running func(commands string)
}

// New returns a guide for a session and its script. Close it after use.
func New(parsed *script.Script, s *session.Session, options Options) *Guide {
	return &Guide{
		script: parsed, session: s, options: options,
		stages: parsed.Exercise.Stages(), functions: sync.OnceValue(parsed.Functions),
	}
}

// Guides reports whether a script has steps or an exercise.
func Guides(s *script.Script) bool { return len(s.Steps) > 0 || s.Exercise != nil }

// The bookmarks that keep the reader's place within a step. They are stored in links.
const (
	// answered comes before the number of a choice, counted from 1.
	answered = "answer "
	// explained means that the reader has moved on from a step's outcome.
	explained = "explained"
)

// Phase is how far the reader is with a step.
type Phase int

// The phases.
const (
	// Offered shows the step's caption and asks its question.
	Offered Phase = iota
	// Running waits for the step's commands.
	Running
	// Explaining shows the right answer and the "#: then", until Next.
	Explaining
	// Finished follows the last step. The exercise, if there is one, is under way.
	Finished
)

// Position is where the reader is in a script. It follows from the history alone.
type Position struct {
	Script *script.Script
	// Step is an index of the script's steps, or their number once Finished.
	Step  int
	Phase Phase
	// Answer is the index of the reader's choice, or -1.
	Answer int
	// Stage is an index of the exercise's stages. stageStart counts the inputs before it, unless it is the first.
	Stage, stageStart int
}

// Exercise returns the stage that the reader is at or will come to first. It is nil if the script has no exercise.
func (p Position) Exercise() *script.Exercise {
	stage := p.Script.Exercise
	for range p.Stage {
		stage = stage.Next
	}
	return stage
}

// Position returns where the reader is.
func (g *Guide) Position() Position {
	steps := g.script.Steps
	taken, answer, read := g.script.Start, -1, true
	stage, stageStart := 0, 0
	landmarks := g.session.Landmarks(g.session.History().Now)
	for i := range landmarks {
		entry := &landmarks[i]
		if entry.Mark == journal.Step && taken < len(steps) {
			answer, read = -1, !HasOutcome(steps[taken])
			taken++
		}
		if !journal.IsBookmark(entry.Input) {
			continue
		}
		if number, ok := strings.CutPrefix(entry.Text, answered); ok {
			choice, _ := strconv.Atoi(number) // anything but a number is no answer
			answer = choice - 1
		}
		read = read || entry.Text == explained
		b, ok := g.readBookmark(entry.Input)
		if ok && b.Kind == script.StagePassed && b.Stage == stage && stage+1 < len(g.stages) {
			stage, stageStart = stage+1, entry.Index+1
		}
	}
	switch {
	case g.session.StepRuns() && taken > 0:
		return Position{Script: g.script, Step: taken - 1, Phase: Running, Answer: answer}
	case !read:
		return Position{Script: g.script, Step: taken - 1, Phase: Explaining, Answer: answer}
	case taken < len(steps):
		return Position{Script: g.script, Step: taken, Phase: Offered, Answer: -1}
	}
	return Position{Script: g.script, Step: taken, Phase: Finished, Answer: -1, Stage: stage, stageStart: stageStart}
}

// HasOutcome reports whether a step has something to explain once it has run.
func HasOutcome(step script.Step) bool { return step.Question != nil || step.Then != "" }

// Done counts the steps that have ended.
func (p Position) Done() int {
	if p.Phase == Explaining {
		return p.Step + 1
	}
	return p.Step
}

// IsEnd reports whether no step follows. The last step's outcome stays in view, unless an exercise comes next.
func (p Position) IsEnd() bool {
	return p.Phase == Finished || p.Done() == len(p.Script.Steps) && p.Script.Exercise == nil
}

// InExercise reports whether the exercise is under way.
func (p Position) InExercise() bool { return p.Phase == Finished && p.Script.Exercise != nil }

// AwaitsAnswer reports whether a question holds the step.
func (p Position) AwaitsAnswer() bool {
	return p.Phase == Offered && p.Script.Steps[p.Step].Question != nil
}

// OffersNext is false while a question waits for its answer. It is also false while a step runs whose outcome
// a hasty click would skip.
func (p Position) OffersNext() bool {
	if p.IsEnd() || p.AwaitsAnswer() {
		return false
	}
	return p.Phase != Running || !HasOutcome(p.Script.Steps[p.Step])
}

// Focus returns the "#: show" that is in force.
func (p Position) Focus() script.Focus {
	for at := p; at.InExercise() && at.Stage >= 0; at.Stage-- {
		if show := at.Exercise().Show; show != (script.Focus{}) {
			return show
		}
	}
	for i := min(p.Step, len(p.Script.Steps)-1); i >= 0; i-- {
		if show := p.Script.Steps[i].Show; show != (script.Focus{}) {
			return show
		}
	}
	return p.Script.Show
}

// Busy reports whether the guide waits for commands to end.
func (g *Guide) Busy() bool {
	p := g.Position()
	return p.Phase == Running ||
		g.session.Mode() == session.Setup ||
		p.InExercise() && g.session.Awaiting() && !g.isSettled()
}

// Next queues the next step, or moves on from an outcome. It also lets a step go on that Pause has stopped.
func (g *Guide) Next() {
	if p := g.Position(); p.Phase != Running || p.OffersNext() {
		g.session.Enqueue(g.next)
	}
	g.session.Resume()
}

func (g *Guide) next() {
	switch p := g.Position(); {
	case !p.OffersNext():
	case p.Phase == Explaining:
		g.session.Bookmark(journal.Unmarked, explained)
	default:
		g.takeStep(p.Step)
	}
}

// Answer queues the answer to the question in view, which takes its step. Choices count from 1.
func (g *Guide) Answer(choice int) {
	asked := g.Position()
	if asked.Phase != Offered {
		return
	}
	g.session.Enqueue(func() {
		if p := g.Position(); p.Step == asked.Step && p.AwaitsAnswer() {
			g.takeStep(p.Step)
			g.session.Bookmark(journal.Unmarked, answered+strconv.Itoa(choice))
		}
	})
}

func (g *Guide) takeStep(step int) {
	commands := g.script.Steps[step].Commands
	if commands == "" {
		g.session.Bookmark(journal.Step, "")
		return
	}
	g.options.Running(commands)
	g.session.RunStep(commands)
}

// OffersBack reports whether the reader has taken a step.
func (g *Guide) OffersBack() bool {
	_, ok := g.backTarget()
	return ok
}

// Back undoes the last Next or answer, and whatever the reader has done since.
func (g *Guide) Back() {
	if g.session.StepRuns() && g.session.Waiting() == 0 {
		g.back() // the step may never end, so do not wait for it
		return
	}
	g.session.Enqueue(g.back)
}

func (g *Guide) back() {
	if input, ok := g.backTarget(); ok {
		g.session.GoBack(input, g.options.BackKeepsWork && g.session.ActedSince(input))
		g.session.ShowTerminal(session.MainShell)
	}
}

// backTarget finds the input that Back undoes: the last step or, if the reader has moved on from its outcome,
// the bookmark that says so.
func (g *Guide) backTarget() (input int, ok bool) {
	movedOn := -1
	landmarks := g.session.Landmarks(g.session.Moment())
	for i := len(landmarks) - 1; i >= 0; i-- {
		landmark := landmarks[i]
		if landmark.Index < g.session.History().Start.Inputs {
			break
		}
		if landmark.Input == journal.Bookmark(explained) {
			movedOn = landmark.Index
		}
		if landmark.Mark == journal.Step {
			return max(landmark.Index, movedOn), true
		}
	}
	return 0, false
}
