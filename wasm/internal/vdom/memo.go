package vdom

import "slices"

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
	unchanged := slices.EqualFunc(*slots, list, func(slot Slot[P], props P) bool { return slot.props == props })
	if !unchanged {
		*slots = rearrange(*slots, list)
	}
	nodes := make([]*Node, len(list))
	for i := range list {
		nodes[i] = Memo(&(*slots)[i], list[i], draw)
	}
	return nodes
}

// rearrange returns a slot for each item of a list: the old one with equal props, or else an empty one.
func rearrange[P comparable](old []Slot[P], list []P) []Slot[P] {
	next := make([]Slot[P], len(list))
	for i := range list {
		for j := range old {
			if old[j].props == list[i] {
				next[i], old = old[j], old[j+1:]
				break
			}
		}
	}
	return next
}
