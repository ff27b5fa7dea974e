// Package audit records who processed what, and explains duplicates, skips,
// disorder and lag from those facts. It observes and never steers.
package audit

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/ranges"
)

// What the audit keeps is bounded. Its counts stay exact; only the detail of
// old findings goes.
const (
	ledgersKept = 2 * group.MaxGroups
	// detailsKept bounds a partition's stints and jumps, and a group's findings of one kind.
	detailsKept = 64
	marksKept   = 1000
	historyKept = 1000
	// entitiesKept is how many of the latest orders or keys are surely remembered. See entityTable for its bound.
	entitiesKept = 100_000
)

// Audit has a ledger for each group. A ledger outlives its group, so that it
// can say why a group forgot its position.
type Audit struct {
	cluster *broker.Cluster
	ledgers []*Ledger
}

// New returns an audit that observes the cluster's coordinator.
func New(cluster *broker.Cluster) *Audit {
	a := &Audit{cluster: cluster}
	cluster.Groups.Observer = a
	return a
}

// Ledger is what one group has done.
type Ledger struct {
	cluster *broker.Cluster
	Group   string
	// openedAt is when the group's first consumer started.
	openedAt time.Duration
	readers  []*Reader
	named    int
	tracks   map[kafka.TopicPartition]*track
	// retired is the counts of the tracks whose topic was deleted and made anew.
	retired Report

	repeats   []*repeat
	disorders []*disorder
	entities  map[string]*entityMemory
	history   []Handling
	handled   int
	rate      meter
}

// track is what a group has done in one partition.
type track struct {
	partition *broker.Partition
	processed ranges.Set
	// Extra processings, and first processings that came too late.
	duplicates, reorders int64
	// The latest offsets with these faults, for marks in the lanes.
	duplicated, reordered ranges.Set

	live []*Stint
	// past is the stints that processed something, live ones included.
	past  []*Stint
	jumps []jump
	// resume is where the latest stint had got to.
	resume int64
	// dropped is set from the loss of the commit until the next stint.
	dropped *drop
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
	if i := slices.IndexFunc(a.ledgers, func(l *Ledger) bool { return l.Group == groupID }); i >= 0 {
		return a.ledgers[i]
	}
	return nil
}

func (a *Audit) newLedger(groupID string) *Ledger {
	return &Ledger{
		cluster: a.cluster, Group: groupID, openedAt: a.cluster.Clock.Now(),
		tracks: map[kafka.TopicPartition]*track{}, entities: map[string]*entityMemory{},
	}
}

func (a *Audit) open(groupID string) *Ledger {
	if l := a.find(groupID); l != nil {
		return l
	}
	if len(a.ledgers) >= ledgersKept {
		if i := slices.IndexFunc(a.ledgers, func(l *Ledger) bool { return l.group() == nil }); i >= 0 {
			a.ledgers = slices.Delete(a.ledgers, i, i+1)
		}
	}
	l := a.newLedger(groupID)
	a.ledgers = append(a.ledgers, l)
	return l
}

// startTracking is track, for a partition in which the group now has a position.
func (l *Ledger) startTracking(p *broker.Partition) *track {
	if old := l.tracks[p.TopicPartition]; old != nil && old.partition != p {
		l.count(old, &l.retired)
	}
	t := l.track(p)
	l.tracks[p.TopicPartition] = t
	return t
}

func (l *Ledger) group() *group.Group { return l.cluster.Groups.Group(l.Group) }
func (l *Ledger) now() time.Duration  { return l.cluster.Clock.Now() }

// track returns what is known of a partition. It is blank for one that the
// group never touched, or whose topic was made anew.
func (l *Ledger) track(p *broker.Partition) *track {
	if t := l.tracks[p.TopicPartition]; t != nil && t.partition == p {
		return t
	}
	return &track{partition: p}
}

// SessionExpired implements group.Observer.
func (a *Audit) SessionExpired(groupID string, client group.Client) {
	if l := a.find(groupID); l != nil {
		if r := l.Reader(client.Name); r != nil {
			r.meet(timedOut)
		}
	}
}

// OffsetDropped implements group.Observer.
func (a *Audit) OffsetDropped(groupID string, tp kafka.TopicPartition, expired bool) {
	if l := a.find(groupID); l != nil && l.tracks[tp] != nil {
		l.tracks[tp].dropped = &drop{l.now(), expired}
	}
}

// keepLast appends item, and lets the oldest go once there are more than limit.
func keepLast[T any](items []T, item T, limit int) []T {
	if len(items) >= limit {
		items = slices.Delete(items, 0, 1)
	}
	return append(items, item)
}

func mark(set *ranges.Set, offset int64) {
	if set.Add(offset, offset+1); len(*set) > 2*marksKept {
		*set = slices.Delete(*set, 0, marksKept)
	}
}
