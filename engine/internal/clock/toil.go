package clock

// StepsPerTick is about 40 ms of native computing, a step being about 10 ns. Like every
// cost in simulated time, it and the steps that callers count are part of the journal's format.
const StepsPerTick = 1 << 22

// Toil counts the steps of one computation that would otherwise take no simulated time.
// A long one then takes a Tick now and again, so that the page breathes and Ctrl-C gets in.
type Toil struct{ steps int }

// Add may block.
func (t *Toil) Add(p *Process, steps int) {
	if t.steps += steps; t.steps >= StepsPerTick {
		t.steps = 0
		p.Spend()
	}
}
