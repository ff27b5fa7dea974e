package steps

import (
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const listID = "steps"

// PageBar is the guide of the main page. It is drawn afresh during the exercise, whose goals change with time.
func PageBar(p Props, memo *h.Slot[Place]) *h.Node {
	if p.InExercise() {
		return viewPageBar(p.Place, viewExercise(p))
	}
	return h.Memo(memo, p.Place, drawPageBar)
}

func drawPageBar(p Place) *h.Node { return viewPageBar(p, viewStepDetail(p)) }

// viewPageBar keeps Next in one place, so that one can click through without aiming. The caption is about what Next
// will do. The line above it is about what the picture shows now.
func viewPageBar(p Place, detail *h.Node) *h.Node {
	title, progress := heading(p)
	var before *h.Node
	if p.Step > 0 && detail == nil {
		before = h.El("p.before", panel.Decorative(), prose(p.stepCaption(p.Step-1)))
	}
	var onward h.Parts
	if p.IsLab && p.Phase == guide.Finished {
		onward = h.Parts{h.Text(" "), panel.LinkToLessons(p.Lang, "lab.onward"), h.Text(" "), panel.LinkToScenarios(p.Lang)}
	}
	actions := h.El("div.actions", h.If(p.OffersBack, panel.Button(Back, p.T("steps.back"))), viewNext(p))
	return h.El("section.card.guide.lab", h.Key("guide"), panel.Label(title), h.If(p.Busy, h.Class("busy")),
		viewPassedStage(p),
		h.El("div.lead",
			panel.PopoverButton(listID, "", h.Class("contents"),
				h.El("span.lab-title", h.Text(title+" ")), h.El("span.progress", h.Text(progress))),
			h.El("div.say", panel.Role("status"),
				panel.Spoken(progress+". "), before,
				h.El("p.caption", h.If(p.Phase == guide.Finished && !p.InExercise(), h.Class("ended")),
					prose(p.caption()), onward),
				viewSpokenQuestion(p)),
			h.If(len(p.Script.Steps) > 0, actions)),
		detail, viewStory(p),
		panel.Popover(listID, title, h.Class("step-list"),
			h.El("ol", h.Set("tabindex", "0"), panel.Label(p.T("steps.title")), viewItems(p)),
			h.El("footer", panel.LinkToScenarios(p.Lang), panel.Button(PutAway, p.T("steps.put-away")))),
		h.El("p.working"))
}

// BringBackButton stands in for the bar while that is put away.
func BringBackButton(lang text.Lang) *h.Node {
	return panel.Button(BringBack, lang.T("steps.title"), panel.Name(string(BringBack)))
}

// heading counts only the steps that are the reader's to take.
func heading(p Place) (title, progress string) {
	title = p.T("steps.title")
	if p.IsLab {
		title = p.T("lab.title")
	}
	switch first := p.Script.Start; {
	case p.InExercise():
		return title, p.stageName()
	case p.IsEnd():
		return title, p.T("steps.done")
	default:
		return title, p.T("steps.progress", text.Int(p.Step-first+1), text.Int(len(p.Script.Steps)-first))
	}
}

func viewItems(p Place) (items h.Parts) {
	const doneStepsShown = 11
	for i := max(0, p.Step-doneStepsShown); i < len(p.Script.Steps); i++ {
		items = append(items, viewItem(p, i))
		if i >= p.Step && p.Script.Steps[i].Question != nil {
			break // a later caption may give the answer away
		}
	}
	return items
}

func viewItem(p Place, step int) *h.Node {
	mark := text.Int(step - p.Script.Start + 1)
	if step < p.Done() {
		mark = "✓"
	}
	var present h.Parts
	if step == p.Step {
		commands := text.Clip(command.JoinLines(p.Script.Steps[step].Commands), text.RowRunes)
		present = h.Parts{
			h.Class("now"), h.Set("aria-current", "step"),
			h.If(commands != "", h.El("code", panel.Command(commands))),
		}
	}
	return h.El("li", h.Key(text.Int(step)), h.If(step < p.Done(), h.Class("done")),
		h.El("span.mark", h.Text(mark)),
		h.El("p", prose(p.stepCaption(step))),
		present)
}
