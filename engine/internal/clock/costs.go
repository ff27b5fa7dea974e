package clock

// StepsPerTick is about 40 ms of native computing, a step being about 10 ns. Like every
// cost in simulated time, it and the steps that callers count are part of the journal's format.
const StepsPerTick = 1 << 22

// Preemption counts the steps of one computation that would otherwise take no simulated time.
// A long one then takes a Tick now and again, so that the page breathes and Ctrl-C gets in.
type Preemption struct{ steps int }

// Count may block.
func (t *Preemption) Count(p *Process, steps int) {
	if t.steps += steps; t.steps >= StepsPerTick {
		t.steps = 0
		p.Spend()
	}
}
