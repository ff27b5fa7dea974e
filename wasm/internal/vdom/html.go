package vdom

import "strings"

// escape stands in for html.EscapeString, whose package would add its table of entities to the wasm: 20 kB.
var escape = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;").Replace

// HTML returns a tree as markup.
func HTML(n *Node) string {
	var b strings.Builder
	writeHTML(&b, n)
	return b.String()
}

func writeHTML(b *strings.Builder, n *Node) {
	if n.Tag == "" {
		b.WriteString(escape(n.Text))
		return
	}
	b.WriteString("<" + n.Tag)
	for _, a := range n.Attrs {
		b.WriteString(" " + a.Name + `="` + escape(a.Value) + `"`)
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
