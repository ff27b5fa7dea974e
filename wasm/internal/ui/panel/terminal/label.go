package terminal

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// label is what a tab calls its terminal. The terminal's own name is stored in links, and so cannot change.
// But the number in a name such as "billing #3" is not that of the member, so it is never shown.
type label struct {
	title string
	// badge is that of the client which runs there, or ran last.
	badge panel.Badge
}

func (l label) String() string {
	if l.badge.Name == "" {
		return l.title
	}
	return l.title + " " + l.badge.Name
}

func labelOf(p Props, t engine.Terminal) label {
	title, isOwn := session.OwnerOf(t.Name)
	client := t.Client
	switch {
	case client.Name == "" || t.Name == session.MainShell || t.Name == session.CallShell:
		return label{title: title}
	case client.Group == "":
		return label{title, panel.ProducerBadge(client.Name)}
	case isOwn: // a console consumer without a group makes one up
		title = text.Label(client.Group)
	}
	return label{title, panel.BadgeIn(p.Cluster, client.Group, client.Name)}
}
