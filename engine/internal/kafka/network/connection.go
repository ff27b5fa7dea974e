package network

import (
	"reflect"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/protocol"
)

// The waits between attempts to connect: reconnect.backoff.ms and its maximum.
const (
	reconnectBackoff    = 50 * time.Millisecond
	maxReconnectBackoff = time.Second
)

// connection is from one client to one broker. It keeps its messages in order, in each direction.
type connection struct {
	client *Client
	broker int
	port   *port

	established bool
	// life rises each time that the connection closes, so that answers meant for an earlier one are dropped.
	life                 int
	backoff, nextAttempt time.Duration

	requests, answers direction
	produces          produceQueue
	// waiting is the requests that were not answered during Send.
	waiting  []waitingRequest
	sessions int
	timeout  *clock.Timer
	// onClose is how the broker hears that the connection has closed.
	onClose []func()
}

// direction counts the messages that are on their way.
type direction struct {
	inFlight    int
	lastArrival time.Duration
}

type waitingRequest struct {
	request  protocol.Request
	answered func()
	sentAt   time.Duration
}

func errDisconnected(broker int) error {
	return protocol.NetworkException.Errorf("Disconnected from node %d", broker)
}

// open reports whether there is a connection, after trying to make one.
func (c *connection) open() bool {
	now := c.client.process.Now()
	switch {
	case c.established:
	case c.port.state < Silent:
		c.established, c.backoff = true, 0
	case c.port.state == Closed && now >= c.nextAttempt:
		c.backoff = min(max(2*c.backoff, reconnectBackoff), maxReconnectBackoff)
		c.nextAttempt = now + c.backoff
		if refused := c.client.OnRefused; refused != nil {
			refused(c.broker)
		}
	}
	return c.established
}

func (c *connection) send(request protocol.Request, answered func()) {
	status := request.Status()
	*status = protocol.Status{Waiting: true}
	reply := Reply{connection: c, life: c.life, request: request, handled: request, answered: answered}
	switch {
	case !c.open():
		c.sendWithoutConnection(reply)
	case c.isInstant(&c.requests):
		reply.deliver()
	default:
		c.sendSlowly(reply)
	}
	// An answer that came at once may have sent the request again, and then that Send has tracked it.
	if status.Waiting && !status.Tracked && answered != nil {
		status.Tracked = true
		c.waiting = append(c.waiting, waitingRequest{request, answered, c.client.process.Now()})
		c.setTimeout()
	}
}

// sendWithoutConnection fails the request, or has it wait for a silent broker's handshake.
func (c *connection) sendWithoutConnection(reply Reply) {
	status := reply.request.Status()
	status.Unsent = true
	if c.port.state == Silent {
		c.port.whenAwake(func() {
			if !reply.IsClosed() && c.open() {
				status.Unsent = false
				c.sendSlowly(reply)
			}
		})
		return
	}
	status.Waiting, status.Unanswered = false, errDisconnected(c.broker)
	if reply.answered != nil {
		reply.answered()
	}
}

// sendSlowly gives the broker a copy, since the client may give up and use its request again.
func (c *connection) sendSlowly(reply Reply) {
	reply.detach()
	life := c.port.life
	// A request that has left still arrives if its sender dies, so the timer is the clock's.
	c.delay(&c.requests, c.client.network.clock.NewTimer, func() {
		c.port.whenAwake(func() {
			if c.port.life == life && c.port.state != Closed {
				reply.deliver()
				if !reply.request.Status().Waiting { // the link has healed, so the answer came with no timer
					c.client.process.Wake()
				}
			} else {
				reply.discard()
			}
		})
	})
}

func copyOf(request protocol.Request) protocol.Request {
	original := reflect.ValueOf(request).Elem()
	duplicate := reflect.New(original.Type())
	duplicate.Elem().Set(original)
	return duplicate.Interface().(protocol.Request)
}

// isInstant is false while earlier messages are on their way, so that a healed link keeps their order.
func (c *connection) isInstant(d *direction) bool {
	return d.inFlight == 0 && c.port.delay == 0 && c.port.state < Silent
}

func (c *connection) delay(d *direction, newTimer func(func()) *clock.Timer, arrive func()) {
	life := c.life
	d.inFlight++
	d.lastArrival = max(d.lastArrival, c.client.process.In(c.port.delay))
	newTimer(func() {
		if c.life == life {
			d.inFlight--
		}
		arrive()
	}).At(d.lastArrival)
}

// portChanged lets the client know of a broker's end, after the answers that are on their way.
func (c *connection) portChanged() {
	if c.port.state == Closed && (c.established || len(c.waiting) > 0) {
		c.closeFromBroker()
	}
	c.setTimeout()
}

func (c *connection) closeFromBroker() {
	life := c.life
	c.delay(&c.answers, c.client.process.NewTimer, func() {
		if c.life == life {
			c.fail(errDisconnected(c.broker))
		}
	})
}

// setTimeout sets no timer for what a healthy broker holds on purpose: joins, syncs and fetch sessions.
func (c *connection) setTimeout() {
	const joinMargin = 5 * time.Second
	limit, isSilent, deadline := c.client.RequestTimeout, c.port.state == Silent, clock.Never
	if isSilent && c.sessions > 0 {
		deadline = c.port.silentSince + limit
	}
	for _, w := range c.waiting {
		patience, isHeld := limit, false
		switch r := w.request.(type) {
		case *protocol.JoinGroup:
			patience, isHeld = max(limit, r.RebalanceTimeout+joinMargin), true
		case *protocol.SyncGroup:
			isHeld = true
		}
		if !isHeld {
			deadline = min(deadline, w.sentAt+patience)
			break // the requests after it were sent later
		}
		if isSilent {
			deadline = min(deadline, max(w.sentAt, c.port.silentSince)+patience)
		}
	}
	if c.timeout == nil && deadline < clock.Never {
		c.timeout = c.client.process.NewTimer(c.timeOut)
	}
	if c.timeout != nil && c.timeout.Due() != deadline {
		c.timeout.At(deadline)
	}
}

func (c *connection) timeOut() {
	c.fail(protocol.RequestTimedOut.Errorf("Disconnected from node %d due to timeout", c.broker))
}

// fail closes the connection, and tells the client that its requests will get no answer.
func (c *connection) fail(err error) {
	waiting := c.waiting
	c.close()
	if disconnected := c.client.OnDisconnected; disconnected != nil {
		disconnected(c.broker)
	}
	for _, w := range waiting {
		status := w.request.Status()
		status.Waiting, status.Tracked, status.Unanswered = false, false, err
		w.answered()
	}
	c.client.process.Wake()
}

// tellOfClose follows the requests that are on their way.
func (c *connection) tellOfClose() {
	for _, action := range c.onClose {
		c.client.network.clock.NewTimer(func() { c.port.whenAwake(action) }).
			At(max(c.requests.lastArrival, c.client.process.In(c.port.delay)))
	}
	c.onClose = nil
}

func (c *connection) close() {
	c.tellOfClose()
	c.life++
	c.established, c.waiting, c.sessions = false, nil, 0
	c.requests, c.answers = direction{}, direction{} // the next connection does not queue behind this one's messages
	c.produces.discard()
	if c.timeout != nil {
		c.timeout.Stop()
	}
}

func (c *connection) stopWaitingFor(request protocol.Request) {
	i := slices.IndexFunc(c.waiting, func(w waitingRequest) bool { return w.request == request })
	// The oldest is mostly answered first, so moving those before it is cheap.
	copy(c.waiting[1:], c.waiting[:i])
	c.waiting = c.waiting[1:]
	c.setTimeout()
}
