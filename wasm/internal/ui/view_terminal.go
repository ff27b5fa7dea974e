package ui

import (
	"strconv"
	"strings"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

const rowsShown = 400

func (m *Model) viewTerminal() *h.Node {
	if !m.shows(terminalPart) {
		return nil
	}
	t := m.terminal(m.tab)
	return h.El("section.card.terminal", h.Key("terminal"), h.Set("aria-label", m.t("terminal")),
		m.viewTabs(t),
		h.El("div.screen", h.Key("screen"), on("click", "focus-prompt"),
			h.El("div.sheet",
				h.El("div.rows", h.Key(t.Name), h.Set("role", "log"), h.Set("aria-busy", strconv.FormatBool(t.Pace >= engine.Working)), m.viewRows(t.Name)),
				h.El("div.entry", h.Key(""), isForm(),
					h.El("span.prompt", h.Text(clip(t.Prompt, rowRunes))),
					h.El("textarea", h.Set("name", lineField), h.Set("rows", "1"), h.Set("aria-label", m.t("terminal.input")), verbatim(),
						h.If(isFree(t), h.Set("placeholder", m.t("terminal.hint"))),
						h.If(t.Pace == engine.Reading, h.Set("placeholder", m.t("terminal.hint.reading"))),
						h.Set("aria-description", m.t("terminal.keys")), h.Set("enterkeyhint", "enter"),
						on("enter", "line"), on("tab", "complete"), on("up", "older"), on("down", "newer"), on("ctrl-c", "interrupt"), on("ctrl-d", "end-of-file"))),
				m.viewSuggestions())))
}

// viewRows draws only the rows that are new since the last view.
func (m *Model) viewRows(terminal string) h.Parts {
	last, rows := m.reusable(), m.playground.Scrollback(terminal, rowsShown)
	if last.tab != terminal || len(rows) == 0 {
		last.tab, last.rows = terminal, nil
	}
	for len(last.rows) > 0 && last.rows[0].Number < rows[0].Number {
		last.rows = last.rows[1:]
	}
	nodes := make(h.Parts, 0, len(rows))
	for i := range rows {
		row := &rows[i]
		if i == len(last.rows) || !last.rows[i].shows(row) {
			last.rows = append(last.rows[:i], drawnRow{*row, m.viewRow(*row)})
		}
		if isSetup := row.Number < m.setupRows && terminal == mainShell; !isSetup && (row.Stream != engine.Notes || !m.script.Hides(row.Note.ID)) {
			nodes = append(nodes, last.rows[i].node)
		}
	}
	return nodes
}

// viewFailure tells a reader who has no terminal why a step, the setup or a button did nothing.
// The run method has its caller to tell.
func (m *Model) viewFailure() *h.Node {
	const linesShown = 3 // a tool may go on with its whole usage
	t := m.terminal(m.tab)
	if m.shows(terminalPart) || t.Name == callShell || !isFree(t) || !hasFailed(t) {
		return nil
	}
	var lines []string
	for _, row := range m.playground.Scrollback(t.Name, rowsShown) {
		if row.Stream == engine.Echo {
			lines = nil
		} else if row.Stream != engine.Notes && row.Text != "" && len(lines) < linesShown {
			lines = append(lines, clip(row.Text, tooltipRunes))
		}
	}
	return h.El("p.notice.failure", h.Key("failure"), h.Set("role", "alert"),
		h.Text(m.t("guide.failed", itoa(t.ExitCode))+"\n"+strings.Join(lines, "\n")))
}

func (m *Model) viewSuggestions() *h.Node {
	var words h.Parts
	for _, word := range m.suggestions[:min(len(m.suggestions), suggestionsShown)] {
		words = append(words, h.El("span", h.Text(clip(word, tooltipRunes)+" ")))
	}
	return h.El("div.suggestions", h.Set("role", "status"), words, h.If(len(m.suggestions) > suggestionsShown, h.Text("…")))
}

func (m *Model) viewTabs(shown engine.Terminal) *h.Node {
	var tabs h.Parts
	for _, t := range m.tabs() {
		tabs = append(tabs, h.El("span.tab", h.Key(t.Name), h.If(t.Pace != engine.AtPrompt, h.Class("running")),
			button("tab", t.Name, arg(t.Name), h.If(t.Name == shown.Name, h.Set("name", "tab")), h.Set("aria-current", strconv.FormatBool(t.Name == shown.Name))),
			h.If(t.Name != mainShell, iconButton("close-tab", "×", m.t("terminal.close", t.Name), arg(t.Name)))))
	}
	named := m.isSandbox() || len(tabs) > 1
	if !named && isFree(shown) {
		return nil
	}
	return h.El("div.tabs", h.Key("tabs"), h.If(!named, h.Class("floating")),
		h.If(named, h.El("div.names", tabs, iconButton("new-tab", "+", m.t("terminal.new")))),
		h.If(shown.Pace == engine.Reading, button("end-of-file", "Ctrl-D", h.Class("key"), h.Set("title", m.t("terminal.eof")))),
		h.If(!isFree(shown), button("interrupt", "Ctrl-C", h.Class("key"), h.Set("title", m.t("terminal.interrupt")))))
}

func (m *Model) viewRow(row engine.Row) *h.Node {
	key, text := h.Key(itoa(row.Number)), clip(row.Text, rowRunes)
	switch row.Stream {
	case engine.Echo:
		return h.El("div.echo", key, h.El("span.prompt", h.Text(clip(row.Prompt, rowRunes))), unbrokenWords(text))
	case engine.Notes:
		return h.El("div.note", key, h.Text(m.t("note", clip(row.Note.Text(m.lang), rowRunes))))
	case engine.Stderr:
		return h.El("div.stderr", key, h.Text(text))
	default:
		return h.El("div.stdout", key, h.If(strings.Contains(text, "  "), h.Class("columns")), h.Text(text))
	}
}

// unbrokenWords keeps a line from wrapping within a flag and its value.
func unbrokenWords(command string) h.Parts {
	var parts h.Parts
	for {
		before, after, found := strings.Cut(command, " --")
		if !found {
			return append(parts, h.Text(command))
		}
		end := wordEnd(after)
		if value, ok := strings.CutPrefix(after[end:], " "); ok && !strings.HasPrefix(value, "--") {
			end += 1 + wordEnd(value)
		}
		parts = append(parts, h.Text(before+" "), h.El("span.flag", h.Text("--"+after[:end])))
		command = after[end:]
	}
}

func wordEnd(text string) int { return strings.IndexAny(text+" ", " \n") }
