package events

import (
	"slices"
	"strconv"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// partitionChanged tells of elections, of the ISR, and of replicas that lose records. One fault
// touches many partitions, so it tells only of the first of a topic to which each thing happens.
func (l *Log) partitionChanged(c *cluster.Cluster, change broker.Change) {
	p := change.Partition
	tell := func(trouble bool, brokerID int, what, why note.Note) {
		l.addForPartition(Event{Trouble: trouble, Topic: p.Topic, Broker: brokerID, What: what, Why: why})
	}
	switch change.Kind {
	case broker.ReplicaTruncated:
		tell(true, change.Broker, note.New("event-truncated", change.Broker, p.TopicPartition, change.From),
			note.New("event-truncated-why", change.To-change.From, p.Broker))
	case broker.UnflushedLost:
		tell(true, change.Broker, note.New("event-unflushed", change.Broker, p.TopicPartition, change.From),
			note.New("event-unflushed-why"))
	case broker.MetadataChanged:
		tellOfLeader(c, change, tell)
		tellOfISR(c, change, tell)
		tellOfReassignment(change, tell)
	}
}

// addForPartition is AddFirst, but the first event comes to say that there were others at that moment.
func (l *Log) addForPartition(e Event) {
	others := note.New("event-others")
	for i := len(l.events) - 1; i >= 0 && l.events[i].At == l.clock.Now(); i-- {
		first := &l.events[i]
		saysSo := slices.ContainsFunc(first.Why.Links(), func(link note.Note) bool { return link.ID == others.ID })
		if e.isLike(*first) && !saysSo && !slices.Equal(e.What.Args, first.What.Args) {
			first.Why = note.Chain(first.Why, others)
		}
	}
	l.AddFirst(e)
}

type teller func(trouble bool, broker int, what, why note.Note)

func tellOfLeader(c *cluster.Cluster, change broker.Change, tell teller) {
	p, now := change.Partition, change.Partition.Metadata()
	if now.Leader == change.Was.Leader {
		return
	}
	if now.Leader == protocol.NoLeader {
		tell(true, change.Was.Leader, note.New("event-offline", p.TopicPartition), whyOffline(c, p))
		return
	}
	what := note.New("event-elected", now.Leader, p.TopicPartition)
	switch change.Election {
	case controller.Preferred:
		tell(false, now.Leader, what, note.New("event-elected-preferred"))
	case controller.Reassigned:
		tell(false, now.Leader, what, note.New("event-elected-reassigned", change.Was.Leader))
	case controller.FromELR:
		tell(false, now.Leader, what, note.New("event-elected-eligible"))
	case controller.LastLeader:
		tell(false, now.Leader, what, note.New("event-elected-last"))
	case controller.Unclean:
		what = note.New("event-unclean", now.Leader, p.TopicPartition)
		tell(true, now.Leader, what, note.New("event-unclean-why", p.Replica(now.Leader).End))
	default:
		fault := Fault(c.Replicas.Node(change.Was.Leader))
		tell(false, now.Leader, what, note.Chain(fault, note.New("event-elected-in-sync")))
	}
}

func tellOfISR(c *cluster.Cluster, change broker.Change, tell teller) {
	p, now, was := change.Partition, change.Partition.Metadata(), change.Was
	if now.Leader == protocol.NoLeader {
		return
	}
	for _, id := range now.Replicas {
		wasIn, isIn := slices.Contains(was.ISR, id), slices.Contains(now.ISR, id)
		switch {
		case isIn && !wasIn && id != now.Leader:
			tell(false, id, note.New("event-in-sync", id, p.TopicPartition), note.New("event-in-sync-why", len(now.ISR)))
		case wasIn && !isIn && c.Controller.IsActive(id):
			tell(true, id, note.New("event-lagging", id, p.TopicPartition),
				note.New("event-lagging-why", c.Settings.Logs.ReplicaLagTime.Seconds()))
		}
	}
	if least := p.MinISR(); len(now.ISR) < least && (len(was.ISR) >= least || was.Leader == protocol.NoLeader) {
		tell(true, 0, note.New("event-under-min", p.TopicPartition),
			note.New("obstacle-under-min", p.TopicPartition, len(now.ISR), least))
	}
}

func tellOfReassignment(change broker.Change, tell teller) {
	p, now, was := change.Partition, change.Partition.Metadata(), change.Was
	switch isMoving := len(now.Adding)+len(now.Removing) > 0; {
	case isMoving && !slices.Equal(now.Replicas, was.Replicas):
		tell(false, 0, note.New("event-moving", p.TopicPartition), note.New("event-moving-why"))
	case !isMoving && (!slices.Equal(now.Replicas, was.Replicas) || len(was.Adding)+len(was.Removing) > 0):
		tell(false, 0, note.New("event-moved", p.TopicPartition), note.New("event-moved-why", brokerList(now.Replicas)))
	}
}

func brokerList(brokers []int) string {
	var ids []string
	for _, id := range brokers {
		ids = append(ids, strconv.Itoa(id))
	}
	return note.List(ids)
}

func whyOffline(c *cluster.Cluster, p *broker.Partition) note.Note {
	m := p.Metadata()
	fault := Fault(c.Replicas.Node(m.LastLeader))
	switch {
	case len(m.Replicas) == 1:
		return note.Chain(fault, note.New("offline-one-replica", p.TopicPartition))
	case slices.ContainsFunc(m.Replicas, c.Controller.IsActive):
		return note.Chain(fault, note.New("offline-only-stale", p.TopicPartition))
	}
	return note.Chain(fault, note.New("offline-all-down", p.TopicPartition))
}

// ReadObstacle says why a partition cannot be read now. It is empty if it can.
func ReadObstacle(c *cluster.Cluster, p *broker.Partition) note.Note {
	if p.Metadata().Leader == protocol.NoLeader {
		return whyOffline(c, p)
	}
	if s := c.Server(p.Metadata().Leader); !s.IsUp() || !p.IsLed() {
		return note.Chain(Fault(s.Node), note.New("obstacle-leader", p.TopicPartition, clock.Format(s.FencedAt())))
	}
	return note.Note{}
}

// WriteObstacle says why a write cannot be acknowledged at once. It is empty if it can.
func WriteObstacle(c *cluster.Cluster, p *broker.Partition, acks int) note.Note {
	m := p.Metadata()
	if obstacle := ReadObstacle(c, p); obstacle.ID != "" || acks != protocol.AcksAll {
		return obstacle
	}
	if leader := c.Server(p.Broker); leader.Isolated && len(m.ISR) > 1 {
		return note.Chain(Fault(leader.Node), note.New("obstacle-isolated-leader", p.TopicPartition))
	}
	if len(m.ISR) < p.MinISR() {
		return note.New("obstacle-under-min", p.TopicPartition, len(m.ISR), p.MinISR())
	}
	for _, id := range m.ISR {
		switch s := c.Server(id); {
		case id == p.Broker:
		case !s.InTouch():
			return note.Chain(Fault(s.Node), note.New("obstacle-follower", p.TopicPartition, clock.Format(s.FencedAt())))
		case s.Slow > 0:
			return note.New("obstacle-slow", id, p.TopicPartition, formatDelay(s.Slow))
		}
	}
	return note.Note{}
}
