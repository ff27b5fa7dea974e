// Package ranges holds sets of offsets as sorted runs.
package ranges

import (
	"slices"
	"sort"

	"kafka-playground/internal/list"
)

// Range is the offsets from From up to, but not including, To.
type Range struct{ From, To int64 }

// Len is the number of offsets in the range.
func (r Range) Len() int64 { return max(r.To-r.From, 0) }

// Contains reports whether the range holds offset.
func (r Range) Contains(offset int64) bool { return r.From <= offset && offset < r.To }

// Set is sorted ranges, none of which touch.
type Set []Range

// Of returns the set of one range.
func Of(from, to int64) Set {
	if from >= to {
		return nil
	}
	return Set{{from, to}}
}

// Add puts a range into the set.
func (s *Set) Add(from, to int64) {
	set := *s
	if from >= to {
		return
	}
	if last := len(set) - 1; last >= 0 && set[last].To == from {
		set[last].To = to
		return
	} else if last < 0 || set[last].To < from {
		*s = append(set, Range{from, to})
		return
	}
	first := sort.Search(len(set), func(i int) bool { return set[i].To >= from })
	end := first
	for ; end < len(set) && set[end].From <= to; end++ {
		from, to = min(from, set[end].From), max(to, set[end].To)
	}
	if first == end {
		*s = list.Insert(set, first, Range{from, to})
		return
	}
	// The shorter side moves up, so that filling the gaps from the front costs as little as from the back.
	if joined := end - first - 1; joined > 0 && first < len(set)-end {
		copy(set[joined:], set[:first])
		*s = set[joined:]
	} else {
		*s = slices.Delete(set, first+1, end)
	}
	(*s)[first] = Range{from, to}
}

// AddAll puts another set into this one. Unlike Union, it does not copy the runs that lie below the other.
func (s *Set) AddAll(other Set) {
	if len(other) > 0 {
		later := s.RunsFrom(other[0].From - 1)
		*s = append((*s)[:len(*s)-len(later)], later.Union(other)...)
	}
}

// Contains reports whether the set holds offset.
func (s Set) Contains(offset int64) bool {
	return len(s) > 0 && offset < s[len(s)-1].To && s.Around(offset).Len() > 0
}

// Around returns the run that holds offset, or an empty range.
func (s Set) Around(offset int64) Range {
	if rest := s.RunsFrom(offset); len(rest) > 0 && rest[0].From <= offset {
		return rest[0]
	}
	return Range{}
}

// RunsFrom drops the runs that lie wholly below offset.
func (s Set) RunsFrom(offset int64) Set {
	// A walk through two sets mostly drops one run, or none.
	for i := range min(len(s), 2) {
		if s[i].To > offset {
			return s[i:]
		}
	}
	return s[sort.Search(len(s), func(i int) bool { return s[i].To > offset }):]
}

// Len is the number of offsets in the set.
func (s Set) Len() (n int64) {
	for _, r := range s {
		n += r.Len()
	}
	return n
}

// LenIn is the number of offsets that are also in another set. Unlike Common, it builds nothing.
func (s Set) LenIn(other Set) (n int64) {
	for _, r := range other {
		s = s.RunsFrom(r.From)
		for i := 0; i < len(s) && s[i].From < r.To; i++ {
			n += min(s[i].To, r.To) - max(s[i].From, r.From)
		}
	}
	return n
}

// Minus returns the offsets of s that other lacks.
func (s Set) Minus(other Set) (rest Set) {
	for _, r := range s {
		other = other.RunsFrom(r.From)
		for len(other) > 0 && other[0].From < r.To {
			rest.Add(r.From, other[0].From)
			r.From = max(r.From, other[0].To)
			if other[0].To > r.To {
				break
			}
			other = other[1:]
		}
		rest.Add(r.From, r.To)
	}
	return rest
}

// Within returns the offsets of s that lie in r.
func (s Set) Within(r Range) Set {
	s = s.RunsFrom(r.From)
	count := sort.Search(len(s), func(i int) bool { return s[i].From >= r.To })
	if count == 0 || r.Len() == 0 {
		return nil
	}
	part := slices.Clone(s[:count])
	part[0].From, part[count-1].To = max(s[0].From, r.From), min(s[count-1].To, r.To)
	return part
}

// Common returns the offsets that are in both sets.
func (s Set) Common(other Set) Set { return s.Minus(s.Minus(other)) }

// Span is from the set's first offset to its last.
func (s Set) Span() Range {
	if len(s) == 0 {
		return Range{}
	}
	return Range{s[0].From, s[len(s)-1].To}
}

// Union returns the offsets that are in either set.
func (s Set) Union(other Set) (all Set) {
	for len(s) > 0 || len(other) > 0 {
		if len(s) == 0 || len(other) > 0 && other[0].From < s[0].From {
			s, other = other, s
		}
		all.Add(s[0].From, s[0].To)
		s = s[1:]
	}
	return all
}
