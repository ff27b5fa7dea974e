package form

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions that take back what was said to be wrong.
const (
	// Edit comes from the field that a Problem is about.
	Edit    action.Action = "edit-field"
	Dismiss action.Action = "dismiss-failure"
)

// Problem is why a button did not do its job.
type Problem struct {
	// At names the field or the button that it is about.
	At  string
	Say text.Phrase
	// Quote is Kafka's or the tool's own word for it. It may be blank.
	Quote engine.Row
}

// Failed is the Problem of a command that has failed for a reason which only its tool knows.
func Failed(at string, f session.Failure) Problem {
	return Problem{At: at, Say: text.Say("problem.failed"), Quote: f.Said}
}

// feedback is what the reader is told about the buttons. It has only pointers, so that a State can be compared.
type feedback struct {
	// problem stands in the form, and failure outside any. Either may be nil.
	problem, failure *Problem
	// sent is what the form held when it closed, if a failure has opened it again.
	sent *action.Message
}

// Refuse shows a problem in the form, and moves the focus to its control.
func (s *State) Refuse(effects *effect.Queue, p Problem) {
	s.problem = &p
	effects.Focus(p.At)
}

// Accept reports whether all that has been read of the form is right. If not, it says what is wrong.
func (s *State) Accept(effects *effect.Queue, in *Input) bool {
	s.problem = nil
	if in.problem != nil {
		s.Refuse(effects, *in.problem)
	}
	return in.problem == nil
}

// Submit closes the form. Call the result if its command fails: the form then comes back as it was, with
// the problem. If the reader has moved on by then, the problem is shown on its own.
func (s *State) Submit(effects *effect.Queue, msg action.Message) func(session.Failure, Problem) {
	before, report := *s, s.Reporter(effects)
	s.Close(effects)
	return func(f session.Failure, p Problem) {
		if s.Open == None && f.AtStart {
			*s = before
			s.sent = &msg
		}
		report(p)
	}
}

// Reporter is like Submit for a form that stays open.
func (s *State) Reporter(effects *effect.Queue) func(Problem) {
	name, group := s.Open, s.Group
	s.problem = nil
	return func(p Problem) {
		if s.Open == name && s.Group == group {
			s.Refuse(effects, p)
		} else {
			s.failure = &p
		}
	}
}

// ShowFailure tells of a button outside any form whose command has failed.
func (s *State) ShowFailure(f session.Failure) {
	p := Failed("", f)
	s.failure = &p
}

// DismissFailure clears what Failure draws.
func (s *State) DismissFailure() { s.failure = nil }

// DismissProblem clears the problem in the form.
func (s *State) DismissProblem() { s.problem = nil }

// Failure says that a button's command has failed, since its terminal may be out of view. It is nil if none has.
func Failure(lang text.Lang, s State) *h.Node {
	if s.failure == nil {
		return nil
	}
	return h.El("div.notice.failed", h.Key("failed"),
		h.El("p", panel.Role("alert"), s.failure.words(lang)), panel.IconButton(Dismiss, "×", lang.T("dismiss")))
}

func (p *Problem) words(lang text.Lang) h.Parts {
	var quote *h.Node
	if p.Quote.Stream == engine.Notes {
		quote = panel.Note(lang, "span", p.Quote.Note)
	} else if p.Quote.Text != "" {
		quote = h.El("samp", h.Set("lang", "en"), h.Text(text.Clip(p.Quote.Text, text.TooltipRunes)))
	}
	return h.Parts{h.Text(p.Say.In(lang) + " "), quote}
}
