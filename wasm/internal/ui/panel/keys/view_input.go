package keys

import (
	"cmp"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/keys/traffic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file draws the keys' source, and says how it was read.

// How much is shown of a file, and of a column's name.
const (
	previewRunes = 600
	nameRunes    = 20
)

var layouts = []panel.Choice{
	{Value: string(traffic.KeyAlone), Label: "keys.layout.key"},
	{Value: string(traffic.CountFirst), Label: "keys.layout.count-first"},
	{Value: string(traffic.CountLast), Label: "keys.layout.count-last"},
	{Value: string(traffic.Commas), Label: "keys.layout.commas"},
	{Value: string(traffic.Semicolons), Label: "keys.layout.semicolons"},
	{Value: string(traffic.Tabs), Label: "keys.layout.tabs"},
}

var headers = []panel.Choice{{Label: "keys.first.data"}, {Value: "header", Label: "keys.first.header"}}

func viewInputs(p *Props) *h.Node {
	s, explore := p.State, panel.On("input", Explore)
	number := h.Parts{explore, h.Class("number"), h.Set("inputmode", "numeric")}
	return h.El("div.inputs", h.Key(text.Int(s.resets)), panel.IsForm(),
		viewSource(p),
		h.El("label.pick", h.Key("pick"), h.Text(p.T("keys.open")), h.El("input.spoken", h.Set("type", "file"))),
		panel.Field("before", p.T("keys.before"), s.before, number),
		panel.Field("after", p.T("keys.after"), s.after, number),
		h.If(s.edited, viewFormat(p)))
}

func viewSource(p *Props) *h.Node {
	in, label := p.State.source(), p.T("keys.label")
	if p.State.hasFile {
		name := words("bdi", cmp.Or(text.Label(in.name), p.T("keys.pasted")))
		return h.El("div.keys", h.El("p", name, panel.IconButton(CloseFile, "×", p.T("keys.close"))),
			words("pre", text.Clip(in.text, previewRunes)))
	}
	if in.format.Layout != traffic.KeyAlone {
		label = p.T("keys.label.rows")
	}
	return h.El("label.keys", panel.Dim(label), h.El("textarea",
		panel.Name("keys"), h.Set("wrap", "off"), panel.Verbatim(), panel.On("input", Explore), h.Text(in.text)))
}

func viewFormat(p *Props) *h.Node {
	f, explore := p.State.source().format, panel.On("input", Explore)
	pickers := h.Parts{panel.Picker(p.Lang, "layout", p.T("keys.layout"), layouts, string(f.Layout), explore)}
	if f.Layout.IsTable() {
		pickers = append(pickers, viewColumns(p, "key-column", "keys.key-column", 1, f.KeyColumn),
			viewColumns(p, "count-column", "keys.count-column", 0, f.CountColumn))
	}
	if f.Layout != traffic.KeyAlone {
		chosen := ""
		if f.Header {
			chosen = "header"
		}
		pickers = append(pickers, panel.Picker(p.Lang, "header", p.T("keys.first"), headers, chosen, explore))
	}
	return h.El("div.format", h.Key("format"), pickers)
}

// viewColumns is a picker of the columns from first on. Column 0 is none.
func viewColumns(p *Props, name string, label text.ID, first, chosen int) *h.Node {
	var options h.Parts
	for column := first; column <= max(len(p.State.reading.firstRow), chosen); column++ {
		shown := columnName(p.State.reading.firstRow, column)
		if column == 0 {
			shown = p.T("keys.no-column")
		}
		options = append(options, panel.Option(text.Int(column), shown, column == chosen))
	}
	return h.El("label.field", h.Key(name), words("span", p.T(label)),
		h.El("select", panel.Name(name), panel.On("input", Explore), options))
}

// columnName is a column's number, and what the first row has in it.
func columnName(row []string, column int) string {
	if column < 1 || column > len(row) || row[column-1] == "" {
		return text.Int(column)
	}
	return text.Int(column) + " (" + text.Clip(row[column-1], nameRunes) + ")"
}

// viewReading says how the text was read, and what about that is in doubt.
func viewReading(p *Props) *h.Node {
	r, f := &p.State.reading, p.State.source().format
	said := p.T("keys.read", text.Int(r.Rows), text.Int(len(r.Keys)), text.Int(r.Records))
	add := func(applies bool, id text.ID, args ...string) {
		if applies {
			said += " · " + p.T(id, args...)
		}
	}
	add(f.Layout.IsTable(), "keys.read.key", columnName(r.firstRow, f.KeyColumn))
	add(f.Layout.IsTable() && f.CountColumn > 0, "keys.read.count", columnName(r.firstRow, f.CountColumn))
	add(f.CountColumn == 0, "keys.read.repeats")
	add(f.Header, "keys.read.header")
	add(!f.Header, "keys.read.no-header")
	add(r.Blanks > 0, "keys.read.blanks", text.Int(r.Blanks))
	add(f.Omit > 0, "keys.read.omitted", text.Int(f.Omit))
	add(r.Marked.ID != "", r.Marked.ID, r.Marked.Args...)
	notes := h.Parts{h.El("p.dim.read", h.Text(said+" "),
		h.If(f.Omit > 0, panel.Button(OmitLine, p.T("keys.keep"), panel.Arg("0"))))}
	if r.hint.Layout != traffic.KeyAlone {
		notes = append(notes, viewDoubt(hintOf(p), panel.Button(TakeHint, p.T("keys.hint.take"))))
	}
	for _, doubt := range r.Doubts {
		omit := panel.Button(OmitLine, p.T("keys.omit"), panel.Arg(text.Int(r.TotalLine)))
		notes = append(notes, viewDoubt(doubt.In(p.Lang), h.If(doubt.ID == traffic.DoubtTotal, omit)))
	}
	return h.El("div.reading", notes)
}

func viewDoubt(doubt string, remedy h.Part) *h.Node {
	return h.El("p.problem.doubt", panel.Role("status"), h.Text(doubt+" "), remedy)
}

func hintOf(p *Props) string {
	r, hint := &p.State.reading, text.ID("keys.hint.table")
	switch {
	case !r.hint.Layout.IsTable():
		hint = "keys.hint.counts"
	case p.State.source().format.Layout.IsTable():
		hint = "keys.hint.column"
	case r.hint.CountColumn > 0:
		hint = "keys.hint.table-counts"
	}
	return p.T(hint, columnName(r.hintRow, r.hint.KeyColumn), columnName(r.hintRow, r.hint.CountColumn))
}
