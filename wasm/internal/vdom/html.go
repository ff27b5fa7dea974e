package vdom

import (
	"html"
	"strings"
)

// HTML returns a tree as markup.
func HTML(n *Node) string {
	var b strings.Builder
	writeHTML(&b, n)
	return b.String()
}

func writeHTML(b *strings.Builder, n *Node) {
	if n.Tag == "" {
		b.WriteString(html.EscapeString(n.Text))
		return
	}
	b.WriteString("<" + n.Tag)
	for _, a := range n.Attrs {
		b.WriteString(" " + a.Name + `="` + html.EscapeString(a.Value) + `"`)
	}
	b.WriteString(">")
	if n.Tag == "input" { // the only void element in use
		return
	}
	for _, child := range n.Children {
		writeHTML(b, child)
	}
	b.WriteString("</" + n.Tag + ">")
}
