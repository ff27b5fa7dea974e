package panel

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Stamp is what a transaction makes of an offset. The zero Stamp is that of a record outside any.
type Stamp struct {
	Outcome engine.Outcome
	Marker  bool
}

// StampOf returns a record's stamp.
func StampOf(r *engine.Record) Stamp { return Stamp{r.Outcome, r.Marker} }

// Class gives the record or the marker its look.
func (s Stamp) Class() h.Class {
	switch {
	case s.Marker:
		return h.Class("control txn-" + s.Outcome)
	case s.Outcome != "":
		return h.Class("txn-" + s.Outcome)
	}
	return ""
}

// Describe adds the outcome to a record's tooltip. A marker gets a tooltip of its own instead.
func (s Stamp) Describe(lang text.Lang, offset int64, tooltip string) string {
	switch {
	case s.Marker && s.Outcome == engine.TransactionCommitted:
		return lang.T("marker.commit", text.Int(offset))
	case s.Marker:
		return lang.T("marker.abort", text.Int(offset))
	case s.Outcome == engine.TransactionOpen:
		return tooltip + " · " + lang.T("outcome.open.help")
	case s.Outcome == engine.TransactionCommitted:
		return tooltip + " · " + lang.T("outcome.committed.help")
	case s.Outcome == engine.TransactionAborted:
		return tooltip + " · " + lang.T("outcome.aborted.help")
	}
	return tooltip
}

// Tag goes on a record's corner. It is nil outside a transaction.
func (s Stamp) Tag(lang text.Lang) *h.Node {
	switch s.Outcome {
	case engine.TransactionOpen:
		return h.El("small.txn-label", h.Text(" "+lang.T("outcome.open")))
	case engine.TransactionAborted:
		return h.El("small.txn-label", h.Text(" "+lang.T("outcome.aborted")))
	case engine.TransactionCommitted:
		return h.El("small.txn-label", Spoken(" "+lang.T("outcome.committed.help"))) // the stylesheet draws a tick
	}
	return nil
}

// MarkerFace is all that a marker's cell holds. Its name is Kafka's in every language.
func (s Stamp) MarkerFace(lang text.Lang, offset int64) h.Parts {
	name := "abort"
	if s.Outcome == engine.TransactionCommitted {
		name = "commit"
	}
	return h.Parts{
		s.Class(), h.El("i.tail", h.Text(text.Int(offset))), h.El("span", h.Text(" "+name)),
		h.El("small.spoken", h.Text(" · "+lang.T("marker.legend"))),
	}
}

// StableLine stands before the cell that has the last stable offset.
func StableLine(lang text.Lang, offset int64) *h.Node {
	return h.El("u.stable-line", h.Key("stable"), Spoken(" "+lang.T("stable.spoken", text.Int(offset))))
}

// StableLegend explains that line.
func StableLegend(lang text.Lang) *h.Node {
	return h.El("span.stable", Title(lang.T("stable.help")), h.Text(lang.T("stable.legend")))
}

// ExcuseIn words why a lag is no work. It is "" if it is.
func ExcuseIn(lang text.Lang, excuse cluster.Excuse) string {
	switch excuse {
	case cluster.HeldBack:
		return lang.T("excuse.held-back")
	case cluster.OnlyMarkers:
		return lang.T("excuse.markers")
	case cluster.NoExcuse:
	}
	return ""
}

// TransactionState is how a transactional client stands. The zero TransactionState is that of any other.
type TransactionState struct {
	// Words is "" for a client that has ended and left nothing behind.
	Words, Help string
	// Timeout runs until the coordinator aborts the open transaction, if there is one.
	Timeout Timer
	// Trouble is true if the client is fenced, or cannot end its transaction.
	Trouble bool
}

var transactionSteps = map[engine.TransactionStep]text.ID{
	engine.StepStarting: "txn.starting", engine.StepReady: "txn.ready", engine.StepOpen: "txn.open",
	engine.StepCommitting: "txn.committing", engine.StepAborting: "txn.aborting",
}

// TransactionOf joins a client's own account with the coordinator's.
func TransactionOf(c Context, own engine.Transactional, running bool) (s TransactionState) {
	if own.ID == "" {
		return s
	}
	t, isOpen := c.Cluster.Transaction(own.ID), c.Cluster.OwnsOpenTransaction(own)
	if isOpen {
		s.Timeout = TimerOf(c.Lang, "txn.timeout", t.AbortsAt-c.Cluster.Now(), t.AbortsAt-t.StartedAt)
		s.Timeout.Help = c.T("txn.timeout.help")
	}
	// Ending a transaction raises the epoch too, a moment before the client hears of it.
	isAtRest := own.Step == engine.StepReady || own.Step == engine.StepOpen
	switch {
	case own.Fenced || running && isAtRest && t.Epoch > own.Epoch:
		return TransactionState{Words: c.T("txn.fenced"), Help: c.T("txn.fenced.help"), Trouble: true}
	case running:
		s.Words = c.T(transactionSteps[own.Step])
	case isOpen:
		s.Words, s.Help, s.Trouble = c.T("txn.left-open"), c.T("txn.left-open.help"), true
	}
	return s
}

// WriterOf returns the badge of the consumer that a producer is part of. It is not ok for any other producer.
func WriterOf(c *cluster.Cluster, p engine.Producer) (_ Badge, ok bool) {
	if p.Group == "" {
		return Badge{}, false
	}
	return BadgeIn(c, p.Group, p.Member), true
}
