package panel

import (
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	maxBars = 60
	// barHeights is the last of the stylesheet's classes h0, h1 and so on.
	barHeights = 12
)

// Bar stands for the partitions from First to Last. Count is that of the fullest.
type Bar struct {
	First, Last int
	Count       int64
}

// Bars plots a count for each partition. With many partitions, one bar stands for several.
func Bars(counts []int64) (bars []Bar, highest int64) {
	each := (len(counts) + maxBars - 1) / maxBars
	for i, count := range counts {
		if i%each == 0 {
			bars = append(bars, Bar{First: i})
		}
		b := &bars[len(bars)-1]
		b.Last, b.Count, highest = i, max(b.Count, count), max(highest, count)
	}
	return bars, highest
}

// View draws a bar to the scale of the highest.
func (b Bar) View(highest int64, parts ...h.Part) *h.Node {
	title := text.Partition(b.First) + ": "
	if b.Last > b.First {
		title = text.Partition(b.First) + "–" + text.Partition(b.Last) + ": ≤ "
	}
	height := (b.Count*barHeights + highest - 1) / max(highest, 1)
	return h.El("i", h.Class("h"+text.Int(max(height, 0))), Title(title+text.Int(b.Count)), h.Parts(parts))
}
