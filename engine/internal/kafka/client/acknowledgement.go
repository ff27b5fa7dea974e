package client

import (
	"fmt"
	"slices"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// SenderClass is what logs for a Java producer's sender thread.
const SenderClass = "org.apache.kafka.clients.producer.internals.Sender"

// attempts is what a batch remembers of its sending.
type attempts struct {
	sequence log.Sequence
	// leader is the broker to which it last went. wasOldest is true if no other of its partition was in flight then.
	leader    int
	wasOldest bool
	// isListed is true while it is among the sender's flying.
	isInFlight, isListed bool
	retries              int
	retryAt              time.Duration
	lastError            protocol.ErrorCode
	// goneTopicID is a life of the topic that a broker has said is over.
	goneTopicID string
}

func (b *batch) hasSequence() bool { return b.sequence != log.NoSequence }
func (b *batch) isFinished() bool  { return b.journey.Outcome != Underway }

func (p *Producer) produceAnswered(b *batch) {
	if b.isListed {
		b.isListed, p.flying = false, list.Remove(p.flying, b)
	}
	p.land(b)
	err := protocol.Failure(&b.request, b.request.Response.Err)
	switch code := protocol.CodeOf(err); {
	case b.isFinished(): // it expired in flight, or needed no answer
		p.leadersAreStale = p.leadersAreStale || code.StaleMetadata()
	case code == protocol.None:
		p.acknowledge(b, &b.request.Response)
	case protocol.IsUnknownPartition(err) && b.goneTopicID != b.request.TopicID:
		b.goneTopicID, p.leadersAreStale = b.request.TopicID, true
		p.requeue(b)
	case code == protocol.MessageTooLarge && len(b.Records) > 1 && !p.Config.NeverSplits:
		p.splitAndRetry(b)
	case p.Config.Acks == protocol.AcksNone && java.IsException(err):
		// The broker's only way to refuse is to close the connection, so the program hears of no failure.
		p.leadersAreStale = p.leadersAreStale || code.StaleMetadata()
		p.acknowledge(b, nil)
	case !p.canResend(b, code) || b.retries >= p.Config.Retries:
		p.fail(b, err)
		p.warnOfStaleMetadata(b, err)
	case p.isOverdue(b):
		p.fail(b, p.errExpired(b))
	default:
		p.retry(b, err)
	}
	if !p.sending {
		p.senderTimer.NoLaterThan(p.Process.Now())
	}
}

// acknowledge gets no response under acks=0.
func (p *Producer) acknowledge(b *batch, response *protocol.ProduceResponse) {
	baseOffset := kafka.NoOffset
	if response != nil && p.Config.Acks != protocol.AcksNone {
		baseOffset = response.BaseOffset
	}
	if response != nil && response.LogAppendTime != log.CreateTime && b.retries == 0 {
		for i := range b.Records {
			b.Records[i].Timestamp = response.LogAppendTime
		}
	}
	p.queues[b.partition].acknowledged(b)
	p.events.Delivered(&b.Batch, b.partition, baseOffset)
	p.settle(b, Acknowledged, nil)
}

// retry puts a batch back. A request that got no answer may have been written all the same.
func (p *Producer) retry(b *batch, err error) {
	b.retries++
	b.lastError = protocol.CodeOf(err)
	b.retryAt = p.Process.In(p.jitter(p.backoff(b.retries)))
	p.events.Log("WARN", SenderClass, fmt.Sprintf(
		"Got error produce response with correlation id %d on topic-partition %s, retrying (%d attempts left). Error: %s",
		p.correlationID(), b.request.TopicPartition, p.Config.Retries-b.retries, describeError(b, err)))
	p.warnOfStaleMetadata(b, err)
	p.requeue(b)
	b.journey.Records, b.journey.Retries = len(b.Records), b.retries
	b.journey.lastAttempt().Heard = err
	p.registry.ProducerObserver.BatchRetried(p, b.journey)
}

func (p *Producer) correlationID() int64 { return int64(p.metadata.requests) + p.round }

// describeError has the message only of an error that the client has made itself.
func describeError(b *batch, err error) string {
	if b.request.Status().Unanswered == nil {
		return protocol.CodeOf(err).String()
	}
	return protocol.CodeOf(err).String() + ". Error Message: " + java.Message(err)
}

func (p *Producer) warnOfStaleMetadata(b *batch, err error) {
	if protocol.CodeOf(err).StaleMetadata() {
		p.leadersAreStale = true
		p.events.Log("WARN", SenderClass, fmt.Sprintf(
			"Received invalid metadata error in produce request on partition %s due to %v Going to request metadata update now",
			b.request.TopicPartition, err))
	}
}

// jitter spreads a backoff by a fifth either way.
func (p *Producer) jitter(wait time.Duration) time.Duration {
	if p.jitterRandom == nil {
		p.jitterRandom = p.Process.NewRandom("producer-backoff")
	}
	return min(wait/1000*time.Duration(800+p.jitterRandom.IntN(401)), max(p.MaxRetryBackoff, wait))
}

// splitAndRetry sends the halves at once if the refusal came at once. Old links depend on that order.
func (p *Producer) splitAndRetry(b *batch) {
	p.events.Log("WARN", SenderClass, fmt.Sprintf(
		"Got error produce response in correlation id %d on topic-partition %s, splitting and retrying (3 attempts left). "+
			"Error: %s", p.metadata.requests+1, b.request.TopicPartition, protocol.MessageTooLarge))
	p.Activity.detach()
	sequence := p.queues[b.partition].giveBack(b)
	for records := range slices.Chunk(b.Records, (len(b.Records)+1)/2) {
		half := p.newBatch(b.partition, 0)
		half.createdAt, half.closed, half.sequence = b.createdAt, true, sequence
		for i := range records {
			half.Add(&records[i])
		}
		sequence = sequence.Plus(len(records))
		p.requeue(half)
	}
	p.allocated -= int64(b.limit)
	for range 2 {
		if q := &p.queues[b.partition]; p.sending && len(q.batches) > 0 && p.mayLeave(q, b.leader) {
			p.produce(q.take(), b.request.TopicID, b.leader)
		}
	}
}

// fail reports a batch's records as failed. Under acks=0 only the playground's own refusals are heard.
func (p *Producer) fail(b *batch, err error) {
	p.sequenceFailed(b)
	if t := p.Config.Transactions; t != nil {
		t.batchFailed(err)
	}
	if p.Config.Acks != protocol.AcksNone || !java.IsException(err) || p.partitionExists(b) {
		p.reportFailure(b, err)
	}
	p.settle(b, Failed, err)
}

// partitionExists is false for a batch that has outlived its topic. Old links depend on acks=0 hiding its expiry.
func (p *Producer) partitionExists(b *batch) bool {
	return b.partition < len(p.topic.Partitions)
}

func (p *Producer) reportFailure(b *batch, err error) {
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

// settle ends a batch's journey. Its memory is used again only if no broker or observer can still look at it.
func (p *Producer) settle(b *batch, outcome Outcome, err error) {
	j := b.journey
	j.Records, j.Outcome, j.Err = len(b.Records), outcome, err
	switch outcome {
	case Acknowledged:
		p.Acknowledged += int64(j.Records)
	case Failed:
		p.Failed += int64(j.Records)
	default:
		p.Abandoned += int64(j.Records)
	}
	p.registry.ProducerObserver.BatchSettled(p, j)
	p.allocated -= int64(b.limit)
	if p.isExhausted {
		p.Process.Wake()
	}
	if j.IsPlain() && !b.request.Status().Waiting {
		p.spare = append(p.spare, b)
	}
}
