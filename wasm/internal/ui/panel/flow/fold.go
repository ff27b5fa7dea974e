package flow

import (
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/panel"
)

// A lane's width is counted in units. A record takes two. A fold, a marker or the log's end takes one.
const (
	MinUnits = 9
	maxUnits = 24
	// initialUnits fits a lesson's column. It holds until the browser has said how wide a lane is.
	initialUnits = 11
)

// span is the offsets from one up to, but not including, another.
type span struct{ from, to int64 }

// piece is a stretch of a lane: a record, a run of removed offsets, or a fold that stands for many records.
type piece struct {
	span
	folded, marker bool
}

func (p piece) units() int {
	if p.folded || p.marker {
		return 1
	}
	return 2
}

// folding chooses the offsets that a lane draws one by one.
type folding struct {
	// log is the offsets that are kept. Those below it have been deleted.
	log   span
	units int
	// spanAt returns the run of removed offsets around an offset, or else that offset alone.
	spanAt func(offset int64) (from, to int64)
	// isMarker is nil for a log that has none.
	isMarker func(offset int64) bool
	// open is in order.
	open []piece
	// used counts the units of those and of the folds between them.
	used int
}

// fold opens the wanted offsets, best first, and then their neighbours, as far as there is room. It folds the rest.
func (f *folding) fold(wanted []int64) []piece {
	f.open, f.used = make([]piece, 0, f.units), foldBetween(f.log.from, f.log.to)
	for _, offset := range wanted {
		f.tryToOpen(offset)
	}
	open := make([]piece, 0, maxUnits)
	for grew := true; grew; {
		grew, open = false, append(open[:0], f.open...)
		for _, s := range open {
			grew = f.tryToOpen(s.to) || grew
		}
		open = append(open[:0], f.open...)
		for i := len(open) - 1; i >= 0; i-- {
			grew = f.tryToOpen(open[i].from-1) || grew
		}
	}
	return f.pieces()
}

func (f *folding) tryToOpen(offset int64) (opened bool) {
	at := 0
	for at < len(f.open) && f.open[at].to <= offset {
		at++
	}
	if offset < 0 || offset >= f.log.to || at < len(f.open) && f.open[at].from <= offset {
		return false
	}
	from, to := f.spanAt(offset)
	p, around := piece{span: span{from, to}, marker: f.isMarker != nil && f.isMarker(offset)}, f.log
	if at > 0 {
		around.from = f.open[at-1].to
	}
	if at < len(f.open) {
		around.to = f.open[at].from
	}
	// The piece splits the fold around it.
	used := f.used - foldBetween(around.from, around.to) + foldBetween(around.from, from) + foldBetween(to, around.to)
	if used+p.units() > f.units {
		return false
	}
	f.open, f.used = list.Insert(f.open, at, p), used+p.units()
	return true
}

// foldBetween is the units that a fold of these offsets takes, which is none if there are none.
func foldBetween(from, to int64) int {
	if from < to {
		return 1
	}
	return 0
}

// pieces lists the open offsets, with a fold for each stretch between them.
func (f *folding) pieces() []piece {
	pieces, next := make([]piece, 0, f.units), f.log.from
	for _, s := range f.open {
		if next < s.from {
			pieces = append(pieces, piece{span: span{next, s.from}, folded: true})
		}
		pieces, next = append(pieces, s), s.to
	}
	if next < f.log.to {
		pieces = append(pieces, piece{span: span{next, f.log.to}, folded: true})
	}
	return pieces
}

// unitWidth is a unit in pixels, as in flow.css. A lane that has no room for MinUnits squeezes them.
const unitWidth = 40

// edgeOf returns where an offset begins along a lane. Within a fold, that keeps clear of the ends, so that
// a stretch of a few records shows beside a fold of thousands.
func edgeOf(pieces []piece, offset int64) (x int) {
	for _, p := range pieces {
		width := p.units() * unitWidth
		switch {
		case offset <= p.from:
			return x
		case offset < p.to:
			return x + width/4 + width/2*panel.Percent(offset-p.from, p.to-p.from)/100
		}
		x += width
	}
	return x
}
