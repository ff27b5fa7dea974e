package steps

import (
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// AnswerField is the name of an answer's field.
const AnswerField = "typed"

// viewAnswer is the field for one of the stage's answers, until that is right.
func viewAnswer(p Props, index int) *h.Node {
	if typed, isRight := p.Exercise.Typed[index]; isRight {
		return h.El("span", h.Text(" "), viewCode(text.Label(typed)))
	}
	arg, reasonID := panel.Arg(text.Int(index)), "mistyped-"+text.Int(index)
	var reason string
	if wrong := p.Exercise.Wrong; wrong.Typed != "" && wrong.Answer == index {
		reason = p.T("answer.wrong", text.Label(wrong.Typed))
	}
	return h.El("div.typed-answer", panel.IsForm(),
		h.El("input", panel.Name(AnswerField), panel.Label(p.stage().Answers[index].Question), panel.Verbatim(),
			h.Set("maxlength", text.Int(script.MaxTypedBytes)), panel.On("enter", TypeAnswer), arg,
			h.If(reason != "", panel.Invalid(reasonID))),
		panel.Button(TypeAnswer, p.T("answer.check"), arg),
		h.El("span", h.Set("id", reasonID), panel.Role("status"), news(), h.Text(reason)))
}
