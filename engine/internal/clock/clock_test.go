package clock

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"
)

func TestTimersOfOneInstantFireInTheOrderSet(t *testing.T) {
	c := New(1)
	var fired []string
	for _, each := range []struct {
		name string
		at   time.Duration
	}{{"late", 2}, {"first", 1}, {"second", 1}, {"never", Never}} {
		c.NewTimer(func() { fired = append(fired, each.name) }).At(each.at)
	}
	c.Advance(End, math.MaxInt64)
	if want := []string{"first", "second", "late"}; !slices.Equal(fired, want) {
		t.Errorf("got %v, want %v", fired, want)
	}
}

func TestAdvancePausesBetweenInstants(t *testing.T) {
	c := New(1)
	defer c.Close()
	var passes [2]int
	for i := range passes {
		c.Spawn(func(p *Process) int {
			for {
				p.Spend()
				passes[i]++
			}
		})
	}
	c.Advance(time.Hour, 1001)
	if c.Now() >= time.Second || passes[0] != passes[1] || passes[0] != int(c.Now()/Tick) {
		t.Errorf("at %v the passes are %v", c.Now(), passes)
	}
}

func TestEventsKeepTheirOrderWhicheverProcessRunsThem(t *testing.T) {
	// Slices of no work make every process yield at each instant. One long slice lets them run each other.
	play := func(work int64) (log []string) {
		c := New(1)
		defer c.Close()
		var all []*Process
		for i := range 8 {
			random := c.NewRandom("process")
			all = append(all, c.Spawn(func(p *Process) int {
				for step := range 100 {
					caught := p.Catch(func() { p.Park(p.In(time.Duration(random.IntN(20)))) })
					log = append(log, fmt.Sprint(p.Now(), i, step, caught))
					switch other := all[random.IntN(len(all))]; {
					case step == 50 && i == 0:
						all[1].Signal(Kill)
					case step%5 == 0:
						other.Signal(Interrupt)
					case step%7 == 0 && other != p:
						other.Signal(Stop)
						c.NewTimer(func() { other.Signal(Continue) }).After(30)
					}
				}
				return 0
			}))
		}
		for c.Next() != Never {
			c.Advance(c.Next()+time.Duration(work), work+1)
		}
		for i, p := range all {
			if wantKilled := i == 1; !p.Done() || (p.EndedBy() == Kill) != wantKilled {
				t.Errorf("process %d: done %v, by signal %d", i, p.Done(), p.EndedBy())
			}
		}
		return log
	}
	if sliced, whole := play(0), play(1<<40); !slices.Equal(sliced, whole) || len(whole) < 700 {
		t.Errorf("in slices:\n%v\nat once:\n%v", sliced, whole)
	}
}

func TestAPanicPassesThroughAWaitingProcessAndCloseStillEnds(t *testing.T) {
	c := New(1)
	for range 2 {
		c.Spawn(func(p *Process) int {
			p.Catch(func() { p.Sleep(time.Hour) })
			return 0
		})
	}
	c.NewTimer(func() { panic("fault") }).After(time.Second)
	defer func() {
		cause := recover()
		c.Close()
		if cause != "fault" || len(c.processes) > 0 {
			t.Errorf("recovered %v, with %d processes left", cause, len(c.processes))
		}
	}()
	c.Advance(End, math.MaxInt64)
}

func TestSignals(t *testing.T) {
	for _, c := range []struct {
		signal Signal
		want   []string
		code   int
	}{
		{Terminate, []string{"batch done", "closed"}, 0},
		{Kill, nil, 137},
	} {
		clock := New(1)
		var log []string
		p := clock.Spawn(func(p *Process) int {
			p.Catch(func() {
				p.Shield(func() {
					p.Sleep(time.Minute)
					log = append(log, "batch done")
				})
				log = append(log, "next batch")
			})
			log = append(log, "closed")
			return 0
		})
		clock.Advance(time.Second, math.MaxInt64)
		p.Signal(c.signal)
		clock.Advance(time.Hour, math.MaxInt64)
		if !slices.Equal(log, c.want) || !p.Done() || p.ExitCode() != c.code {
			t.Errorf("signal %d: got %v and exit %d", c.signal, log, p.ExitCode())
		}
	}
}

func TestAFrozenProcessHoldsItsTimers(t *testing.T) {
	c := New(1)
	defer c.Close()
	var firedAt time.Duration
	p := c.Spawn(func(p *Process) int {
		p.NewTimer(func() { firedAt = p.Now() }).After(3 * time.Second)
		p.Sleep(time.Hour)
		return 0
	})
	c.Advance(time.Second, math.MaxInt64)
	p.Signal(Stop)
	c.Advance(time.Minute, math.MaxInt64)
	p.Signal(Continue)
	c.Advance(2*time.Minute, math.MaxInt64)
	if firedAt != time.Minute {
		t.Errorf("the timer fired at %v", firedAt)
	}
}

func TestPeriodicRunsOnlyInBookedRounds(t *testing.T) {
	c := New(1)
	var rounds []time.Duration
	task := c.NewPeriodic(30*time.Second, 5*time.Minute, func() { rounds = append(rounds, c.Now()) })
	task.Schedule(time.Hour)
	c.Advance(24*time.Hour, math.MaxInt64)
	if want := []time.Duration{time.Hour + 30*time.Second}; !slices.Equal(rounds, want) {
		t.Errorf("got %v, want %v", rounds, want)
	}
}

func TestAStreamDoesNotDependOnOtherActors(t *testing.T) {
	alone, crowded := New(7), New(7)
	crowded.NewRandom("another").Uint64()
	first := alone.NewRandom("producer").Uint64()
	if crowded.NewRandom("producer").Uint64() != first {
		t.Error("another actor changed the stream")
	}
	if alone.NewRandom("producer").Uint64() == first || New(8).NewRandom("producer").Uint64() == first {
		t.Error("a second actor, or another seed, got the same stream")
	}
}

func TestFormat(t *testing.T) {
	for at, want := range map[time.Duration]string{342 * time.Second: "05:42", 65 * time.Minute: "1:05:00", 169 * time.Hour: "7d 1:00:00"} {
		if got := Format(at); got != want {
			t.Errorf("%v: got %s, want %s", at, got, want)
		}
	}
}
