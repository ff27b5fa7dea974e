// Package network carries requests from clients to brokers, and the answers back. It is
// the only place where a client's message can be delayed or lost.
//
// On a healthy link a request is a function call: the broker handles it, and the client hears
// the answer, before Send returns. Even a timer with no delay would change the order of the
// events in an instant, on which old links depend. So a client must expect its answer either
// during Send or later.
package network

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Server is a broker. It fills in the request's Response and then sends the reply, at once or later.
type Server interface {
	Handle(request protocol.Request, reply Reply)
}

// Network connects every client to every broker.
type Network struct {
	// Trace, if set, sees each message as it arrives.
	Trace func(Message)
	// AcksToDrop is how many more produce requests lose their answer, and with it their connection.
	AcksToDrop int
	// OnAckDropped, if set, hears of each.
	OnAckDropped func(broker int, request *protocol.Produce)

	clock *clock.Clock
	// The index is the broker's id.
	ports   [kafka.Brokers + 1]port
	clients []*Client
}

// PortState is what a client finds at a broker's address. The better states come first.
type PortState int

const (
	// Open is a broker that answers.
	Open PortState = iota
	// Doubtful answers too, but cannot reach the rest of the cluster, or is about to end.
	Doubtful
	// Silent takes messages and answers none, as a frozen process does.
	Silent
	// Closed refuses connections.
	Closed
)

type port struct {
	server Server
	delay  time.Duration
	state  PortState
	// life rises each time that the port closes, so that messages for an earlier process are lost.
	life        int
	silentSince time.Duration
	// held is what happens when the port is no longer Silent.
	held []func()
}

// Message is a request, or the answer to it.
type Message struct {
	ClientID string
	Broker   int
	Request  protocol.Request
	IsAnswer bool
}

// New returns a healthy network with no brokers.
func New(c *clock.Clock) *Network { return &Network{clock: c} }

// Listen makes server the broker with this id.
func (n *Network) Listen(broker int, server Server) { n.ports[broker].server = server }

// SetDelay sets how long a message takes between any client and a broker, each way.
func (n *Network) SetDelay(broker int, delay time.Duration) { n.ports[broker].delay = delay }

// Delay is what SetDelay has set.
func (n *Network) Delay(broker int) time.Duration { return n.ports[broker].delay }

// SetState changes what clients find at a broker's address.
func (n *Network) SetState(broker int, state PortState) {
	p := &n.ports[broker]
	if p.state == state {
		return
	}
	p.state = state
	switch state {
	case Silent:
		p.silentSince = n.clock.Now()
	case Closed:
		p.life++
	}
	for _, c := range slices.Clone(n.clients) {
		c.connections[broker].portChanged()
	}
	if state != Silent {
		held := p.held
		p.held = nil
		for _, action := range held {
			action()
		}
	}
}

// whenAwake runs action now, or when the port is no longer Silent.
func (p *port) whenAwake(action func()) {
	if p.state == Silent {
		p.held = append(p.held, action)
	} else {
		action()
	}
}
