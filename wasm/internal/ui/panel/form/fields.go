package form

import (
	"slices"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Fields draws the inside of a form: its controls, with any Problem under the row that it is about.
type Fields struct {
	text.Lang
	State State
	// ID makes the ids in this form differ from those of another that is in view. The floating forms need none.
	ID string
}

// Body holds a form's rows. With another key, its fields start afresh.
func Body(key string, parts ...h.Part) *h.Node {
	return h.El("div.fields", h.Key(key), h.Parts(parts))
}

// Section is some rows under a heading, which may be empty.
func Section(heading string, rows ...h.Part) *h.Node {
	head := h.Parts{panel.Role("group"), panel.Label(heading), h.El("b", panel.Decorative(), h.Text(heading))}
	return h.El("div.section", h.If(heading != "", head), h.Parts(rows))
}

// Help explains a form in a sentence.
func Help(sentence string) *h.Node { return h.El("p.dim", h.Text(sentence)) }

// Row puts controls side by side, as far as they fit.
func (f Fields) Row(controls ...h.Part) *h.Node {
	row := h.El("div.controls", h.Parts(controls))
	if p := f.State.problem; p != nil && holds(row, p.At) {
		row.Add(h.El("p.problem", h.Set("id", f.problemID()), panel.Role("alert"), p.words(f.Lang)))
	}
	return row
}

func holds(n *h.Node, name string) bool {
	own, _ := n.Attr("name")
	return own == name || slices.ContainsFunc(n.Children, func(child *h.Node) bool { return holds(child, name) })
}

func (f Fields) problemID() string { return f.ID + "problem" }

func (f Fields) isAbout(name string) bool {
	return f.State.problem != nil && f.State.problem.At == name
}

func (f Fields) invalidIfAbout(name string) h.Part {
	return h.If(f.isAbout(name), panel.Invalid(f.problemID()))
}

// Initial is what a field starts with: what it held if the form has come back, or else byDefault.
func (f Fields) Initial(name, byDefault string) string {
	if f.State.sent != nil {
		return f.State.sent.Fields[name]
	}
	return byDefault
}

// Text is a labelled input. The browser offers the suggestions, but takes any other text too.
func (f Fields) Text(name, label, initial string, suggestions []string, parts ...h.Part) h.Parts {
	var list *h.Node
	if suggestions != nil {
		id := f.ID + "suggested-" + name
		list, parts = h.El("datalist", h.Set("id", id)), append(parts, h.Set("list", id))
		for _, each := range suggestions {
			list.Add(h.El("option", h.Set("value", each)))
		}
	}
	field := panel.Field(name, label, f.Initial(name, initial), f.invalidIfAbout(name), h.Parts(parts))
	if f.isAbout(name) {
		field.Add(panel.On("input", Edit))
	}
	return h.Parts{field, list}
}

// Number is a Text that brings up a phone's number pad.
func (f Fields) Number(name, label, initial string, parts ...h.Part) h.Parts {
	return f.Text(name, label, initial, nil, h.Set("inputmode", "numeric"), h.Parts(parts))
}

// Picker is a labelled select. The first choice is the default.
func (f Fields) Picker(name, label string, choices []panel.Choice, chosen string) *h.Node {
	return panel.Picker(f.Lang, name, label, choices, f.Initial(name, chosen), f.invalidIfAbout(name))
}

// ButtonOf names the Button of an action, for a Problem to be about.
func ButtonOf(a action.Action) string { return "do-" + string(a) }

// Button runs a command, and only once for a double click.
func (f Fields) Button(a action.Action, label string, parts ...h.Part) *h.Node {
	return panel.Button(a, label, panel.Name(ButtonOf(a)), panel.Once(),
		h.If(f.isAbout(ButtonOf(a)), h.Set("aria-describedby", f.problemID())), h.Parts(parts))
}

// Cancel is the button that closes a form.
func (f Fields) Cancel() *h.Node { return panel.Button(Close, f.T("cancel")) }
