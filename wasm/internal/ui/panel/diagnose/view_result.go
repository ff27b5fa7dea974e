package diagnose

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// perPage bounds the drawing. The engine bounds each diagnosis.
const perPage = 10

// viewCount is always there, so that a screen reader hears it change.
func viewCount(lang text.Lang, r *result) *h.Node {
	count, findings := h.El("p.dim.found", h.Key("found"), panel.Role("status")), 0
	for _, d := range r.diagnoses {
		findings += len(d.Findings)
	}
	if r.diagnoses != nil {
		count.Add(h.Text(lang.Count("box.findings", findings)))
	}
	return count
}

func viewPager(p Props, count int) *h.Node {
	if count <= perPage {
		return nil
	}
	turn := func(symbol string, meaning text.ID, first int) *h.Node {
		return panel.IconButton(Page, symbol, p.T(meaning), h.Key(symbol), panel.Arg(text.Int(first)),
			panel.UnavailableIf(first < 0 || first >= count))
	}
	shown := p.T("box.shown", text.Int(p.first+1), text.Int(min(p.first+perPage, count)), text.Int(count))
	return h.El("div.pages", h.Key("pages"),
		turn("‹", "box.previous", p.first-perPage), panel.Dim(shown), turn("›", "box.next", p.first+perPage))
}

func viewDiagnoses(p Props, all []engine.Diagnosis) (parts h.Parts) {
	for i := p.first; i < min(p.first+perPage, len(all)); i++ {
		parts = append(parts, viewDiagnosis(p.Lang, &all[i]))
	}
	return parts
}

func viewDiagnosis(lang text.Lang, d *engine.Diagnosis) *h.Node {
	said, charts := h.El("ul.findings"), h.El("div.charts")
	for i := range d.Findings {
		said.Add(viewFinding(lang, &d.Findings[i]))
	}
	if d.Findings == nil {
		said.Add(h.El("li.well", h.El("b", h.Text(noteText(lang, engine.Note{ID: "diagnose.nothing-wrong"})))))
	}
	for _, remark := range d.Remarks {
		said.Add(h.El("li.aside", h.Text(noteText(lang, engine.Note(remark)))))
	}
	for i := range d.Charts {
		charts.Add(viewChart(lang, &d.Charts[i]))
	}
	head := h.El("h3", panel.Note(lang, "bdi", engine.Note(d.Title)), h.Text(" "))
	if d.Summary.ID != "" {
		head.Add(panel.Note(lang, "span.dim", engine.Note(d.Summary)))
	}
	return h.El("div.diagnosis", head, said, charts)
}

func viewFinding(lang text.Lang, f *engine.DiagnosisFinding) *h.Node {
	// A new tab, because leaving the page would lose the text.
	lesson := h.El("a.elsewhere", h.Set("href", "lessons/"+string(lang)+"/"+f.Lesson+".html"), h.Set("target", "_blank"),
		h.Text(lang.T("box.lesson")))
	return h.El("li.wrong", h.Set("data-kind", f.Kind),
		h.El("b", h.Text(noteText(lang, engine.Note(f.What)))), h.El("p", h.Text(noteText(lang, engine.Note(f.Why)))),
		h.El("p", panel.Dim(lang.T("box.unproven")+" "), h.Text(noteText(lang, engine.Note(f.Unproven)))),
		h.El("p", panel.Dim(lang.T("box.run")), h.El("code", panel.Command(text.Clip(f.Next, text.RowRunes)))),
		h.If(f.Lesson != "", lesson))
}

func viewChart(lang text.Lang, c *engine.DiagnosisChart) *h.Node {
	list := h.El("ol")
	for _, b := range c.Bars {
		label, value, detail := b.Label, "–", ""
		if b.Topic != "" {
			label = b.Topic + " " + label
		}
		if b.Known {
			value = text.Int(b.Value)
		}
		if b.Detail.ID != "" {
			detail = panel.NoteText(lang, engine.Note(b.Detail))
		}
		list.Add(h.El("li", h.If(b.Marked, h.Class("marked")),
			// The end of a name tells it from the others, so the stylesheet cuts its start.
			h.El("span.of", panel.Title(text.Clip(label, text.TooltipRunes)),
				h.El("bdi", h.Text(text.Clip(label, text.RowRunes)))),
			panel.Gauge(panel.Percent(b.Value, c.Most)),
			h.El("span.amount", h.If(b.Compared, panel.Dim(text.Int(b.Before)+" → ")), h.Text(value)),
			panel.Clipped("dim", detail)))
	}
	list.Add(panel.HiddenItems(lang, c.Hidden))
	return h.El("div", panel.Note(lang, "h4", engine.Note(c.Title)), list)
}
