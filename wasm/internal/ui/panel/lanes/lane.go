package lanes

import (
	"slices"

	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// rowCharacters is about what fits across a record. Past it, the offset gives way to the key.
const rowCharacters = 9

type laneMemo struct {
	lane  h.Slot[laneProps]
	slots []h.Slot[slotProps]
}

// laneProps is all that one lane shows. It has arrays in place of slices, so that it can be compared.
type laneProps struct {
	text.Lang
	topic             string
	partition, leader int
	end               int64
	// outage says why the partition cannot be reached, or is "".
	outage string
	// cells and slots have count entries each. The last slot is nil unless it is the log's end.
	count int
	cells [maxSlots]span
	slots [maxSlots]*h.Node
	// crowded is true if some key leaves no room for its offset.
	crowded bool
	// wide is true if the slots are wider than usual, and folded if one of them is a fold.
	wide, folded bool
	// draggable is true if the reader may drag the groups' markers.
	draggable bool
	railCount int
	rails     [panel.MaxGroups]rail
}

func (l *laneProps) first() span { return l.cells[0] }

func (l *laneProps) last() span { return l.cells[l.count-1] }

// arg refers to one of the lane's offsets.
func (l *laneProps) arg(offset int64) h.Part {
	return panel.Arg(cluster.RecordRef{Topic: l.topic, Partition: l.partition, Offset: offset}.String())
}

// viewLane reads a lane's props from the cluster, and draws only what has changed since the last view.
func viewLane(p *Props, log cluster.Log, cells []cell, rails []rail, wide bool) *h.Node {
	l := laneProps{
		Lang: p.Lang, topic: log.Topic, partition: log.Partition, leader: log.Leader, end: log.End,
		count: len(cells), draggable: p.Controls, railCount: len(rails), wide: wide, outage: panel.Outage(p.Context, log),
	}
	for i := range rails {
		l.rails[i] = rails[i]
		l.rails[i].markFaults(p, log, cells)
	}
	slots, mishaps := make([]slotProps, 0, len(cells)), log.Mishaps()
	l.crowded = slices.ContainsFunc(cells, func(c cell) bool {
		return c.record != nil && len(c.record.Key)+len(text.Int(c.from)) > rowCharacters
	})
	for i, c := range cells {
		l.cells[i], l.folded = c.span, l.folded || c.folded
		if i < len(cells)-1 || c.from == log.End {
			slot := slotOf(p, log, c, l.crowded)
			slot.tabStop, slot.faults = i == 0, l.faultsAt(i)
			slot.worker, slot.mishap = l.workerAt(c), panel.MishapAt(p.Lang, mishaps, c.from)
			slots = append(slots, slot)
		}
	}
	for i := range rails {
		if rails[i].shared != nil {
			l.rails[i].drawStates(p, &p.Groups.Shown()[i], cells, slots)
		}
	}
	memo := &p.Memo[log.Partition%PerPage]
	copy(l.slots[:], h.MemoList(&memo.slots, slots, drawSlot))
	return h.Memo(&memo.lane, l, drawLane)
}

// workerAt returns the badge of a member that has a cell's record in hand, or the zero Badge.
func (l *laneProps) workerAt(c cell) (worker panel.Badge) {
	for i := range l.railCount {
		if r := &l.rails[i]; r.inHand && r.next == c.from && c.record != nil {
			worker = r.owner
		}
	}
	return worker
}

// faultsAt lists what went wrong with a cell's record in each group, for its tooltip.
func (l *laneProps) faultsAt(cell int) (list string) {
	for i := range l.railCount {
		if r := &l.rails[i]; r.faults[cell] != (panel.Fault{}) {
			list += " · " + text.Label(r.group.ID) + ": " + r.faults[cell].In(l.Lang)
		}
	}
	return list
}

func drawLane(l laneProps) *h.Node {
	var rails, figures h.Parts
	for i := range l.railCount {
		rails, figures = append(rails, viewRail(&l, &l.rails[i])), append(figures, viewCommitted(&l, &l.rails[i]))
	}
	partition, end := text.Int(l.partition), text.Int(l.end)
	where := h.El("small", h.Text(l.T("broker", text.Int(l.leader))))
	if l.outage != "" {
		where = h.El("em.outage", h.Text(l.outage))
	}
	return h.El("tr", h.Key(l.topic+"-"+partition), h.Set("data-lane", l.topic+" "+partition), h.Set("data-end", end),
		h.El("th.name", h.Set("scope", "row"), h.Text(text.Partition(l.partition)), where),
		h.El("td.log", viewSlots(&l), rails),
		h.El("td.figure.end", h.El("span.label", h.Text(l.T("end"))), h.El("span.offset", h.Text(end))),
		figures)
}

// viewSlots draws the slots, with buttons to the parts of the log that lie before and after them.
func viewSlots(l *laneProps) (parts h.Parts) {
	partition := panel.Arg(text.Int(l.partition))
	slots := make(h.Parts, 0, l.count+1)
	for _, slot := range l.slots[:l.count] {
		slots = append(slots, slot)
	}
	later := l.end - l.last().from
	if later > 0 {
		slots = append(slots, h.El("div.slot.onward",
			panel.Button(Later, l.T("later", text.Int(later)), h.Class("later"), partition),
			panel.IconButton(Reveal, "»", l.T("lane.end"), l.arg(l.end))))
	}
	if first := l.first().from; first > 0 {
		earlier := panel.IconButton(Earlier, "‹", l.T("lane.earlier"), h.Class("earlier"), partition)
		if l.folded { // Earlier counts from the log's end
			earlier = panel.IconButton(Reveal, "‹", l.T("lane.earlier"), h.Class("earlier"), l.arg(first-1))
		}
		parts = h.Parts{
			earlier, h.If(later > 0, panel.IconButton(Reveal, "«", l.T("lane.start"), h.Class("earliest"), l.arg(0))),
		}
	}
	// With another key, the browser counts again how many slots fit.
	return append(parts, h.El("div.cells", h.If(l.wide, h.Key("wide")), h.If(l.crowded, h.Class("crowded")),
		h.Set("data-slots", ""), slots))
}
