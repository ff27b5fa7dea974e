package sim

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/list"
)

const (
	allFaults    = "stop,kill,freeze,powercut,isolate,slow,drop-ack,delay,consumer"
	maxChaosTime = 7 * 24 * time.Hour
)

func chaosTool(o *observe.Observer) tool.Spec {
	return tool.Spec{
		Name: "chaos", Summary: "Cause random faults, one at a time, and heal them all at the end", Since: rules.Release2,
		Usage: "--for DURATION [--seed N] [--faults LIST]", Instant: true,
		Flags: flagsWithHelp(`
			--for DURATION  required: how long, such as 5m
			--seed N        the same seed gives the same faults (default 1)
			--faults LIST   which kinds (default ` + allFaults + `)`),
		Run: func(c *tool.Call) error { return runChaos(c, o) },
	}
}

// chaos is one run of `sim chaos`.
type chaos struct {
	*tool.Call
	observer *observe.Observer
	random   *clock.Random
	faults   []string
	ends     time.Duration
	// heal undoes the present fault, and does not block.
	heal func()
	// victim is the broker that was broken last.
	victim *cluster.Server
}

func runChaos(c *tool.Call, o *observe.Observer) error {
	f := c.Flags
	required(f, "for")
	length := duration(f, "for", f.StringOr("for", "0"))
	f.Refuse(length > maxChaosTime, "--for takes at most %dh", int(maxChaosTime.Hours()))
	ch := &chaos{
		Call: c, observer: o, faults: strings.Split(f.StringOr("faults", allFaults), ","), ends: c.In(length),
		random: clock.RandomOf(uint64(wholeNumber(f, "seed", 1, 0, math.MaxInt64)), "chaos"), heal: func() {},
	}
	for _, fault := range ch.faults {
		known := slices.Contains(strings.Split(allFaults, ","), fault)
		f.Refuse(!known, "--faults takes some of %s, not '%s'", allFaults, fault)
	}
	if err := f.Err(); err != nil {
		return err
	}
	if o.ChaosEnds != 0 {
		return note.New("chaos-runs-already")
	}
	o.ChaosEnds = ch.ends
	isOver := false
	finish := func() {
		if !isOver {
			isOver, o.ChaosEnds = true, 0
			ch.mend()
		}
	}
	c.OnExit(finish) // so that not even kill -9 leaves a fault behind
	err := c.UntilSignal(ch.run)
	finish()
	if s := ch.victim; s != nil && err == nil {
		waitWhile(c, s, func() bool { return s.State == broker.Starting && !s.Isolated })
	}
	return err
}

func (ch *chaos) run() error {
	for ch.pause(2*time.Second, 8*time.Second) {
		// All draws come first, so that a seed gives the same faults whatever the cluster is doing.
		fault, target := ch.faults[ch.random.IntN(len(ch.faults))], ch.random.IntN(1<<16)
		lasts := ch.between(3*time.Second, 20*time.Second)
		if !ch.awaitRecovery() {
			break
		}
		ch.cause(fault, target, lasts)
		ch.Sleep(min(lasts, ch.ends-ch.Now()))
		ch.mend()
	}
	return nil
}

func (ch *chaos) between(least, most time.Duration) time.Duration {
	return least + time.Duration(ch.random.IntN(int((most-least)/time.Millisecond)))*time.Millisecond
}

// pause reports whether there is time left afterwards.
func (ch *chaos) pause(least, most time.Duration) bool {
	ch.Sleep(min(ch.between(least, most), ch.ends-ch.Now()))
	ch.Progress()
	return ch.Now() < ch.ends
}

// awaitRecovery keeps the faults one at a time: it waits until every broker is back, whoever broke it.
func (ch *chaos) awaitRecovery() bool {
	isBroken := func(s *cluster.Server) bool { return s.State != broker.Running || s.Isolated }
	for ch.Now() < ch.ends && slices.ContainsFunc(ch.observer.Cluster.Servers(), isBroken) {
		ch.Sleep(min(time.Second, ch.ends-ch.Now()))
	}
	return ch.Now() < ch.ends
}

func (ch *chaos) mend() {
	heal := ch.heal
	ch.heal = func() {}
	heal()
}

func (ch *chaos) cause(fault string, target int, lasts time.Duration) {
	network := ch.observer.Cluster.Network
	switch fault {
	case "drop-ack":
		ch.tell("sim net drop-ack")
		network.AcksToDrop, ch.heal = 1, func() { network.AcksToDrop = 0 }
	case "delay":
		before, delay := network.Delay(1), (lasts / 40).Round(time.Millisecond)
		ch.tell("sim net delay " + delay.String())
		setDelay(ch.observer, delay)
		ch.heal = func() { setDelay(ch.observer, before) }
	case "consumer":
		ch.crashConsumer(target)
	default:
		ch.victim = ch.observer.Cluster.Server(1 + target%kafka.Brokers)
		ch.breakBroker(fault, ch.victim, (lasts / 4).Round(time.Millisecond))
	}
}

func (ch *chaos) breakBroker(fault string, s *cluster.Server, slowness time.Duration) {
	command := "sim broker " + fault + " " + strconv.Itoa(s.ID)
	restart := func() {
		if s.State == broker.Stopping {
			s.Kill() // the run is over before the shutdown
		}
		s.Start()
	}
	switch before := s.Slow; fault {
	case "stop":
		s.Stop()
		ch.heal = restart
	case "kill":
		s.Kill()
		ch.heal = restart
	case "powercut":
		s.PowerCut()
		ch.heal = restart
	case "freeze":
		s.Freeze()
		ch.heal = s.Thaw
	case "isolate":
		s.SetIsolated(true)
		ch.heal = func() { s.SetIsolated(false) }
	case "slow":
		s.SetSlow(slowness)
		command, ch.heal = command+" "+slowness.String(), func() { s.SetSlow(before) }
	}
	ch.tell(command)
}

// crashConsumer kills one of the services that run until they are stopped. Healing starts
// it again, as a supervisor would.
func (ch *chaos) crashConsumer(target int) {
	services := list.WithoutFunc(ch.observer.Clients.Consumers, func(c *client.Consumer) bool {
		return c.Program.StartAgain == nil
	})
	if len(services) == 0 {
		return
	}
	victim := services[target%len(services)]
	ch.tell("kill -9 " + strconv.Itoa(victim.Config.PID) + "  # " + victim.Name())
	victim.Process.Signal(clock.Kill)
	ch.heal = victim.Program.StartAgain
}

// tell prints the command that would cause the same fault.
func (ch *chaos) tell(command string) { ch.Printf("%s %s\n", clock.Format(ch.Now()), command) }
