package ui

import (
	"slices"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// lastView holds the nodes of the last view that the next may well need again. A
// reused node is neither built nor compared. The tests' driver checks every view
// against one that reuses nothing.
type lastView struct {
	basis  viewBasis
	header drawn[headerLook]
	lab    drawn[labLook]
	lanes  [lanesPerPage]drawnLane
	tab    string
	rows   []drawnRow
}

// viewBasis is what any node may depend on, besides the session's script.
type viewBasis struct {
	playground *engine.Playground
	lang       string
}

func (m *Model) reusable() *lastView {
	if basis := (viewBasis{m.playground, m.lang}); m.lastView.basis != basis {
		m.lastView = lastView{basis: basis}
	}
	return &m.lastView
}

// drawn is a node, with all else that it was drawn from.
type drawn[Look comparable] struct {
	look Look
	node *h.Node
}

// as draws the node again only if its look has changed.
func (d *drawn[Look]) as(look Look, draw func() *h.Node) *h.Node {
	if d.node == nil || d.look != look {
		d.look, d.node = look, draw()
	}
	return d.node
}

// headerLook counts messages, since only they and the end of a replay change the header.
type headerLook struct {
	updates, skipped    int
	notice, scriptState string
}

type labLook struct {
	place
	busy, offersBack bool
}

type drawnLane struct {
	drawn[laneLook]
	records []drawn[recordLook]
}

type laneLook struct {
	engine.Partition
	first, selected spot
	last            int64
	controls        bool
	notedGroup      string
	rails           [maxRails]railLook
}

type railLook struct {
	engine.Place
	group, colour, owner string
}

type recordLook struct {
	at spot
	// The producer and the time tell a record from one of an earlier topic of that name.
	producer, faults            string
	unixMilli                   int64
	first, kin, opens, selected bool
}

type drawnRow struct {
	engine.Row
	node *h.Node
}

func (d *drawnRow) shows(row *engine.Row) bool {
	return d.Number == row.Number && d.Stream == row.Stream && d.Text == row.Text && d.Prompt == row.Prompt &&
		(row.Stream != engine.Notes || d.Note.ID == row.Note.ID && slices.Equal(d.Note.Args, row.Note.Args))
}
