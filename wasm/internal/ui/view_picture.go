package ui

import (
	"strconv"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

func (m *Model) viewPicture() *h.Node {
	topic, ok := m.shownTopic()
	if !ok {
		return m.viewNoTopic()
	}
	readers := m.readers(topic.Name)
	return h.El("section.card.picture",
		m.viewProducing(topic),
		m.viewChosen(topic, readers), h.If(m.picture.selected.topic == "", m.viewRefusal()),
		m.viewConsuming(topic, readers))
}

func (m *Model) viewChosen(topic engine.Topic, readers []reader) h.Part {
	switch m.picture.view {
	case processedView:
		return m.viewProcessed(readers, m.viewSwitch())
	case keysView:
		return m.viewExplorer(m.viewSwitch())
	default:
		return h.Parts{m.viewLanes(topic, m.picture.railed(readers), m.viewSwitch()), m.viewLanePager(topic, readers)}
	}
}

// viewSwitch leads to the other views. Each view has a place for it in its first row.
func (m *Model) viewSwitch() *h.Node {
	to := func(view, label string) *h.Node {
		return button("switch-view", label, arg(view), h.Set("name", "view-"+view), pressedIf(view == m.picture.view))
	}
	return h.El("div.views", h.Set("role", "group"), h.Set("aria-label", m.t("views")),
		to(lanesView, m.t("view.lanes")), to(processedView, m.t("view.processed")), to(keysView, m.t("view.keys")))
}

func pressedIf(condition bool) h.Attr { return h.Set("aria-pressed", strconv.FormatBool(condition)) }

func (m *Model) viewGroupChoice(readers []reader) *h.Node {
	var options h.Parts
	chosen := m.picture.chosenReader(readers)
	for i, r := range readers {
		options = append(options, option(r.ID, clip(r.ID, labelRunes), i == chosen))
	}
	return choice("audited", "audited", m.t("audited"), options)
}

func (m *Model) viewRefusal() *h.Node {
	if m.picture.refused == "" {
		return nil
	}
	return h.El("div.refusal", h.Key("refusal"), h.Set("role", "alert"),
		h.El("p", h.Text(m.t("rewind.refused", clip(m.picture.refused, labelRunes)))), iconButton("dismiss-refusal", "×", m.t("inspector.close")))
}

// A plot has at most maxBars bars, each with a height from the stylesheet's h0 to h12.
const (
	maxBars    = 60
	barHeights = 12
)

// bar stands for the partitions from first to last, and the count of the fullest.
type bar struct {
	first, last int
	count       int64
}

func toBars(counts []int64) (bars []bar, highest int64) {
	each := (len(counts) + maxBars - 1) / maxBars
	for i, count := range counts {
		if i%each == 0 {
			bars = append(bars, bar{first: i})
		}
		b := &bars[len(bars)-1]
		b.last, b.count, highest = i, max(b.count, count), max(highest, count)
	}
	return bars, highest
}

func (b bar) view(highest int64, parts ...h.Part) *h.Node {
	title := laneName(b.first) + ": "
	if b.last > b.first {
		title = laneName(b.first) + "–" + laneName(b.last) + ": ≤ "
	}
	height := (b.count*barHeights + highest - 1) / max(highest, 1)
	return h.El("i", h.Class("h"+itoa(max(height, 0))), h.Set("title", title+itoa(b.count)), h.Parts(parts))
}

// groupClass gives a group its colour, and marks the one that the script points at.
func (m *Model) groupClass(r reader) h.Parts {
	return h.Parts{h.Class(r.colour), h.If(r.ID == m.focus().Group, h.Class("noted"))}
}

func groupName(r reader) *h.Node {
	return h.El("span.group", h.Class(r.colour), h.Set("title", clip(r.ID, tooltipRunes)), h.El("bdi", h.Text(clip(r.ID, labelRunes))))
}

func (m *Model) viewLag(tag string, lag int64) *h.Node {
	return h.El(tag+".lag", h.If(lag > 0, h.Class("behind")), h.Text(m.t("lag", itoa(lag))))
}
