// Package audit records who processed what, and explains duplicates, skips,
// disorder and lag from those facts. It observes and never steers.
package audit

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/observe/capacity"
	"kafka-playground/engine/internal/observe/events"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// What the audit keeps is bounded. Its counts stay exact; only the detail of
// old findings goes.
const (
	ledgersKept = 2 * kafka.MaxGroups
	// detailsKept bounds a partition's ownerships and jumps, and a group's findings of one kind.
	detailsKept = 64
	marksKept   = 1000
	historyKept = 1000
	// entitiesKept is how many of the latest orders or keys are surely remembered. See entityTable for its bound.
	entitiesKept = 100_000
)

// Audit has a ledger for each group. A ledger outlives its group, so that it
// can say why a group forgot its position.
type Audit struct {
	cluster *cluster.Cluster
	events  *events.Log
	ledgers []*Ledger
	// outputs has the topics to which consumers have written, in the order of their first records.
	outputs []*outputScan
	Traffic *capacity.Traffic
	// CountUnwritten asks the producers' audit how many of a topic's sends have failed, and how many were lost.
	CountUnwritten func(topic string) (failed, lost int64)
	work           int
}

// New returns an audit, which is a client.Observer. It adds what it notices to a log of events.
func New(c *cluster.Cluster, notable *events.Log) *Audit {
	return &Audit{cluster: c, events: notable, Traffic: capacity.NewTraffic(c.Clock)}
}

// Work is the effort of all reports and explanations so far, in the clock's units. The audit
// does not charge the clock itself, since drawing a panel must not use up a running script's work.
func (a *Audit) Work() int { return a.work }

// Ledger is what one group has done.
type Ledger struct {
	audit   *Audit
	cluster *cluster.Cluster
	Group   string
	isShare bool
	// openedAt is when the group's first consumer started.
	openedAt time.Duration
	runs     []*ConsumerRun
	// started counts the runs so far, and so names the next.
	started     int
	byPartition map[kafka.TopicPartition]*partitionLedger
	// retired is the counts of the partitions whose topic was deleted and made anew.
	retired Report

	repeats      []*repeat
	disorders    []*disorder
	topicLedgers map[string]*topicLedger
	history      []Processing
	processings  int
	leastWork    time.Duration
	hasWorked    bool
}

// topicLedger is what a group has done across a topic's partitions.
type topicLedger struct {
	entities entityMemory
	rate     meter
}

func (l *Ledger) topicLedger(topic string) *topicLedger {
	if l.topicLedgers[topic] == nil {
		l.topicLedgers[topic] = &topicLedger{}
	}
	return l.topicLedgers[topic]
}

// partitionLedger is what a group has done in one partition.
type partitionLedger struct {
	partition *broker.Partition
	// processed also has the markers and the aborted records that were passed over, so that it stays one run.
	// passedOver counts those, and passedAborted has the latest of the second kind.
	processed, passedAborted ranges.Set
	passedOver               int64
	// printed is what a console tool or kcat was the last to read.
	printed ranges.Set
	// unstable is the latest records that were processed though their transaction had not committed.
	unstable ranges.Set
	failures
	// processedGone has, by leader epoch, what was processed and is no longer in the log.
	processedGone map[int32]ranges.Set
	// Extra processings, and first processings that came too late.
	duplicates, reorders int64
	// The latest offsets with these faults, for marks in the lanes.
	duplicated, reordered ranges.Set

	// live is the ownerships that have not ended.
	live []*Ownership
	// past is the ownerships that processed something, live ones included.
	past  []*Ownership
	jumps []jump
	// resume is where the latest ownership had got to.
	resume int64
	// dropped is set when the commit expires or is deleted, and cleared by the next ownership.
	dropped *drop
	// isSuccessor is true if the latest ownership is the first since the topic was deleted and created again.
	isSuccessor bool
	// share is nil in a consumer group.
	share *shareLedger
}

type drop struct {
	at      time.Duration
	expired bool
}

// Ledger returns a group's ledger, or nil if there is neither it nor the group.
func (a *Audit) Ledger(groupID string) *Ledger {
	if l := a.find(groupID); l != nil || a.cluster.Groups.Group(groupID) == nil {
		return l
	}
	return a.newLedger(groupID)
}

func (a *Audit) find(groupID string) *Ledger {
	for _, l := range a.ledgers {
		if l.Group == groupID {
			return l
		}
	}
	return nil
}

func (a *Audit) newLedger(groupID string) *Ledger {
	return &Ledger{
		audit: a, cluster: a.cluster, Group: groupID, openedAt: a.cluster.Clock.Now(),
		byPartition: map[kafka.TopicPartition]*partitionLedger{}, topicLedgers: map[string]*topicLedger{},
	}
}

func (a *Audit) open(groupID string) *Ledger {
	if l := a.find(groupID); l != nil {
		return l
	}
	if len(a.ledgers) >= ledgersKept {
		isGone := func(l *Ledger) bool { return l.liveGroup() == nil && l.shareGroup() == nil }
		if i := slices.IndexFunc(a.ledgers, isGone); i >= 0 {
			a.ledgers = list.RemoveAt(a.ledgers, i)
		}
	}
	l := a.newLedger(groupID)
	a.ledgers = append(a.ledgers, l)
	return l
}

// openPartition starts to keep the ledger of a partition in which the group now has a position.
func (l *Ledger) openPartition(p *broker.Partition) *partitionLedger {
	old, pl := l.byPartition[p.TopicPartition], l.partitionLedger(p)
	pl.isSuccessor = old != nil && old != pl
	if pl.isSuccessor {
		l.retire(old)
	}
	l.byPartition[p.TopicPartition] = pl
	return pl
}

func (l *Ledger) liveGroup() *group.Group { return l.cluster.Groups.Group(l.Group) }
func (l *Ledger) now() time.Duration      { return l.cluster.Clock.Now() }

// partitionLedger returns what is known of a partition. It is blank for one that the
// group never touched, or whose topic was made anew.
func (l *Ledger) partitionLedger(p *broker.Partition) *partitionLedger {
	if pl := l.byPartition[p.TopicPartition]; pl != nil && pl.partition == p {
		return pl
	}
	return &partitionLedger{partition: p}
}

// GroupChanged hears from the coordinator what a group's own consumers cannot know.
func (a *Audit) GroupChanged(change group.Change) {
	l := a.find(change.Group.ID)
	if l == nil {
		return
	}
	l.setType(false)
	switch change.Kind {
	case group.SessionExpired:
		if r := l.ConsumerRun(change.Member.Client.Name); r != nil {
			r.end(timedOut)
		}
	case group.OffsetDeleted, group.OffsetExpired:
		if pl := l.byPartition[change.Partition]; pl != nil {
			pl.dropped = &drop{l.now(), change.Kind == group.OffsetExpired}
		}
	}
}

// mark adds an offset to a set that keeps only its latest runs.
func mark(set *ranges.Set, offset int64) { markRun(set, ranges.Range{From: offset, To: offset + 1}) }

func markRun(set *ranges.Set, run ranges.Range) {
	set.Add(run.From, run.To)
	if len(*set) > 2*marksKept {
		*set = slices.Delete(*set, 0, marksKept)
	}
}
