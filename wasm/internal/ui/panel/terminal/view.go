package terminal

import (
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	rowsShown = 400
	// blockRows is how many rows share a box. A new row then costs the browser one block's layout, and not all rows'.
	blockRows = 20
	// suggestionsShown keeps the prompt in view.
	suggestionsShown = 40
)

// Props is what the terminal shows.
type Props struct {
	panel.Context
	State *State
	// Script may hide some notes.
	Script *script.Script
	// HiddenRows counts the rows at the top that the script's setup wrote.
	HiddenRows int
	// AlwaysTabs shows the tabs even while there is only one.
	AlwaysTabs bool
	// Reported is true if the failure of the last command is shown by the button that ran it.
	Reported bool
	Memo     *Memo
}

// Memo holds what was drawn.
type Memo struct {
	tabs              []h.Slot[tabProps]
	newTab, interrupt h.Slot[text.Lang]
	// rows is indexed by a row's number modulo rowsShown.
	rows [rowsShown]h.Slot[rowProps]
	// blocks has room for a part of one at each end.
	blocks [rowsShown/blockRows + 1]h.Slot[block]
}

// View draws the terminal. Any outputs, from ViewOutput, stand side by side in place of its own rows.
func View(p Props, outputs ...*h.Node) *h.Node {
	t := p.Cluster.Terminal(p.State.Tab)
	rows := h.El("div.sides", h.Key("sides"))
	for _, output := range outputs {
		rows.Add(output)
	}
	if outputs == nil {
		rows = viewLog(p, t)
	}
	return h.El("section.card.terminal", h.Key("terminal"), panel.Label(p.T("terminal")),
		viewTabs(p, t),
		h.El("div.screen", h.Key("screen"), panel.On("click", FocusPrompt),
			h.El("div.sheet", rows, viewPrompt(p, t), viewSuggestions(p.State.suggestions))))
}

func viewLog(p Props, t engine.Terminal) *h.Node {
	busy := h.Set("aria-busy", strconv.FormatBool(t.Pace >= engine.Working))
	return h.El("div.rows", h.Key(t.Name), panel.Role("log"), busy, viewRows(p))
}

// ViewOutput draws only the rows, under a label. They scroll, so the keyboard must be able to reach them.
func ViewOutput(p Props, label *h.Node) *h.Node {
	return h.El("div.printed", h.El("p", label),
		h.El("div", h.Set("tabindex", "0"), viewLog(p, p.Cluster.Terminal(p.State.Tab))))
}

func viewPrompt(p Props, t engine.Terminal) *h.Node {
	hint := p.T("terminal.hint")
	if p.Cluster.Twin != nil {
		hint = p.T("terminal.hint.sides")
	}
	return h.El("div.entry", h.Key(""), panel.IsForm(),
		h.El("span.prompt", h.Text(text.Clip(t.Prompt, text.RowRunes))),
		h.El("textarea", panel.Name(LineField), h.Set("rows", "1"), panel.Label(p.T("terminal.input")),
			panel.Verbatim(), panel.Arg(p.State.Tab),
			h.If(cluster.IsFree(t), h.Set("placeholder", hint)),
			h.If(t.Pace == engine.Reading, h.Set("placeholder", p.T("terminal.hint.reading"))),
			h.Set("aria-description", p.T("terminal.keys")), h.Set("enterkeyhint", "enter"),
			panel.On("enter", Line), panel.On("tab", Complete), panel.On("up", Older), panel.On("down", Newer),
			panel.On("ctrl-c", Interrupt), panel.On("ctrl-d", EndOfFile)))
}

func viewSuggestions(suggestions []string) *h.Node {
	var words h.Parts
	for _, word := range suggestions[:min(len(suggestions), suggestionsShown)] {
		words = append(words, h.El("span", h.Text(text.Clip(word, text.TooltipRunes)+" ")))
	}
	return h.El("div.suggestions", panel.Role("status"), words, h.If(len(suggestions) > len(words), h.Text("…")))
}

type tabProps struct {
	text.Lang
	name             string
	label            label
	running, current bool
}

func drawTab(t tabProps) *h.Node {
	name := panel.Arg(t.name)
	show := panel.Button(ShowTab, t.label.title, name,
		h.If(t.current, panel.Name(currentTab)), h.Set("aria-current", strconv.FormatBool(t.current)))
	if badge := t.label.badge.View(); badge != nil {
		show.Add(h.Parts{h.Text(" "), badge})
	}
	closer := panel.IconButton(CloseTab, "×", t.T("terminal.close", t.label.String()), name)
	return h.El("span.tab", h.Key(t.name), h.If(t.running, h.Class("running")), show,
		h.If(t.name != session.MainShell, closer))
}

