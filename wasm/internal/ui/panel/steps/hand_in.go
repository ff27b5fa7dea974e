package steps

import (
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions of handing an exercise in.
const (
	// HandIn asks the element for a link to the history.
	HandIn action.Action = "hand-in"
	// HandedIn is its answer. The field "link" is empty if the history is too large, and Arg is "true" if the link
	// was copied.
	HandedIn action.Action = "handed-in"
)

const handInField = "homework"

// Homework is the link that the reader is to hand in, with what it tells their teacher. The zero value is none.
type Homework struct {
	Solved bool
	Help   journal.Help

	link   string
	status text.ID
}

// ShowLink takes the element's answer, and selects the link.
func (w *Homework) ShowLink(effects *effect.Queue, msg action.Message) {
	w.link, w.status = msg.Fields["link"], "hand-in.copy"
	if w.link == "" {
		w.status = "share.large"
	} else if msg.Arg == "true" {
		w.status = "hand-in.copied"
	}
	effects.Focus(handInField)
}

func viewHandInButton(p Props) *h.Node {
	return panel.Button(HandIn, p.T("hand-in"), h.Class("hand-in"), panel.Title(p.T("hand-in.help")))
}

// viewHomework withdraws a link once the verdict has changed, as it may while a command runs on.
func viewHomework(p Props, solved bool) *h.Node {
	w := p.Homework
	if w.status == "" || w.Solved != solved {
		return h.El("div.homework", h.Key("homework"), panel.Role("status"))
	}
	verdict, solution := p.T("hand-in.unsolved"), p.T("hand-in.unseen")
	if solved {
		verdict = p.T("hand-in.solved")
	} else if v := p.Exercise.Verdict; p.stage().Tries() > 0 && (v.Stale || len(v.Tries) < p.stage().Tries()) {
		verdict = p.T("hand-in.untried")
	}
	if w.Help.SawSolution {
		solution = p.T("hand-in.seen")
	}
	return h.El("div.homework", h.Key("homework"), panel.Role("status"),
		h.El("p", h.Text(p.T(w.status))),
		h.If(w.link != "", h.Parts{
			h.El("input", h.Key(w.link), panel.Name(handInField), h.Set("value", w.link), h.Set("readonly", ""),
				panel.Label(p.T("hand-in.link"))),
			h.El("p.dim", h.Text(p.T("hand-in.holds", verdict, text.Int(w.Help.Hints), solution))),
		}))
}
