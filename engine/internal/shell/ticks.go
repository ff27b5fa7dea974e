package shell

import "kafka-playground/engine/internal/clock"

// spendTick takes the tick that a command costs. That lets the clock move and a signal arrive.
func (sh *shell) spendTick() {
	sh.task.Charge(commandWork)
	sh.resetPreemption()
	sh.interruptibly(sh.task.Spend)
}

// countSteps takes a further tick now and then, within a command that computes for long.
func (sh *shell) countSteps(steps int) { sh.preemption.Count(sh.task.Process, steps) }

// countLookup does the same for reads of variables. Variables that refer to each other can make
// one $((…)) take as long as any loop.
func (sh *shell) countLookup() {
	sh.lookups++
	if sh.lookups%clock.LookupsPerTick == 0 {
		sh.task.Spend()
	}
}

// resetPreemption starts both counts afresh, for the next command.
func (sh *shell) resetPreemption() { sh.lookups, sh.preemption = 0, clock.Preemption{} }
