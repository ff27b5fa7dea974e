// Package brokers draws a topic by broker: each one's replicas, and the buttons that break and mend it.
// Package flow puts the producers and the groups around that, so the boxes have heights that brokers.css agrees on.
package brokers

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/flow"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// These are in pixels, and brokers.css has the same.
const (
	boxGap = 4
	// boxTop is a box's border, padding and head. boxFoot is its padding and border.
	boxTop, boxFoot   = 30, 4
	rowHeight, lowRow = 24, 20
)

// mostRows keeps three boxes within a laptop's screen. More replicas than that stand in columns.
const mostRows = 4

// A row's width is counted in cells.
const (
	minCells, maxCells = 3, 16
	// initialCells holds until the browser has said how wide a row is. A narrower row squeezes them.
	initialCells = 7
)

// State is the width of a replica's row.
type State struct{ measuredCells int }

// Resize takes the number of cells that fit in a row.
func (s *State) Resize(cells int) { s.measuredCells = min(max(cells, minCells), maxCells) }

func (s *State) width() int {
	if s.measuredCells == 0 {
		return initialCells
	}
	return s.measuredCells
}

// Props is what the panel shows.
type Props struct {
	panel.Context
	Topic    flow.Shown
	Selected cluster.RecordRef
	// LitKey highlights the records that have it. It may be nil.
	LitKey []byte
	Form   form.State
	// HideCauses keeps the audit's findings back.
	HideCauses bool
	// Measures is true if the browser is to report the width of these rows.
	Measures bool
	State    *State
	Memo     *Memo
}

// Memo holds the nodes that the next view may use again.
type Memo struct {
	boxes   []boxMemo
	network h.Slot[networkProps]
	legend  h.Slot[text.Lang]
}

type boxMemo struct {
	head h.Slot[headProps]
	menu h.Slot[menuProps]
	rows [lanes.PerPage]rowMemo
}

// Centre draws the brokers, for flow.ViewAround.
func Centre(p Props) (centre flow.Centre) {
	all, brokers := p.Cluster.Replication(p.Topic.Name), p.Cluster.Brokers()
	shown := make([]partition, p.Topic.EndLane-p.Topic.FirstLane)
	held, most := map[int]int{}, 0
	for i := range shown {
		shown[i] = partitionOf(&p, p.Topic.FirstLane+i, &all[p.Topic.FirstLane+i])
		for _, replica := range shown[i].Replicas {
			held[replica.Broker]++
			most = max(most, held[replica.Broker])
		}
	}
	if len(p.Memo.boxes) != len(brokers) {
		p.Memo.boxes = make([]boxMemo, len(brokers))
	}
	g, list := gridFor(most), h.El("ul")
	for i, b := range brokers {
		list.Add(g.viewBox(&p, b, shown, &p.Memo.boxes[i]))
	}
	head := h.El("div.column-head", h.El("span.column-name", panel.Decorative(), h.Text(p.T("view.brokers"))),
		h.Memo(&p.Memo.legend, p.Lang, drawLegend),
		h.If(p.Controls, h.Memo(&p.Memo.network, networkOf(&p), drawNetwork)))
	column := h.El("div.column.brokers", panel.Role("group"), panel.Label(p.T("view.brokers")),
		h.Class("by"+text.Int(g.columns)), h.If(g.rowHeight == lowRow, h.Class("dense")), head, list,
		viewTransactionLegend(&p))
	return flow.Centre{Column: column, Ports: g.ports, Crowded: g.columns > 2}
}

// Alone draws the brokers with nothing around them, for a widget that has the flow too.
func Alone(p Props) *h.Node {
	return h.El("div.flow.brokers-alone", h.Key("brokers"), Centre(p).Column, Status(p))
}

// grid places the boxes from the top down.
type grid struct {
	columns, rowHeight int
	top                int
	ports              []flow.Port
	// measured is true once a row has been chosen for the browser to measure.
	measured bool
}

