package ui

import h "kafka-playground/wasm/internal/vdom"

// doneStepsShown keeps the next step in view without scrolling.
const doneStepsShown = 11

func (m *Model) viewLab() *h.Node {
	steps, done := m.script.Steps, m.stepsDone()
	if len(steps) == 0 {
		return nil
	}
	title, progress, caption := m.t("steps.title"), m.t("steps.done"), m.t("steps.finished")
	if m.page && m.timeline.Script == m.home.Script {
		title = m.t("lab.title")
	}
	if done < len(steps) {
		progress = m.t("steps.progress", itoa(done+1), itoa(len(steps)))
		caption = captions().Text(m.lang, steps[done].Caption)
	}
	var items h.Parts
	for i := max(0, done-doneStepsShown); i < len(steps); i++ {
		items = append(items, m.viewStep(i, done))
	}
	if done == len(steps) {
		items = append(items, h.El("li.now.finished", h.El("p", h.Text(caption))))
	}
	return h.El("section.card.lab", h.Set("aria-label", title),
		h.El("div.heading", h.El("h2", h.Text(title)), h.El("span.dim.progress", h.Text(progress))),
		h.El("p.spoken", h.Set("role", "status"), h.Text(progress+". "+caption)),
		h.El("div.actions",
			button("next", m.t("steps.next"), h.Class("primary"), h.Set("name", "next"), unavailableIf(done == len(steps))),
			h.If(done > m.script.Start, button("back", m.t("steps.back")))),
		h.El("ol", h.Set("tabindex", "0"), h.Set("aria-label", m.t("steps.title")), items))
}

func (m *Model) viewStep(i, done int) *h.Node {
	step, mark := m.script.Steps[i], itoa(i+1)
	if i < done {
		mark = "✓"
	}
	return h.El("li", h.Key(itoa(i)),
		h.If(i < done, h.Class("done")), h.If(i == done-1, h.Class("latest")),
		h.If(i == done, h.Parts{h.Class("now"), h.Set("aria-current", "step")}),
		h.El("span.mark", h.Text(mark)),
		h.El("p", h.Text(captions().Text(m.lang, step.Caption))),
		h.If(i == done && step.Commands != "", h.El("code", unbrokenWords(clip(joinLines(step.Commands), rowRunes)))))
}
