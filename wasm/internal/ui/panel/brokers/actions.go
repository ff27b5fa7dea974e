package brokers

import (
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/session"
)

// The actions. None waits for a button whose command is blocked, since that may be waiting for just this.
const (
	// Apply takes a broker and a command.BrokerVerb in Arg, and Slow a broker and a delay.
	Apply action.Action = "broker-fault"
	Slow  action.Action = "slow-broker"
	// Delay takes the network's delay in Arg.
	Delay      action.Action = "network-delay"
	DropAck    action.Action = "drop-ack"
	StartChaos action.Action = "start-chaos"
	EndChaos   action.Action = "end-chaos"
	// Elect takes a command.Election in Arg.
	Elect action.Action = "elect"
	Audit action.Action = "audit-topic"
)

const (
	chaosTerminal = "chaos"
	chaosTime     = 2 * time.Minute
)

// ApplyVerb applies Apply. Its button will go, so the broker's box takes the focus.
func ApplyVerb(env panel.Env, arg string) {
	broker, verb, _ := strings.Cut(arg, " ")
	env.Effects.Focus(boxName(broker))
	env.Session.Interject(command.BrokerVerb(verb).On(broker))
}

// SlowDown applies Slow.
func SlowDown(env panel.Env, arg string) {
	broker, delay, _ := strings.Cut(arg, " ")
	env.Effects.Focus(boxName(broker))
	env.Session.Interject(command.SlowBroker(broker, durationOf(delay)))
}

// SetDelay applies Delay.
func SetDelay(env panel.Env, arg string) {
	env.Session.Interject(command.DelayNetwork(durationOf(arg)))
}

func durationOf(arg string) time.Duration {
	d, _ := time.ParseDuration(arg) // the view writes it
	return d
}

// BeginChaos applies StartChaos. The time is its seed, so that the next round has other faults.
func BeginChaos(env panel.Env) {
	in := env.Session
	in.EnqueueUrgent(func() {
		in.StartInOwnTerminal(chaosTerminal, command.Chaos(chaosTime, 1+int64(in.Cluster().Now()/time.Second)))
	})
}

// InterruptChaos applies EndChaos.
func InterruptChaos(env panel.Env) {
	in := env.Session
	in.EnqueueUrgent(func() {
		if terminal := ownChaos(in.Cluster()); terminal != "" {
			in.Input(terminal, engine.Interrupt, "")
		}
	})
}

// ownChaos names the terminal in which the button's chaos runs, or is "".
func ownChaos(c *cluster.Cluster) string {
	for _, t := range c.Terminals() {
		if session.IsOwnTerminal(t.Name, chaosTerminal) && t.Pace != engine.AtPrompt {
			return t.Name
		}
	}
	return ""
}

// HoldElection applies Elect to those of a topic's partitions that it would change.
func HoldElection(env panel.Env, topic string, kind command.Election) {
	found := examine(env.Session.Cluster(), topic)
	partitions := found.skewed
	if kind == command.Unclean {
		partitions = found.electable
	}
	if partitions != nil {
		env.Session.Interject(env.Servers().Elect(kind, topic, partitions))
	}
}
