package brokers

import (
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file draws the line that names a broker, with its buttons and its menu of faults.

// maxGroupsNamed is how many of the groups that it coordinates a broker names.
const maxGroupsNamed = 2

// slowDelays has one delay that a follower stays in sync with, and one that is longer than replica.lag.time.max.ms.
var slowDelays = []time.Duration{5 * time.Second, time.Minute}

type headProps struct {
	text.Lang
	engine.Broker
	timer panel.Timer
	// duties are what it does besides holding the replicas in view.
	duties   string
	controls bool
}

func headOf(p *Props, b engine.Broker) headProps {
	return headProps{
		Lang: p.Lang, Broker: b, timer: timerOf(p.Context, b), duties: dutiesOf(p, b.ID), controls: p.Controls,
	}
}

// timerOf runs out when a broker is ready, or is fenced.
func timerOf(c panel.Context, b engine.Broker) panel.Timer {
	switch now := c.Cluster.Now(); {
	case b.ReadyAt > 0:
		return panel.TimerOf(c.Lang, "broker.ready-in", b.ReadyAt-now, b.ReadyAt-b.Since)
	case b.FencedAt > 0:
		timer := panel.TimerOf(c.Lang, "broker.fenced-in", b.FencedAt-now, b.SessionTimeout)
		timer.Help = c.T("broker.fenced-in.help")
		return timer
	}
	return panel.Timer{}
}

func dutiesOf(p *Props, broker int) string {
	var duties, groups []string
	if all := p.Cluster.Replication(p.Topic.Name); len(all) > lanes.PerPage {
		var led, synced, held int
		for i := range all {
			replica, ok := cluster.ReplicaOn(&all[i], broker)
			led, synced, held = led+oneIf(all[i].Leader == broker), synced+oneIf(replica.InSync), held+oneIf(ok)
		}
		duties = append(duties, p.T("broker.summary", text.Int(led), text.Int(synced), text.Int(held)))
	}
	for _, g := range p.Cluster.GroupsOf(p.Topic.Name) {
		if g.Coordinator == broker {
			groups = append(groups, text.Label(g.ID))
		}
	}
	if len(groups) > maxGroupsNamed {
		groups = append(groups[:maxGroupsNamed], "…")
	}
	if groups != nil {
		duties = append(duties, p.T("broker.coordinates", strings.Join(groups, ", ")))
	}
	return strings.Join(duties, " · ")
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func drawHead(b headProps) *h.Node {
	name, faults := b.T("broker", text.Int(b.ID)), panel.BrokerFaults(b.Lang, b.Broker)
	return h.El("div.top-line", h.El("b.broker-name", h.Text(name+" ")),
		h.If(faults != "", panel.Clipped("broker-state", faults+" ")), b.timer.View("urgent"),
		h.El("span.clipped.duties", panel.Title(b.duties), h.Text(" "+b.duties+" ")),
		h.If(b.controls, h.El("span.faults", h.Key("faults"), panel.Role("group"), panel.Label(name), b.viewButtons())))
}

// viewButtons offers what mends the broker or, if it is well, the two usual faults.
func (b *headProps) viewButtons() h.Parts {
	id := text.Int(b.ID)
	buttons, crash := viewRemedies(b.Lang, b.Broker, "primary"), verbButton(command.KillBroker, id, b.T("crash-member"))
	if buttons == nil && !cluster.IsDown(b.Broker) {
		buttons = h.Parts{verbButton(command.StopBroker, id, b.T("consumer.stop")), crash}
	}
	switch b.State {
	case engine.BrokerRunning:
		more := b.T("broker.more", id)
		return append(buttons, panel.PopoverButton(menuID(id), "⋯", h.Class("icon"), panel.Label(more), panel.Title(more)))
	case engine.BrokerFrozen, engine.BrokerStopping:
		return append(buttons, crash)
	default:
		return buttons
	}
}

// viewRemedies has a button for each of a broker's faults.
func viewRemedies(lang text.Lang, b engine.Broker, class h.Class) (buttons h.Parts) {
	id := text.Int(b.ID)
	switch b.State {
	case engine.BrokerStopped, engine.BrokerCrashed, engine.BrokerPoweredOff:
		buttons = h.Parts{verbButton(command.StartBroker, id, lang.T("consumer.start"), class)}
	case engine.BrokerFrozen:
		buttons = h.Parts{verbButton(command.ThawBroker, id, lang.T("thaw-member"), class)}
	default:
	}
	if b.Isolated {
		buttons = append(buttons, verbButton(command.ReconnectBroker, id, lang.T("fault.reconnect"), class))
	}
	if b.Slow > 0 {
		buttons = append(buttons, panel.Button(Slow, lang.T("fault.full-speed"), class, panel.Arg(id+" 0s")))
	}
	return buttons
}

func verbButton(verb command.BrokerVerb, broker, label string, parts ...h.Part) *h.Node {
	return h.El("button", h.Key(string(verb)), panel.Clicks(Apply), panel.Arg(broker+" "+string(verb)),
		h.Parts(parts), h.Text(label))
}

func menuID(broker string) string { return "faults-" + broker }

type menuProps struct {
	text.Lang
	broker   string
	isolated bool
}

// drawMenu offers every fault, and says what it does.
func drawMenu(m menuProps) *h.Node {
	closes := h.Parts{panel.Closes(menuID(m.broker)), panel.Once()}
	item := func(verb command.BrokerVerb, label, help text.ID) *h.Node {
		return menuItem(m.T(help), verbButton(verb, m.broker, m.T(label), closes))
	}
	var slow h.Parts
	for _, delay := range slowDelays {
		label := m.T("fault.slow", panel.ShortTime(m.Lang, delay))
		slow = append(slow, panel.Button(Slow, label, panel.Arg(m.broker+" "+delay.String()), closes))
	}
	return panel.Popover(menuID(m.broker), m.T("broker.more", m.broker), h.Class("fault-menu"),
		item(command.StopBroker, "consumer.stop", "fault.stop.help"),
		item(command.KillBroker, "crash-member", "fault.kill.help"),
		item(command.CutPower, "fault.powercut", "fault.powercut.help"),
		item(command.FreezeBroker, "freeze-member", "fault.freeze.help"),
		h.If(!m.isolated, item(command.IsolateBroker, "fault.isolate", "fault.isolate.help")),
		menuItem(m.T("fault.slow.help"), slow))
}

func menuItem(help string, buttons h.Part) *h.Node {
	return h.El("div", h.El("span", buttons), h.El("p", h.Text(help)))
}
