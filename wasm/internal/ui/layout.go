package ui

// layout is which parts a widget shows.
type layout struct{ view string }

func newLayout(view string) (layout, error) { return layout{view}, nil }
