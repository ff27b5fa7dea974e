package flow

import (
	"slices"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file draws the producers and the groups around another panel's column.

// Centre stands in place of the lanes.
type Centre struct {
	Column *h.Node
	// Ports are where wires meet it.
	Ports []Port
	// Crowded is true if it wraps in a narrow picture, which then has no wires.
	Crowded bool
}

// Port is a replica that takes itself for the leader of one of the first topic's partitions.
type Port struct {
	Partition int
	// Top is in pixels from the foot of the column's head.
	Top int
	// Down is true if its broker does not answer, and Deposed if the controller has taken the lead away from it.
	Down, Deposed bool
}

// ViewAround is View with another centre. Each producer counts what has become of its records, and each member has
// one line.
func ViewAround(p Props, centre Centre) *h.Node {
	s := sceneOf(&p)
	s.centre = &centre
	for _, g := range s.groups {
		g.brief = true
	}
	senders := s.senders()
	return s.viewFrame("around", h.Class("around"), h.If(centre.Crowded, h.Class("wraps")),
		s.viewProducers(senders), s.viewWiresToPorts(senders), centre.Column, s.viewWiresFromPorts(), s.viewGroups())
}

// wire has its key and its look, but no heights.
func (p Port) wire(client string) wire {
	w := wire{key: client + " " + text.Int(p.Partition)}
	switch {
	case p.Deposed:
		w.key, w.class = w.key+" "+text.Int(p.Top), "lost"
	case p.Down:
		w.class = "silent"
	}
	return w
}

func (s *scene) viewWiresToPorts(all senders) *h.Node {
	var wires []wire
	join := func(name string, y int, faint bool) {
		for _, port := range s.centre.Ports {
			w := port.wire(name)
			w.left, w.right, w.faint = y, port.Top, faint
			if w.class == "" {
				w.pulse = s.State.pulses[route{producer: name, place: place{s.Topics[0].Name, port.Partition}}].pulse
			}
			wires = append(wires, w)
		}
	}
	top := 0
	if s.Controls {
		top = sendHeight + gap
	}
	if s.Controls && !slices.ContainsFunc(all.shown, func(each sender) bool { return each.PID != 0 }) {
		join("send", sendHeight/2, false)
	}
	for i := range all.shown {
		from := &all.shown[i]
		if from.PID != 0 || !s.Controls {
			join(from.Name, top+from.height()/2, from.PID == 0)
		}
		top += from.height() + gap
	}
	return viewWires("in", &s.Memo.in, wires)
}

func (s *scene) viewWiresFromPorts() *h.Node {
	var wires []wire
	s.placeMembers(func(g *group, m *member, y int) {
		for _, port := range s.centre.Ports {
			at := place{s.Topics[0].Name, port.Partition}
			if port.Deposed || !slices.Contains(m.holds, at) {
				continue
			}
			w := port.wire(g.ID + " " + m.key)
			w.left, w.right, w.colour = port.Top, y, m.badge.Colour
			if w.class == "" {
				w.class = wireClass(m)
			}
			if w.class == "held" {
				w.pulse = s.State.pulses[route{group: g.ID, member: m.Name, place: at}].pulse
			}
			wires = append(wires, w)
		}
	})
	return viewWires("out", &s.Memo.out, wires)
}

// viewTally is a line of a producer's card.
func viewTally(lang text.Lang, t panel.Tally) *h.Node {
	return h.El("p.fact.tally", h.If(t.Bad && t.Count > 0, h.Class("bad")), h.If(t.Count > 0, h.Class("some")),
		panel.Title(lang.T(t.Help)),
		h.El("span.clipped", h.Text(lang.T(t.Label)+" ")), h.El("b", h.Text(text.Int(t.Count)+" ")))
}
