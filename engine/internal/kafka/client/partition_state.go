package client

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/ranges"
)

// partitionState is one partition that a consumer holds. It has at most one request in flight,
// and each answer sends the next: it opens a fetch session, finds a position, and fetches.
type partitionState struct {
	kafka.TopicPartition
	consumer    *Consumer
	position    int64
	leaderEpoch int32
	fetched     log.Cursor
	// aborted is the fetched records that are to be dropped.
	aborted ranges.Set
	// Under StoresOffsets, finished follows the last record that the program has dealt with. polled follows what Poll has
	// passed, markers too, unless some was given back. committed is the group's offset, as far as the consumer knows.
	finished, polled, committed int64

	// source is nil until the first fetch session, and outlasts each.
	source     *Source
	hasSession bool
	sessionID  int
	// fetch and onFetched are used again and again, so that a stream allocates nothing.
	fetch     protocol.Fetch
	onFetched func()

	isDue, inFlight, revoked, isStalled, isPaused bool
	// stalls counts the times in a row that no leader could be reached.
	stalls int
	// hasNews is true if the session has been answered since the last fetch.
	hasNews bool
	// fullFetch counts the offsets of the last fetch, if there were more than it could hold. It is only shown.
	fullFetch int64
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
	case !s.hasSession:
		s.connect()
	case s.position == kafka.NoOffset:
		s.findPosition()
	case s.hasNews || s.position != s.fetch.Response.End:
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

func (s *partitionState) endOwnership() {
	if s.source != nil && s.source.ownership != nil {
		s.source.ownership.End()
	}
}

func (s *partitionState) sendFetch() {
	if !s.hasSession {
		s.markDue() // it went while the position was being found
		return
	}
	c, r := s.consumer, &s.fetch
	s.inFlight, s.hasNews = true, false
	r.PartitionID, r.Offset, r.MaxBytes = s.source.PartitionID, s.position, c.Config.MaxFetchBytes
	r.LastEpoch, r.SessionID, r.ReadCommitted = s.lastEpoch(), s.sessionID, c.Config.ReadCommitted
	c.network.Send(s.source.Leader, r, s.onFetched)
}

// lastEpoch is that of the record before the position, as far as the client knows or cares.
func (s *partitionState) lastEpoch() int32 {
	if s.consumer.Config.IgnoresEpochs {
		return kafka.NoEpoch
	}
	return s.leaderEpoch
}

func (s *partitionState) fetchAnswered() {
	response := &s.fetch.Response
	s.inFlight = false
	switch err := protocol.Failure(&s.fetch, response.Err); {
	case s.revoked:
	case s.fetch.Offset != s.position: // the consumer was rewound meanwhile
		s.hasNews = true
		s.markDue()
	case err != nil:
		s.leaderRefused(err)
	case response.Truncated:
		s.truncated(response.DivergingOffset)
	case response.Records.Done():
		s.position = max(s.position, response.End) // past any gap that compaction left
		if s.hasNews || !s.hasSession {
			s.markDue()
		}
	default:
		s.buffer(response)
	}
	response.Records = log.Cursor{} // lets records that retention has deleted be freed
}

func (s *partitionState) buffer(response *protocol.FetchResponse) {
	if s.source.leaderEpoch != response.LeaderEpoch {
		s.source = new(*s.source)
		s.source.leaderEpoch = response.LeaderEpoch
	}
	s.fetched, s.aborted, s.fullFetch = response.Records, response.Aborted, 0
	if end := response.Records.End(); end < response.End {
		s.fullFetch = end - s.position
	}
	s.consumer.buffered = append(s.consumer.buffered, s)
}

func (s *partitionState) leaderRefused(err error) {
	switch c, code := s.consumer, protocol.CodeOf(err); {
	case code == protocol.OffsetOutOfRange:
		s.reset(OutOfRange)
	case protocol.IsUnknownPartition(err):
		c.events.Log("WARN", "org.apache.kafka.clients.consumer.internals.FetchCollector",
			"Received unknown topic or partition error in fetch for partition "+s.String())
		s.closeSession()
		s.endOwnership()
		c.metadata.forget(s.Topic)
		s.connect()
	case code == protocol.OffsetNotAvailable:
		s.hasNews = true
		s.stall()
	case code.Retriable():
		s.closeSession()
		s.connect()
	default:
		c.fatal = err
	}
}
