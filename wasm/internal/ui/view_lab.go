package ui

import h "kafka-playground/wasm/internal/vdom"

// doneStepsShown keeps the next step in view without scrolling.
const doneStepsShown = 11

// viewLab is the main page's list of steps.
func (m *Model) viewLab() *h.Node {
	if !m.isGuided() {
		return nil
	}
	p := m.place()
	if m.inExercise(p) { // its goals change with time
		return m.drawLab(p)
	}
	return m.reusable().lab.as(labLook{p, m.isBusy(p), m.offersBack()}, func() *h.Node { return m.drawLab(p) })
}

func (m *Model) drawLab(p place) *h.Node {
	steps := m.script.Steps
	title, progress := m.t("steps.title"), m.t("steps.progress", itoa(p.step+1), itoa(len(steps)))
	isLab := m.page && m.timeline.Script == m.home.Script
	if isLab {
		title = m.t("lab.title")
	}
	switch {
	case len(steps) == 0:
		title, progress = m.t("exercise"), ""
	case m.inExercise(p):
		progress = m.t("exercise")
	case m.isEnd(p):
		progress = m.t("steps.done")
	}
	detail, first := m.viewDetail(p), max(0, p.step-doneStepsShown)
	if detail != nil {
		first = max(0, p.step-1)
	}
	var items h.Parts
	for i := first; i < len(steps); i++ {
		items = append(items, m.viewStep(i, p, detail))
		if i >= p.step && steps[i].Question != nil {
			break // a later caption may give the answer away
		}
	}
	if p.phase == finished {
		items = append(items, h.El("li.now.finished", h.El("p", prose(m.caption(p)), h.If(isLab, h.Parts{h.Text(" "), m.linkToLessons("lab.onward")})), detail))
	}
	return h.El("section.card.lab", h.Set("aria-label", title), h.If(detail != nil, h.Class("detailed")), h.If(m.isBusy(p), h.Class("busy")),
		h.El("div.heading", h.El("h2", h.Text(title)), h.El("span.dim.progress", h.Text(progress))),
		h.El("p.spoken", h.Set("role", "status"), h.If(progress != "", h.Text(progress+". ")), prose(m.caption(p)), m.viewSpokenQuestion(p)),
		h.If(len(steps) > 0, h.El("div.actions", m.viewNext(p), h.If(m.offersBack(), button("back", m.t("steps.back"))))),
		h.El("ol", h.Set("tabindex", "0"), h.Set("aria-label", m.t("steps.title")), items),
		h.El("p.working"))
}

func (m *Model) viewStep(i int, p place, detail *h.Node) *h.Node {
	commands, mark := m.script.Steps[i].Commands, itoa(i+1)
	if i < p.done() {
		mark = "✓"
	}
	return h.El("li", h.Key(itoa(i)),
		h.If(i < p.step, h.Class("done")), h.If(i == p.step-1, h.Class("latest")),
		h.If(i == p.step, h.Parts{h.Class("now"), h.Set("aria-current", "step")}),
		h.El("span.mark", h.Text(mark)),
		h.El("p", prose(m.stepCaption(i))),
		h.If(i == p.step, h.Parts{h.If(commands != "", h.El("code", unbrokenWords(clip(joinLines(commands), rowRunes)))), detail}))
}
