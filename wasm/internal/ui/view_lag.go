package ui

import (
	"slices"
	"time"

	h "kafka-playground/wasm/internal/vdom"
)

// plot is a stretch of time up to now, and the lag at its top.
type plot struct {
	from, now time.Duration
	peak      int64
}

// lagSoFar runs from when the page first saw the group until now.
func (m *Model) lagSoFar(topic string, r reader) []lagSample {
	now := m.playground.Now()
	return append(slices.Clip(m.controls.lag.find(r.ID, topic, 0).until(now)), lagSample{now, now, r.lag})
}

// plotFor fits all the groups, so that their charts can be compared.
func (m *Model) plotFor(topic string, readers ...reader) plot {
	p := plot{from: m.playground.Now(), now: m.playground.Now()}
	for _, r := range readers {
		for _, s := range m.lagSoFar(topic, r) {
			p.from, p.peak = min(p.from, s.at), max(p.peak, s.lag)
		}
	}
	return p
}

func (m *Model) lagCaption(p plot) string { return m.t("lag.chart", clockText(p.from), itoa(p.peak)) }

func (m *Model) viewLagChart(topic string, r reader, p plot) *h.Node {
	const width, height = 600, 100
	x := func(at time.Duration) string { // the last tenth is the present, so that a change shows at once
		return itoa(int(float64(max(at-p.from, 0)) / float64(max(p.now-p.from, 1)) * width * 0.9))
	}
	y := func(lag int64) string { return itoa(height - max(lag, 0)*height/max(p.peak, 1)) }
	samples := m.lagSoFar(topic, r)
	left := x(samples[0].at)
	path := []byte("M" + left + " " + y(samples[0].lag))
	for _, s := range samples[1:] {
		path = append(path, "H"+x(s.since)+"L"+x(s.at)+" "+y(s.lag)...)
	}
	curve := string(path) + "H" + itoa(width)
	return h.El("svg.chart", h.Set("viewBox", "0 0 "+itoa(width)+" "+itoa(height)), h.Set("preserveAspectRatio", "none"),
		h.Set("role", "img"), h.Set("aria-label", m.lagCaption(m.plotFor(topic, r))),
		h.El("path.area", h.Set("d", curve+"V"+itoa(height)+"H"+left)), h.El("path", h.Set("d", curve)))
}

// viewLagCharts is the lag part.
func (m *Model) viewLagCharts(topic string, readers []reader) *h.Node {
	var charts h.Parts
	shown := m.picture.railed(readers)
	p := m.plotFor(topic, shown...)
	scale := func(class, first, last string) *h.Node {
		return h.El("div", h.Class(class), h.Set("aria-hidden", "true"), h.El("span", h.Text(first)), h.El("span", h.Text(last)))
	}
	for _, r := range shown {
		charts = append(charts, h.El("li.graph", h.Key(r.ID), m.groupClass(r),
			h.El("div.byline", groupName(r), m.viewGroupLag(topic, r)),
			scale("heights", itoa(max(p.peak, 1)), "0"), m.viewLagChart(topic, r, p), scale("times", clockText(p.from), clockText(p.now))))
	}
	content := h.El("ul", charts)
	if len(charts) == 0 {
		content = h.El("p.blank", h.Text(m.t("groups.none")))
	}
	return part("graphs", m.partTitle("lag.title"), legend(m.t("lag.legend")), content, h.If(!m.shows(groupsPart), m.viewOtherGroups(readers)))
}
