package flow

import (
	"slices"

	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// These are the heights of the cards, in pixels. flow.css has the same.
const (
	gap = 4
	// edge is a box's border and padding, at its top or its bottom.
	edge       = 4
	headHeight = 24
	lineHeight = 16

	sendHeight   = 104
	memberHeight = 68
	briefHeight  = 24
	// outputsHeight is the line that a member has more if it writes.
	outputsHeight = 20
)

// wireWidth is in a wire's own coordinates. The stylesheet may stretch it.
const wireWidth = 48

// entrance is level with a lane's records.
func (l *lane) entrance() int {
	if l.low {
		return l.top + lowLaneHeight/2 - 2
	}
	return l.top + laneEdges + stripHeight/2
}

// exit is level with the name of the member on one of the lane's rails.
func (l *lane) exit(rail int) int {
	if l.low {
		return l.top + lowLaneHeight/2
	}
	const aboveFoot = 10
	y := l.top + laneEdges + stripHeight - aboveFoot
	for _, r := range l.rails[:rail+1] {
		y += r.height()
	}
	return y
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
	course := "M0 " + left + "C" + middle + " " + left + " " + middle + " " + right + " " +
		text.Int(wireWidth) + " " + right
	if w.loose {
		course = "M0 " + left + "q12 0 14 12a3 3 0 1 0 .1 0"
	}
	d := h.Set("d", course)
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
	// The drawing overflows this box, whose height only fixes the scale.
	n := h.El("svg.wires", h.Key(key), h.Set("viewBox", "0 0 "+text.Int(wireWidth)+" 100"),
		h.Set("preserveAspectRatio", "none"), panel.Decorative())
	for _, drawn := range h.MemoList(memo, wires, drawWire) {
		n.Add(drawn)
	}
	return n
}

// viewWiresIn joins each producer to the partitions that it knows of.
func (s *scene) viewWiresIn(all senders) *h.Node {
	wires, top := make([]wire, 0, lanes.PerPage), 0
	if s.Controls {
		top = sendHeight + gap
	}
	runs := func(each sender) bool { return each.PID != 0 && each.Group == "" && each.Topic == s.Topics[0].Name }
	if s.Controls && !slices.ContainsFunc(all.shown, runs) { // Send starts a producer when it is first pressed
		for i := range s.sections[0].lanes {
			right := s.sections[0].lanes[i].entrance()
			wires = append(wires, wire{key: text.Int(i), left: sendHeight / 2, right: right})
		}
	}
	for i := range all.shown {
		from := &all.shown[i]
		height := from.height()
		for l := range s.allLanes {
			if l.Topic != from.Topic {
				continue
			}
			w := wire{
				key: from.Name + " " + l.place().key(), left: top + height/2, right: l.entrance(),
				faint: from.PID == 0, pulse: s.State.pulses[route{producer: from.Name, place: l.place()}].pulse,
			}
			if from.LastRule != "" && l.Partition == from.LastPartition {
				w.class = "latest"
			}
			if l.outage != "" {
				w.class = "silent"
			}
			if from.writer.Name != "" && w.class != "silent" {
				w.class, w.colour = "output", from.writer.Colour
			}
			if from.reaches(s.Cluster, l) || w.pulse.number > 0 {
				wires = append(wires, w)
			}
		}
		top += height + gap
	}
	return viewWires("in", &s.Memo.in, wires)
}

func (s *sender) height() int {
	return 2*edge + headHeight + len(s.lines)*lineHeight + len(s.buttons)*headHeight
}

// reaches reports whether a running producer knows of a partition, or an ended one sent its newest record.
func (s *sender) reaches(c *cluster.Cluster, l *lane) bool {
	if s.PID != 0 {
		return l.Partition < s.KnownPartitions || !c.IsStale(s.Producer)
	}
	newest := l.Record(l.End - 1)
	if newest != nil && newest.Marker {
		newest = l.Record(l.End - 2)
	}
	return newest != nil && newest.Producer == s.Name
}

// viewWiresOut joins each member to the partitions that it holds.
func (s *scene) viewWiresOut() *h.Node {
	wires := make([]wire, 0, lanes.PerPage)
	s.placeMembers(func(g *group, m *member, y int) { wires = s.appendWires(wires, g, m, y) })
	return viewWires("out", &s.Memo.out, wires)
}

// placeMembers gives the height of each member's card. The members without a card share one row.
func (s *scene) placeMembers(visit func(g *group, m *member, y int)) {
	top := 0
	for _, g := range s.groups {
		top += edge + headHeight + lineHeight
		rest := top + gap + lineHeight/2
		for i := range g.members {
			if m := &g.members[i]; m.shown {
				rest += gap + g.heightOf(m)
			}
		}
		for i := range g.members {
			m, y := &g.members[i], rest
			if height := g.heightOf(m); m.shown {
				y, top = top+gap+height/2, top+gap+height
			}
			visit(g, m, y)
		}
		if len(g.members) > maxMembers {
			top += gap + lineHeight
		}
		top += edge + gap
	}
}

func (g *group) heightOf(m *member) int {
	switch {
	case g.brief:
		return briefHeight
	case m.self != nil && m.self.Handler.Output+m.self.Handler.DeadLetterTopic != "":
		return memberHeight + outputsHeight
	}
	return memberHeight
}

// appendWires adds the wires of a member whose card is at a height.
func (s *scene) appendWires(wires []wire, g *group, m *member, y int) []wire {
	for l := range s.allLanes {
		w := wire{right: y, colour: m.badge.Colour, class: wireClass(m), loose: slices.Contains(m.gaveUp, l.place())}
		index := slices.IndexFunc(l.rails, func(r rail) bool { return r.group == g })
		if index < 0 || !w.loose && !slices.Contains(m.holds, l.place()) {
			continue
		}
		if w.loose {
			w.class = "loose"
		} else if w.class == "held" {
			w.pulse = s.State.pulses[route{group: g.ID, member: m.Name, place: l.place()}].pulse
		}
		w.key, w.left = g.ID+" "+m.key+" "+l.place().key()+" "+string(w.class), l.exit(index)
		wires = append(wires, w)
	}
	return wires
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
