package broker

import (
	"slices"

	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
)

// fetchSession is a consumer that waits for a partition's records. Unlike Kafka's
// sessions (KIP-227), it is for one partition, and it is never evicted.
type fetchSession struct {
	id    int
	reply network.Reply
}

func (b *Broker) openFetchSession(r *protocol.OpenFetchSession, reply network.Reply) protocol.OpenFetchSessionResponse {
	p, err := b.ledPartition(r.PartitionID)
	if err != nil {
		return protocol.OpenFetchSessionResponse{Err: err}
	}
	b.Replicas.sessionsOpened++
	session := fetchSession{b.Replicas.sessionsOpened, reply}
	p.sessions = append(p.sessions, session)
	return protocol.OpenFetchSessionResponse{SessionID: session.id}
}

func (b *Broker) closeFetchSession(r *protocol.CloseFetchSession) {
	if p := b.Replicas.Partition(r.TopicPartition); p != nil {
		p.sessions = slices.DeleteFunc(p.sessions, func(s fetchSession) bool { return s.id == r.SessionID })
	}
}

// notifySessions tells the waiting consumers that the high watermark has moved, or that the topic is gone.
func (p *Partition) notifySessions() {
	for _, session := range p.sessions {
		session.reply.Send()
	}
}