// gridFor takes the most replicas that a broker has in view.
func gridFor(replicas int) *grid {
	g := &grid{columns: max((replicas+mostRows-1)/mostRows, 1), rowHeight: rowHeight}
	if replicas > g.columns*(mostRows-1) {
		g.rowHeight = lowRow
	}
	return g
}

func (g *grid) viewBox(p *Props, b engine.Broker, shown []partition, memo *boxMemo) *h.Node {
	list, count, hasTabStop, firstPort := h.El("ul.replicas"), 0, false, len(g.ports)
	for i := range shown {
		replica, ok := cluster.ReplicaOn(shown[i].Replication, b.ID)
		if !ok {
			continue
		}
		row := shown[i].rowOf(p, replica, &memo.rows[i], !hasTabStop)
		row.measured = p.Measures && !g.measured
		g.measured, hasTabStop = true, hasTabStop || replica.End > replica.Start
		list.Add(h.Memo(&memo.rows[i].whole, row, drawRow))
		if row.role == leads || row.role == deposed {
			y := g.top + boxTop + count*g.rowHeight + g.rowHeight/2
			g.ports = append(g.ports, flow.Port{
				Partition: shown[i].number, Top: y, Down: isSilent(b), Deposed: row.role == deposed,
			})
		}
		count++
	}
	if count == 0 {
		list.Add(h.El("li.replica.dim", h.Text(p.T("broker.no-replica"))))
	}
	rows := (max(count, 1) + g.columns - 1) / g.columns
	height := boxTop + rows*g.rowHeight + boxFoot
	for i := firstPort; i < len(g.ports) && g.columns > 1; i++ { // a wire cannot point at one replica of a row
		g.ports[i].Top = g.top + height/2
	}
	g.top += height + boxGap
	name := text.Int(b.ID)
	return h.El("li.broker", h.Key(name), panel.Name(boxName(name)), h.Set("tabindex", "-1"), classOf(b),
		h.Memo(&memo.head, headOf(p, b), drawHead), list,
		h.If(p.Controls && !cluster.IsDown(b), h.Memo(&memo.menu, menuProps{p.Lang, name, b.Isolated}, drawMenu)))
}

func boxName(broker string) string { return "broker-" + broker }

// isSilent reports whether a broker answers nobody. One that is stopping still does.
func isSilent(b engine.Broker) bool { return cluster.IsDown(b) && b.State != engine.BrokerStopping }

func classOf(b engine.Broker) h.Class {
	switch {
	case b.State == engine.BrokerCrashed, b.State == engine.BrokerPoweredOff, b.State == engine.BrokerFrozen:
		return "down"
	case b.State == engine.BrokerStopped:
		return "stopped"
	case cluster.IsAiling(b):
		return "unwell"
	}
	return ""
}

// drawLegend names the marks of a row. Screen readers get each row's words instead.
func drawLegend(lang text.Lang) *h.Node {
	item := func(class h.Class, meaning, help text.ID) *h.Node {
		return h.El("span", panel.Title(lang.T(help)), h.El("i", class), h.Text(lang.T(meaning)))
	}
	return h.El("p.marks", panel.Decorative(), item("watermark", "legend.watermark", "legend.watermark.help"),
		item("unsafe", "legend.unsafe", "legend.unsafe.help"), item("diverged", "legend.diverged", "legend.diverged.help"))
}

// viewTransactionLegend goes under the boxes, since their cells have no room for words. It is nil without transactions.
func viewTransactionLegend(p *Props) *h.Node {
	if !p.Topic.HasTransactions() {
		return nil
	}
	item := func(class h.Class, meaning text.ID) *h.Node { return h.El("span", class, h.Text(p.T(meaning))) }
	return h.El("p.stretches", panel.Decorative(), item("open", "outcome.open"), item("ticked", "outcome.committed"),
		item("struck", "outcome.aborted"), item("marker", "marker.legend"), panel.StableLegend(p.Lang))
}
