package script

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// exercise ends the steps, and starts the first stage if need be. A caption without commands becomes
// the stage's task. After the first goal, such a caption is only the author's comment.
func (r *reader) exercise(number int) {
	if r.stage == nil {
		r.Exercise = r.addStage(number)
	}
	s := r.stage
	if !r.hasCommands() && r.step.Question == nil && r.step.Then == "" {
		if s.firstGoal == 0 && r.step.Caption != "" {
			s.Task, s.Show = join(s.Task, r.step.Caption), cmp.Or(r.step.Show, s.Show)
		}
		r.step = Step{}
	}
	r.endSteps()
	r.placeFocus(&s.Show)
	r.inExercise = true
}

func (r *reader) addStage(number int) *Exercise {
	r.stage = &stage{Exercise: &Exercise{}, opening: number}
	r.stages = append(r.stages, r.stage)
	return r.stage.Exercise
}

// nextStage reads "#: stage", which may stand above the first stage too.
func (r *reader) nextStage(text string, number int) error {
	earlier := r.stage
	if earlier != nil {
		r.endStage()
		earlier.Next = r.addStage(number)
	}
	r.exercise(number)
	r.hasStages = true
	switch {
	case text != "":
		return errors.New("#: stage takes no text: write its task as a caption on the next line")
	case len(r.stages) == MaxStages+1:
		return fmt.Errorf("an exercise has a limit of %d stages", MaxStages)
	}
	return nil
}

func (r *reader) endStage() {
	r.endFix()
	s := r.stage
	if s == nil {
		return
	}
	if s.solution != nil {
		s.Solution = s.solution.commands()
	}
	switch {
	case s.firstGoal > 0:
	case r.hasStages:
		r.fail(s.opening, "this stage has no #: goal, #: answer or #: drill")
	default:
		r.fail(s.opening, "hints, a solution and wrong fixes belong to an exercise, and there is no #: goal")
	}
}

// demand is exercise for a goal, an answer or a drill.
func (r *reader) demand(number int) *stage {
	r.exercise(number)
	r.stage.firstGoal = cmp.Or(r.stage.firstGoal, number)
	return r.stage
}

func (r *reader) goal(text string, number int) error {
	goal, err := parseGoal(text)
	switch s := r.demand(number); {
	case r.pastDrill, r.drill == nil && len(s.Drills) > 0:
		return errors.New("put this goal directly below the drill's other goals or, if it is the stage's, above the drill")
	case r.drill != nil:
		d := &s.Drills[len(s.Drills)-1]
		d.Goals, r.drill.goalLines = append(d.Goals, goal), append(r.drill.goalLines, number)
	case s.solution != nil && s.firstGoal < s.solution.opening:
		const advice = "put this goal above the solution, below a #: stage, or in another script, with after="
		return errors.New("a script has one exercise: " + advice)
	default:
		s.Goals, s.goalLines = append(s.Goals, goal), append(s.goalLines, number)
	}
	return err
}

func (r *reader) answer(text string, number int) error {
	fact, question, _ := strings.Cut(text, "|")
	a := Answer{factWords(fact), strings.ReplaceAll(strings.TrimSpace(question), `\|`, "|")}
	s := r.demand(number)
	s.AnswersFirst = s.AnswersFirst || s.firstGoal == number
	s.Answers, s.answerLines = append(s.Answers, a), append(s.answerLines, number)
	if len(a.Fact) == 0 || a.Question == "" || strings.ContainsAny(fact, "=<>") {
		const example = "#: answer lag billing | How far behind is billing?"
		return errors.New("an answer is a fact of sim get, with no value, and then a question, as in: " + example)
	}
	return checkFact(a.Fact)
}

func (r *reader) openDrill(text string, number int) error {
	s := r.demand(number)
	r.endFix()
	r.drill = &drillBlock{block: block{opening: number}}
	r.fix = &r.drill.block
	d, err := parseDrill(text)
	s.Drills, s.drills = append(s.Drills, d), append(s.drills, r.drill)
	switch {
	case err != nil:
		return err
	case len(s.Drills) > MaxDrills:
		return fmt.Errorf("a stage has a limit of %d drills", MaxDrills)
	case s.Tries() > MaxTries:
		return fmt.Errorf("a stage has a limit of %d tries, over all its drills", MaxTries)
	}
	return nil
}

func parseDrill(text string) (d Drill, err error) {
	const form = "#: drill tries=20 A night of faults"
	d = Drill{Title: text, Tries: 1}
	option, title := cutWord(text)
	if name, value, isOption := strings.Cut(option, "="); isOption && name == "tries" {
		d.Title = title
		d.Tries, err = strconv.Atoi(value)
		if err != nil || d.Tries < 1 || d.Tries > MaxTries {
			return Drill{}, fmt.Errorf("tries= takes a whole number from 1 to %d, not %q", MaxTries, value)
		}
	} else if isMisplacedTries(text) {
		return d, errors.New("a drill's one option is tries=N, which stands before the title, as in: " + form)
	}
	if d.Title == "" {
		return d, errors.New("a drill needs a title, as in: " + form)
	}
	return d, nil
}

// isMisplacedTries finds a tries= that would silently become part of a title, such as [tries=5] or Tries = 5.
// A title may still name a setting, such as retries=0.
func isMisplacedTries(title string) bool {
	words := strings.ReplaceAll(" "+strings.ToLower(narrow(title)), " =", "=")
	return strings.Contains(words, " tries=") || strings.Contains(words, "[tries=") || strings.HasPrefix(words, " try=")
}

// openFix starts a solution or a wrong fix. The rest of its line is ignored, so an author may describe the fix there.
func (r *reader) openFix(name string, number int) error {
	r.exercise(number)
	r.endFix()
	r.fix = &block{opening: number}
	switch s := r.stage; {
	case name == "wrong":
		s.wrong = append(s.wrong, r.fix)
	case s.solution != nil:
		return errors.New(`a second "#: solution"`)
	default:
		s.solution = r.fix
	}
	return nil
}

// endFix ends a solution, a wrong fix or a drill.
func (r *reader) endFix() {
	switch {
	case r.fix == nil:
	case r.drill == nil && len(r.fix.lines) == 0:
		r.fail(r.fix.opening, "this fix has no commands: put them on the lines below it")
	case r.drill == nil:
	case len(r.fix.lines) == 0 || len(r.drill.goalLines) == 0:
		r.fail(r.fix.opening, "a drill needs its commands on the lines below it, and then at least one #: goal")
	case len(r.fix.expected) > 0:
		r.fail(r.fix.expected[0].lines[0].number, "a drill has no #> lines, since its output depends on the reader's fix")
	default:
		r.stage.Drills[len(r.stage.Drills)-1].Commands = r.fix.commands()
	}
	r.fix, r.drill, r.pastDrill = nil, nil, false
}
