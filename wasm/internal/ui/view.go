package ui

import h "kafka-playground/wasm/internal/vdom"

// View draws the model. It styles through classes alone, since a strict content
// security policy blocks style attributes.
func (m *Model) View() *h.Node {
	if !m.page {
		return m.viewWidget()
	}
	return h.El("div.app.page", h.If(m.presenting, h.Class("presenting")), h.Set("lang", m.lang),
		m.viewHeader(),
		h.El("main.body",
			h.El("div.side",
				m.viewLab(),
				m.viewInspector(),
			),
			h.El("div.work", m.viewPicture(), m.viewTimeline(), m.viewTerminal())))
}

// on names the action of an event: click, change, input, enter, escape, tab, up, down,
// ctrl-c or ctrl-d. The element turns the event into a Message.
func on(event, action string) h.Attr { return h.Set("data-"+event, action) }

func arg(value string) h.Attr { return h.Set("data-arg", value) }

// isForm marks an element whose fields go with the messages from inside it.
func isForm() h.Attr { return h.Set("data-form", "") }

func disabledIf(condition bool) h.Part { return h.If(condition, h.Set("disabled", "")) }

// unavailableIf is for a button that keeps the focus when it has nothing left to do.
func unavailableIf(condition bool) h.Part { return h.If(condition, h.Set("aria-disabled", "true")) }

func button(action, label string, parts ...h.Part) *h.Node {
	return h.El("button", h.Key(action), h.Set("type", "button"), on("click", action), h.Parts(parts), h.Text(label))
}

// iconButton shows a symbol, and says what it does to a pointer or a screen reader.
func iconButton(action, symbol, meaning string, parts ...h.Part) *h.Node {
	return button(action, symbol, h.Class("icon"), h.Set("aria-label", meaning), h.Set("title", meaning), h.Parts(parts))
}

// verbatim keeps a phone's keyboard from correcting what is typed.
func verbatim() h.Parts {
	return h.Parts{h.Set("autocomplete", "off"), h.Set("autocapitalize", "off"), h.Set("autocorrect", "off"), h.Set("spellcheck", "false")}
}

// field is a labelled input. The browser keeps its text; initial only starts it.
func field(name, label, initial string, parts ...h.Part) *h.Node {
	return h.El("label.field", h.Key(name), h.El("span", h.Text(label)),
		h.El("input", h.Set("name", name), h.Set("value", initial), verbatim(), h.Parts(parts)))
}

func choice(action, name, label string, options h.Parts) *h.Node {
	return h.El("span.choice", h.Key(action), isForm(),
		h.El("select", h.Set("name", name), h.Set("aria-label", label), on("change", action), options))
}

// option has its state in its key: a select that has been used ignores changes
// to an old option's selected attribute, but not a new option's.
func option(value, label string, selected bool) *h.Node {
	key := value
	if selected {
		key += " selected"
	}
	return h.El("option", h.Key(key), h.Set("value", value), h.If(selected, h.Set("selected", "")), h.Text(label))
}

func dim(text string) *h.Node { return h.El("span.dim", h.Text(text)) }
