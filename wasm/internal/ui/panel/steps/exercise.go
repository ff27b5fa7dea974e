package steps

import (
	"slices"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// WaitCommand is what the Wait button types.
const WaitCommand = "sleep 10"

// How far the guide's Reset buttons run the script again, as their Arg.
const (
	ToStep     = "step"
	ToExercise = "exercise"
	ToSolution = "solution"
)

// Exercise is how far the reader is with the exercise.
type Exercise struct {
	guide.Standing
	Help guide.Help
	// Watched is the index of the try that is in the picture, or -1.
	Watched int
	// HasTerminal lets a hint's commands be put at the prompt.
	HasTerminal bool
	// Defines reports whether the script has a shell function of this name.
	Defines func(name string) bool
}

// stage is the one in view.
func (p Props) stage() *script.Exercise { return p.Position.Exercise() }

func viewExercise(p Props) *h.Node {
	stage, standing := p.stage(), p.Exercise.Standing
	var hints, outcome h.Parts
	for i, hint := range stage.Hints[:p.Exercise.Help.Hints] {
		number := panel.Dim(p.T("exercise.hint.number", text.Int(i+1)) + " ")
		hints = append(hints, h.El("p.clue", news(), number, proseWith(hint, p.viewOffer)))
	}
	solved := standing.Solved() && stage.Next == nil
	if solved {
		outcome = viewSuccess(p.T("exercise.solved"), stage.Then)
	} else if r := standing.Hopeless; r != nil {
		said := p.T("goal.hopeless", r.Goal.Text, factOf(r.Goal), r.Value)
		outcome = h.Parts{h.Class("hopeless"), viewSetback(said, viewStartOver(p))}
	}
	met := 0
	for _, isMet := range standing.Met {
		if isMet {
			met++
		}
	}
	return h.El("div.detail.exercise", h.Key("exercise"),
		h.El("div.tasks", h.Key(text.Int(p.Stage)), viewGoals(p), viewVerdictOfDrills(p)),
		h.El("p.spoken", panel.Role("status"), h.Text(p.T("exercise.met", text.Int(met), text.Int(len(standing.Met))))),
		h.El("div.aids",
			panel.Button(Wait, p.T("exercise.wait"), panel.Title(p.T("exercise.wait.help", WaitCommand))),
			h.If(p.Stage > 0, panel.Button(RedoStage, p.T("stage.again"))), viewStartOver(p),
			viewHelpButton(p), viewHandInButton(p)),
		h.El("div.outcome", panel.Role("status"), news(), outcome),
		viewHomework(p, solved),
		h.El("div.clues", h.Set("aria-live", "polite"), hints, viewSolution(p)))
}

func viewStartOver(p Props) *h.Node {
	return panel.Button(header.Reset, p.T("exercise.again"), panel.Arg(ToExercise))
}

func viewSuccess(verdict, then string) h.Parts {
	return h.Parts{h.Class("right"), h.El("p.verdict", h.Text(verdict)), h.If(then != "", h.El("p.then", prose(then)))}
}

// viewPassedStage stands above the task of the stage that follows it. It is nil if there can be none.
func viewPassedStage(p Place) *h.Node {
	stages := p.Script.Exercise.Stages()
	if len(stages) < 2 {
		return nil
	}
	var passed h.Parts
	if p.Stage > 0 {
		passed = viewSuccess(p.T("stage.passed", text.Int(p.Stage)), stages[p.Stage-1].Then)
	}
	return h.El("div.passed", h.Key("passed"), h.El("div.outcome", panel.Role("status"), news(), passed))
}

// viewGoals lists the goals, the answers and the drills. Answers come first if the author put them there.
func viewGoals(p Props) *h.Node {
	var items h.Parts
	add := func(label string, more h.Part) {
		items = append(items, viewGoal(p.Lang, p.Exercise.Met[len(items)], label, more))
	}
	for _, goal := range p.stage().Goals {
		add(goal.Text, nil)
	}
	for i, answer := range p.stage().Answers {
		add(answer.Question, viewAnswer(p, i))
	}
	for i, drill := range p.stage().Drills {
		add(p.T("drill", drill.Title), viewDrill(p, i))
	}
	if stage := p.stage(); stage.AnswersFirst {
		goals, both := len(stage.Goals), len(stage.Goals)+len(stage.Answers)
		items = h.Parts{items[goals:both], items[:goals], items[both:]}
	}
	return h.El("ul.goals", panel.Label(p.T("exercise.goals")), items)
}

func viewGoal(lang text.Lang, isMet bool, label string, more h.Part) *h.Node {
	class, mark, meaning := "open", "", lang.T("goal.open")
	if isMet {
		class, mark, meaning = "met", "✓", lang.T("goal.met")
	}
	return h.El("li.goal", h.Class(class), tick(mark), h.El("div", prose(label), panel.Spoken(" "+meaning), more))
}

// factOf names a goal's fact, as code within prose.
func factOf(goal script.Goal) string { return "`" + strings.Join(goal.Fact, " ") + "`" }

// viewHelpButton is one button for each hint and then the solution, so that it keeps the focus.
func viewHelpButton(p Props) *h.Node {
	switch help, hints := p.Exercise.Help, len(p.stage().Hints); {
	case help.Hints < hints:
		return panel.Button(Help, p.T("exercise.hint", text.Int(help.Hints+1), text.Int(hints)))
	case help.ShowsSolution:
		return panel.Button(Help, p.T("exercise.solution.hide"))
	case help.Solution != "":
		return panel.Button(Help, p.T("exercise.solution.show"))
	case hints > 0:
		return panel.Button(Help, p.T("exercise.hint.none"), panel.UnavailableIf(true))
	}
	return nil
}

func viewSolution(p Props) *h.Node {
	if !p.Exercise.Help.ShowsSolution {
		return nil
	}
	run := panel.Button(header.Reset, p.T("exercise.solution.run"), panel.Arg(ToSolution))
	return h.El("div.solution", h.Key("solution"), news(),
		h.El("pre", panel.Command(text.Clip(p.Exercise.Help.Solution, text.RowRunes))),
		h.El("p", run, panel.Dim(p.T("exercise.solution.help"))))
}

// offeredPrograms are the programs, besides Kafka's tools, whose name marks a hint's code as a command.
var offeredPrograms = []string{"sim", "kcat", "kill", "sleep", "echo", "printf", "seq", "cat", "cut"}

// viewOffer draws a piece of code in a hint. If it looks like a command, a click puts it at the prompt,
// which spares a phone's keyboard.
func (p Props) viewOffer(code string) *h.Node {
	name, _, hasArguments := strings.Cut(code, " ")
	isCommand := strings.HasPrefix(name, "kafka-") ||
		hasArguments && slices.Contains(offeredPrograms, name) ||
		p.Exercise.Defines(name)
	if !isCommand || !p.Exercise.HasTerminal {
		return viewCode(code)
	}
	return h.El("button.offer", panel.Clicks(terminal.Offer), panel.Arg(code), panel.Title(p.T("exercise.offer")),
		panel.Command(code))
}
