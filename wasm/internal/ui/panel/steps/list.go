package steps

import (
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// doneStepsShown keeps the next step in view without scrolling.
const doneStepsShown = 11

// List is the guide of the main page. It is drawn afresh during the exercise, whose goals change with time.
func List(p Props, memo *h.Slot[Place]) *h.Node {
	if p.InExercise() {
		return viewList(p.Place, viewExercise(p))
	}
	return h.Memo(memo, p.Place, drawSteps)
}

func drawSteps(p Place) *h.Node { return viewList(p, viewStepDetail(p)) }

// viewList puts detail, which may be nil, under the present step.
func viewList(p Place, detail *h.Node) *h.Node {
	title, progress := listHeading(p)
	actions := h.El("div.actions", viewNext(p), h.If(p.OffersBack, panel.Button(Back, p.T("steps.back"))))
	return h.El("section.card.lab", panel.Label(title),
		h.If(detail != nil, h.Class("detailed")), h.If(p.Busy, h.Class("busy")),
		h.El("div.heading", h.El("h2", h.Text(title)), h.El("span.dim.progress", h.Text(progress))),
		h.El("p.spoken", panel.Role("status"),
			h.If(progress != "", h.Text(progress+". ")), prose(p.caption()), viewSpokenQuestion(p)),
		h.If(len(p.Script.Steps) > 0, actions),
		h.El("ol", h.Set("tabindex", "0"), panel.Label(p.T("steps.title")), viewItems(p, detail)),
		h.El("p.working"))
}

func listHeading(p Place) (title, progress string) {
	steps := len(p.Script.Steps)
	title = p.T("steps.title")
	if p.IsLab {
		title = p.T("lab.title")
	}
	switch {
	case steps == 0:
		return p.T("exercise"), ""
	case p.InExercise():
		return title, p.T("exercise")
	case p.IsEnd():
		return title, p.T("steps.done")
	}
	return title, p.T("steps.progress", text.Int(p.Step+1), text.Int(steps))
}

func viewItems(p Place, detail *h.Node) (items h.Parts) {
	first := max(0, p.Step-doneStepsShown)
	if detail != nil {
		first = max(0, p.Step-1)
	}
	for i := first; i < len(p.Script.Steps); i++ {
		items = append(items, viewItem(p, i, detail))
		if i >= p.Step && p.Script.Steps[i].Question != nil {
			break // a later caption may give the answer away
		}
	}
	if p.Phase == guide.Finished {
		onward := h.If(p.IsLab, h.Parts{h.Text(" "), panel.LinkToLessons(p.Lang, "lab.onward")})
		items = append(items, h.El("li.now.finished", h.El("p", prose(p.caption()), onward), detail))
	}
	return items
}

func viewItem(p Place, step int, detail *h.Node) *h.Node {
	mark := text.Int(step + 1)
	if step < p.Done() {
		mark = "✓"
	}
	var present h.Parts
	if step == p.Step {
		commands := text.Clip(command.JoinLines(p.Script.Steps[step].Commands), text.RowRunes)
		present = h.Parts{
			h.Class("now"), h.Set("aria-current", "step"),
			h.If(commands != "", h.El("code", panel.Command(commands))), detail,
		}
	}
	return h.El("li", h.Key(text.Int(step)),
		h.If(step < p.Step, h.Class("done")), h.If(step == p.Step-1, h.Class("latest")),
		h.El("span.mark", h.Text(mark)),
		h.El("p", prose(p.stepCaption(step))),
		present)
}
