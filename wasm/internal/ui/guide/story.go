package guide

import "kafka-playground/wasm/internal/ui/session"

// Story says how far the steps can still be trusted.
type Story struct {
	// Changed is true if the reader has changed the cluster between the steps, and some caption is still to come
	// or is in view.
	Changed bool
	// ChangedOutcome is true if they did so before the step in view ran. A prediction is then not marked wrong.
	ChangedOutcome bool
	// Overdue is true of a step that may never end.
	Overdue bool
}

// Story returns how far the steps can still be trusted.
func (g *Guide) Story() Story {
	p := g.Position()
	if p.Phase == Finished || g.session.Mode() == session.Setup {
		return Story{}
	}
	earlier, since := g.session.Strayed()
	changed := earlier || since && p.Phase != Running && p.Done() < len(g.script.Steps)
	return Story{Changed: changed, ChangedOutcome: earlier, Overdue: g.session.StepIsOverdue()}
}
