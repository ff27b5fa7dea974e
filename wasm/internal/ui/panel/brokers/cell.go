package brokers

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// label is what a cell shows of a record. The zero label is of an offset whose record has been removed.
type label struct {
	key, value string
	keyClass   h.Class
	sameKey    bool
	stamp      panel.Stamp
}

func labelOf(r *engine.Record, litKey []byte) label {
	return label{
		key: text.Literal(r.Key, text.LabelRunes), value: text.Literal(r.Value, text.LabelRunes),
		keyClass: panel.KeyClass(r.Key), sameKey: panel.SameKey(litKey, r.Key), stamp: panel.StampOf(r),
	}
}

// cellProps is all that one cell of a row shows. It has the record's content, because an offset may come to hold
// another record.
type cellProps struct {
	// place is the cell's first offset in every row of the partition. It comes first, to end a comparison early.
	place int64
	text.Lang
	label
	// ref is what a click selects, and count is how many offsets the replica has here.
	ref   cluster.RecordRef
	count int64
	// missing is true if it has none, but should.
	missing           bool
	safety            cluster.Safety
	selected, tabStop bool
	offline           bool
}

func (part *partition) cellOf(p *Props, r *engine.Replica, at piece, record label) cellProps {
	from, to := max(at.from, r.Start), min(at.to, r.End)
	if from >= to {
		return cellProps{place: at.from, missing: at.from >= r.End && at.from < max(part.leader.End, part.HighWatermark)}
	}
	c := cellProps{
		Lang: p.Lang, label: record, place: at.from, count: to - from, safety: cluster.SafetyIn(part.Replication, r, from),
		ref: cluster.RecordRef{Topic: p.Topic.Name, Partition: part.number, Offset: to - 1, Broker: r.Broker},
	}
	c.selected, c.offline = c.ref == p.Selected, part.Leader == 0
	return c
}

func drawCell(c cellProps) *h.Node {
	key := h.Key(text.Int(c.place))
	if c.count == 0 {
		return h.El("i.copy", key, h.If(c.missing, h.Class("missing")))
	}
	offset := text.Int(c.ref.Offset)
	class, shown := c.stamp.Class(), shortOffset(offset)
	tooltip := c.stamp.Describe(c.Lang, c.ref.Offset, c.T("record", offset, c.key, c.value))
	switch {
	case c.count > 1:
		class, shown = "folded", "+"+shortCount(c.count)
		tooltip = c.T("flow.fold", text.Int(c.count), text.Int(c.ref.Offset+1-c.count)+"–"+offset)
	case c.label == label{}:
		class, tooltip = "folded", offset
	}
	var safety h.Class
	switch {
	case c.safety == cluster.Unsafe:
		safety, tooltip = "unsafe", tooltip+" · "+c.T("legend.unsafe")
	case c.safety == cluster.Diverged && c.offline:
		safety, tooltip = "diverged in-doubt", tooltip+" · "+c.T("inspector.in-doubt")
	case c.safety == cluster.Diverged:
		safety, tooltip = "diverged", tooltip+" · "+c.T("legend.diverged")
	}
	var outcome *h.Node
	if c.stamp != (panel.Stamp{}) {
		outcome = panel.Spoken(" " + c.stamp.Describe(c.Lang, c.ref.Offset, ""))
	}
	return inspector.Selector(c.ref, c.selected, h.Class("copy"), key, class, safety, c.keyClass,
		h.If(c.sameKey, h.Class("kin")), h.If(!c.tabStop, h.Set("tabindex", "-1")), panel.Title(tooltip),
		h.Text(shown), outcome)
}

// A cell has room for four characters.

func shortOffset(offset string) string {
	if len(offset) > 4 {
		return "…" + offset[len(offset)-3:]
	}
	return offset
}

func shortCount(n int64) string {
	switch {
	case n < 1000:
		return text.Int(n)
	case n < 1_000_000:
		return text.Int(n/1000) + "k"
	}
	return panel.ShortCount(n)
}
