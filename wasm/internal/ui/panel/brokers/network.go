package brokers

import (
	"time"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const networkMenu = "network-faults"

var networkDelays = []time.Duration{100 * time.Millisecond, time.Second}

type networkProps struct {
	text.Lang
	inChaos bool
}

func networkOf(p *Props) networkProps { return networkProps{p.Lang, p.Cluster.Network().ChaosEnds > 0} }

// drawNetwork offers the faults that belong to no broker. Status has the buttons that end them.
func drawNetwork(n networkProps) *h.Node {
	closes := h.Parts{panel.Closes(networkMenu), panel.Once()}
	var delays h.Parts
	for _, delay := range networkDelays {
		label := n.T("network.delay", panel.ShortTime(n.Lang, delay))
		delays = append(delays, panel.Button(Delay, label, panel.Arg(delay.String()), closes))
	}
	return h.El("div.network", panel.PopoverButton(networkMenu, n.T("network.open")),
		panel.Popover(networkMenu, n.T("network.open"), h.Class("fault-menu"),
			menuItem(n.T("network.drop-ack.help"), panel.Button(DropAck, n.T("network.drop-ack"), closes)),
			menuItem(n.T("network.delay.help"), delays),
			menuItem(n.T("network.chaos.help"),
				panel.Button(StartChaos, n.T("network.chaos"), closes, panel.DisabledIf(n.inChaos)))))
}
