package brokers

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
)

// This file chooses the offsets that a partition's rows draw. All its replicas share them, so that they line up.

// mostNeighbours is how many offsets are kept open on each side of a place where replicas differ.
const mostNeighbours = 3

// piece is one offset, or a fold that stands for those from one up to, but not including, another.
type piece struct{ from, to int64 }

func (p piece) isFold() bool { return p.to-p.from > 1 }

// window cuts a partition's offsets into at most width pieces. It keeps open the newest, and those around each end,
// each place where a replica parts from the leader, the high watermark and the last stable offset.
func window(p *engine.Replication, stable int64, width int) []piece {
	all, marks := piece{p.HighWatermark, p.HighWatermark}, []int64{p.HighWatermark, stable}
	for _, r := range p.Replicas {
		all = piece{min(all.from, r.Start), max(all.to, r.End)}
		if r.Agreed != p.HighWatermark || r.End != p.HighWatermark {
			marks = append(marks, r.Agreed, r.End)
		}
	}
	order.Sort(marks, cmp.Compare)
	marks = slices.Compact(marks)
	pieces := make([]piece, 0, 2*width) // the first cuts are too wide
	for neighbours := int64(mostNeighbours); neighbours >= 0; neighbours-- {
		for newest := int64(width); newest >= neighbours; newest-- {
			pieces = cut(pieces[:0], all, marks, neighbours, newest)
			if len(pieces) <= width {
				return pieces
			}
		}
	}
	// Even the marks do not fit, so the oldest share a fold.
	pieces = pieces[len(pieces)-width:]
	pieces[0].from = all.from
	return pieces
}

// cut opens some of the newest offsets, and some on each side of the marks, which are in order. It folds the rest.
func cut(pieces []piece, all piece, marks []int64, neighbours, newest int64) []piece {
	next := all.from
	open := func(from, to int64) {
		from = min(from, all.to-newest)
		if next < from {
			pieces, next = append(pieces, piece{next, from}), from
		}
		for ; next < min(to, all.to); next++ {
			pieces = append(pieces, piece{next, next + 1})
		}
	}
	for _, mark := range marks {
		open(mark-neighbours, mark+neighbours)
	}
	open(all.to, all.to)
	return pieces
}