func viewTabs(p Props, shown engine.Terminal) *h.Node {
	var list []tabProps
	for _, t := range tabs(p.Cluster, shown.Name) {
		list = append(list, tabProps{p.Lang, t.Name, labelOf(p, t), t.Pace != engine.AtPrompt, t.Name == shown.Name})
	}
	var names h.Parts
	for _, tab := range h.MemoList(&p.Memo.tabs, list, drawTab) {
		names = append(names, tab)
	}
	named := p.AlwaysTabs || len(names) > 1
	if !named && cluster.IsFree(shown) {
		return nil
	}
	var endOfFile *h.Node
	if shown.Pace == engine.Reading {
		endOfFile = panel.Button(EndOfFile, "Ctrl-D", h.Class("key"), panel.Title(p.T("terminal.eof")))
	}
	return h.El("div.tabs", h.Key("tabs"), h.If(!named, h.Class("floating")),
		h.If(named, h.El("div.names", names, h.Memo(&p.Memo.newTab, p.Lang, drawNewTab))), endOfFile,
		h.If(!cluster.IsFree(shown), h.Memo(&p.Memo.interrupt, p.Lang, drawInterrupt)))
}

func drawNewTab(lang text.Lang) *h.Node { return panel.IconButton(NewTab, "+", lang.T("terminal.new")) }

func drawInterrupt(lang text.Lang) *h.Node {
	return panel.Button(Interrupt, "Ctrl-C", h.Class("key"), panel.Title(lang.T("terminal.interrupt")))
}

type rowProps struct {
	number int
	stream engine.Stream
	// terminal is not drawn. It keeps a node from moving to another terminal's list, which Patch does not allow.
	terminal     string
	prompt, text string
}

func viewRows(p Props) h.Parts {
	rows := p.Cluster.Scrollback(p.State.Tab, rowsShown)
	blocks := make([]block, 0, len(p.Memo.blocks))
	for i := range rows {
		row := &rows[i]
		isNote := row.Stream == engine.Notes
		if row.Number < p.HiddenRows || isNote && p.Script.Hides(row.Note.ID) {
			continue
		}
		props := rowProps{row.Number, row.Stream, p.State.Tab, row.Prompt, row.Text}
		if isNote {
			props.text = p.T("note", text.Clip(row.Note.Text(string(p.Lang)), text.RowRunes))
		}
		if number := row.Number / blockRows; len(blocks) == 0 || blocks[len(blocks)-1].number != number {
			blocks = append(blocks, block{number: number})
		}
		blocks[len(blocks)-1].rows[row.Number%blockRows] = h.Memo(&p.Memo.rows[row.Number%rowsShown], props, drawRow)
	}
	nodes := make(h.Parts, len(blocks))
	for i, b := range blocks {
		nodes[i] = h.Memo(&p.Memo.blocks[b.number%len(p.Memo.blocks)], b, drawBlock)
	}
	return nodes
}

// block is rows that are drawn already. Those that are not shown are nil.
type block struct {
	number int
	rows   [blockRows]*h.Node
}

func drawBlock(b block) *h.Node {
	box := h.El("div", h.Key(text.Int(b.number)))
	for _, row := range b.rows {
		box.Add(row)
	}
	return box
}

func drawRow(row rowProps) *h.Node {
	key, line := h.Key(text.Int(row.number)), text.Clip(row.text, text.RowRunes)
	switch row.stream {
	case engine.Echo:
		prompt := h.El("span.prompt", h.Text(text.Clip(row.prompt, text.RowRunes)))
		return h.El("div.echo", key, prompt, panel.Command(line))
	case engine.Notes:
		return h.El("div.note", key, h.Text(row.text))
	case engine.Stderr:
		return h.El("div.stderr", key, h.Text(line))
	default:
		return h.El("div.stdout", key, h.If(strings.Contains(line, "  "), h.Class("columns")), h.Text(line))
	}
}

// ViewFailure takes the place of View in a widget without a terminal. It quotes the output of a step or
// the setup that has failed. A failed call of the run method is its caller's to report.
func ViewFailure(p Props) *h.Node {
	const linesShown = 3 // a tool may go on with its whole usage
	t := p.Cluster.Terminal(p.State.Tab)
	if t.Name == session.CallShell || p.Reported || !cluster.IsFree(t) || !cluster.HasFailed(t) {
		return nil
	}
	var lines []string
	for _, row := range p.Cluster.Scrollback(t.Name, rowsShown) {
		if row.Stream == engine.Echo {
			lines = nil
		} else if row.Stream != engine.Notes && row.Text != "" && len(lines) < linesShown {
			lines = append(lines, text.Clip(row.Text, text.TooltipRunes))
		}
	}
	return h.El("p.notice.failure", h.Key("failure"), panel.Role("alert"),
		h.Text(p.T("guide.failed", text.Int(t.ExitCode))+"\n"+strings.Join(lines, "\n")))
}
