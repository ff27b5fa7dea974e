package lag

import (
	"slices"
	"time"

	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Props is what a chart needs besides its group.
type Props struct {
	panel.Context
	State *State
}

// scale is a stretch of time up to now, and the highest lag in it.
type scale struct {
	from, now time.Duration
	peak      int64
}

// samples runs from when the page first saw a group until now.
func (p Props) samples(g *cluster.TopicGroup) []sample {
	now := p.Cluster.Now()
	return append(slices.Clip(p.State.find(g.ID, g.Topic, 0).until(now)), sample{now, now, g.Lag})
}

// fit returns the smallest scale that holds some samples.
func fit(samples []sample) scale {
	s := scale{from: samples[0].at}
	for _, each := range samples {
		s.from, s.now, s.peak = min(s.from, each.at), max(s.now, each.at), max(s.peak, each.lag)
	}
	return s
}

func (s scale) caption(lang text.Lang) string {
	return lang.T("lag.chart", text.Clock(s.from), text.Int(s.peak))
}

// Caption sums a group's chart up in words.
func Caption(p Props, g *cluster.TopicGroup) string { return fit(p.samples(g)).caption(p.Lang) }

// Chart draws one group's lag, to a scale of its own.
func Chart(p Props, g *cluster.TopicGroup) *h.Node {
	samples := p.samples(g)
	return viewChart(p.Lang, samples, fit(samples))
}

func viewChart(lang text.Lang, samples []sample, s scale) *h.Node {
	const width, height = 600, 100
	// The last tenth of the width is the present, so that a change shows at once.
	x := func(at time.Duration) string {
		return text.Int(int(float64(max(at-s.from, 0)) / float64(max(s.now-s.from, 1)) * width * 0.9))
	}
	y := func(lag int64) string { return text.Int(height - max(lag, 0)*height/max(s.peak, 1)) }
	left := x(samples[0].at)
	path := []byte("M" + left + " " + y(samples[0].lag))
	for _, each := range samples[1:] {
		path = append(path, "H"+x(each.since)+"L"+x(each.at)+" "+y(each.lag)...)
	}
	curve := string(path) + "H" + text.Int(width)
	return h.El("svg.chart",
		h.Set("viewBox", "0 0 "+text.Int(width)+" "+text.Int(height)), h.Set("preserveAspectRatio", "none"),
		panel.Role("img"), panel.Label(fit(samples).caption(lang)),
		h.El("path.area", h.Set("d", curve+"V"+text.Int(height)+"H"+left)), h.El("path", h.Set("d", curve)))
}

// View draws a chart for each group, all to one scale so that they can be compared. pager may be nil.
func View(p Props, groups []cluster.TopicGroup, pager *h.Node) *h.Node {
	content := panel.Blank(p.T("groups.none"))
	if len(groups) > 0 {
		content = h.El("ul", viewCharts(p, groups))
	}
	return panel.Part("graphs", p.T("lag.title"), p.T("lag.legend"), content, pager)
}

func viewCharts(p Props, groups []cluster.TopicGroup) (charts h.Parts) {
	all := make([][]sample, len(groups))
	for i := range groups {
		all[i] = p.samples(&groups[i])
	}
	s := fit(slices.Concat(all...))
	axis := func(selector, first, last string) *h.Node {
		return h.El(selector, panel.Decorative(), h.El("span", h.Text(first)), h.El("span", h.Text(last)))
	}
	for i := range groups {
		tag := p.Tag(&groups[i])
		charts = append(charts, h.El("li.graph", h.Key(tag.ID), tag.Classes(),
			h.El("div.byline", tag.Name(), panel.GroupLag(p.Lang, &groups[i])),
			axis("div.heights", text.Int(max(s.peak, 1)), "0"),
			viewChart(p.Lang, all[i], s),
			axis("div.times", text.Clock(s.from), text.Clock(s.now))))
	}
	return charts
}
