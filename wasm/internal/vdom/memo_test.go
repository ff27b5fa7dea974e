package vdom

import (
	"slices"
	"testing"
)

func drawItem(label string) *Node { return El("li", Text(label)) }

func TestMemoDrawsAgainOnlyForOtherProps(t *testing.T) {
	var slot Slot[string]
	first := Memo(&slot, "", drawItem)
	if first == nil || Memo(&slot, "", drawItem) != first {
		t.Error("the same props gave another node")
	}
	if got := HTML(Memo(&slot, "b", drawItem)); got != "<li>b</li>" {
		t.Errorf("other props gave %s", got)
	}
}

func TestMemoListKeepsTheItemsThatStay(t *testing.T) {
	var slots []Slot[string]
	before := MemoList(&slots, []string{"a", "b", "c", "d"}, drawItem)
	after := MemoList(&slots, []string{"b", "x", "d", "d"}, drawItem)
	var kept []int
	for _, n := range after {
		kept = append(kept, slices.Index(before, n))
	}
	// One node must never stand in two places.
	if want := []int{1, -1, 3, -1}; !slices.Equal(kept, want) || HTML(after[1]) != "<li>x</li>" {
		t.Errorf("kept %v, want %v", kept, want)
	}
}
