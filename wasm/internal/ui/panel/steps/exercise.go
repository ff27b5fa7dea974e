package steps

import (
	"slices"
	"strings"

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
	Goals guide.Goals
	Help  guide.Help
	// HasTerminal lets a hint's commands be put at the prompt.
	HasTerminal bool
	// Defines reports whether the script has a shell function of this name.
	Defines func(name string) bool
}

func viewExercise(p Props) *h.Node {
	exercise, goals := p.Script.Exercise, p.Exercise.Goals
	var items, hints, outcome h.Parts
	met := 0
	for i, goal := range exercise.Goals {
		class, mark, meaning := "open", "", p.T("goal.open")
		if goals.Met(i) {
			class, mark, meaning = "met", "✓", p.T("goal.met")
			met++
		}
		items = append(items,
			h.El("li.goal", h.Class(class), tick(mark), h.El("span", prose(goal.Text)), panel.Spoken(" "+meaning)))
	}
	for i, hint := range exercise.Hints[:p.Exercise.Help.Hints] {
		number := panel.Dim(p.T("exercise.hint.number", text.Int(i+1)) + " ")
		hints = append(hints, h.El("p.clue", news(), number, proseWith(hint, p.viewOffer)))
	}
	if goals.Solved() {
		outcome = h.Parts{
			h.Class("right"), h.El("p.verdict", h.Text(p.T("exercise.solved"))),
			h.If(exercise.Then != "", h.El("p.then", prose(exercise.Then))),
		}
	}
	return h.El("div.detail.exercise", h.Key("exercise"),
		h.El("ul.goals", panel.Label(p.T("exercise.goals")), items),
		h.El("p.spoken", panel.Role("status"), h.Text(p.T("exercise.met", text.Int(met), text.Int(len(items))))),
		h.El("div.aids",
			panel.Button(Wait, p.T("exercise.wait"), panel.Title(p.T("exercise.wait.help", WaitCommand))),
			panel.Button(header.Reset, p.T("exercise.again"), panel.Arg(ToExercise)),
			viewHelpButton(p), viewHandInButton(p)),
		h.El("div.outcome", panel.Role("status"), news(), outcome),
		viewHomework(p, goals.Solved()),
		h.El("div.clues", h.Set("aria-live", "polite"), hints, viewSolution(p)))
}

// viewHelpButton is one button for each hint and then the solution, so that it keeps the focus.
func viewHelpButton(p Props) *h.Node {
	switch help, hints := p.Exercise.Help, len(p.Script.Exercise.Hints); {
	case help.Hints < hints:
		return panel.Button(Help, p.T("exercise.hint", text.Int(help.Hints+1), text.Int(hints)))
	case help.ShowsSolution:
		return panel.Button(Help, p.T("exercise.solution.hide"))
	case p.Script.Exercise.Solution != "":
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
		h.El("pre", panel.Command(text.Clip(p.Script.Exercise.Solution, text.RowRunes))),
		h.El("p", run, panel.Dim(p.T("exercise.solution.help"))))
}

// offeredPrograms are the programs, besides Kafka's tools, whose name marks a hint's code as a command.
var offeredPrograms = []string{"sim", "kcat", "kill", "sleep", "echo", "seq", "cat", "cut"}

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
