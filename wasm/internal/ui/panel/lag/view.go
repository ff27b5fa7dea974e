package lag

import (
	"math"
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Props is what a chart needs besides its group.
type Props struct {
	panel.Context
	State *State
	// ShowCapacity adds how each group is doing, and how busy its members are.
	ShowCapacity bool
}

// scale is a stretch of time up to now, and the highest lag in it.
type scale struct {
	from, now time.Duration
	peak      int64
	// known is false if there was no commit in all that time.
	known bool
}

// samples runs from when the page first saw a group until now.
func (p Props) samples(g *cluster.TopicGroup) []sample {
	now := p.Cluster.Now()
	present := sample{since: now, at: now, lag: g.Lag, uncommitted: !g.HasCommitted()}
	return append(slices.Clip(p.State.find(g.ID, g.Topic, 0).until(now)), present)
}

// fit returns the smallest scale that holds some samples.
func fit(samples []sample) scale {
	s := scale{from: samples[0].at}
	for _, each := range samples {
		s.from, s.now, s.peak = min(s.from, each.at), max(s.now, each.at), max(s.peak, each.lag)
		s.known = s.known || !each.uncommitted
	}
	return s
}

func (s scale) caption(lang text.Lang) string {
	if !s.known {
		return lang.T("lag.chart.none")
	}
	return lang.T("lag.chart", text.Clock(s.from), text.Int(s.peak))
}

// Caption sums a group's chart up in words.
func Caption(p Props, g *cluster.TopicGroup) string { return fit(p.samples(g)).caption(p.Lang) }

// Chart draws one group's lag, to a scale of its own.
func Chart(p Props, g *cluster.TopicGroup) *h.Node {
	samples := p.samples(g)
	return viewChart(p.Lang, samples, fit(samples), nil)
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
	s, events := fit(slices.Concat(all...)), p.Cluster.Events(eventsMarked)
	axis := func(selector, first, last string) *h.Node {
		return h.El(selector, panel.Decorative(), h.El("span", h.Text(first)), h.El("span", h.Text(last)))
	}
	for i := range groups {
		tag := p.Tag(&groups[i])
		charts = append(charts, h.El("li.graph", h.Key(tag.ID), tag.Classes(),
			h.El("div.byline", tag.Name(), panel.ShareTag(p.Lang, &groups[i]), viewRates(p, &groups[i]),
				viewHeldBack(p, &groups[i]), panel.GroupLag(p.Lang, &groups[i])),
			axis("div.heights", text.Int(max(s.peak, 1)), "0"),
			viewChart(p.Lang, all[i], s, eventsOf(events, &groups[i])),
			axis("div.times", text.Clock(s.from), text.Clock(s.now)),
			viewCapacity(p, &groups[i])))
	}
	return charts
}

// eventsMarked is how many of the latest events the charts look through.
const eventsMarked = 50

// eventsOf picks the events that concern a group, or else its topic.
func eventsOf(all []engine.Event, g *cluster.TopicGroup) []engine.Event {
	return list.WithoutFunc(all, func(e engine.Event) bool {
		return e.Group != "" && e.Group != g.ID || e.Topic != "" && e.Topic != g.Topic
	})
}

// viewHeldBack tells a lag that an open transaction causes from one that the group does.
func viewHeldBack(p Props, g *cluster.TopicGroup) *h.Node {
	if g.HeldBack == 0 {
		return nil
	}
	words := p.T("lag.held-back", text.Int(g.HeldBack))
	return h.El("span.rates.excuse", panel.Title(p.T("stable.help")), h.Text(" "+words+" "))
}

// viewRates tells a producer that is too fast from a consumer that has stopped. Their lags rise alike.
func viewRates(p Props, g *cluster.TopicGroup) *h.Node {
	in, out := p.Cluster.Rates(g.ID, g.Topic)
	tenths := func(rate float64) string { return strconv.FormatFloat(math.Round(rate*10)/10, 'f', -1, 64) }
	return h.El("span.rates", panel.Title(p.T("lag.rates.help")), h.Text(p.T("lag.rates", tenths(in), tenths(out))))
}
