package vdom

// Document is what Patch changes. Its nodes are opaque handles.
type Document interface {
	CreateElement(tag string) any
	CreateText(text string) any
	SetText(node any, text string)
	SetAttr(node any, name, value string)
	RemoveAttr(node any, name string)
	// Insert adds or moves a child. It goes in front of before, or last if before is nil.
	Insert(parent, child, before any)
	Remove(node any)
}

// Patch changes a document that shows old so that it shows next, and passes the handles on to next.
// The two roots must have the same tag.
//
// next may share a node with old, and that node then costs nothing. It must not have moved to another parent.
func Patch(d Document, old, next *Node) {
	if old == next {
		return
	}
	next.Handle = old.Handle
	if old.Text != next.Text {
		d.SetText(next.Handle, next.Text)
	}
	patchAttrs(d, next.Handle, old.Attrs, next.Attrs)
	patchChildren(d, next.Handle, old.Children, next.Children)
}

func patchAttrs(d Document, element any, old, next []Attr) {
	for len(old) > 0 && len(next) > 0 && old[0] == next[0] {
		old, next = old[1:], next[1:]
	}
	for _, a := range old {
		if _, ok := valueOf(next, a.Name); !ok {
			d.RemoveAttr(element, a.Name)
		}
	}
	for _, a := range next {
		if value, ok := valueOf(old, a.Name); !ok || value != a.Value {
			d.SetAttr(element, a.Name, a.Value)
		}
	}
}

// alike reports whether two siblings stand for the same thing.
func alike(a, b *Node) bool { return a == b || a.Tag == b.Tag && a.key == b.key }

// patchChildren pairs the nth old child of each tag and key with the nth new one.
func patchChildren(d Document, parent any, old, next []*Node) {
	for len(old) > 0 && len(next) > 0 && alike(old[0], next[0]) {
		Patch(d, old[0], next[0])
		old, next = old[1:], next[1:]
	}
	if len(old) == 0 && len(next) == 0 {
		return
	}

	// Lists are short, and mostly slide by a few places, so searching beats a map.
	unpaired := make([]int, len(old))
	for i := range unpaired {
		unpaired[i] = i
	}
	inPlace := make([]bool, len(next))
	lastInPlace := -1
	for i, child := range next {
		at := 0
		for at < len(unpaired) && !alike(old[unpaired[at]], child) {
			at++
		}
		if at == len(unpaired) {
			create(d, child)
			continue
		}
		from := unpaired[at]
		copy(unpaired[1:], unpaired[:at])
		unpaired = unpaired[1:]
		Patch(d, old[from], child)
		if from > lastInPlace {
			inPlace[i], lastInPlace = true, from
		}
	}

	for _, i := range unpaired {
		d.Remove(old[i].Handle)
	}
	var before any
	for i := len(next) - 1; i >= 0; i-- {
		if !inPlace[i] {
			d.Insert(parent, next[i].Handle, before)
		}
		before = next[i].Handle
	}
}

func create(d Document, n *Node) {
	if n.Tag == "" {
		n.Handle = d.CreateText(n.Text)
		return
	}
	n.Handle = d.CreateElement(n.Tag)
	patchAttrs(d, n.Handle, nil, n.Attrs)
	for _, child := range n.Children {
		create(d, child)
		d.Insert(n.Handle, child.Handle, nil)
	}
}
