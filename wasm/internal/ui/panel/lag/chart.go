package lag

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The chart's own units. The browser stretches them to its size.
const chartWidth, chartHeight = 600, 100

// x puts the present at the right edge.
func (s scale) x(at time.Duration) string {
	return text.Int(chartWidth - int(float64(s.now-at)/float64(max(s.now-s.from, 1))*chartWidth))
}

func (s scale) y(lag int64) string {
	return text.Int(chartHeight - max(lag, 0)*chartHeight/max(s.peak, 1))
}

func (s scale) point(each sample) string { return s.x(each.at) + " " + s.y(each.lag) }

// trace returns the paths of what the page has watched, of the area under that, and of what it has not watched.
// Nothing is drawn while there is no commit.
func (s scale) trace(samples []sample) (line, area, unseen string) {
	var run []byte
	var left string
	endRun := func() {
		if len(run) > 0 {
			line, area = line+string(run), area+string(run)+"V"+text.Int(chartHeight)+"H"+left+"Z"
		}
		run = run[:0]
	}
	for i, each := range samples {
		if len(run) > 0 {
			run = append(run, "H"+s.x(each.since)...)
			if each.unseen && !each.uncommitted {
				unseen += "M" + s.x(each.since) + " " + s.y(samples[i-1].lag) + "L" + s.point(each)
			}
		}
		if each.uncommitted || each.unseen {
			endRun()
		}
		switch {
		case each.uncommitted:
		case len(run) == 0:
			run, left = append(run, "M"+s.point(each)...), s.x(each.at)
		default:
			run = append(run, "L"+s.point(each)...)
		}
	}
	endRun()
	return line, area, unseen
}

func viewChart(lang text.Lang, samples []sample, s scale, events []engine.Event) *h.Node {
	path := func(selector, d string) h.Part { return h.If(d != "", h.El(selector, h.Set("d", d))) }
	line, area, unseen := s.trace(samples)
	// The dot shows the present lag even if it has only just come about.
	var dot string
	if present := samples[len(samples)-1]; !present.uncommitted {
		dot = "M" + s.point(present) + "h0"
	}
	var marks h.Parts
	for _, e := range events {
		if e.At >= s.from {
			marks = append(marks, h.El("path.event", h.If(e.Trouble, h.Class("trouble")),
				h.Set("d", "M"+s.x(e.At)+" 0V"+text.Int(chartHeight))))
		}
	}
	return h.El("svg.chart",
		h.Set("viewBox", "0 0 "+text.Int(chartWidth)+" "+text.Int(chartHeight)), h.Set("preserveAspectRatio", "none"),
		panel.Role("img"), panel.Label(fit(samples).caption(lang)),
		marks, path("path.area", area), path("path.line", line), path("path.unseen", unseen), path("path.present", dot))
}
