package ui

import (
	"slices"
	"strings"

	h "kafka-playground/wasm/internal/vdom"
)

// prose is an author's text, in which only `code` is marked up. A lone backtick stays.
func prose(text string) h.Parts { return proseWith(text, viewCode) }

func viewCode(code string) *h.Node { return h.El("code", h.Text(code)) }

func proseWith(text string, view func(code string) *h.Node) (parts h.Parts) {
	for {
		before, rest, _ := strings.Cut(text, "`")
		code, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(parts, h.Text(text))
		}
		parts, text = append(parts, h.Text(before), h.If(code != "", view(code))), after
	}
}

// viewOffer lets a click put a hint's command at the prompt, which spares a phone's keyboard.
func (m *Model) viewOffer(code string) *h.Node {
	name, _, hasArguments := strings.Cut(code, " ")
	isCommand := strings.HasPrefix(name, "kafka-") || hasArguments && slices.Contains(strings.Fields("sim kcat kill sleep echo seq cat cut"), name) || m.scriptDefines(name)
	if !isCommand || !m.shows(terminalPart) {
		return viewCode(code)
	}
	return h.El("button.offer", h.Set("type", "button"), on("click", "offer"), arg(code), h.Set("title", m.t("exercise.offer")), unbrokenWords(code))
}
