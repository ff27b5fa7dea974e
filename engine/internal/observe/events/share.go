package events

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/share"
	"kafka-playground/engine/internal/note"
)

// ShareChanged hears from the brokers' side of share groups.
func (l *Log) ShareChanged(c *cluster.Cluster, change share.Change) {
	if change.Partition != nil {
		l.shareRecordsChanged(c, change)
		return
	}
	g := change.Group
	e := Event{Group: g.ID}
	if change.Member != nil {
		e.Client = change.Member.Client.Name
	}
	switch kind := change.Kind; {
	case kind == share.MemberJoined:
		e.What, e.Why = note.New("event-joined", e.Client, g.ID), note.New("event-share-joined")
	case kind == share.MemberLeft && !l.justTimedOut(e):
		e.What, e.Why = note.New("event-left", e.Client, g.ID), note.New("event-share-left")
		if len(g.Members) == 1 {
			e.Why = note.New("event-share-left-last")
		}
	case kind == share.SessionExpired:
		e.What = note.New("event-dropped", g.ID, e.Client)
		e.Why = note.New("event-session", g.Settings.SessionTimeout.Seconds())
	case kind == share.Assigned && len(g.Members[0].Target()) > 0:
		e.What, e.Why = note.New("event-share-assigned", g.ID), describeSharing(g)
	case kind == share.CoordinatorLost && len(g.Members) > 0:
		e.What, e.Why = note.New("event-no-coordinator", g.ID), note.New("event-share-no-coordinator")
	case kind == share.CoordinatorFound && len(g.Members) > 0:
		e.What, e.Why, e.Broker = note.New("event-coordinator", g.Broker, g.ID), note.New("event-share-coordinator"), g.Broker
	default:
		return
	}
	l.Add(e)
}

func describeSharing(g *share.Group) note.Note {
	const mostMembers, mostPartitions = 4, 7
	if len(g.Members) > mostMembers {
		return note.New("event-share-many-members", len(g.Members))
	}
	var shares []string
	for _, m := range g.Members {
		var names []string
		for _, tp := range m.Target()[:min(len(m.Target()), mostPartitions)] {
			if len(m.Topics) == 1 && m.Topics[0] == g.Members[0].Topics[0] {
				names = append(names, "P"+strconv.Itoa(tp.Partition))
			} else {
				names = append(names, tp.String())
			}
		}
		shares = append(shares, m.Client.Name+": "+cmp.Or(note.List(names), "–"))
	}
	return note.New("event-shares", strings.Join(shares, " · "))
}

func (l *Log) shareRecordsChanged(c *cluster.Cluster, change share.Change) {
	g, tp, r, offset := change.Group, change.Partition.TopicPartition, change.Record, change.Offsets.From
	e := Event{Trouble: true, Group: g.ID, Topic: tp.Topic}
	switch kind := change.Kind; {
	case kind == share.Started && change.Offsets.To > c.Replicas.Partition(tp).LogStart():
		e.What, e.Why = note.New("event-started", g.ID, tp, change.Offsets.To), note.New("share-no-start", g.Settings.Reset)
	case kind == share.Reset:
		e.What, e.Why, e.Trouble = note.New("event-reset", g.ID), note.New("event-share-reset"), false
	case kind == share.OffsetsDeleted:
		e.What, e.Why, e.Trouble = note.New("event-offsets-deleted", g.ID), note.New("event-share-deleted"), false
	case kind == share.Stalled:
		e.What, e.Why = note.New("event-share-stalled", g.ID, tp), note.New("share-stalled", offset, g.Settings.Window)
	case kind == share.DeadLettered:
		e.What, e.Why, e.Trouble = note.New("event-share-letter", g.ID, tp, offset), WhyDeadLetter(change), false
	case kind == share.DeadLettersLost:
		e.What, e.Why = note.New("event-share-no-letter", g.ID, tp, offset), WhyDeadLetter(change)
	case kind != share.Settled || r.Holder() == "" || r.Ending < share.Rejected:
		return
	case r.Ending == share.Rejected:
		e.What, e.Why = note.New("event-share-rejected", r.Holder(), tp, offset), note.New("share-rejected")
	case r.State == share.Available:
		e.What, e.Why, e.Client = note.New("event-share-returned", g.ID, tp, offset), WhyReturned(change), r.Holder()
	default:
		e.What = note.New("event-share-exhausted", g.ID, tp, offset)
		e.Why = note.Chain(WhyReturned(change), note.New("share-exhausted"))
	}
	l.AddRoutine(e)
}

// WhyReturned explains a delivery that has ended with the record neither accepted nor rejected.
func WhyReturned(change share.Change) note.Note {
	switch holder := change.Record.Holder(); change.Record.Ending {
	case share.Released:
		return note.New("share-released", holder)
	case share.LockExpired:
		return note.New("share-lock-expired", holder, change.Record.LockDuration.Milliseconds())
	case share.Closed:
		return note.New("share-closed", holder)
	case share.Disconnected:
		return note.New("share-disconnected", holder)
	default:
		return note.New("share-leader-lost", holder)
	}
}

// WhyDeadLetter says where dead letters have gone, or why they were not written.
func WhyDeadLetter(change share.Change) note.Note {
	topic := change.Group.Settings.DeadLetterTopic
	if change.Err == nil {
		return note.New("share-dead-lettered", topic)
	}
	if cause, ok := errors.AsType[note.Note](change.Err); ok {
		return cause
	}
	return note.New("dead-letter-refused", topic, java.Message(change.Err))
}
