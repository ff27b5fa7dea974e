package engine

import (
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
)

// Difference is how a twin differs from its playground.
type Difference struct {
	// Setting, unless it is empty, names one of the Settings. It has Value in all commands to which it applies.
	Setting, Value string
	// If a Script starts with Opening, the twin gets TwinOpening in its place.
	Opening, TwinOpening string
}

// AddTwin gives a new playground a twin: a second cluster with the same seed, which gets the same inputs at the
// same times. The two share one clock, and a command has ended only once it has ended in both.
//
// The journal still describes the playground alone, and replays to the same state without a twin.
func (p *Playground) AddTwin(d Difference) {
	p.twin, p.difference = NewWithRules(p.seed, p.startRules), d
	p.twin.tools.Settings.Name, p.twin.tools.Settings.Value = d.Setting, d.Value
	p.toolRuns, p.twin.toolRuns = newToolRuns(), newToolRuns()
}

// Twin returns the twin, or nil. Only ask it: it moves with its playground, and closes with it.
func (p *Playground) Twin() *Playground { return p.twin }

// sides is the playground, and then its twin if it has one.
func (p *Playground) sides() []*Playground {
	if p.twin == nil {
		return []*Playground{p}
	}
	return []*Playground{p, p.twin}
}

// applyToTwin comes just before the playground's own input, while the processes that it names still run.
func (p *Playground) applyToTwin(in Input, run *Run) {
	d := p.difference
	if rest, ok := strings.CutPrefix(in.Text, d.Opening); ok && in.Kind == Script {
		in.Text = d.TwinOpening + rest
	}
	in.Text = redirectKills(in.Text, p.toolRuns, p.twin.toolRuns)
	run.twin = &Run{}
	if p.watchTwin != nil {
		p.watchTwin(&run.twin.script, in.Text)
		p.watchTwin = nil
	}
	p.twin.apply(in, run.twin)
}

// nextTimer is when the first timer of either side fires, or clock.Never.
func (p *Playground) nextTimer() time.Duration {
	if p.twin == nil {
		return p.clock.Next()
	}
	return min(p.clock.Next(), p.twin.clock.Next())
}

// work is what both sides have done.
func (p *Playground) work() int64 {
	if p.twin == nil {
		return p.clock.Work()
	}
	return p.clock.Work() + p.twin.clock.Work()
}

// advanceClock is the clock's Advance. With a twin it goes one instant at a time, since either side may have
// a reason to stop there, and neither can go back.
func (p *Playground) advanceClock(until time.Duration, work int64) {
	if p.twin != nil {
		until = min(until, p.nextTimer(), clock.End)
		p.twin.advanceTo(until)
		work = 1 << 62
	}
	p.clock.Advance(until, work)
}

// joinTwin shows a terminal as busy for as long as the twin's is.
func (p *Playground) joinTwin(terminals []Terminal) {
	for _, other := range p.twin.Terminals() {
		for i := range terminals {
			if t := &terminals[i]; t.Name == other.Name && t.Pace < other.Pace {
				t.Pace, t.Command, t.Scripted, t.WaitsForTwin = other.Pace, other.Command, other.Scripted, true
			}
		}
	}
}
