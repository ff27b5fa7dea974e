package flow

import (
	"slices"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// These heights are in pixels, and flow.css has the same. A browser test checks that the wires meet their boxes.
const (
	gap = 4
	// edge is a box's border and padding, at its top or its bottom.
	edge       = 4
	headHeight = 24
	lineHeight = 16

	stripHeight = 35
	railHeight  = 25

	sendHeight   = 104
	memberHeight = 68
	// wireWidth is in a wire's own coordinates. The stylesheet may stretch it.
	wireWidth = 48
)

// tangleFrom is the count of rails from which only the chosen group's wires are drawn in full strength.
const tangleFrom = 19

// rows places the lanes.
type rows struct{ count, rails int }

func rowsOf(p *Props, groups int) rows {
	// A lane keeps room for one rail, so that nothing moves when the first group comes.
	return rows{count: p.EndLane - p.FirstLane, rails: max(groups, 1)}
}

func (r rows) isTangled() bool { return r.count*r.rails >= tangleFrom }

func (r rows) top(row int) int { return row * (2*edge + stripHeight + r.rails*railHeight + gap) }

// entrance is level with a lane's records.
func (r rows) entrance(row int) int { return r.top(row) + edge + stripHeight/2 + 2 }

// exit is level with the name of the member on a rail.
func (r rows) exit(row, rail int) int {
	return r.top(row) + edge + stripHeight + (rail+1)*railHeight - lineHeight/2
}

// wire runs from the left edge of its column to the right, between two heights.
type wire struct {
	key         string
	left, right int
	colour      h.Class
	class       h.Class
	faint       bool
	// loose is true of a wire that has been let go of. It hangs from its lane.
	loose bool
	pulse pulse
}

func drawWire(w wire) *h.Node {
	left, right, middle := text.Int(w.left), text.Int(w.right), text.Int(wireWidth/2)
	d := h.Set("d", "M0 "+left+"C"+middle+" "+left+" "+middle+" "+right+" "+text.Int(wireWidth)+" "+right)
	if w.loose {
		d.Value = "M0 " + left + "q12 0 14 12a3 3 0 1 0 .1 0"
	}
	n := h.El("svg.wire", h.Key(w.key), w.colour, w.class, h.If(w.faint, h.Class("faint")),
		h.El("path.course", d, h.If(w.class == "held", h.Set("pathLength", "100"))))
	// A new key makes a new element, whose animation plays once. So nothing moves on after the last frame.
	switch key := h.Key(text.Int(w.pulse.number)); {
	case w.pulse.number == 0:
	case w.pulse.many:
		n.Add(h.El("path.many", key, d))
	default:
		n.Add(h.El("path.one", key, w.pulse.keyClass, d, h.Set("pathLength", "100")))
	}
	return n
}

func viewWires(key string, memo *[]h.Slot[wire], wires []wire) *h.Node {
	// The drawing overflows this box, whose height of one pixel only fixes the scale.
	n := h.El("svg.wires", h.Key(key), h.Set("viewBox", "0 0 "+text.Int(wireWidth)+" 1"),
		h.Set("preserveAspectRatio", "none"), panel.Decorative())
	for _, drawn := range h.MemoList(memo, wires, drawWire) {
		n.Add(drawn)
	}
	return n
}

// viewWiresIn joins each producer to the partitions that it knows of.
func viewWiresIn(p *Props, rows rows, all senders) *h.Node {
	var wires []wire
	top := 0
	if p.Controls {
		top = sendHeight + gap
	}
	if p.Controls && !slices.ContainsFunc(all.shown, func(s sender) bool { return s.PID != 0 }) {
		for row := range rows.count { // Send starts a producer when it is first pressed
			wires = append(wires, wire{key: text.Int(row), left: sendHeight / 2, right: rows.entrance(row), faint: true})
		}
	}
	for i := range all.shown {
		s := &all.shown[i]
		height := 2*edge + headHeight + len(s.lines)*lineHeight
		if s.buttons != nil {
			height += headHeight
		}
		for row := range rows.count {
			partition := p.FirstLane + row
			w := wire{
				key: s.Name + " " + text.Int(partition), left: top + height/2, right: rows.entrance(row),
				faint: s.PID == 0, pulse: p.State.pulses[route{producer: s.Name, partition: partition}].pulse,
			}
			if s.LastRule != "" && partition == s.LastPartition {
				w.class = "latest"
			}
			if s.reaches(p, partition) || w.pulse.number > 0 {
				wires = append(wires, w)
			}
		}
		top += height + gap
	}
	return viewWires("in", &p.Memo.in, wires)
}

// reaches reports whether a running producer knows of a partition, or an ended one sent its newest record.
func (s *sender) reaches(p *Props, partition int) bool {
	if s.PID != 0 {
		return partition < s.KnownPartitions || !p.Cluster.IsStale(s.Producer)
	}
	log, _ := p.Cluster.Log(p.Topic.Name, partition) // the topic has this partition
	newest := log.Record(log.End - 1)
	return newest != nil && newest.Producer == s.Name
}

// viewWiresOut joins each member to the partitions that it holds. The members without a card share one row.
func viewWiresOut(p *Props, rows rows, groups []group) *h.Node {
	var wires []wire
	top := 0
	for rail := range groups {
		g := &groups[rail]
		faint := rows.isTangled() && !g.chosen
		top += edge + headHeight + lineHeight
		rest := top + maxMembers*(gap+memberHeight) + gap + lineHeight/2
		for i := range g.members {
			m, y := &g.members[i], rest
			if m.shown {
				y, top = top+gap+memberHeight/2, top+gap+memberHeight
			}
			add := func(partitions []int, class h.Class) {
				for _, partition := range partitions {
					if partition < p.FirstLane || partition >= p.EndLane {
						continue
					}
					w := wire{
						key: g.ID + " " + m.key + " " + text.Int(partition) + " " + string(class), class: class,
						left: rows.exit(partition-p.FirstLane, rail), right: y, colour: m.badge.Colour, faint: faint,
						loose: class == "loose",
					}
					if class == "held" {
						w.pulse = p.State.pulses[route{group: g.ID, member: m.Name, partition: partition}].pulse
					}
					wires = append(wires, w)
				}
			}
			add(m.holds, wireClass(m))
			add(m.gaveUp, "loose")
		}
		if len(g.members) > maxMembers {
			top += gap + lineHeight
		}
		top += edge + gap
	}
	return viewWires("out", &p.Memo.out, wires)
}

func wireClass(m *member) h.Class {
	switch {
	case m.isDropped():
		return "lost"
	case m.isSilent():
		return "silent"
	}
	return "held"
}
