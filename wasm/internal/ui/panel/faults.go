package panel

import (
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/text"
)

// This file words what has gone wrong with a broker, a partition or a producer's records.

var brokerStates = map[engine.BrokerState]text.ID{
	engine.BrokerStarting: "broker.starting", engine.BrokerStopping: "broker.stopping",
	engine.BrokerStopped: "broker.stopped", engine.BrokerCrashed: "broker.crashed",
	engine.BrokerPoweredOff: "broker.powered-off", engine.BrokerFrozen: "broker.frozen",
}

// BrokerFaults lists what is wrong with a broker. It is "" if nothing is.
func BrokerFaults(lang text.Lang, b engine.Broker) string {
	var faults []string
	if state := brokerStates[b.State]; state != "" {
		faults = append(faults, lang.T(state))
	}
	if b.Isolated {
		faults = append(faults, lang.T("broker.isolated"))
	}
	if b.Slow > 0 {
		faults = append(faults, lang.T("broker.slow", ShortTime(lang, b.Slow)))
	}
	if b.Fenced && b.State != engine.BrokerStarting && b.State != engine.BrokerStopped {
		faults = append(faults, lang.T("broker.fenced"))
	}
	return strings.Join(faults, " · ")
}

// ShortTime writes a delay in seconds if it is whole ones, and otherwise in milliseconds.
func ShortTime(lang text.Lang, d time.Duration) string {
	if d%time.Second == 0 {
		return lang.T("in-seconds", text.Int(int64(d/time.Second)))
	}
	return lang.T("in-milliseconds", text.Int(max(d.Milliseconds(), 1)))
}

// Outage says why nobody can read or write a partition. It is "" if they can.
func Outage(c Context, log cluster.Log) string {
	switch leader := c.Cluster.Broker(log.Leader); {
	case log.Leader == 0:
		return c.T("offline")
	case cluster.IsDown(leader) && leader.State != engine.BrokerStopping:
		return c.T("leader-down")
	}
	return ""
}

// Tally is one of a producer's counts.
type Tally struct {
	Label, Help text.ID
	Count       int64
	// Bad is true of a count that should be 0.
	Bad bool
}

// Tallies lists what has become of the records that were sent.
func Tallies(d engine.Deliveries) []Tally {
	return []Tally{
		{"tally.sent", "tally.sent.help", d.Sent, false},
		{"tally.waiting", "tally.waiting.help", d.Waiting, false},
		{"tally.acknowledged", "tally.acknowledged.help", d.Acknowledged, false},
		{"tally.failed", "tally.failed.help", d.Failed, true},
		{"tally.lost", "tally.lost.help", d.Lost, true},
		{"tally.twice", "tally.twice.help", d.Duplicated, true},
	}
}

// Troubles keeps the tallies that tell of trouble. Records wait in any producer that lingers, so those count only
// while the cluster has a fault.
func Troubles(c *cluster.Cluster, d engine.Deliveries) (troubles []Tally) {
	if d.Waiting > 0 && c.HasFaults() {
		troubles = []Tally{{"tally.waiting", "tally.waiting.help", d.Waiting, false}}
	}
	for _, t := range Tallies(d) {
		if t.Bad && t.Count > 0 {
			troubles = append(troubles, t)
		}
	}
	return troubles
}

// Summarise writes tallies on one line.
func Summarise(lang text.Lang, tallies []Tally) string {
	words := make([]string, len(tallies))
	for i, t := range tallies {
		words[i] = lang.T(t.Label) + " " + text.Int(t.Count)
	}
	return strings.Join(words, " · ")
}
