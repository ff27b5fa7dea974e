// Package code shows a client as the program that a learner would write. Package program writes the code.
// This one lights the line that the simulated client is on, and puts notes beside the lines.
package code

import (
	"reflect"
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/program"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Props is what the panel shows.
type Props struct {
	panel.Context
	Topic   engine.Topic
	Groups  topic.Groups
	State   *State
	Memo    *Memo
	Effects *effect.Queue
}

// Memo holds the program, and the nodes that the next view may use again.
type Memo struct {
	settings any
	language *program.Language
	program  *program.Program

	options []h.Slot[option]
	tools   h.Slot[toolsProps]
	lines   []h.Slot[lineProps]
	folds   h.Slot[foldsProps]
}

// programOf writes the program again only for other settings or another language.
func (m *Memo) programOf(settings any, language *program.Language) *program.Program {
	if language == m.language && reflect.DeepEqual(settings, m.settings) {
		return m.program
	}
	m.settings, m.language = settings, language
	switch settings := settings.(type) {
	case engine.ConsumerSettings:
		m.program = new(language.Consumer(settings))
	case engine.ProducerSettings:
		m.program = new(language.Producer(settings))
	}
	return m.program
}

// View draws the panel.
func View(p Props) *h.Node {
	shown, language := p.shownClient(), p.State.chosenLanguage()
	root := h.El("div.part.code", h.Key("code"), panel.Role("group"), panel.Label(p.T("view.code")))
	if shown == (Client{}) {
		root.Add(h.Parts{h.El("div.code-head", panel.PartTitle(p.T("view.code"))), panel.Blank(p.T("code.nobody"))})
		return root
	}
	s, ok := find(&p, shown)
	if !ok {
		root.Add(h.Parts{h.El("div.code-head", viewMenu(&p, shown)), panel.Blank(p.T("code.gone", text.Label(shown.Name)))})
		return root
	}
	if !program.HasTemplates() {
		root.Add(h.Parts{s.badge.Colour, h.El("div.code-head", s.badge.View(), viewMenu(&p, shown)), viewFetching(&p)})
		return root
	}
	written, copying := p.Memo.programOf(s.settings, language), p.State.copyOutcome(shown)
	root.Add(h.Parts{
		s.badge.Colour,
		h.El("div.code-head", s.badge.View(), viewMenu(&p, shown),
			h.Memo(&p.Memo.tools, toolsProps{p.Lang, language, copying, written.Text != ""}, drawTools)),
	})
	if written.Text == "" {
		root.Add(panel.Blank(p.T("code.no-shares", language.Client+" "+language.Version)))
		return root
	}
	root.Add(h.Parts{
		h.If(copying == refused, h.El("p.notice", h.Key("refused"), panel.Role("alert"), h.Text(p.T("code.refused")))),
		viewLoop(&p, &s, written.Loop),
		h.Memo(&p.Memo.folds, foldsProps{p.Lang, language, written}, drawFolds),
	})
	return root
}

// option is a client in the menu.
type option struct {
	text.Lang
	Client
	selected bool
}

func viewMenu(p *Props, shown Client) *h.Node {
	clients := p.clients()
	if !slices.Contains(clients, shown) {
		clients = append(clients, shown)
	}
	options := make([]option, len(clients))
	for i, c := range clients {
		options[i] = option{p.Lang, c, c == shown}
	}
	var nodes h.Parts
	for _, node := range h.MemoList(&p.Memo.options, options, drawOption) {
		nodes = append(nodes, node)
	}
	return panel.Menu(Pick, clientField, p.T("code.client"), nodes)
}

func drawOption(o option) *h.Node {
	role := text.Label(o.Group)
	if o.Group == "" {
		role = o.T("code.producer")
	}
	return panel.Option(o.arg(), role+" · "+text.Label(o.Name), o.selected)
}

type toolsProps struct {
	text.Lang
	language   *program.Language
	copying    outcome
	hasProgram bool
}

func drawTools(p toolsProps) *h.Node {
	var languages h.Parts
	for _, l := range program.Languages {
		languages = append(languages,
			h.El("button", panel.Clicks(SetLanguage), panel.Arg(l.ID), panel.PressedIf(l == p.language), h.Text(l.Name)))
	}
	label := p.T("code.copy")
	if p.copying == copied {
		label = p.T("code.copied")
	}
	return h.El("div.code-tools", h.Key("tools"),
		h.El("div.languages", panel.Role("group"), panel.Label(p.T("code.language")), languages),
		panel.Button(Copy, label, panel.Title(p.T("code.copy.title")), h.Set("aria-live", "polite"),
			panel.DisabledIf(!p.hasProgram)))
}

type lineProps struct {
	// number keeps equal lines apart.
	number int
	program.Line
	note
	// lit is "" unless the client is on this line.
	lit h.Class
}

func viewLoop(p *Props, s *subject, loop []program.Line) *h.Node {
	lines, at := make([]lineProps, len(loop)), lineFor(s.at, loop)
	for i, line := range loop {
		lines[i] = lineProps{number: i, Line: line, note: s.notes[line.Step]}
		switch {
		case line.Step == "" || line.Step != at:
		case s.state == engine.ProcessRunning:
			lines[i].lit = "lit"
		default:
			lines[i].lit = "lit halted"
		}
	}
	list := h.El("ol.loop", h.Key("loop"), panel.Label(p.T("code.loop")))
	for _, node := range h.MemoList(&p.Memo.lines, lines, drawLine) {
		list.Add(node)
	}
	return list
}

// lineFor returns the step to light. A program that waits for each send has no flush, and franz-go commits offsets as
// it ends a transaction.
func lineFor(at program.Step, loop []program.Line) program.Step {
	has := func(step program.Step) bool {
		return slices.ContainsFunc(loop, func(line program.Line) bool { return line.Step == step })
	}
	switch {
	case has(at):
	case at == program.Flush && has(program.Send):
		return program.Send
	case at == program.Flush:
		return program.Fail
	case at == program.Offsets, at == program.Abort:
		return program.Commit
	}
	return at
}

func drawLine(l lineProps) *h.Node {
	code := strings.TrimSpace(l.Code)
	isComment := strings.HasPrefix(code, "//") || strings.HasPrefix(code, "#")
	aside := h.El("span.aside", h.If(l.urgent, h.Class("urgent")), h.If(l.Step == program.Handle, h.Class("steady")),
		h.Text(l.text))
	return h.El("li", h.Key(text.Int(l.number)), l.lit, h.If(l.lit != "", h.Set("aria-current", "step")),
		h.El("code", h.Set("lang", "en"), h.If(isComment, h.Class("comment")), h.Text(l.Code)),
		h.If(l.Step != "", aside))
}
