// Package engine simulates a three-broker Kafka cluster and the terminals of
// the machine beside it. A seed and a journal of timed inputs are its whole
// state. A Playground is not safe for concurrent use.
package engine

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/terminal"
	"kafka-playground/engine/internal/tools"
	"kafka-playground/engine/internal/tools/container"
)

// DefaultSeed is the seed of a playground whose script names none.
const DefaultSeed = 1

// Playground is one cluster with its terminals.
type Playground struct {
	clock     *clock.Clock
	observer  *observe.Observer
	tools     *tools.Toolbox
	machine   *shell.Machine
	terminals []*terminal.Terminal
	// closing holds the terminals that are hung up, until their jobs have ended.
	closing map[string]*terminal.Terminal
	// refused is the last terminal past the limit. It only says so.
	refused *terminal.Terminal
	seed    uint64
	// startRules is the rules level before any Upgrade. The machine holds the present one.
	startRules int
	entries    []Entry
	// lastVisible is the state that revision stands for.
	lastVisible visibleState
	revision    uint64
	// twin is nil unless AddTwin has made one. Only such a pair has toolRuns.
	twin       *Playground
	difference Difference
	toolRuns   *toolRuns
	// watchTwin prepares the twin's next input, unless it is nil.
	watchTwin func(script *terminal.Script, text string)
}

// Option changes the brokers' timers.
//
// Deprecated: Its argument is internal, so other modules cannot make one, and a replay would ignore it.
type Option func(*cluster.Settings)

// New returns an empty cluster at time zero, under the newest rules. Close it after use.
func New(seed uint64, options ...Option) *Playground {
	settings := cluster.DefaultSettings()
	for _, option := range options {
		option(&settings)
	}
	return newPlayground(seed, settings)
}

func init() {
	hook.NewWithSettings = func(seed uint64, settings cluster.Settings) any { return newPlayground(seed, settings) }
}

// newPlayground composes the engine: the cluster, its clients, what observes them, the tools and the shell.
func newPlayground(seed uint64, settings cluster.Settings) *Playground {
	c := clock.New(seed)
	observer := observe.New(cluster.New(c, settings))
	p := &Playground{
		clock: c, observer: observer, tools: tools.New(observer),
		closing: map[string]*terminal.Terminal{}, seed: seed, startRules: NewestRules,
	}
	p.machine = shell.NewMachine(c, p.notingRuns(p.tools.Programs(observer.Clients)))
	p.machine.Servers = container.Brokers(observer)
	return p
}

// Close ends every running command.
func (p *Playground) Close() {
	for _, t := range p.terminals {
		t.Close()
	}
	p.clock.Close()
	if p.twin != nil {
		p.twin.Close()
	}
}

// Now is the simulated time since 2026-01-01T00:00:00Z.
func (p *Playground) Now() time.Duration { return p.clock.Now() }

// Work is how much work has been done so far, in the units of Advance. It depends a little on how time was sliced.
func (p *Playground) Work() int64 { return p.clock.Work() }

// NextEvent is when something happens next without input, if anything does.
func (p *Playground) NextEvent() (at time.Duration, ok bool) {
	at = min(p.nextTimer(), p.nextIdle())
	return at, at <= clock.End
}

// Advance moves the clock to until. It returns earlier once it has done the
// given work (a unit is about 100 ns of native CPU time), or when a terminal's
// Pace changes. How time is sliced never changes a result.
func (p *Playground) Advance(until time.Duration, work int64) {
	before, events := p.paces(), p.observer.Events.Count()
	for limit := p.work() + min(work, 1<<62); ; {
		// The clock halts wherever a pace may have changed.
		p.advanceClock(min(until, p.nextIdle()), limit-p.work())
		if p.Now() >= min(until, clock.End) || p.work() >= limit || !slices.Equal(before, p.paces()) {
			return
		}
		if notable := p.observer.Events; notable.Halts && notable.Count() != events {
			return
		}
	}
}

func (p *Playground) paces() []terminal.Pace {
	paces := make([]terminal.Pace, len(p.terminals))
	for i, t := range p.terminals {
		paces[i] = t.Pace()
	}
	if p.twin != nil {
		return append(paces, p.twin.paces()...)
	}
	return paces
}

func (p *Playground) nextIdle() time.Duration {
	at := clock.Never
	for _, t := range p.terminals {
		at = min(at, t.IdleAt())
	}
	if p.twin != nil {
		return min(at, p.twin.nextIdle())
	}
	return at
}
