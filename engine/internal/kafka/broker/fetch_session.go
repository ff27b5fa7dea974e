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
	_, l, err := b.ledPartition(r.PartitionID)
	if err != nil {
		return protocol.OpenFetchSessionResponse{Err: err}
	}
	b.Replicas.sessionsOpened++
	l.sessions = slices.DeleteFunc(l.sessions, func(s fetchSession) bool { return s.reply.IsClosed() })
	session := fetchSession{b.Replicas.sessionsOpened, reply}
	l.sessions = append(l.sessions, session)
	return protocol.OpenFetchSessionResponse{SessionID: session.id}
}

func (b *Broker) closeFetchSession(r *protocol.CloseFetchSession) {
	if _, l, err := b.ledPartition(r.PartitionID); err == nil {
		l.sessions = slices.DeleteFunc(l.sessions, func(s fetchSession) bool { return s.id == r.SessionID })
	}
}

// hasDropped is true of a session from before the broker last resigned, even if it leads again.
// Ids rise, and all sessions go together.
func (l *Leadership) hasDropped(sessionID int) bool {
	return len(l.sessions) == 0 || sessionID < l.sessions[0].id
}

// notifySessions tells the waiting consumers that the high watermark has moved, or that the topic is gone.
func (l *Leadership) notifySessions() {
	sessions := l.sessions
	for i := range sessions {
		sessions[i].reply.Send()
	}
}
