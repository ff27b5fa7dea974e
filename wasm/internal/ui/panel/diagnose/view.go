package diagnose

import (
	"cmp"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file draws the box and its text. view_result.go draws the answer.

const (
	problemID = "diagnose-problem"
	// quotedRunes is how much is shown of a line that was refused.
	quotedRunes = 400
	placeholder = "kafka-consumer-groups.sh --bootstrap-server … --describe --group …\n" +
		"kafka-topics.sh --bootstrap-server … --describe"
)

// Props is what the box shows.
type Props struct {
	text.Lang
	State
}

// View draws the box.
func View(p Props) *h.Node {
	r := cmp.Or(p.result, &result{})
	field := h.El("textarea", panel.Name(TextField), h.Set("wrap", "off"), panel.Verbatim(), panel.On("input", Edit),
		panel.Placeholder(placeholder), h.If(r.refusal != nil, panel.Invalid(problemID)))
	label, button := p.T("box.label"), panel.Button(Example, p.T("box.example"))
	if p.result != nil {
		label, button = p.T("box.label.more"), panel.Button(Clear, p.T("box.clear"))
	}
	return h.El("section.card.diagnose", h.Key("diagnose"), panel.Label(p.T("box.name")), panel.On("escape", Close),
		h.Set("data-file", string(AddFile)), h.Set("data-max-bytes", text.Int(engine.MaxDiagnosisBytes)),
		h.El("div.title", h.El("h2", panel.Name(heading), h.Set("tabindex", "-1"), h.Text(p.T("box.title"))),
			h.El("p.dim.private", h.Text(p.T("box.private"))), panel.IconButton(Close, "×", p.T("box.close"))),
		h.El("div.given", panel.IsForm(), h.If(r.files != nil, viewFiles(p.Lang, r.files)),
			h.El("label", h.Key("text"), panel.Dim(label), field),
			h.El("div.means", h.Key("means"),
				h.El("label.pick", h.Text(p.T("keys.open")), h.El("input.spoken", h.Set("type", "file"))), button,
				viewCount(p.Lang, r), viewPager(p, len(r.diagnoses)))),
		viewRefusal(p.Lang, r), viewDiagnoses(p, r.diagnoses))
}

func (f file) label(lang text.Lang) string { return cmp.Or(text.Label(f.name), lang.T("keys.pasted")) }

func viewFiles(lang text.Lang, files []file) *h.Node {
	list := h.El("ol.files", h.Key("files"))
	for i, f := range files {
		name, lines := f.label(lang), strings.Count(strings.TrimSuffix(f.text, "\n"), "\n")+1
		list.Add(h.El("li", h.El("bdi", h.Text(text.Int(i+1)+". "+name)),
			h.If(f.text != "", panel.Dim(lang.Count("box.lines", lines))),
			panel.IconButton(RemoveFile, "×", lang.T("box.remove", name), panel.Arg(text.Int(i)), panel.Once())))
	}
	return list
}

// viewRefusal quotes the line, because a field does not number its lines.
func viewRefusal(lang text.Lang, r *result) *h.Node {
	if r.refusal == nil {
		return nil
	}
	why, at := noteText(lang, engine.Note(r.refusal.Why)), r.refusal.Text
	if at >= 0 && at < len(r.files) {
		switch r.files[at].failure {
		case "large":
			why = noteText(lang, engine.DiagnosisTooLarge())
		case "unreadable":
			why = lang.T("keys.unreadable")
		}
		why = text.Int(at+1) + ". " + r.files[at].label(lang) + ": " + why
	}
	line := strings.Join(strings.Fields(text.Clip(r.refusal.Line, text.RowRunes)), " ")
	return h.El("p.problem", h.Key("problem"), h.Set("id", problemID), panel.Role("alert"), h.Text(why),
		h.If(line != "", h.El("samp", h.Text(text.Clip(line, quotedRunes)))))
}

// noteText keeps a list of partitions whole, which panel.NoteText would cut.
func noteText(lang text.Lang, n engine.Note) string {
	return text.Clip(n.Text(string(lang)), text.RowRunes)
}
