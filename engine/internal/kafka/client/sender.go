package client

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// sender is the producer's thread that takes batches to their leaders. Their answers are in acknowledgement.go.
type sender struct {
	senderTimer *clock.Timer
	// flying is the batches that were not answered at once, oldest first. inFlight counts those that have not expired.
	flying      []*batch
	inFlight    int
	expiryTimer *clock.Timer
	// round numbers the passes over the queues. A real producer sends each broker one request in each.
	round        int64
	flushing     bool
	jitterRandom *clock.Random
	emptied      clock.Waiters
	// sending tells an answer that it has come during the sender's turn, and need not start one.
	sending bool

	// leadersAreStale lasts from a sign of that until the leaders have been looked up.
	leadersAreStale, isLookingUp bool
	// fruitlessLookUps counts those that have left a batch without a leader that it can reach. The next is at nextLookUp.
	fruitlessLookUps int
	nextLookUp       time.Duration
}

// drain is one turn of the sender.
func (p *Producer) drain() {
	if !p.isLookingUp && p.needsLeaders() {
		p.isLookingUp, p.leadersAreStale = true, false
		p.metadata.lookUp(p.Config.Topic, func() {
			p.isLookingUp = false
			p.leadersChanged()
			p.sendReady()
		})
		if !p.isLookingUp {
			return
		}
	}
	p.sendReady()
}

// needsLeaders is true if a partition may have no known leader. It is also true of a turn with
// nothing ready: old links depend on the producer noticing a deleted topic then.
func (p *Producer) needsLeaders() bool {
	if len(p.waiting) == 0 {
		return false
	}
	if p.leadersAreStale || len(p.topic.Partitions) < len(p.queues) ||
		p.fruitlessLookUps > 0 && p.Process.Now() >= p.nextLookUp {
		return true
	}
	for _, partition := range p.waiting {
		if q := &p.queues[partition]; len(q.batches) > 0 && p.readyAt(q) <= p.Process.Now() {
			return false
		}
	}
	return true
}

// sendReady sends batches until none is ready. When one batch is ready, the oldest batch of
// every partition on that broker leaves with it.
func (p *Producer) sendReady() {
	topicID, partitions := p.topic.ID, p.topic.Partitions
	for ready := p.readyBrokers(partitions); ready != 0; ready = p.readyBrokers(partitions) {
		p.round++
		for _, partition := range p.waiting {
			if partition >= len(partitions) {
				continue
			}
			leader := partitions[partition].Leader
			if ready&(1<<leader) == 0 || !p.mayLeave(&p.queues[partition], leader) {
				continue
			}
			p.sending = true
			p.produce(p.queues[partition].take(), topicID, leader)
			p.sending = false
			if p.leadersAreStale && !p.isLookingUp {
				p.startAgain()
				return
			}
		}
	}
	if len(p.waiting) == 0 {
		p.senderTimer.Stop()
		p.emptied.WakeAll()
	}
}

// startAgain gives up a turn that went by stale leaders, and the times for lingering batches that it set.
func (p *Producer) startAgain() {
	if !p.flushing {
		p.senderTimer.Stop()
	}
	p.drain()
}

// readyBrokers returns a bit for each broker with a batch that can leave now, and sets the timer for
// the batches that cannot. It drops the partitions that have no batch from the waiting list.
func (p *Producer) readyBrokers(partitions []protocol.PartitionMetadata) (ready int) {
	p.Process.Charge(len(p.waiting))
	now, busy, lacksLeader := p.Process.Now(), p.busyBrokers(), false
	stillWaiting := p.waiting[:0]
	for _, partition := range p.waiting {
		q := &p.queues[partition]
		switch {
		case len(q.batches) == 0:
		case partition >= len(partitions):
			p.awaitPartition(q)
		case p.readyAt(q) > now:
			p.senderTimer.NoLaterThan(p.readyAt(q))
		default:
			leader := partitions[partition].Leader
			reachable := leader != protocol.NoLeader && p.network.Ready(leader)
			lacksLeader = lacksLeader || !reachable
			if reachable && busy&(1<<leader) == 0 && p.mayLeave(q, leader) {
				ready |= 1 << leader
			} else {
				p.holdBack(q)
			}
		}
		q.isWaiting = len(q.batches) > 0
		if q.isWaiting {
			stillWaiting = append(stillWaiting, partition)
		}
	}
	p.waiting = stillWaiting
	p.planLookUp(lacksLeader)
	return ready
}

// planLookUp has the producer go on asking while a batch has no leader that it can reach. That uses up no retry.
func (p *Producer) planLookUp(lacksLeader bool) {
	if !lacksLeader {
		p.fruitlessLookUps = 0
		return
	}
	if p.Process.Now() >= p.nextLookUp {
		p.fruitlessLookUps++
		p.nextLookUp = p.Process.In(p.backoff(p.fruitlessLookUps))
	}
	p.fruitlessLookUps = max(p.fruitlessLookUps, 1)
	p.senderTimer.NoLaterThan(p.nextLookUp)
}

