// Package header is the main page's top bar: the language, Reset, sharing, the options, and a line of notices.
// The page's JavaScript makes the links and keeps the saved work; this panel shows what it reports.
package header

import (
	"strings"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/diagnose"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions of the header's controls.
const (
	// Language takes language tags, best first, in the field "language".
	Language action.Action = "language"
	Theme    action.Action = "theme"
	Present  action.Action = "present"
	// Reset starts the script again. An exercise's buttons add an Arg that says how far to run it.
	Reset action.Action = "reset"
	// Home goes back from a link's script to the element's own.
	Home    action.Action = "home"
	Share   action.Action = "share"
	Options action.Action = "options"
	// Restore opens the saved work whose id is Arg.
	Restore action.Action = "restore"
	// Download saves the history as bash.
	Download action.Action = "download"
)

// The actions with which the page reports.
const (
	// Announce shows the notice whose id is Arg, or none. The field "wayBack" may name a saved work to offer.
	Announce action.Action = "announce"
	// Warn shows the warning about saved work whose id is Arg, or none.
	Warn action.Action = "warn"
	// EarlierWork lists the other saved works in Arg. Each has a line: its id, a tab and its label.
	EarlierWork action.Action = "earlier-work"
	// Shared gives the field "link", and the id of a message about it in Arg.
	Shared action.Action = "shared"
)

// LinkField is the field that shows a link.
const LinkField = "link"

var themes = []panel.Choice{
	{Value: "system", Label: "theme.system"},
	{Value: "light", Label: "theme.light"},
	{Value: "dark", Label: "theme.dark"},
}

// State outlasts a Reset.
type State struct {
	// Theme is "" until the reader has chosen one.
	Theme      string
	Presenting bool
	Notice     Notice
	// Warning says that work is not saved, or was dropped. Unlike a Notice, it outlasts the reader's next input.
	Warning text.ID
	// EarlierWork is the Arg of the last action of that name.
	EarlierWork string

	link       string
	linkStatus text.ID
	download   download
}

// Notice is the line under the header. The zero Notice is none.
type Notice struct {
	ID     text.ID
	Detail string
	// WayBack is the id of a saved work to offer, or "".
	WayBack string
}

// download is what the Share box says of the last bash script.
type download struct {
	status text.ID
	// skipped counts the lines that only the playground can run. The script itself lists them all.
	skipped      int
	firstSkipped [8]string
}

// ShowLink shows a link, ready to be copied.
func (s *State) ShowLink(effects *effect.Queue, link string, status text.ID) {
	s.link, s.linkStatus = link, status
	effects.Emit(effect.SetField{Name: LinkField, Text: link})
	effects.Focus(LinkField)
}

// OfferScript downloads a bash script, and says which of its lines a real cluster will skip.
func (s *State) OfferScript(effects *effect.Queue, bash string, skipped []string) {
	s.download = download{status: "script.complete", skipped: len(skipped)}
	if len(skipped) > 0 {
		s.download.status = "script.skipped"
	}
	copy(s.download.firstSkipped[:], skipped)
	effects.Emit(effect.Download{Name: "kafka-playground.sh", Text: bash})
}

// HistoryChanged clears what was said of the history as it was before.
func (s *State) HistoryChanged() { s.Notice.ID, s.download = "", download{} }

// Props is what the header shows.
type Props struct {
	text.Lang
	State
	// AwayFromHome is true while the script is a link's, and not the element's own.
	AwayFromHome bool
	// Untouched is true while there is nothing to reset.
	Untouched bool
	// Diagnosing is true while the Diagnose box is in the picture's place.
	Diagnosing bool
	// Topic and View are what the picture shows. A link does not hold them, so the Embed page is told.
	Topic, View string
}

// View draws the header.
func View(p Props) *h.Node {
	var languages h.Parts
	for _, lang := range text.Languages {
		languages = append(languages, panel.Option(string(lang), lang.OwnName(), lang == p.Lang))
	}
	current := h.Set("aria-current", "page")
	here := h.El("a", h.Set("href", p.address("index.html")), current, h.Text(p.T("nav.playground")))
	if p.Diagnosing { // a link would load the page again, and lose the box's text
		here = panel.Button(diagnose.Close, p.T("nav.playground"))
	}
	toBox := panel.Button(diagnose.Open, p.T("box.name"), panel.Name(string(diagnose.Open)),
		panel.Title(p.T("box.help")), h.If(p.Diagnosing, current))
	options := panel.PopoverButton("options", "⋯", panel.On("click", Options), h.Class("icon"),
		panel.Label(p.T("options")), panel.Title(p.T("options")))
	return h.El("header",
		h.El("div.top",
			h.El("h1", h.Text(panel.ProductName)),
			h.El("nav", here, panel.LinkToLessons(p.Lang, "nav.lessons"), toBox, linkToEmbed(p, "nav.embed", "")),
			h.El("p.tagline", h.Text(p.T("tagline")+" "), panel.LinkToLessons(p.Lang, "nav.lessons")),
			h.If(!p.Untouched, panel.Button(Reset, p.T("reset"))),
			panel.Menu(Language, "language", p.T("language"), languages),
			panel.Button(Present, p.T("present"), h.Class("present"), panel.Title(p.T("present.help"))),
			panel.PopoverButton("share", p.T("share"), panel.On("click", Share)), viewShare(p),
			options, viewOptions(p),
			h.If(p.Presenting, h.El("button.icon.leave", panel.Clicks(Present), panel.Label(p.T("present.end")),
				panel.Title(p.T("present.end")), h.Text("×")))),
		viewNotice(p))
}

// address is that of one of the site's pages, in the reader's language.
func (p Props) address(page string) string { return page + "?lang=" + string(p.Lang) }

func linkToEmbed(p Props, label text.ID, suffix string) *h.Node {
	return h.El("a.elsewhere", h.Set("href", p.address("embedding.html")+suffix), h.Text(p.T(label)))
}

func viewShare(p Props) *h.Node {
	d := p.download
	var skipped h.Parts
	for _, line := range d.firstSkipped[:min(d.skipped, len(d.firstSkipped))] {
		skipped = append(skipped, h.El("code", h.Text(text.Clip(line, text.TooltipRunes))))
	}
	fragment := p.link[max(0, strings.IndexByte(p.link, '#')):]
	return panel.Popover("share", p.T("share"), h.Class("panel"),
		h.El("h2", h.Text(p.T("share.link"))),
		h.El("input", panel.Name(LinkField), h.Set("readonly", ""), panel.Label(p.T("share.link"))),
		h.El("p.dim", panel.Role("status"), h.Text(p.T(p.linkStatus))),
		h.El("p.dim.offline", h.Text(p.T("share.offline"))),
		h.El("h2.elsewhere", h.Text(p.T("share.embed.title"))),
		linkToEmbed(p, "share.embed", "&topic="+p.Topic+"&parts="+p.View+fragment),
		h.El("h2", h.Text(p.T("script.title"))),
		panel.Button(Download, p.T("script.download")),
		h.El("div.dim.skipped", panel.Role("status"), h.Text(p.T(d.status, text.Int(d.skipped))), skipped))
}

func viewOptions(p Props) *h.Node {
	var choices, earlier h.Parts
	for i, theme := range themes {
		chosen := theme.Value == p.Theme || i == 0 && p.Theme == ""
		choices = append(choices, panel.Option(theme.Value, p.T(theme.Label), chosen))
	}
	closes := panel.Closes("options")
	for line := range strings.Lines(p.EarlierWork) {
		id, label, _ := strings.Cut(strings.TrimSpace(line), "\t")
		earlier = append(earlier, panel.Button(Restore, label, panel.Arg(id), closes))
	}
	return panel.Popover("options", p.T("options"), h.Class("menu"),
		h.El("div.row", h.El("span", h.Text(p.T("theme"))), panel.Menu(Theme, "theme", p.T("theme"), choices)),
		panel.Button(Present, p.T("present"), h.Class("present"), closes, panel.Title(p.T("present.help"))),
		panel.LinkToLessons(p.Lang, "nav.lessons"), linkToEmbed(p, "nav.embed", ""),
		panel.Button(diagnose.Open, p.T("box.title"), closes),
		h.If(p.AwayFromHome, panel.Button(Home, p.T("lab.title"), closes)),
		h.If(len(earlier) > 0, h.Parts{h.El("h2.dim", h.Text(p.T("saved.earlier"))), earlier}))
}

func viewNotice(p Props) *h.Node {
	var content h.Parts
	if n := p.Notice; n.ID != "" {
		wayBack := p.T("saved.back")
		if n.ID == "link.hung" || n.ID == "saved.hung" {
			wayBack = p.T("open.anyway")
		}
		content = h.Parts{
			h.El("p", h.Text(p.T(n.ID, text.Clip(n.Detail, text.TooltipRunes)))),
			h.If(n.WayBack != "", panel.Button(Restore, wayBack, panel.Arg(n.WayBack))),
			panel.IconButton(Announce, "×", p.T("dismiss")),
		}
	}
	return h.El("div.announcement", panel.Role("status"), content)
}

// ViewWarning draws the line above the header. It is there even when empty, so that its neighbours keep their nodes.
func ViewWarning(lang text.Lang, warning text.ID) *h.Node {
	var line *h.Node
	if warning != "" {
		line = h.El("div.announcement", h.El("p", h.Text(lang.T(warning))), panel.IconButton(Warn, "×", lang.T("dismiss")))
	}
	return h.El("div.unsaved", panel.Role("alert"), line)
}
