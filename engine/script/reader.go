package script

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"kafka-playground/engine/internal/spelling"
)

// reader gathers lines into an outline.
type reader struct {
	outline
	// step and commands are the step being read, and askLine is the line of its question.
	step     Step
	commands block
	askLine  int
	// question and focus were read below a step's commands. They may belong to that step or to the
	// next, so they wait here until a later line decides.
	question     *Question
	questionLine int
	focus        Focus
	// hasText is set once there has been a caption or a question. A "#: show" before that is the script's own.
	hasText bool
	// inExercise is set from a goal or a hint to the next command of a step.
	inExercise bool
	// stage is the one being read. hasStages is set by "#: stage", which no step can follow.
	stage     *stage
	hasStages bool
	// fix is the solution, wrong fix or drill being read. No step can follow one.
	fix *block
	// drill is set if fix is a drill's, and pastDrill once another directive has followed that drill's goals.
	drill     *drillBlock
	pastDrill bool
	// firstAsked is the line of the first question of a finished step.
	firstAsked int
}

func read(text string) *outline {
	text = normalize(text)
	r := &reader{}
	lines := splitLines(text)
	if number, options, ok := findHeader(text); ok {
		r.readHeader(number, options)
	}
	lines = lines[r.readHistory(text):]
	for len(lines) > 0 {
		l, used, name := lines[0], 1, ""
		switch comment := strings.TrimSpace(l.text); {
		case !l.isComment:
			r.command(l)
		case strings.HasPrefix(comment, "#:"):
			name, comment, used = readDirective(lines)
			if err := r.directive(name, comment, l.number); err != nil {
				r.fail(l.number, err.Error())
			}
		case strings.HasPrefix(comment, "#>"):
			if attached := r.block().expect(l); !attached {
				r.fail(l.number, "#> is the output of the command above it, and there is none")
			}
		case strings.HasPrefix(comment, shebang) && r.headerLine > 0:
			r.fail(l.number, "a second #!kafka: give each script a block of its own")
		case len(comment) > 1 && (comment[1] == ' ' || comment[1] == '\t' || comment[1] >= utf8.RuneSelf):
			r.caption(strings.TrimSpace(comment[1:]))
		}
		if r.fix != nil && r.drill == nil && (name == "" || name == "solution" || name == "wrong") {
			r.fixLines = append(r.fixLines, lines[:used]...)
		}
		lines = lines[used:]
	}
	r.finish()
	r.finishVary()
	return &r.outline
}

func (r *reader) block() *block {
	if r.fix != nil {
		return r.fix
	}
	return &r.commands
}

func (r *reader) hasCommands() bool { return len(r.commands.lines) > 0 }

func (r *reader) command(l line) {
	switch {
	case strings.TrimSpace(l.text) == "":
	case r.drill != nil && len(r.drill.goalLines) > 0:
		r.fail(l.number, "a drill's commands stand above its goals: move this up, or put #: solution above it")
		return
	case r.fix != nil:
	case r.hasStages:
		r.fail(l.number, "a stage runs no commands of its own: put #: solution, #: wrong or #: drill above this")
		return
	default:
		r.inExercise = false
		r.placeQuestion()
		r.placeFocus(&r.step.Show)
	}
	r.block().add(l)
}

func (r *reader) caption(text string) {
	if r.fix != nil {
		return
	}
	if r.hasCommands() || r.step.Then != "" || r.step.Question != nil && r.step.Caption != "" {
		r.endStep()
	}
	r.step.Caption, r.hasText = join(r.step.Caption, text), true
	r.placeQuestion()
	r.placeFocus(&r.step.Show)
}

// placeQuestion gives a waiting question to this step. If the step already has a question or an
// explanation, the question starts a new one.
func (r *reader) placeQuestion() {
	if r.question == nil {
		return
	}
	if r.step.Question != nil || r.step.Then != "" {
		r.endStep()
	}
	r.step.Question, r.askLine, r.question = r.question, r.questionLine, nil
}

func (r *reader) placeFocus(f *Focus) {
	if r.focus != (Focus{}) {
		*f, r.focus = r.focus, Focus{}
	}
}

