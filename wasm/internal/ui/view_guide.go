package ui

import (
	"strings"

	"kafka-playground/engine/script"
	h "kafka-playground/wasm/internal/vdom"
)

// viewGuide is a widget's step bar. All that unfolds lies below its buttons, so they stay under the pointer.
func (m *Model) viewGuide() *h.Node {
	if !m.isGuided() {
		return nil
	}
	p, steps := m.place(), m.script.Steps
	progress, caption := itoa(p.step+1)+" / "+itoa(len(steps)), m.caption(p)
	switch {
	case m.inExercise(p):
		progress = m.t("exercise")
	case m.isEnd(p):
		progress, caption = m.t("steps.done"), m.stepCaption(len(steps)-1)
	}
	return h.El("section.guide", h.Set("aria-label", m.t("steps.title")), h.If(m.isBusy(p), h.Class("busy")),
		h.El("div.lead",
			h.El("div.say", h.Set("role", "status"),
				h.El("span.dim.progress", h.Text(progress)), h.El("p.caption", prose(caption)), m.viewSpokenQuestion(p)),
			h.If(len(steps) > m.script.Start, h.El("div.actions",
				button("back", m.t("steps.back"), unavailableIf(!m.offersBack())),
				m.viewNext(p)))),
		m.viewDetail(p),
		h.El("p.working", h.Set("role", "status"), h.If(m.isBusy(p), h.El("span.spoken", h.Text(m.t("guide.running"))))))
}

func (m *Model) viewNext(p place) *h.Node {
	return button("next", m.t("steps.next"), h.Class("primary"), h.Set("name", "next"), unavailableIf(!m.offersNext(p)))
}

func (m *Model) inExercise(p place) bool { return p.phase == finished && m.script.Exercise != nil }

// isBusy is true while the guide waits for commands to end.
func (m *Model) isBusy(p place) bool {
	return p.phase == running || m.setup != nil || m.inExercise(p) && m.queue.task != nil && !m.isSettled()
}

func (m *Model) stepCaption(step int) string {
	s := m.script.Steps[step]
	if s.Caption == "" && s.Question == nil {
		return m.t("guide.uncaptioned", clip(strings.Join(strings.Fields(joinLines(s.Commands)), " "), 2*labelRunes))
	}
	return captions().Text(m.lang, s.Caption)
}

func (m *Model) caption(p place) string {
	switch {
	case p.phase != finished:
		return m.stepCaption(p.step)
	case !m.inExercise(p):
		return m.t("steps.finished")
	case m.script.Exercise.Task == "":
		return m.t("exercise.task")
	}
	return m.script.Exercise.Task
}

// viewSpokenQuestion tells a screen reader why Next has stopped working.
func (m *Model) viewSpokenQuestion(p place) *h.Node {
	if p.phase != offered || m.script.Steps[p.step].Question == nil {
		return nil
	}
	return h.El("span.spoken", h.Text(" "+m.t("question.waits")))
}

// viewDetail is what follows a caption: a question and the step's outcome, or the exercise.
func (m *Model) viewDetail(p place) *h.Node {
	if m.inExercise(p) {
		return m.viewExercise()
	}
	if p.phase == finished || !hasOutcome(m.script.Steps[p.step]) {
		return nil
	}
	step := m.script.Steps[p.step]
	var outcome h.Parts
	if p.phase == explaining {
		outcome = h.Parts{m.viewVerdict(step.Question, p.answer), h.If(step.Then != "", h.El("p.then", prose(step.Then)))}
	}
	return h.El("div.detail", h.Key(itoa(p.step)), m.viewQuestion(step.Question, p), h.El("div.outcome", h.Set("role", "status"), outcome))
}

// viewQuestion keeps its choices once answered, and with them the focus.
func (m *Model) viewQuestion(q *script.Question, p place) *h.Node {
	if q == nil {
		return nil
	}
	var choices h.Parts
	for i, text := range q.Choices {
		class, mark, meaning := "open", "", ""
		switch {
		case p.phase == explaining && i == q.Right:
			class, mark, meaning = "right", "✓", m.t("question.choice.right")
		case p.phase == explaining && i == p.answer:
			class, mark, meaning = "wrong", "✕", m.t("question.choice.wrong")
		}
		choices = append(choices, h.El("button.option", h.Class(class), h.Set("type", "button"), on("click", "answer"), arg(itoa(i+1)),
			h.If(i == p.answer, h.Set("aria-current", "true")), unavailableIf(p.phase != offered),
			tick(mark), h.El("span", prose(text)), h.If(meaning != "", h.El("span.spoken", h.Text(" "+meaning)))))
	}
	return h.El("div.question", h.Set("role", "group"), h.Set("aria-labelledby", "question"),
		h.El("p", h.Set("id", "question"), h.El("span.dim", h.Text(m.t("question")+" ")), prose(q.Text)), h.El("div.options", choices))
}

func (m *Model) viewVerdict(q *script.Question, answer int) h.Part {
	switch {
	case q == nil:
		return nil
	case answer == q.Right:
		return h.Parts{h.Class("right"), h.El("p.verdict", h.Text(m.t("question.right")))}
	}
	id := "question.wrong"
	if answer < 0 {
		id = "question.unanswered"
	}
	return h.Parts{h.Class("wrong"), h.El("p.verdict", h.Text(m.t(id)+" "), prose(q.Choices[q.Right]))}
}

func tick(mark string) *h.Node { return h.El("span.tick", h.Set("aria-hidden", "true"), h.Text(mark)) }
