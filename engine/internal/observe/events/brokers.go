package events

import (
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// BrokerChanged hears what happens to a broker itself.
func (l *Log) BrokerChanged(c *cluster.Cluster, s *cluster.Server, change cluster.Change) {
	e := Event{Broker: s.ID}
	switch {
	case change == cluster.SessionExpired:
		e.What, e.Trouble = note.New("event-fenced", s.ID), true
		e.Why = note.New("event-fenced-why", c.Settings.Controller.SessionTimeout.Seconds())
	case change == cluster.Thawed:
		e.What, e.Why = note.New("event-broker-thawed", s.ID), whatFollowsAReturn(c, s)
	case change == cluster.IsolationChanged && s.Isolated:
		e.What, e.Trouble = note.New("event-isolated", s.ID), true
		e.Why = note.Chain(onlyIf(s.IsUp(), note.New("event-isolated-why")), whenFenced(s))
	case change == cluster.IsolationChanged:
		e.What, e.Why = note.New("event-reconnected", s.ID), whatFollowsAReturn(c, s)
	case change == cluster.SlownessChanged && s.Slow > 0:
		e.What, e.Trouble = note.New("event-slow", s.ID, formatDelay(s.Slow)), true
		e.Why = note.New("event-slow-why", c.Settings.Logs.ReplicaLagTime.Seconds())
	case change == cluster.SlownessChanged:
		e.What, e.Why = note.New("event-not-slow", s.ID), note.New("event-not-slow-why")
	default:
		e.What, e.Why, e.Trouble = describeState(c, s)
	}
	if e.What.ID != "" {
		l.Add(e)
	}
}

func describeState(c *cluster.Cluster, s *cluster.Server) (what, why note.Note, trouble bool) {
	switch s.State {
	case broker.Stopping:
		if s.Isolated {
			return note.New("event-stopping", s.ID), note.New("event-stopping-isolated"), true
		}
		return note.New("event-stopping", s.ID), note.New("event-stopping-why"), false
	case broker.Crashed:
		return note.New("event-broker-crashed", s.ID), note.Chain(note.New("event-broker-crashed-why"), whenFenced(s)), true
	case broker.PoweredOff:
		return note.New("event-power-cut", s.ID), note.Chain(note.New("event-power-cut-why"), whenFenced(s)), true
	case broker.Frozen:
		return note.New("event-broker-frozen", s.ID), note.Chain(note.New("event-broker-frozen-why"), whenFenced(s)), true
	case broker.Starting:
		return note.New("event-starting", s.ID), note.New("event-starting-why"), false
	case broker.Running:
		return note.New("event-broker-started", s.ID), whatFollowsAReturn(c, s), false
	}
	return what, why, false
}

func whenFenced(s *cluster.Server) note.Note {
	if s.FencedAt() == clock.Never {
		return note.New("event-fenced-already")
	}
	return note.New("event-fenced-at", clock.Format(s.FencedAt()))
}

func whatFollowsAReturn(c *cluster.Cluster, s *cluster.Server) note.Note {
	switch {
	case !s.InTouch():
		return note.New("event-back-still-out")
	case !c.Controller.IsFenced(s.ID):
		return note.New("event-back-in-time")
	}
	return note.New("event-back-fenced", c.Settings.Controller.PreferredCheckInterval.Seconds())
}

func onlyIf(holds bool, n note.Note) note.Note {
	if holds {
		return n
	}
	return note.Note{}
}

// Fault says what is wrong with a broker, and since when. It is empty for one that is well.
func Fault(n *broker.Node) note.Note {
	since := clock.Format(n.FaultAt)
	switch {
	case n.State == broker.Running && n.Isolated:
		return note.New("fault-isolated", n.ID, clock.Format(n.IsolatedAt))
	case n.State == broker.Running:
		return note.Note{}
	case n.Fault == broker.Crashed:
		return note.New("fault-crashed", n.ID, since)
	case n.Fault == broker.PoweredOff:
		return note.New("fault-power-cut", n.ID, since)
	case n.Fault == broker.Frozen:
		return note.New("fault-frozen", n.ID, since)
	}
	return note.New("fault-stopped", n.ID, since)
}

// formatDelay writes a duration as one would type it: 5m, not 5m0s.
func formatDelay(d time.Duration) string {
	text := strings.Replace(d.String(), "m0s", "m", 1)
	return strings.Replace(text, "h0m", "h", 1)
}

// DelayChanged hears of `sim net delay`.
func (l *Log) DelayChanged(delay time.Duration) {
	if delay == 0 {
		l.Add(Event{What: note.New("event-no-delay"), Why: note.New("event-no-delay-why")})
		return
	}
	l.Add(Event{
		Trouble: true, What: note.New("event-delay", formatDelay(delay)),
		Why: note.New("event-delay-why", formatDelay(2*delay)),
	})
}

// AckDropped hears from the network.
func (l *Log) AckDropped(brokerID int, request *protocol.Produce) {
	producer := request.Batch.Records[0].Origin.Producer
	l.AddFirst(Event{
		Trouble: true, Broker: brokerID, Topic: request.Topic, Client: producer,
		What: note.New("event-ack-dropped", producer),
		Why:  note.New("event-ack-dropped-why", brokerID, request.TopicPartition),
	})
}

// Slowness says why a replica that was in sync could lack records. It is the zero Note unless the broker is slow.
func Slowness(n *broker.Node) note.Note {
	if n.Slow == 0 {
		return note.Note{}
	}
	return note.New("lost-slow", formatDelay(n.Slow))
}
