// Package network carries requests from clients to brokers, and the answers back. It is
// the only place where a message can be delayed.
//
// On a healthy link a request is a function call: the broker handles it, and the client hears
// the answer, before Send returns. Even a timer with no delay would change the order of the
// events in an instant, on which old links depend. So a client must expect its answer either
// during Send or later.
package network

import (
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

	clock *clock.Clock
	// The index of these is the broker's id.
	servers [kafka.Brokers + 1]Server
	delays  [kafka.Brokers + 1]time.Duration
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
func (n *Network) Listen(broker int, server Server) { n.servers[broker] = server }

// SetDelay sets how long a message takes between any client and a broker, each way.
func (n *Network) SetDelay(broker int, delay time.Duration) { n.delays[broker] = delay }
