package compare

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	// Rerun runs the history again. Arg is a setting's name, a space and its new value.
	Rerun action.Action = "compare"
	// Return goes back to the reader's own work.
	Return action.Action = "end-compare"
)

const menuID = "compare"

// Change is one of the engine's settings, with the value that a rerun gives it.
type Change struct {
	engine.Setting
	Value string
}

// ParseChange reads the Arg of Rerun. It is not ok unless that names one of the settings.
func ParseChange(arg string, settings []engine.Setting) (Change, bool) {
	name, value, _ := strings.Cut(arg, " ")
	for _, s := range settings {
		if s.Name == name {
			return Change{s, value}, true
		}
	}
	return Change{}, false
}

// Labels name the side that ran as it was, and the changed one.
func (c Change) Labels() [2]string { return [2]string{c.spell(c.Values...), c.spell(c.Value)} }

// spell writes the setting as it is typed, but for a class's package.
func (c Change) spell(values ...string) string {
	joined := shorten(strings.Join(values, " / "))
	if strings.HasPrefix(c.Name, "--") {
		return c.Name + " " + joined
	}
	if strings.HasSuffix(joined, "Assignor") { // that says it all, and the setting's name is long
		return joined
	}
	return c.Name + "=" + joined
}

func shorten(value string) string {
	return strings.ReplaceAll(value, "org.apache.kafka.clients.consumer.", "")
}

func meaning(setting string) text.ID {
	switch setting {
	case "acks":
		return "compare.acks"
	case "enable.idempotence":
		return "compare.idempotence"
	case "--key":
		return "compare.key"
	case "partitioner.ignore.keys":
		return "compare.ignore-keys"
	case "--commit":
		return "compare.commit"
	}
	return "compare.assignor"
}

// Memo holds the settings that were last read, and the menu that was drawn from them.
type Memo struct {
	settings *[]engine.Setting
	menu     h.Slot[menuProps]
}

type menuProps struct {
	lang text.Lang
	// settings never change, so a pointer to them can be compared.
	settings *[]engine.Setting
}

// Menu offers each other value of the settings. It is nil if there are none.
func Menu(lang text.Lang, settings []engine.Setting, memo *Memo) *h.Node {
	if len(settings) == 0 {
		return nil
	}
	same := func(a, b engine.Setting) bool { return a.Name == b.Name && slices.Equal(a.Values, b.Values) }
	if memo.settings == nil || !slices.EqualFunc(*memo.settings, settings, same) {
		memo.settings = &settings
	}
	return h.Memo(&memo.menu, menuProps{lang, memo.settings}, drawMenu)
}

func drawMenu(p menuProps) *h.Node {
	lang := p.lang
	menu := panel.Popover(menuID, lang.T("compare"), h.Class("changes"), h.El("p", h.Text(lang.T("compare.help"))))
	for _, s := range *p.settings {
		row := h.El("div", panel.Role("group"), panel.Label(s.Name),
			h.El("p", h.El("code", h.Text(s.Name)), panel.Dim(lang.T(meaning(s.Name)))))
		for _, value := range s.Choices {
			isOwn := slices.Equal(s.Values, []string{value})
			row.Add(panel.Button(Rerun, shorten(value), panel.Arg(s.Name+" "+value), panel.Closes(menuID),
				panel.DisabledIf(isOwn), h.If(isOwn, panel.Title(lang.T("compare.own")))))
		}
		menu.Add(row)
	}
	return h.El("div.event-tools", h.Key(menuID),
		panel.PopoverButton(menuID, lang.T("compare"), panel.Name(string(Rerun))), menu)
}

// Banner says what has been changed, and leads back.
func Banner(lang text.Lang, c Change) *h.Node {
	labels := c.Labels()
	return h.El("section.card.rerun", h.Key("rerun"), panel.Label(lang.T("compare")), panel.On("escape", Return),
		h.El("p", panel.Role("status"), h.El("b", h.Text(lang.T("compare.title", labels[1])+" ")),
			h.Text(lang.T("compare.changed", strings.Join(c.Programs, ", ")))),
		panel.Button(Return, lang.T("compare.return"), h.Class("primary"), panel.Name(string(Return))))
}
