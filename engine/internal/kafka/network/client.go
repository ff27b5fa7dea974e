package network

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Client is one Kafka client's connections, one to each broker.
type Client struct {
	network *Network
	process *clock.Process
	id      string
	// The index is the broker's id.
	connections [kafka.Brokers + 1]connection
}

// connection keeps its messages in order, in each direction.
type connection struct {
	client            *Client
	broker            int
	requests, answers direction
}

// direction counts the messages that are on their way.
type direction struct {
	inFlight    int
	lastArrival time.Duration
}

// Connect returns the connections of a client that runs in process.
func (n *Network) Connect(process *clock.Process, clientID string) *Client {
	c := &Client{network: n, process: process, id: clientID}
	for broker := range c.connections {
		c.connections[broker] = connection{client: c, broker: broker}
	}
	return c
}

// Send calls answered, which must not block, when the request's Response has arrived.
// If that is after Send has returned, it also wakes the client's process. A delayed
// answer waits while the process is frozen, and is dropped if the process has ended.
func (c *Client) Send(broker int, request protocol.Request, answered func()) {
	conn := &c.connections[broker]
	reply := Reply{conn, request, answered}
	if conn.isInstant(&conn.requests) {
		reply.handle()
		return
	}
	// A request that has left still arrives if its sender dies, so the timer is the clock's.
	conn.delay(&conn.requests, c.network.clock.NewTimer, reply.handle)
}

// Call sends a request, and blocks the client's process until its Response has arrived.
// It is not for a request whose answer the broker holds.
func (c *Client) Call(broker int, request protocol.Request) {
	answered := false
	c.Send(broker, request, func() { answered = true })
	for !answered {
		c.process.Park(clock.Never)
	}
}

// Reply is the way back to the client that sent a request.
type Reply struct {
	connection *connection
	request    protocol.Request
	answered   func()
}

func (r Reply) handle() {
	r.trace(false)
	r.connection.client.network.servers[r.connection.broker].Handle(r.request, r)
}

// Send tells the client that the request's Response is filled in.
func (r Reply) Send() {
	conn := r.connection
	if conn.isInstant(&conn.answers) {
		r.arrive()
	} else {
		r.sendLater()
	}
}

// sendLater is apart from Send so that only a delayed reply is moved to the heap.
func (r Reply) sendLater() {
	conn, process := r.connection, r.connection.client.process
	conn.delay(&conn.answers, process.NewTimer, func() {
		r.arrive()
		process.Wake()
	})
}

func (r Reply) arrive() {
	r.trace(true)
	r.answered()
}

func (r Reply) trace(isAnswer bool) {
	if client := r.connection.client; client.network.Trace != nil {
		client.network.Trace(Message{client.id, r.connection.broker, r.request, isAnswer})
	}
}

// isInstant is false while earlier messages are on their way, so that a healed link keeps their order.
func (c *connection) isInstant(d *direction) bool {
	return d.inFlight == 0 && c.client.network.delays[c.broker] == 0
}

func (c *connection) delay(d *direction, newTimer func(func()) *clock.Timer, arrive func()) {
	n := c.client.network
	d.inFlight++
	d.lastArrival = max(d.lastArrival, n.clock.In(n.delays[c.broker]))
	newTimer(func() {
		d.inFlight--
		arrive()
	}).At(d.lastArrival)
}