// busyBrokers returns a bit for each broker that has max.in.flight.requests.per.connection.
func (p *Producer) busyBrokers() (busy int) {
	// Under acks=0 nothing waits for an answer, but a socket holds only so much.
	const socketRequests = 256
	limit := p.Config.MaxInFlight
	if p.Config.Acks == protocol.AcksNone {
		limit = socketRequests
	}
	var requests [kafka.Brokers + 1]int
	var lastRound [kafka.Brokers + 1]int64
	for _, b := range p.flying {
		if b.request.Round != lastRound[b.leader] {
			lastRound[b.leader] = b.request.Round
			requests[b.leader]++
		}
		if requests[b.leader] >= limit {
			busy |= 1 << b.leader
		}
	}
	return busy
}

// mayLeave holds back a queue's oldest batch during its backoff, which a new leader cuts short,
// and where it could overtake a batch that the producer has promised to keep it behind.
// Without a producer id, none leaves.
func (p *Producer) mayLeave(q *queue, leader int) bool {
	b := q.batches[0]
	if t := p.Config.Transactions; t != nil && t.Step == Starting || b.retryAt > p.Process.Now() && b.leader == leader {
		return false
	}
	return q.inFlight == 0 || p.Config.MaxInFlight > 1 && !b.hasSequence()
}

// holdBack sets the timer for a batch that is ready and cannot leave. An answer also starts a turn.
func (p *Producer) holdBack(q *queue) {
	before := len(q.batches)
	p.expire(q)
	if len(q.batches) == 0 {
		return
	}
	b := q.batches[0]
	p.senderTimer.NoLaterThan(b.createdAt + p.Config.DeliveryTimeout)
	if at := max(b.retryAt, p.readyAt(q)); at > p.Process.Now() {
		p.senderTimer.NoLaterThan(at)
	} else if len(q.batches) < before {
		p.senderTimer.NoLaterThan(p.Process.Now()) // what held up the expired batch may not hold up this one
	}
}

// awaitPartition handles the batches of a partition that went with its topic.
func (p *Producer) awaitPartition(q *queue) {
	p.expire(q)
	if len(q.batches) > 0 {
		p.metadata.refreshSoon()
		p.senderTimer.NoLaterThan(p.Process.In(retryBackoff))
	}
}

func (p *Producer) expire(q *queue) {
	for len(q.batches) > 0 && p.isOverdue(q.batches[0]) {
		b := q.take()
		p.fail(b, p.errExpired(b))
	}
}

func (p *Producer) isOverdue(b *batch) bool {
	return p.Process.Now()-b.createdAt >= p.Config.DeliveryTimeout
}

func (p *Producer) errExpired(b *batch) error {
	err := protocol.RequestTimedOut.Errorf("Expiring %d record(s) for %s-%d:%d ms has passed since batch creation. "+
		"The request has not been sent, or no server response has been received yet.",
		len(b.Records), p.Config.Topic, b.partition, (p.Process.Now() - b.createdAt).Milliseconds())
	err.Expired = true
	return err
}

// produce sends one batch in a request of its own. Java would put a broker's batches in one.
func (p *Producer) produce(b *batch, topicID string, leader int) {
	q, r := &p.queues[b.partition], &b.request
	p.assignSequence(q, b, topicID)
	r.Topic, r.Partition, r.TopicID = p.Config.Topic, b.partition, topicID
	r.Acks, r.Batch, r.Sequence, r.Round = p.Config.Acks, &b.Batch, b.sequence, p.round
	r.Receipt = b.journey.attempt(topicID, leader)
	b.leader, b.closed, b.wasOldest, b.isInFlight = leader, true, q.inFlight == 0, true
	q.inFlight++
	p.inFlight++
	p.network.Send(leader, r, b.answered)
	switch {
	case !r.Status().Waiting || b.isListed:
	case p.Config.Acks == protocol.AcksNone:
		b.isListed, p.flying = true, append(p.flying, b)
		p.land(b)
		p.acknowledge(b, nil)
	default:
		b.isListed, p.flying = true, append(p.flying, b)
		p.scheduleExpiry(b)
	}
}

// land counts a batch as no longer in flight.
func (p *Producer) land(b *batch) {
	if b.isInFlight {
		b.isInFlight = false
		p.queues[b.partition].inFlight--
		p.inFlight--
	}
}

func (p *Producer) scheduleExpiry(b *batch) {
	if p.expiryTimer == nil {
		p.expiryTimer = p.Process.NewTimer(p.expireFlying)
	}
	p.expiryTimer.NoLaterThan(b.createdAt + p.Config.DeliveryTimeout)
}

// expireFlying gives up on batches that a broker may well have written. Their requests stay in flight.
func (p *Producer) expireFlying() {
	for _, b := range slices.Clone(p.flying) {
		switch {
		case b.isFinished():
		case p.isOverdue(b):
			p.land(b)
			p.fail(b, p.errExpired(b))
		default:
			p.scheduleExpiry(b)
		}
	}
	p.drain()
}
