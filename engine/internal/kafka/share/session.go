package share

import (
	"slices"

	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// session is one member's dealings with one broker. Records are locked for a session, whatever
// the group's coordinator thinks of the member.
type session struct {
	group  *Group
	broker int
	// name is the member's. It is only shown.
	name string
	// notify tells the member that a fetch may find something.
	notify func()
}

func errNotLeader() error { return protocol.NotLeaderOrFollower.Err() }

// OpenSession returns the id of a new session.
func (m *Manager) OpenSession(broker int, r *protocol.OpenShareSession, notify func()) (id int, err error) {
	g := m.Group(r.Group)
	if g == nil {
		return 0, protocol.ShareSessionNotFound.Err()
	}
	m.sessionsOpened++
	m.sessions[m.sessionsOpened] = &session{g, broker, r.Client.Name, notify}
	g.sessions[broker]++
	return m.sessionsOpened, nil
}

// CloseSession hands back what a session holds. It is for the endings Closed and Disconnected.
func (m *Manager) CloseSession(id int, how Ending) {
	s := m.sessions[id]
	if s == nil {
		return
	}
	delete(m.sessions, id)
	s.group.sessions[s.broker]--
	for _, p := range s.group.Partitions() {
		for _, w := range slices.Clone(p.windows) {
			if w.broker == s.broker && w.isLed() {
				w.release(s, how)
			}
		}
		m.clock.Charge(1)
	}
}

func (w *window) release(s *session, how Ending) {
	w.waiting = list.Remove(w.waiting, s)
	for i := range w.Records {
		if r := &w.Records[i]; r.State == Acquired && r.holder == s {
			w.end(w.Start+int64(i), how)
		}
	}
	w.save()
	w.dropIfUnused()
}

func (m *Manager) window(sessionID int, id protocol.PartitionID) (*session, *window, error) {
	s := m.sessions[sessionID]
	if s == nil || s.group != m.Group(s.group.ID) {
		return nil, nil, protocol.ShareSessionNotFound.Err()
	}
	p := s.group.Partition(id.TopicPartition)
	if p == nil || p.TopicID != id.TopicID {
		return nil, nil, protocol.UnknownTopicID.Err()
	}
	w, err := p.windowAt(s.broker)
	return s, w, err
}

// Fetch acquires from each partition in turn, until it has enough.
func (m *Manager) Fetch(r *protocol.ShareFetch) (response protocol.ShareFetchResponse) {
	wanted := r.MaxRecords
	for _, id := range r.Partitions {
		m.clock.Charge(5)
		s, w, err := m.window(r.SessionID, id)
		if err != nil && response.Err == nil {
			response.Err = err
		}
		if err != nil || wanted <= 0 {
			continue
		}
		for _, acquired := range w.acquire(s, wanted, r.RecordLimit) {
			response.Acquired, wanted = append(response.Acquired, acquired), wanted-len(acquired.Records)
		}
		isOthers := func(r Record) bool { return r.State == Acquired && r.holder != s }
		response.OthersHold = response.OthersHold || len(response.Acquired) == 0 && slices.ContainsFunc(w.Records, isOthers)
	}
	return response
}

var endings = map[protocol.AcknowledgeType]Ending{
	protocol.Accept: Accepted, protocol.Release: Released, protocol.Reject: Rejected,
}

// Acknowledge calls done at once or later. Like Kafka, it passes over offsets that the start has left behind.
func (m *Manager) Acknowledge(r *protocol.ShareAcknowledge, done func(error)) {
	s, w, err := m.window(r.SessionID, r.PartitionID)
	if err == nil {
		err = w.checkHolder(s, r.Acknowledgements)
	}
	if err != nil {
		done(err)
		return
	}
	before := len(w.unsaved)
	for _, a := range r.Acknowledgements {
		for offset, how := max(a.From, w.Start), endings[a.Type]; offset < a.To; offset++ {
			w.end(offset, how)
		}
	}
	if len(w.unsaved) == before {
		done(nil)
		return
	}
	w.onSaved = append(w.onSaved, done)
	if r.WithFetch {
		w.timer.NoLaterThan(m.now())
	} else {
		w.save()
	}
}

func (w *window) checkHolder(s *session, acknowledgements []protocol.Acknowledgement) error {
	for _, a := range acknowledgements {
		for offset := max(a.From, w.Start); offset < a.To; offset++ {
			if r := w.At(offset); r == nil || r.State != Acquired || r.holder != s {
				return protocol.InvalidRecordState.Err()
			}
		}
	}
	return nil
}
