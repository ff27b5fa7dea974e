package panel

import (
	"strconv"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// On names the action of an event: click, change, input, enter, escape, tab, up, down, ctrl-c or ctrl-d.
// The element turns the event into a Message.
func On(event string, a action.Action) h.Part { return h.Set("data-"+event, string(a)) }

// Arg gives a control's messages their Arg.
func Arg(value string) h.Part { return h.Set("data-arg", value) }

// Name names a control, so that an effect can focus it.
func Name(name string) h.Part { return h.Set("name", name) }

// IsForm marks an element whose fields go with the messages from inside it. A form within another has the
// fields of both.
func IsForm() h.Part { return h.Attr{Name: "data-form"} }

// Role gives an element its ARIA role.
func Role(role string) h.Part { return h.Set("role", role) }

// Label names an element for screen readers.
func Label(label string) h.Part { return h.Set("aria-label", label) }

// Title gives an element a tooltip.
func Title(title string) h.Part { return h.Set("title", title) }

// Decorative hides an element from screen readers.
func Decorative() h.Part { return h.Attr{Name: "aria-hidden", Value: "true"} }

// DisabledIf disables a button.
func DisabledIf(condition bool) h.Part { return h.If(condition, h.Attr{Name: "disabled"}) }

// UnavailableIf is for a button that must keep the focus when it has nothing left to do.
func UnavailableIf(condition bool) h.Part { return h.If(condition, h.Set("aria-disabled", "true")) }

// PressedIf gives the state of a toggle button.
func PressedIf(condition bool) h.Part { return h.Set("aria-pressed", strconv.FormatBool(condition)) }

// ExpandedIf gives the state of a button that opens a form.
func ExpandedIf(condition bool) h.Part { return h.Set("aria-expanded", strconv.FormatBool(condition)) }

// Invalid marks a field whose text was refused. The element with this id says why.
func Invalid(reasonID string) h.Parts {
	return h.Parts{h.Set("aria-invalid", "true"), h.Set("aria-describedby", reasonID)}
}

// Placeholder shows what an empty field stands for.
func Placeholder(meaning string) h.Part { return h.Set("placeholder", meaning) }

// Once makes the element drop the second half of a double click that began on a button.
func Once() h.Part { return h.Set("data-once", "") }

// Button has its action as its key.
func Button(a action.Action, label string, parts ...h.Part) *h.Node {
	return h.El("button", h.Key(string(a)), h.Set("data-click", string(a)), h.Parts(parts), h.Text(label))
}

// Clicks gives its action to a button that needs another key, or other content, than Button allows.
func Clicks(a action.Action) h.Parts { return h.Parts{h.Set("data-click", string(a))} }

// IconButton shows a symbol, and tells a pointer or a screen reader what it means.
func IconButton(a action.Action, symbol, meaning string, parts ...h.Part) *h.Node {
	return Button(a, symbol, h.Class("icon"), Label(meaning), Title(meaning), h.Parts(parts))
}

// Verbatim keeps a phone's keyboard from correcting what is typed.
func Verbatim() h.Parts {
	return h.Parts{
		h.Set("autocomplete", "off"), h.Set("autocapitalize", "off"),
		h.Set("autocorrect", "off"), h.Set("spellcheck", "false"),
	}
}

// Field is a labelled input. The browser keeps its text, so initial only starts it.
func Field(name, label, initial string, parts ...h.Part) *h.Node {
	return h.El("label.field", h.Key(name), h.El("span", h.Text(label)),
		h.El("input", Name(name), h.Set("value", initial), Verbatim(), h.Parts(parts)))
}

// Menu is a select that sends its action whenever it changes.
func Menu(a action.Action, name, label string, options h.Parts) *h.Node {
	return h.El("span.choice", h.Key(string(a)), IsForm(),
		h.El("select", Name(name), Label(label), On("change", a), options))
}

// Option has its state in its key. A select that has been used ignores a change to an old option's
// selected attribute, but obeys that of a new option.
func Option(value, label string, selected bool) *h.Node {
	key := value
	if selected {
		key += " selected"
	}
	return h.El("option", h.Key(key), h.Set("value", value), h.If(selected, h.Set("selected", "")), h.Text(label))
}

// Choice is one of a Picker's values. Without a Label, it shows the value itself.
type Choice struct {
	Value string
	Label text.ID
}

// Picker is a labelled select within a form. The first choice is the default.
func Picker(lang text.Lang, name, label string, choices []Choice, chosen string, parts ...h.Part) *h.Node {
	var options h.Parts
	for i, c := range choices {
		shown := c.Value
		if c.Label != "" {
			shown = lang.T(c.Label)
		}
		options = append(options, Option(c.Value, shown, c.Value == chosen || i == 0 && chosen == ""))
	}
	return h.El("label.field", h.Key(name), h.El("span", h.Text(label)),
		h.El("select", Name(name), h.Parts(parts), options))
}

// Popover is a box that the browser opens, and closes on Escape or a click elsewhere.
func Popover(id, label string, parts ...h.Part) *h.Node {
	return h.El("div.popover", h.Key(id), h.Set("id", id), h.Set("popover", ""), Role("group"), Label(label),
		h.Parts(parts))
}

// PopoverButton opens a Popover.
func PopoverButton(id, label string, parts ...h.Part) *h.Node {
	return h.El("button", h.Key(id), h.Set("popovertarget", id), h.Parts(parts), h.Text(label))
}

// Closes makes a button close a Popover too.
func Closes(id string) h.Parts {
	return h.Parts{h.Set("popovertarget", id), h.Set("popovertargetaction", "hide")}
}
