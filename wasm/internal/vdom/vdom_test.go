package vdom

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// fakeDocument is a Document made of Nodes, which counts its changes.
type fakeDocument struct {
	parents map[*Node]*Node
	changes int
}

func (d *fakeDocument) CreateElement(tag string) any { return &Node{Tag: tag} }
func (d *fakeDocument) CreateText(text string) any   { return &Node{Text: text} }

func (d *fakeDocument) SetText(node any, text string) {
	d.changes++
	node.(*Node).Text = text
}

func (d *fakeDocument) SetAttr(node any, name, value string) {
	d.RemoveAttr(node, name)
	n := node.(*Node)
	n.Attrs = append(n.Attrs, Attr{name, value})
	slices.SortFunc(n.Attrs, func(a, b Attr) int { return strings.Compare(a.Name, b.Name) })
}

func (d *fakeDocument) RemoveAttr(node any, name string) {
	d.changes++
	n := node.(*Node)
	n.Attrs = slices.DeleteFunc(n.Attrs, func(a Attr) bool { return a.Name == name })
}

func (d *fakeDocument) Insert(parent, child, before any) {
	d.Remove(child)
	p := parent.(*Node)
	at := len(p.Children)
	if before != nil {
		at = slices.Index(p.Children, before.(*Node))
	}
	p.Children = slices.Insert(p.Children, at, child.(*Node))
	d.parents[child.(*Node)] = p
}

func (d *fakeDocument) Remove(node any) {
	d.changes++
	if p := d.parents[node.(*Node)]; p != nil {
		p.Children = slices.DeleteFunc(p.Children, func(n *Node) bool { return n == node })
	}
}

func randomChildren(t *rapid.T, depth int) Parts {
	var parts Parts
	word := rapid.SampledFrom([]string{"", "a", "b", "c"})
	for range rapid.IntRange(0, 2*depth).Draw(t, "children") {
		class, key := word.Draw(t, "class"), word.Draw(t, "key")
		parts = append(parts, Text(word.Draw(t, "text")), El(rapid.SampledFrom([]string{"p", "b"}).Draw(t, "tag"),
			If(class != "", Class(class)), If(key != "", Key(key)), randomChildren(t, depth-1)))
	}
	return parts
}

func TestPatchReachesAnyTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, root := &fakeDocument{parents: map[*Node]*Node{}}, &Node{Tag: "div"}
		shown := &Node{Tag: "div", Handle: root}
		for range 3 {
			next := El("div", randomChildren(t, 3))
			Patch(d, shown, next)
			if HTML(root) != HTML(next) {
				t.Fatalf("got %s, want %s", HTML(root), HTML(next))
			}
			shown = next
		}
	})
}

func TestScrollingAListTouchesOnlyItsEnds(t *testing.T) {
	list := func(from int) *Node {
		var rows Parts
		for i := from; i < from+100; i++ {
			rows = append(rows, El("p", Key(strconv.Itoa(i))))
		}
		return El("div", rows)
	}
	d, old := &fakeDocument{parents: map[*Node]*Node{}}, list(0)
	Patch(d, &Node{Handle: &Node{}}, old)
	d.changes = 0
	Patch(d, old, list(1))
	if d.changes != 3 {
		t.Errorf("%d changes, want 3: a removal, a key and an insertion", d.changes)
	}
}

func TestHTMLKeepsTextAsText(t *testing.T) {
	got := HTML(El("p.a.b", Class("c"), Set("title", `"><i>`), Text("<img>&"), El("input")))
	if want := `<p class="a b c" title="&#34;&gt;&lt;i&gt;">&lt;img&gt;&amp;<input></p>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
