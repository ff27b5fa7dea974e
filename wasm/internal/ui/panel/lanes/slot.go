package lanes

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

type slotKind int

const (
	recordSlot slotKind = iota
	markerSlot
	deletedSlot
	compactedSlot
	// foldSlot stands for the offsets that are left out between two slots.
	foldSlot
	// endSlot is where the next record will go.
	endSlot
)

// slotProps is all that one slot shows. A record is identified by its content, because an offset may come to
// hold another record.
type slotProps struct {
	span
	text.Lang
	kind slotKind
	// ref is what a click selects.
	ref      cluster.RecordRef
	selected bool
	// tabStop is true of the one slot of a lane that the Tab key reaches. The arrow keys lead on from there.
	tabStop bool
	// unsafe counts the records that the end stands for: those at or above the high watermark.
	unsafe int64
	// stable is the last stable offset if that is in this slot and holds readers back, or else NoOffset.
	stable int64
	stamp  panel.Stamp

	// The rest is for a record. Its key and value are clipped for the tooltip.
	key, value, shortValue panel.Data
	keyClass               h.Class
	producer, faults       string
	// mishap is what is wrong with it for every group, and states is what share groups have done with it.
	mishap, states        string
	opensSegment, sameKey bool
	// worker is the member that has it in hand, if any.
	worker panel.Badge
}

func slotOf(p *Props, log cluster.Log, c cell, crowded bool) slotProps {
	s := slotProps{span: c.span, Lang: p.Lang, ref: log.Ref(c.from), stable: engine.NoOffset}
	if log.IsUnstable() && c.holds(log.Stable) {
		s.stable = log.Stable
	}
	switch r := c.record; {
	case r != nil && r.Marker:
		s.kind, s.stamp = markerSlot, panel.StampOf(r)
	case r != nil:
		s.stamp = panel.StampOf(r)
		s.key, s.value = panel.DataOf(r.Key, text.TooltipRunes), panel.DataOf(r.Value, text.TooltipRunes)
		s.shortValue, s.keyClass = panel.ShortValue(r), panel.KeyClass(r.Key)
		if rest, ok := panel.CutName(r.Value, r.Key); ok && crowded { // beside the offset, an ellipsis costs letters
			s.shortValue = panel.DataOf(rest, text.LabelRunes)
		}
		s.producer, s.opensSegment, s.sameKey = r.Producer, r.OpensSegment, panel.SameKey(p.LitKey, r.Key)
	case c.folded:
		s.kind = foldSlot
	case c.from >= log.End:
		s.kind, s.unsafe = endSlot, p.Cluster.CountUnsafe(log)
	case c.from < log.Start:
		s.kind, s.ref = deletedSlot, log.Ref(c.to-1) // the inspector then explains the latest deletion
	default:
		s.kind = compactedSlot
	}
	s.selected = s.ref == p.Selected
	return s
}

func drawSlot(s slotProps) *h.Node {
	var tooltip string
	var content h.Parts
	offset := text.Int(s.from)
	var stable *h.Node
	if s.stable != engine.NoOffset {
		stable = panel.StableLine(s.Lang, s.stable)
	}
	switch s.kind {
	case markerSlot:
		tooltip, content = s.stamp.Describe(s.Lang, s.from, ""), s.stamp.MarkerFace(s.Lang, s.from)
	case recordSlot:
		tooltip, content = recordContent(&s)
	case deletedSlot:
		tooltip, content = gapContent(s.span, s.T("gap.deleted"))
	case compactedSlot:
		tooltip, content = gapContent(s.span, s.T("gap.compacted"))
	case foldSlot:
		count := text.Int(s.to - s.from)
		return panel.Button(Reveal, "+"+count, h.Class("slot between"), panel.Arg(s.ref.String()),
			panel.Title(s.T("lane.fold", count)), panel.Label("+"+count+" "+s.T("lane.fold", count)), stable)
	case endSlot:
		tooltip, content = s.T("next.offset", offset), h.Parts{h.Class("next"), h.El("i", h.Text(offset))}
		if s.unsafe > 0 {
			tooltip = s.T("unsafe.count", text.Int(s.unsafe), offset)
			content = h.Parts{h.Class("next unsafe"), h.El("b", h.Text("+"+text.Int(s.unsafe)+" ")), h.Text(s.T("unsafe"))}
		}
	}
	return inspector.Selector(s.ref, s.selected, h.Class("slot"), h.Key(offset), h.Set("data-offset", offset),
		h.If(!s.tabStop, h.Set("tabindex", "-1")), panel.Title(tooltip), content, stable)
}

func recordContent(s *slotProps) (tooltip string, content h.Parts) {
	offset := text.Int(s.from)
	tooltip = s.stamp.Describe(s.Lang, s.from, s.T("record", offset, s.key.Text, s.value.Text)) + s.faults + s.states
	if s.opensSegment {
		tooltip += " · " + s.T("segment")
	}
	if s.worker.Name != "" {
		tooltip += " · " + s.T("flow.working", s.worker.Name)
	}
	// A key loses its start if it must be cut, since keys mostly differ at their ends.
	return tooltip, h.Parts{
		h.Class("record"), s.keyClass, h.Set("data-by", s.producer),
		h.If(s.opensSegment, h.Class("opens")), h.If(s.faults != "", h.Class("faulty")), h.If(s.sameKey, h.Class("kin")),
		h.If(s.worker.Name != "", h.Class("in-hand")), s.worker.Colour,
		h.El("b.tail", s.key.View("bdi")), h.El("i", h.Text(offset)), s.shortValue.View("span"),
		s.stamp.Class(), s.stamp.Tag(s.Lang), h.If(s.mishap != "", h.El("small.mishap", h.Text(" "+s.mishap))),
		h.If(s.states != "", h.El("small.spoken", h.Text(s.states))),
	}
}

func gapContent(gap span, cause string) (tooltip string, content h.Parts) {
	offsets := text.Int(gap.from)
	if gap.to > gap.from+1 {
		offsets += "–" + text.Int(gap.to-1)
	}
	return offsets + " · " + cause, h.Parts{h.Class("gap"), h.El("i", h.Text(offsets)), h.El("span", h.Text(cause))}
}
