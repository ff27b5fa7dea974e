package steps

import (
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// viewSpokenQuestion tells a screen reader why Next has stopped working.
func viewSpokenQuestion(p Place) *h.Node {
	if !p.AwaitsAnswer() {
		return nil
	}
	return panel.Spoken(" " + p.T("question.waits"))
}

// viewStepDetail is what follows a step's caption: its question, and then its outcome.
func viewStepDetail(p Place) *h.Node {
	if p.Phase == guide.Finished || !guide.HasOutcome(p.Script.Steps[p.Step]) {
		return nil
	}
	step := p.Script.Steps[p.Step]
	var outcome h.Parts
	if p.Phase == guide.Explaining {
		outcome = h.Parts{viewVerdict(p, step.Question), h.If(step.Then != "", h.El("p.then", prose(step.Then)))}
	}
	return h.El("div.detail", h.Key(text.Int(p.Step)),
		viewQuestion(p, step.Question),
		h.El("div.outcome", panel.Role("status"), news(), outcome))
}

// viewQuestion keeps its choices once it has been answered, so that the focus stays on them.
func viewQuestion(p Place, q *script.Question) *h.Node {
	if q == nil {
		return nil
	}
	var choices h.Parts
	for i, choice := range q.Choices {
		class, mark, meaning := "open", "", ""
		switch {
		case p.Phase == guide.Explaining && i == q.Right:
			class, mark, meaning = "right", "✓", p.T("question.choice.right")
		case p.Phase == guide.Explaining && i == p.Answer && !p.Story.ChangedOutcome:
			class, mark, meaning = "wrong", "✕", p.T("question.choice.wrong")
		}
		choices = append(choices, h.El("button.option", h.Class(class), panel.Clicks(Answer), panel.Arg(text.Int(i+1)),
			h.If(i == p.Answer, h.Set("aria-current", "true")), panel.UnavailableIf(p.Phase != guide.Offered),
			tick(mark), h.El("span", prose(choice)), h.If(meaning != "", panel.Spoken(" "+meaning))))
	}
	return h.El("div.question", panel.Role("group"), h.Set("aria-labelledby", "question"),
		h.El("p", h.Set("id", "question"), panel.Dim(p.T("question")+" "), prose(q.Text)),
		h.El("div.options", choices))
}

func viewVerdict(p Place, q *script.Question) h.Part {
	switch {
	case q == nil:
		return nil
	case p.Answer != q.Right && p.Story.ChangedOutcome:
		return h.El("p.verdict", h.Text(p.T("question.changed")+" "), prose(q.Choices[q.Right]))
	case p.Answer == q.Right:
		return h.Parts{h.Class("right"), h.El("p.verdict", h.Text(p.T("question.right")))}
	}
	verdict := p.T("question.wrong")
	if p.Answer < 0 {
		verdict = p.T("question.unanswered")
	}
	return h.Parts{h.Class("wrong"), h.El("p.verdict", h.Text(verdict+" "), prose(q.Choices[q.Right]))}
}
