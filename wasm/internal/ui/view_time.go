package ui

import (
	"fmt"
	"sort"
	"strconv"
	"time"

	h "kafka-playground/wasm/internal/vdom"
	"kafka-playground/wasm/internal/work"
)

var (
	speeds = []float64{0.25, 1, 5, 20, 60}
	skips  = []struct {
		id string
		by time.Duration
	}{
		{"skip.10s", 10 * time.Second}, {"skip.1m", time.Minute}, {"skip.5m", 5 * time.Minute},
		{"skip.1h", time.Hour}, {"skip.1d", 24 * time.Hour}, {"skip.7d", 7 * 24 * time.Hour},
	}
)

func (m *Model) viewTimeline() *h.Node {
	if !m.shows(timelinePart) && m.travelling() { // a link or a setup may never end
		return h.El("section.timeline", h.Key("timeline"), h.Set("aria-label", m.t("time")), m.viewWhereabouts())
	} else if !m.shows(timelinePart) {
		return nil
	}
	canPlay := m.page || !m.isGuided()
	var options, jumps h.Parts
	for _, speed := range speeds {
		value := strconv.FormatFloat(speed, 'f', -1, 64)
		options = append(options, option(value, value+"×", speed == m.speed))
	}
	for _, skip := range skips {
		jumps = append(jumps, button("skip", m.t(skip.id), arg(itoa(skip.by.Milliseconds())), closes("skips")))
	}
	return h.El("section.timeline", h.Key("timeline"), h.Set("aria-label", m.t("time")), h.If(m.inPast(), h.Class("past")),
		h.If(canPlay, m.viewPauseToggle()),
		button("step", m.t("time.step"), h.Set("title", m.t("time.step.help"))),
		h.If(canPlay, choice("speed", "speed", m.t("time.speed"), options)),
		m.viewScrubber(),
		h.El("span.clock", h.Set("title", m.t("time.clock")), h.Text(clockText(m.moment().At))),
		popoverButton("skips", m.t("time.skip")), popover("skips", m.t("time.skip"), h.Class("menu"), jumps),
		button("undo", m.t("time.undo"), unavailableIf(m.lastAction() < 0)),
		m.viewWhereabouts())
}

func (m *Model) viewPauseToggle() *h.Node {
	toggle := "play"
	if m.looksRunning() {
		toggle = "pause"
	}
	return h.El("button.toggle", h.Class(toggle), h.Set("type", "button"), on("click", toggle), h.Text(m.t("time."+toggle)))
}

// viewScrubber has a tick for each of the reader's actions.
func (m *Model) viewScrubber() *h.Node {
	var ticks h.Parts
	for rest := m.timeline.Entries; len(rest) > 0; {
		next := 1
		if notch := m.notchOf(rest[0].At); rest[0].Mark != work.Unmarked && notch >= 0 {
			ticks = append(ticks, h.El("option", h.Set("value", itoa(notch))))
			next = sort.Search(len(rest), func(i int) bool { return m.notchOf(rest[i].At) > notch })
		}
		rest = rest[next:]
	}
	return h.El("span.scrubber", isForm(),
		h.El("input", h.Set("type", "range"), h.Set("name", scrubberField), h.Set("max", itoa(notches)), h.Set("value", itoa(notches)),
			h.Set("list", "ticks"), h.Set("aria-label", m.t("time.scrubber")), h.Set("aria-valuetext", clockText(m.moment().At)), on("input", "scrub")),
		h.El("datalist", h.Set("id", "ticks"), ticks))
}

func (m *Model) viewWhereabouts() *h.Node {
	var content h.Parts
	if m.travelling() {
		var done h.Part
		if t := m.travel; t != nil {
			done = h.Set("value", itoa(int(100*float64(t.Playground.Now()-t.from)/float64(max(t.to.At-t.from, 1)))))
		}
		content = h.Parts{
			h.Class("travelling"), h.El("p", h.Text(m.t("time.travelling"))),
			h.El("progress", h.Set("max", "100"), h.Set("aria-hidden", "true"), done), button("stop-travel", m.t("time.stop")),
		}
	} else if m.inPast() {
		content = h.Parts{h.El("p", h.Text(m.t("time.past"))), button("latest", m.t("time.latest"))}
	}
	return h.El("div.whereabouts", h.Set("role", "status"), content)
}

func clockText(at time.Duration) string {
	seconds := int64(at / time.Second)
	switch {
	case at < time.Hour:
		return fmt.Sprintf("%02d:%02d.%d", seconds/60, seconds%60, at%time.Second/(100*time.Millisecond))
	case at < 24*time.Hour:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%dd %02d:%02d", seconds/86400, seconds/3600%24, seconds/60%60)
}
