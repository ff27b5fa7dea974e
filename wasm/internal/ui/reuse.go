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
	// of is all that every node depends on.
	of      viewBasis
	tab     string
	rows    []drawnRow
	records [lanesPerPage][]drawnRecord
}

type viewBasis struct {
	playground *engine.Playground
	lang       string
}

func (m *Model) reusable() *lastView {
	if basis := (viewBasis{m.playground, m.lang}); m.lastView.of != basis {
		m.lastView = lastView{of: basis}
	}
	return &m.lastView
}

type drawnRow struct {
	engine.Row
	node *h.Node
}

func (d *drawnRow) shows(row *engine.Row) bool {
	return d.Number == row.Number && d.Stream == row.Stream && d.Text == row.Text && d.Prompt == row.Prompt &&
		(row.Stream != engine.Notes || d.Note.ID == row.Note.ID && slices.Equal(d.Note.Args, row.Note.Args))
}

// drawnRecord is a record's cell, with all that it was drawn from.
type drawnRecord struct {
	look recordLook
	node *h.Node
}

type recordLook struct {
	at spot
	// The producer and the time tell a record from one of an earlier topic of that name.
	producer, faults             string
	unixMilli                    int64
	first, kin, opens, selection bool
}

func nodeFor(drawn []drawnRecord, look *recordLook) *h.Node {
	for i := range drawn {
		if d := &drawn[i]; d.look.at.offset == look.at.offset && d.look == *look {
			return d.node
		}
	}
	return nil
}