func (r *reader) endStep() {
	commands := r.commands
	r.step.Commands = commands.commands()
	if r.step.Question != nil {
		if r.step.Caption == "" && r.step.Commands == "" && r.step.Then == "" {
			r.fail(r.askLine, askWithoutStep)
		}
		if r.firstAsked == 0 {
			r.firstAsked = r.askLine
		}
	}
	if r.step != (Step{Show: r.step.Show}) {
		r.Steps, r.stepBlocks = append(r.Steps, r.step), append(r.stepBlocks, &commands)
	}
	r.step, r.commands = Step{}, block{}
}

const askWithoutStep = "this question has no step: put its commands, or a #: then, below it"

var directiveNames = []string{
	"start", "ask", "then", "show", "goal", "answer", "drill", "hint", "solution", "wrong", "stage",
}

func (r *reader) directive(name, text string, number int) error {
	if text == "" && (name == "then" || name == "hint") {
		return errors.New("#: " + name + " needs its text on the same line")
	}
	if (r.fix != nil || r.hasStages) && (name == "start" || name == "ask") {
		const why = " belongs above the exercise, which ends the script; go on in another script, with after="
		return errors.New("#: " + name + why)
	}
	if r.stage != nil && name != "stage" {
		r.stage.directives++
		if r.stage.directives == maxDirectives { // the one that opened it is not counted
			r.fail(number, "a stage has a limit of "+strconv.Itoa(maxDirectives)+" directives")
		}
	}
	if r.drill != nil && len(r.drill.goalLines) > 0 && name != "goal" && name != "" {
		r.pastDrill = true
	}
	switch name {
	case "start":
		return r.start(text)
	case "ask":
		return r.ask(text, number)
	case "then":
		return r.then(text)
	case "show":
		return r.show(text)
	case "goal":
		return r.goal(text, number)
	case "answer":
		return r.answer(text, number)
	case "drill":
		return r.openDrill(text, number)
	case "stage":
		return r.nextStage(text, number)
	case "hint":
		r.exercise(number)
		r.stage.Hints = append(r.stage.Hints, text)
	case "solution", "wrong":
		return r.openFix(name, number)
	case "history":
		return errMisplacedHistory
	case "": // A bare "#:" is only spacing, like a bare "#".
	default:
		return errors.New(spelling.Unknown("directive", name, directiveNames))
	}
	return nil
}

func (r *reader) start(text string) error {
	if r.hasStart {
		return errors.New(`a second "#: start"`)
	}
	r.hasStart = true
	if r.hasCommands() || r.step.Then != "" {
		r.endStep()
	}
	if r.firstAsked > 0 {
		r.fail(r.firstAsked, "nobody is asked this: what stands above #: start has already run")
	}
	if len(r.Steps) > 0 && r.Steps[0].Caption == "" {
		r.Setup, r.Steps = r.Steps[0].Commands, r.Steps[1:]
	}
	r.Start = len(r.Steps)
	if text != "" {
		return errors.New("#: start takes no text")
	}
	return nil
}

func (r *reader) ask(text string, number int) (err error) {
	r.placeQuestion()
	r.question, err = parseQuestion(text)
	r.questionLine, r.hasText, r.inExercise = number, true, false
	if !r.hasCommands() && r.step.Then == "" {
		r.placeQuestion()
	}
	return err
}

func (r *reader) then(text string) error {
	if r.inExercise {
		r.stage.Then = join(r.stage.Then, text)
		return nil
	}
	if r.question != nil { // The waiting question is a step of its own, without commands.
		r.endStep()
		r.placeQuestion()
	}
	if r.step.Caption == "" && r.step.Question == nil && !r.hasCommands() {
		return errors.New("#: then explains the step above it, and there is none")
	}
	r.step.Then = join(r.step.Then, text)
	return nil
}

func (r *reader) show(text string) error {
	switch {
	case r.inExercise:
		return parseFocus(&r.stage.Show, text)
	case !r.hasText:
		return parseFocus(&r.Show, text)
	case !r.hasCommands() && r.step.Caption != "":
		return parseFocus(&r.step.Show, text)
	}
	return parseFocus(&r.focus, text)
}

func (r *reader) endSteps() {
	r.endStep()
	if r.question != nil {
		r.fail(r.questionLine, askWithoutStep)
		r.question = nil
	}
}

func (r *reader) finish() {
	r.endSteps()
	if n := len(r.Steps); n > 0 {
		r.placeFocus(&r.Steps[n-1].Show)
	}
	r.endStage()
}
