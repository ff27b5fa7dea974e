package clock

import (
	"iter"
	"slices"
	"time"

	"kafka-playground/internal/list"
)

// Signal is a Unix signal, by its Linux number.
type Signal int

// The signals. All but Stop and Continue end a process that does not Catch them.
const (
	Hangup    Signal = 1
	Interrupt Signal = 2
	Kill      Signal = 9
	Pipe      Signal = 13
	Terminate Signal = 15
	Continue  Signal = 18
	Stop      Signal = 19
)

// ExitCode is the status that a shell reports for a process ended by s.
func (s Signal) ExitCode() int { return 128 + int(s) }

// unwind is the panic that carries a signal up a process's stack.
type unwind struct{ signal Signal }

// Process is a coroutine. Only its own body may call its blocking methods
// (Sleep, Spend, Park, Catch, Shield). A signal takes effect in one of them and
// unwinds the stack, running deferred calls, which must not block.
type Process struct {
	*Clock
	// OnFreeze, if set, hears that Stop or Continue has changed Frozen. It must not block.
	OnFreeze func()

	resume  func() (struct{}, bool)
	yield   func(struct{}) bool
	alarm   *Timer
	overdue []*Timer // timers that came due while the process was frozen
	pending Signal
	shields int // the number of running calls of Shield
	// active lasts from a resume to the next yield, and so includes the time in which it runs events in Park.
	active  bool
	frozen  bool
	done    bool
	code    int
	endedBy Signal
	onExit  []func()
}

// Spawn starts a process later in the present instant. What body returns is its exit code.
func (c *Clock) Spawn(body func(*Process) int) *Process {
	p := &Process{Clock: c}
	p.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		p.yield = yield
		defer func() {
			p.active = false
			p.endedBy = signalOf(recover())
			if p.endedBy != 0 {
				p.code = p.endedBy.ExitCode()
			}
		}()
		p.deliver()
		p.code = body(p)
	})
	p.alarm = p.NewTimer(p.run)
	p.Wake()
	c.processes = append(c.processes, p)
	return p
}

// signalOf returns the signal in a recovered value, and passes real panics on.
func signalOf(recovered any) Signal {
	if u, ok := recovered.(unwind); ok || recovered == nil {
		return u.signal
	}
	panic(recovered)
}

func (p *Process) run() {
	p.work += switchWork
	if p.active {
		p.woken = p
		return
	}
	p.active = true
	if _, alive := p.resume(); alive {
		return
	}
	p.done, p.resume, p.yield = true, nil, nil // This lets all that the body refers to be collected.
	p.alarm.Stop()
	p.processes = list.RemoveAt(p.processes, slices.Index(p.processes, p))
	for _, action := range p.onExit {
		action()
	}
	p.onExit = nil
}

// OnExit calls action once the process has ended, however it ends. The action
// must not block.
func (p *Process) OnExit(action func()) {
	if p.done {
		action()
		return
	}
	p.onExit = append(p.onExit, action)
}

// Done reports whether the process has ended.
func (p *Process) Done() bool { return p.done }

// Frozen reports whether the process got Stop and awaits Continue.
func (p *Process) Frozen() bool { return p.frozen }

// ExitCode is the status of a process that is Done.
func (p *Process) ExitCode() int { return p.code }

// EndedBy is the uncaught signal that ended the process, or 0.
func (p *Process) EndedBy() Signal { return p.endedBy }

// Wake ends the process's Park later in the present instant.
func (p *Process) Wake() {
	if !p.done {
		p.alarm.NoLaterThan(p.now)
	}
}

// Park blocks until a Wake or the deadline, which may be Never. It may also
// return for no reason, so call it in a loop.
//
// While it waits, the process runs the clock's events itself, and may resume other processes. The events are the
// same whoever runs them. But most waits are short, and then end without a switch of coroutines, which is slow.
func (p *Process) Park(deadline time.Duration) {
	p.deliver()
	p.alarm.NoLaterThan(deadline)
	for p.woken == nil && p.runNext() {
	}
	if p.woken == p {
		p.woken = nil
	} else {
		p.active = false
		p.yield(struct{}{})
	}
	p.deliver()
}

// Sleep blocks for the whole duration.
func (p *Process) Sleep(duration time.Duration) {
	p.deliver()
	deadline := p.In(duration)
	if skipped := !p.frozen && p.skipTo(deadline); skipped {
		return
	}
	for p.now < deadline {
		p.Park(deadline)
	}
}

// Spend sleeps for one Tick. Old links depend on where it is called: see costs.go.
func (p *Process) Spend() { p.Sleep(Tick) }

// FreeTicks is how many ticks the process can Sleep with nothing else happening meanwhile.
func (p *Process) FreeTicks() int {
	if p.frozen || p.pending != 0 || p.mustPause() {
		return 0
	}
	return int(max(min(p.until, p.Next()-1)-p.now, 0) / Tick)
}

// Signal sends s to the process. A frozen process acts only on Kill and Continue.
func (p *Process) Signal(s Signal) {
	switch {
	case p.done || p.pending == Kill:
	case s == Stop:
		p.setFrozen(true)
	case s == Continue:
		p.setFrozen(false)
		for _, t := range p.overdue {
			if t.overdue {
				t.At(p.now)
			}
		}
		p.overdue = nil
	case s == Kill:
		// The process stays frozen, so that none of its timers fires again. Only the alarm is
		// exempted, because it has to resume the process for the stack to unwind.
		p.pending, p.frozen = Kill, true
		p.alarm.owner = nil
		p.alarm.At(p.now)
	default:
		p.pending = s
		p.Wake()
	}
}

func (p *Process) setFrozen(frozen bool) {
	changed := p.frozen != frozen
	p.frozen = frozen
	if changed && p.OnFreeze != nil {
		p.OnFreeze()
	}
}

// deliver acts on a pending signal, by unwinding the stack to the nearest Catch.
func (p *Process) deliver() {
	s := p.pending
	if s == 0 || s != Kill && p.shields > 0 {
		return
	}
	if s != Kill {
		p.pending = 0
	}
	panic(unwind{s})
}

// Catch runs body and returns the signal that cut it short, or 0. The process
// then goes on, as in a shutdown hook. Kill cannot be caught.
func (p *Process) Catch(body func()) (caught Signal) {
	defer func() {
		caught = signalOf(recover())
		if caught == Kill {
			panic(unwind{Kill})
		}
	}()
	body()
	return 0
}

// Shield runs body with every signal but Kill held until it is over.
func (p *Process) Shield(body func()) {
	p.shields++
	body()
	p.shields--
	p.deliver()
}

// Waiters is a set of processes that wait for one condition.
type Waiters struct{ processes []*Process }

// Wait parks p until the next WakeAll. Call it in a loop on the condition.
func (w *Waiters) Wait(p *Process) {
	if !slices.Contains(w.processes, p) {
		w.processes = append(w.processes, p)
	}
	p.Park(Never)
}

// WakeAll wakes the waiting processes in the order in which they came.
func (w *Waiters) WakeAll() {
	for _, p := range w.processes {
		p.Wake()
	}
	clear(w.processes)
	w.processes = w.processes[:0]
}
