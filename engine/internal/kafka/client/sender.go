package client

import (
	"fmt"
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// sender is the producer's thread that takes batches to their leaders and hears the answers.
type sender struct {
	senderTimer *clock.Timer
	inFlight    int
	flushing    bool
	emptied     clock.Waiters
	// sending tells an answer that it has come during the sender's turn, and need not start one.
	sending bool
	// leadersAreStale lasts from a broker's saying so until the leaders have been looked up.
	leadersAreStale bool
}

// drain is one turn of the sender.
func (p *Producer) drain() {
	if !p.needsLeaders() {
		p.sendReady()
		return
	}
	p.metadata.lookUp(p.Config.Topic, func() {
		p.leadersAreStale = false
		p.sendReady()
	})
}

// needsLeaders is true if a partition may have no known leader. It is also true of a turn with
// nothing ready: old links depend on the producer noticing a deleted topic then.
func (p *Producer) needsLeaders() bool {
	if len(p.waiting) == 0 {
		return false
	}
	if p.leadersAreStale || len(p.metadata.topics[p.Config.Topic].Partitions) < len(p.queues) {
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
	topic := p.metadata.topics[p.Config.Topic]
	for ready := p.readyBrokers(topic); ready != 0; ready = p.readyBrokers(topic) {
		for _, partition := range p.waiting {
			if partition >= len(topic.Partitions) || ready&(1<<topic.Partitions[partition].Leader) == 0 {
				continue
			}
			p.sending = true
			p.sendOldest(topic, partition)
			p.sending = false
			if p.leadersAreStale {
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

// readyBrokers returns a bit for each broker with a batch that is ready, and sets the timer for
// the batches that are not. It drops the partitions that have no batch from the waiting list.
func (p *Producer) readyBrokers(topic protocol.TopicMetadata) (ready int) {
	p.Process.Charge(len(p.waiting))
	stillWaiting := p.waiting[:0]
	for _, partition := range p.waiting {
		q, hasLeader := &p.queues[partition], partition < len(topic.Partitions)
		if !hasLeader {
			p.retryOrExpire(q)
		}
		q.isWaiting = len(q.batches) > 0
		if !q.isWaiting {
			continue
		}
		stillWaiting = append(stillWaiting, partition)
		if !hasLeader {
			continue
		}
		if at := p.readyAt(q); at <= p.Process.Now() {
			ready |= 1 << topic.Partitions[partition].Leader
		} else {
			p.senderTimer.NoLaterThan(at)
		}
	}
	p.waiting = stillWaiting
	return ready
}

// retryOrExpire handles the batches of a partition that went with its topic.
func (p *Producer) retryOrExpire(q *queue) {
	for len(q.batches) > 0 && p.Process.Now()-q.batches[0].createdAt >= p.Config.DeliveryTimeout {
		b := q.take()
		p.fail(b, protocol.RequestTimedOut.Errorf("Expiring %d record(s) for %s-%d:%d ms has passed since batch creation",
			len(b.Records), p.Config.Topic, b.partition, (p.Process.Now()-b.createdAt).Milliseconds()))
	}
	if len(q.batches) > 0 {
		p.metadata.refreshSoon()
		p.senderTimer.NoLaterThan(p.Process.In(retryBackoff))
	}
}

func (p *Producer) sendOldest(topic protocol.TopicMetadata, partition int) {
	tp := kafka.TopicPartition{Topic: p.Config.Topic, Partition: partition}
	id := protocol.PartitionID{TopicPartition: tp, TopicID: topic.ID}
	p.produce(p.queues[partition].take(), id, topic.Partitions[partition].Leader)
}

// produce sends one batch in a request of its own. Java would put a broker's batches in one.
func (p *Producer) produce(b *batch, id protocol.PartitionID, leader int) {
	p.inFlight++
	b.leader, b.request.PartitionID, b.request.Batch = leader, id, &b.Batch
	p.network.Send(leader, &b.request, b.answered)
}

func (p *Producer) produceAnswered(b *batch) {
	p.inFlight--
	response := &b.request.Response
	switch code := protocol.CodeOf(response.Err); {
	case code == protocol.None:
		p.acknowledge(b, response.LogAppendTime)
	case code.StaleMetadata():
		p.requeue(b)
		p.leadersAreStale = true
		if !p.sending {
			p.drain()
		}
		return
	case code == protocol.MessageTooLarge && len(b.Records) > 1:
		p.splitAndRetry(b)
	default:
		p.fail(b, response.Err)
	}
	p.spare = append(p.spare, b)
}

func (p *Producer) acknowledge(b *batch, appendTime int64) {
	if appendTime != log.CreateTime {
		for i := range b.Records {
			b.Records[i].Timestamp = appendTime
		}
	}
	p.events.Delivered(&b.Batch)
}

func (p *Producer) splitAndRetry(b *batch) {
	p.events.Log("WARN", "org.apache.kafka.clients.producer.internals.Sender", fmt.Sprintf(
		"Got error produce response in correlation id %d on topic-partition %s, splitting and retrying (3 attempts left). "+
			"Error: %s", p.metadata.requests+1, b.request.TopicPartition, protocol.MessageTooLarge))
	for records := range slices.Chunk(b.Records, (len(b.Records)+1)/2) {
		half := p.newBatch(b.partition, b.limit)
		half.createdAt, half.closed = b.createdAt, true
		for i := range records {
			half.Add(&records[i])
		}
		p.produce(half, b.request.PartitionID, b.leader)
	}
}

// fail reports a batch's records as failed. Under acks=0 only the playground's own refusals are heard.
func (p *Producer) fail(b *batch, err error) {
	if p.Config.Acks == AcksNone && java.IsException(err) {
		return
	}
	// A record with a key was refused only because of the keyless ones in its batch.
	bystander := kafka.Failure(
		"Failed to append record because it was part of a batch which had one more more invalid records")
	for i := range b.Records {
		if r := &b.Records[i]; r.Key != nil && protocol.CodeOf(err) == protocol.InvalidRecord {
			p.events.Failed(r, bystander)
		} else {
			p.events.Failed(r, err)
		}
	}
}
