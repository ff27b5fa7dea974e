package client

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// partitionState is one partition that a consumer holds. It has at most one request in flight,
// and each answer sends the next: it opens a fetch session, finds a position, and fetches.
type partitionState struct {
	kafka.TopicPartition
	consumer    *Consumer
	position    int64
	leaderEpoch int32
	fetched     log.Cursor

	// source is nil while there is no fetch session.
	source    *Source
	sessionID int
	// fetch and onFetched are used again and again, so that a stream allocates nothing.
	fetch     protocol.Fetch
	onFetched func()

	isDue, inFlight, revoked bool
	// hasNews is true if the session has been answered since the last fetch.
	hasNews bool
}

func newPartitionState(c *Consumer, tp kafka.TopicPartition) *partitionState {
	s := &partitionState{TopicPartition: tp, consumer: c, position: kafka.NoOffset, leaderEpoch: kafka.NoEpoch}
	s.onFetched = s.fetchAnswered
	return s
}

// markDue has the consumer look at the partition in this Poll, or else in the next.
func (s *partitionState) markDue() {
	if c := s.consumer; !s.isDue && !s.revoked {
		s.isDue, c.due = true, append(c.due, s)
		if c.polling {
			c.Process.Wake()
		}
	}
}

// sendNextRequest sends nothing if the consumer has all that there is. The session will say when there is more.
func (s *partitionState) sendNextRequest() {
	switch {
	case s.source == nil:
		s.connect()
	case s.position == kafka.NoOffset:
		s.findPosition()
	case s.hasNews || s.position != s.fetch.Response.HighWatermark:
		s.sendFetch()
	}
}

// await marks a request as in flight. It returns the function for its answer, which calls
// next unless the partition has been revoked meanwhile.
func (s *partitionState) await(next func()) (answered func()) {
	s.inFlight = true
	return func() {
		s.inFlight = false
		if !s.revoked {
			next()
		}
	}
}

// connect first refreshes metadata that lacks the partition, unless a retry is on its way already.
func (s *partitionState) connect() {
	if m := &s.consumer.metadata; m.counts[s.Topic] <= s.Partition && m.backoff == 0 {
		m.refreshThen(s.await(s.findLeader))
	} else {
		s.findLeader()
	}
}

// findLeader tries the cached leader, and then the one that it looks up.
func (s *partitionState) findLeader() {
	m := &s.consumer.metadata
	notFound := func() {
		m.refreshSoon()
		s.markDue()
	}
	s.openSession(func() {
		m.lookUp(s.Topic, s.await(func() { s.openSession(notFound) }))
	})
}

func (s *partitionState) openSession(failed func()) {
	c := s.consumer
	id, leader, known := c.metadata.find(s.TopicPartition)
	if !known {
		failed()
		return
	}
	request, isOpen := &protocol.OpenFetchSession{PartitionID: id}, false
	s.inFlight = true
	c.network.Send(leader, request, func() {
		s.hasNews = true
		if isOpen {
			s.markDue()
			return
		}
		s.inFlight, isOpen = false, request.Response.Err == nil
		if isOpen {
			s.source, s.sessionID = &Source{PartitionID: id, Leader: leader}, request.Response.SessionID
			s.sessionOpened()
		} else if !s.revoked {
			failed()
		}
	})
}

func (s *partitionState) sessionOpened() {
	if s.revoked {
		s.disconnect()
		return
	}
	if s.position != kafka.NoOffset {
		// The topic has been created again, and the consumer keeps its old position.
		s.begin(Start{Offset: s.position})
	}
	s.sendNextRequest()
}

// disconnect closes the fetch session, if there is one.
func (s *partitionState) disconnect() {
	if s.source == nil {
		return
	}
	request := &protocol.CloseFetchSession{PartitionID: s.source.PartitionID, SessionID: s.sessionID}
	s.consumer.network.Send(s.source.Leader, request, nil)
	s.endOwnership()
	s.source = nil
}

func (s *partitionState) endOwnership() {
	if s.source.ownership != nil {
		s.source.ownership.End()
	}
}

func (s *partitionState) sendFetch() {
	c := s.consumer
	s.inFlight, s.hasNews = true, false
	s.fetch.PartitionID, s.fetch.Offset, s.fetch.MaxBytes = s.source.PartitionID, s.position, c.Config.MaxFetchBytes
	c.network.Send(s.source.Leader, &s.fetch, s.onFetched)
}

func (s *partitionState) fetchAnswered() {
	response := &s.fetch.Response
	s.inFlight = false
	switch {
	case s.revoked:
	case s.fetch.Offset != s.position: // the consumer was rewound meanwhile
		s.markDue()
	case response.Err != nil:
		s.leaderRefused(response.Err)
	case response.Records.Done():
		s.position = max(s.position, response.HighWatermark) // past any gap that compaction left
	default:
		s.fetched = response.Records
		s.consumer.buffered = append(s.consumer.buffered, s)
	}
	response.Records = log.Cursor{} // lets records that retention has deleted be freed
}

func (s *partitionState) leaderRefused(err error) {
	switch c, code := s.consumer, protocol.CodeOf(err); {
	case code == protocol.OffsetOutOfRange:
		s.reset(OutOfRange)
	case code.StaleMetadata():
		c.events.Log("WARN", "org.apache.kafka.clients.consumer.internals.FetchCollector",
			"Received unknown topic or partition error in fetch for partition "+s.String())
		s.disconnect()
		c.metadata.forget(s.Topic)
		s.connect()
	default:
		c.fatal = err
	}
}
