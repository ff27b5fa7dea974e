package network

import "kafka-playground/engine/internal/kafka/protocol"

// produceQueue is the produce requests of one connection. A broker reads a connection's next
// request only after it has answered the last, so one that waits for the ISR holds up those behind it.
type produceQueue struct {
	// unanswered counts the requests of round that the broker has.
	round      int64
	unanswered int
	blocked    []Reply
	// isBroken is true from a dropped answer until the client has noticed. Meanwhile every answer is lost.
	isBroken bool
}

// admit reports whether the broker may have the request now, and otherwise keeps it.
func (q *produceQueue) admit(reply *Reply, round int64) bool {
	if (q.unanswered > 0 || len(q.blocked) > 0) && round != q.round {
		kept := *reply
		kept.handled = copyOf(reply.handled)
		q.blocked = append(q.blocked, kept)
		return false
	}
	q.round = round
	q.unanswered++
	return true
}

func (q *produceQueue) discard() {
	for _, reply := range q.blocked {
		reply.discard()
	}
	*q = produceQueue{}
}

// produceAnswered breaks the connection if the answer is to be lost, and lets the broker have the next round.
func (c *connection) produceAnswered(request *protocol.Produce) {
	n, q := c.client.network, &c.produces
	if n.AcksToDrop > 0 && !q.isBroken && request.Acks != protocol.AcksNone && request.Response.Err == nil {
		n.AcksToDrop--
		q.isBroken = true
		c.closeFromBroker()
		if n.OnAckDropped != nil {
			n.OnAckDropped(c.broker, request)
		}
	}
	q.unanswered--
	if q.unanswered == 0 && len(q.blocked) > 0 {
		n.clock.NewTimer(func() { c.port.whenAwake(c.admitNextRound) }).After(0)
	}
}

func (c *connection) admitNextRound() {
	q := &c.produces
	if q.unanswered > 0 || len(q.blocked) == 0 || c.port.state == Closed {
		return
	}
	roundOf := func(r Reply) int64 { return r.handled.(*protocol.Produce).Round }
	q.round = roundOf(q.blocked[0])
	for len(q.blocked) > 0 && roundOf(q.blocked[0]) == q.round {
		next := q.blocked[0]
		q.blocked = q.blocked[1:]
		next.deliver()
	}
}
