// Package vdom describes a page as a tree of plain values, and turns that tree
// into HTML or into the fewest changes to a document. It has no notion of raw
// HTML, so text always stays text.
package vdom

import "strings"

// Node is an element or, without a Tag, a piece of text.
type Node struct {
	Tag      string
	Text     string
	Attrs    []Attr
	Children []*Node
	// Handle is the node's counterpart in a Document.
	Handle any
	// key is a copy of the data-key attribute, which Patch reads for every node.
	key string
}

// Part is something that an element is built from.
type Part interface{ addTo(*Node) }

// element has room for as many attributes and children as most elements have, so that one allocation serves.
type element struct {
	Node
	attrs    [3]Attr
	children [2]*Node
}

// El builds an element from a selector such as "button.primary.small".
func El(selector string, parts ...Part) *Node {
	tag, classes, hasClasses := strings.Cut(selector, ".")
	attrs, children := Parts(parts).count()
	if hasClasses {
		attrs++
	}
	e := &element{}
	e.Tag, e.Attrs, e.Children = tag, e.attrs[:0], e.children[:0]
	if attrs > len(e.attrs) {
		e.Attrs = make([]Attr, 0, attrs)
	}
	if children > len(e.children) {
		e.Children = make([]*Node, 0, children)
	}
	if hasClasses {
		e.Attrs = append(e.Attrs, Attr{"class", strings.ReplaceAll(classes, ".", " ")})
	}
	Parts(parts).addTo(&e.Node)
	return &e.Node
}

// Add adds a part to an element that has not been drawn yet.
func (n *Node) Add(part Part) { part.addTo(n) }

func (n *Node) addTo(parent *Node) {
	if n != nil {
		parent.Children = append(parent.Children, n)
	}
}

// Attr returns the value of an attribute.
func (n *Node) Attr(name string) (value string, ok bool) { return valueOf(n.Attrs, name) }

func valueOf(attrs []Attr, name string) (value string, ok bool) {
	for _, a := range attrs {
		if a.Name == name {
			return a.Value, true
		}
	}
	return "", false
}

// Attr is an attribute.
type Attr struct{ Name, Value string }

// Set returns an attribute. It and its like return a Part, since converting an Attr at each use makes the wasm larger.
func Set(name, value string) Part { return Attr{name, value} }

func (a Attr) addTo(n *Node) {
	n.Attrs = append(n.Attrs, a)
	if a.Name == keyAttr {
		n.key = a.Value
	}
}

const keyAttr = "data-key"

// Key tells an element from its siblings, so that it keeps its focus, selection
// and typed text while they come and go.
func Key(key string) Part { return Attr{keyAttr, key} }

// Class adds to an element's classes. The empty Class adds nothing.
type Class string

func (c Class) addTo(n *Node) {
	if c == "" {
		return
	}
	for i := range n.Attrs {
		if n.Attrs[i].Name == "class" {
			n.Attrs[i].Value += " " + string(c)
			return
		}
	}
	Attr{"class", string(c)}.addTo(n)
}

// Text is a child that is text.
type Text string

func (t Text) addTo(n *Node) {
	if t != "" {
		n.Children = append(n.Children, &Node{Text: string(t)})
	}
}

// Parts is several parts in one.
type Parts []Part

func (parts Parts) addTo(n *Node) {
	for _, part := range parts {
		if part != nil {
			part.addTo(n)
		}
	}
}

// count returns the most attributes and children that the parts can add.
func (parts Parts) count() (attrs, children int) {
	for _, part := range parts {
		switch part := part.(type) {
		case Attr, Class:
			attrs++
		case *Node, Text:
			children++
		case Parts:
			a, c := part.count()
			attrs, children = attrs+a, children+c
		}
	}
	return attrs, children
}

// If is a part that is there only under a condition.
func If(condition bool, part Part) Part {
	if condition {
		return part
	}
	return nil
}
