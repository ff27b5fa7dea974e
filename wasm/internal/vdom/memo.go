package vdom

// Slot holds a node together with the props that it was drawn from. Its zero value is empty.
type Slot[P comparable] struct {
	props P
	node  *Node
}

// Memo returns the slot's node, and draws it again first if the props have changed. Patch skips a node
// that it has seen, so an unchanged part of the page is neither built nor compared.
//
// draw must be a plain function, not a closure or a method value: the props are then all that it can see.
// Whatever the props point to must never change.
func Memo[P comparable](slot *Slot[P], props P, draw func(P) *Node) *Node {
	if slot.node == nil || slot.props != props {
		slot.props, slot.node = props, draw(props)
	}
	return slot.node
}

// MemoList is Memo for a short list whose items come and go, but keep their order.
func MemoList[P comparable](slots *[]Slot[P], list []P, draw func(P) *Node) []*Node {
	nodes, old := make([]*Node, len(list)), *slots
	for i := range list {
		for j := range old {
			if old[j].props == list[i] {
				nodes[i], old = old[j].node, old[j+1:]
				break
			}
		}
		if nodes[i] == nil {
			nodes[i] = draw(list[i])
		}
	}
	if len(*slots) != len(list) {
		*slots = make([]Slot[P], len(list))
	}
	for i := range list {
		if slot := &(*slots)[i]; slot.node != nodes[i] {
			slot.props, slot.node = list[i], nodes[i]
		}
	}
	return nodes
}
