package ui

import h "kafka-playground/wasm/internal/vdom"

func (m *Model) viewExercise() *h.Node {
	exercise := m.script.Exercise
	var goals, hints h.Parts
	met := 0
	for i, goal := range exercise.Goals {
		class, mark := "open", ""
		if m.judgement.holds(i) {
			class, mark = "met", "✓"
			met++
		}
		goals = append(goals, h.El("li.goal", h.Class(class), tick(mark), h.El("span", prose(goal.Text)), h.El("span.spoken", h.Text(" "+m.t("goal."+class)))))
	}
	for i, hint := range exercise.Hints[:m.help.hints] {
		hints = append(hints, h.El("p.clue", h.El("span.dim", h.Text(m.t("exercise.hint.number", itoa(i+1))+" ")), proseWith(hint, m.viewOffer)))
	}
	var outcome h.Parts
	if m.judgement.solved() {
		outcome = h.Parts{h.Class("right"), h.El("p.verdict", h.Text(m.t("exercise.solved"))), h.If(exercise.Then != "", h.El("p.then", prose(exercise.Then)))}
	}
	return h.El("div.detail.exercise", h.Key("exercise"),
		h.El("ul.goals", h.Set("aria-label", m.t("exercise.goals")), goals),
		h.El("p.spoken", h.Set("role", "status"), h.Text(m.t("exercise.met", itoa(met), itoa(len(exercise.Goals))))),
		h.El("div.aids",
			button("wait", m.t("exercise.wait"), h.Set("title", m.t("exercise.wait.help", waitCommand))),
			button("reset", m.t("exercise.again"), arg("exercise")),
			m.viewHelpButton()),
		h.El("div.outcome", h.Set("role", "status"), outcome),
		h.El("div.clues", h.Set("aria-live", "polite"), hints, m.viewSolution()))
}

// viewHelpButton is one button for each hint and then the solution, so that it keeps the focus.
func (m *Model) viewHelpButton() *h.Node {
	switch hints, solution := len(m.script.Exercise.Hints), m.script.Exercise.Solution; {
	case m.help.hints < hints:
		return button("help", m.t("exercise.hint", itoa(m.help.hints+1), itoa(hints)))
	case m.help.showSolution:
		return button("help", m.t("exercise.solution.hide"))
	case solution != "":
		return button("help", m.t("exercise.solution.show"))
	case hints > 0:
		return button("help", m.t("exercise.hint.none"), unavailableIf(true))
	}
	return nil
}

func (m *Model) viewSolution() *h.Node {
	if !m.help.showSolution {
		return nil
	}
	return h.El("div.solution", h.Key("solution"),
		h.El("pre", unbrokenWords(clip(m.script.Exercise.Solution, rowRunes))),
		h.El("p", button("reset", m.t("exercise.solution.run"), arg("solution")), dim(m.t("exercise.solution.help"))))
}
