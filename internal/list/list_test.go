package list

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestEditsAgreeWithPackageSlices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOfN(rapid.IntRange(1, 4), 1, 8).Draw(t, "items")
		item := rapid.IntRange(1, 5).Draw(t, "item")
		gap, at := rapid.IntRange(0, len(items)).Draw(t, "gap"), rapid.IntRange(0, len(items)-1).Draw(t, "at")
		fresh := func() []int { return slices.Clone(items) }
		isItem := func(other int) bool { return other == item }
		others := slices.DeleteFunc(fresh(), isItem)
		for name, pair := range map[string][2][]int{
			"Insert":             {Insert(fresh(), gap, item), slices.Insert(fresh(), gap, item)},
			"RemoveAt":           {RemoveAt(fresh(), at), slices.Delete(fresh(), at, at+1)},
			"Remove":             {Remove(fresh(), item), others},
			"Without":            {Without(fresh(), item), others},
			"WithoutFunc":        {WithoutFunc(fresh(), isItem), others},
			"KeepLast with room": {KeepLast(fresh(), item, len(items)+1), append(fresh(), item)},
			"KeepLast when full": {KeepLast(fresh(), item, len(items)), append(fresh()[1:], item)},
		} {
			if got, want := pair[0], pair[1]; !slices.Equal(got, want) {
				t.Errorf("%s gave %v, want %v", name, got, want)
			}
		}
	})
}

func TestWithoutLeavesItsArgumentAlone(t *testing.T) {
	items := []int{1, 2}
	Without(items, 1)
	WithoutFunc(items, func(item int) bool { return item == 1 })
	if !slices.Equal(items, []int{1, 2}) {
		t.Errorf("the argument is %v", items)
	}
}

func TestWhatIsRemovedIsNotKeptAlive(t *testing.T) {
	a, b, c := new(1), new(2), new(3)
	items := []*int{a, b, c}
	Remove(RemoveAt(items, 0), b)
	if !slices.Equal(items, []*int{c, nil, nil}) {
		t.Errorf("the array holds %v", items)
	}
}
