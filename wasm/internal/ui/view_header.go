package ui

import (
	"strings"

	h "kafka-playground/wasm/internal/vdom"
)

const (
	productName = "Kafka Playground"
	linkField   = "link"
	// skippedShown bounds the Share panel; the script itself lists them all.
	skippedShown = 8
)

var themes = []string{"system", "light", "dark"}

func (m *Model) viewHeader() *h.Node {
	return m.reusable().header.as(headerLook{m.updates, len(m.keeping.skipped), m.keeping.notice, m.keeping.scriptState}, m.drawHeader)
}

func (m *Model) drawHeader() *h.Node {
	var options h.Parts
	for _, lang := range languages {
		options = append(options, option(lang, messages().Text(lang, "language.name"), lang == m.lang))
	}
	return h.El("header",
		h.El("div.top",
			h.El("h1", h.Text(productName)),
			h.El("nav", h.El("a", h.Set("href", m.address("index.html")), h.Set("aria-current", "page"), h.Text(m.t("nav.playground"))), m.linkToLessons("nav.lessons"), m.linkToEmbed("nav.embed", "")),
			h.El("p.tagline", h.Text(m.t("tagline"))),
			choice("language", "language", m.t("language"), options),
			button("reset", m.t("reset")),
			popoverButton("share", m.t("share"), on("click", "share")), m.viewShare(),
			popoverButton("options", "⋯", on("click", "options"), h.Class("icon"), h.Set("aria-label", m.t("options")), h.Set("title", m.t("options"))), m.viewOptions(),
			h.If(m.presenting, iconButton("present", "×", m.t("present.end"), h.Class("leave")))),
		m.viewAnnouncement())
}

// address is that of one of the site's pages, in the reader's language.
func (m *Model) address(page string) string { return page + "?lang=" + m.lang }

func (m *Model) linkToLessons(id string) *h.Node {
	return h.El("a.elsewhere", h.Set("href", "lessons/"+m.lang+"/index.html"), h.Text(m.t(id)))
}

func (m *Model) linkToEmbed(id, fragment string) *h.Node {
	return h.El("a.elsewhere", h.Set("href", m.address("embedding.html")+fragment), h.Text(m.t(id)))
}

func (m *Model) viewShare() *h.Node {
	k := m.keeping
	var skipped h.Parts
	for _, line := range k.skipped[:min(len(k.skipped), skippedShown)] {
		skipped = append(skipped, h.El("code", h.Text(clip(line, tooltipRunes))))
	}
	history := k.link[max(0, strings.IndexByte(k.link, '#')):]
	return popover("share", m.t("share"), h.Class("panel"),
		h.El("h2", h.Text(m.t("share.link"))),
		h.El("input", h.Set("name", linkField), h.Set("readonly", ""), h.Set("aria-label", m.t("share.link"))),
		h.El("p.dim", h.Set("role", "status"), h.If(k.linkState != "", h.Text(m.t(k.linkState)))),
		h.El("p.dim.offline", h.Text(m.t("share.offline"))),
		h.El("h2.elsewhere", h.Text(m.t("share.embed.title"))),
		m.linkToEmbed("share.embed", history),
		h.El("h2", h.Text(m.t("script.title"))),
		button("download", m.t("script.download")),
		h.El("div.dim.skipped", h.Set("role", "status"), h.If(k.scriptState != "", h.Text(m.t(k.scriptState, itoa(len(k.skipped))))), skipped))
}

func (m *Model) viewOptions() *h.Node {
	var options, earlier h.Parts
	for _, theme := range themes {
		options = append(options, option(theme, m.t("theme."+theme), theme == m.theme))
	}
	for line := range strings.Lines(m.keeping.earlier) {
		id, label, _ := strings.Cut(strings.TrimSpace(line), "\t")
		earlier = append(earlier, button("restore", label, arg(id), closes("options")))
	}
	return popover("options", m.t("options"), h.Class("menu"),
		h.El("div.row", h.El("span", h.Text(m.t("theme"))), choice("theme", "theme", m.t("theme"), options)),
		button("present", m.t("present"), closes("options"), h.Set("title", m.t("present.help"))),
		m.linkToLessons("nav.lessons"), m.linkToEmbed("nav.embed", ""),
		h.If(m.timeline.Script != m.home.Script, button("home", m.t("lab.title"), closes("options"))),
		h.If(len(earlier) > 0, h.Parts{h.El("h2.dim", h.Text(m.t("saved.earlier"))), earlier}))
}

func (m *Model) viewAnnouncement() *h.Node {
	k := m.keeping
	var content h.Parts
	if k.notice != "" {
		wayBack := "saved.back"
		if strings.HasSuffix(k.notice, ".hung") {
			wayBack = "open.anyway"
		}
		content = h.Parts{
			h.El("p", h.Text(m.t(k.notice, clip(k.detail, tooltipRunes)))),
			h.If(k.wayBack != "", button("restore", m.t(wayBack), arg(k.wayBack))),
			iconButton("announce", "×", m.t("dismiss")),
		}
	}
	return h.El("div.announcement", h.Set("role", "status"), content)
}

// popover is a panel that the browser opens, and closes on Escape or a click elsewhere.
func popover(id, label string, parts ...h.Part) *h.Node {
	return h.El("div.popover", h.Key(id), h.Set("id", id), h.Set("popover", ""), h.Set("role", "group"), h.Set("aria-label", label), h.Parts(parts))
}

func popoverButton(id, label string, parts ...h.Part) *h.Node {
	return h.El("button", h.Key(id), h.Set("type", "button"), h.Set("popovertarget", id), h.Parts(parts), h.Text(label))
}

func closes(popover string) h.Parts {
	return h.Parts{h.Set("popovertarget", popover), h.Set("popovertargetaction", "hide")}
}
