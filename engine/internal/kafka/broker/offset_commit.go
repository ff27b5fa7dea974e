package broker

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
)

// commitTimeout is offsets.commit.timeout.ms.
const commitTimeout = 5 * time.Second

// offsetCommit writes records to the group's partition of the offsets topic. The commit counts once the
// ISR has them. It does not model a commit's metadata string, or commits that go with a lost log.
func (b *Broker) offsetCommit(r *protocol.OffsetCommit, reply network.Reply) {
	p := b.Replicas.Partition(kafka.OffsetsPartitionOf(r.Group))
	r.Response.Err = b.checkCoordinator(r.Group)
	if r.Response.Err == nil && !p.IsLed() {
		r.Response.Err = protocol.NotCoordinator.Err() // it was elected while it was cut off
	}
	if r.Response.Err == nil {
		r.Response.Err = b.Groups.AdmitCommit(r.Identity)
	}
	if r.Response.Err != nil {
		reply.Send()
		return
	}
	p.recordCommits(commitRecords{group: r.Group, commits: r.Commits})
	if p.highWatermark < p.LogEnd() {
		b.commitWhenReplicated(p, r, reply)
		return
	}
	b.Groups.Commit(r.Identity, r.Commits)
	reply.Send()
}

// commitWhenReplicated may store a commit after it has told the client that it timed out.
func (b *Broker) commitWhenReplicated(p *Partition, r *protocol.OffsetCommit, reply network.Reply) {
	who, commits, answered := r.Identity, r.Commits, false
	answer := func(err error) {
		if !answered && !reply.IsClosed() {
			answered, r.Response.Err = true, err
			reply.SendLater()
		}
	}
	timeout := b.Replicas.clock.NewTimer(func() { answer(protocol.CoordinatorNotAvailable.Err()) })
	timeout.After(commitTimeout)
	p.await(waitingAppend{end: p.LogEnd(), done: func(err error) {
		timeout.Stop()
		if err != nil {
			answer(protocol.NotCoordinator.Err())
			return
		}
		b.Groups.Commit(who, commits)
		answer(nil)
	}})
}
