package vdom

// Document is what Patch changes. Its nodes are opaque handles.
type Document interface {
	CreateElement(tag string) any
	CreateText(text string) any
	SetText(node any, text string)
	SetAttr(node any, name, value string)
	RemoveAttr(node any, name string)
	// Insert puts or moves a child before another, or last if that is nil.
	Insert(parent, child, before any)
	Remove(node any)
}

// Patch changes a document that shows old so that it shows next, and hands the
// handles on to next. The two roots have the same tag.
func Patch(d Document, old, next *Node) {
	next.Handle = old.Handle
	if old.Text != next.Text {
		d.SetText(next.Handle, next.Text)
	}
	for _, a := range old.Attrs {
		if _, ok := next.Attr(a.Name); !ok {
			d.RemoveAttr(next.Handle, a.Name)
		}
	}
	for _, a := range next.Attrs {
		if value, ok := old.Attr(a.Name); !ok || value != a.Value {
			d.SetAttr(next.Handle, a.Name, a.Value)
		}
	}
	patchChildren(d, next.Handle, old.Children, next.Children)
}

type identity struct{ tag, key string }

func identify(n *Node) identity {
	key, _ := n.Attr(keyAttr)
	return identity{n.Tag, key}
}

// patchChildren pairs the nth old child of each tag and key with the nth new one.
func patchChildren(d Document, parent any, old, next []*Node) {
	for len(old) > 0 && len(next) > 0 && identify(old[0]) == identify(next[0]) {
		Patch(d, old[0], next[0])
		old, next = old[1:], next[1:]
	}
	if len(old) == 0 && len(next) == 0 {
		return
	}

	unpaired := make(map[identity][]int, len(old))
	for i, child := range old {
		id := identify(child)
		unpaired[id] = append(unpaired[id], i)
	}
	kept := make([]bool, len(old))
	inPlace := make([]bool, len(next))
	lastInPlace := -1
	for i, child := range next {
		id := identify(child)
		candidates := unpaired[id]
		if len(candidates) == 0 {
			create(d, child)
			continue
		}
		from := candidates[0]
		unpaired[id], kept[from] = candidates[1:], true
		Patch(d, old[from], child)
		if from > lastInPlace {
			inPlace[i], lastInPlace = true, from
		}
	}

	for i, child := range old {
		if !kept[i] {
			d.Remove(child.Handle)
		}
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
	Patch(d, &Node{Handle: d.CreateElement(n.Tag)}, n)
}
