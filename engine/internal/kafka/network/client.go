package network

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// Client is one Kafka client's connections, one to each broker.
type Client struct {
	// RequestTimeout is how long a request may go unanswered before its connection is closed.
	RequestTimeout time.Duration
	// OnRefused, if set, hears of each failed attempt to connect. OnDisconnected hears that a connection has
	// closed, before the requests on it fail. Neither may block.
	OnRefused, OnDisconnected func(broker int)

	network *Network
	process *clock.Process
	id      string
	// The index is the broker's id.
	connections [kafka.Brokers + 1]connection
}

// Connect returns the connections of a client that runs in process.
func (n *Network) Connect(process *clock.Process, clientID string) *Client {
	c := &Client{RequestTimeout: 30 * time.Second, network: n, process: process, id: clientID}
	for broker := range c.connections {
		c.connections[broker] = connection{client: c, broker: broker, port: &n.ports[broker]}
	}
	n.clients = append(n.clients, c)
	process.OnExit(func() {
		n.clients = list.Remove(n.clients, c)
		for broker := range c.connections {
			c.connections[broker].close()
		}
	})
	return c
}

// Send calls answered, which must not block, when the request's Response has arrived or its
// Status says that none will. If that is after Send has returned, it also wakes the client's
// process. A delayed answer waits while the process is frozen, and is dropped if the process
// has ended. With no answered, the broker sends no answer.
func (c *Client) Send(broker int, request protocol.Request, answered func()) {
	c.connections[broker].send(request, answered)
}

// Call sends a request, and blocks the client's process until it is answered or has failed. If the
// deadline comes first, the connection is closed. It returns the request's Status().Unanswered.
func (c *Client) Call(broker int, request protocol.Request, deadline time.Duration) error {
	answered := false
	c.Send(broker, request, func() { answered = true })
	for !answered {
		if c.process.Now() >= deadline {
			c.connections[broker].timeOut()
		} else {
			c.process.Park(deadline)
		}
	}
	return request.Status().Unanswered
}

// Ready connects to a broker if it must, and reports whether a request could leave now.
func (c *Client) Ready(broker int) bool { return c.connections[broker].open() }

// GiveUp closes the connection to a broker, and fails its requests as timed out.
func (c *Client) GiveUp(broker int) { c.connections[broker].timeOut() }

// Refuses reports whether an attempt to connect to a broker would be refused.
func (c *Client) Refuses(broker int) bool { return c.connections[broker].port.state == Closed }

// CountSessions adds to the number of fetch sessions at a broker. They stand for fetches that are always
// in flight, so their connection times out if the broker falls silent.
func (c *Client) CountSessions(broker, added int) { c.connections[broker].sessions += added }

// Pick chooses among brokers for a request that any can answer. A real client picks at random, and
// may be unlucky. This one takes the first of those that are in the best state.
func (c *Client) Pick(brokers []int) int {
	best := brokers[0]
	for _, id := range brokers {
		this, other := &c.connections[id], &c.connections[best]
		bothClosed := this.port.state == Closed && other.port.state == Closed
		if this.port.state < other.port.state || bothClosed && this.nextAttempt < other.nextAttempt {
			best = id
		}
	}
	return best
}
