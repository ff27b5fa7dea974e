// Package disks says which replicas each broker has on its disk. A broker that is out of touch has
// heard of no new topic, and still has those that were deleted or moved away meanwhile.
package disks

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/log"
)

// Copy is one broker's replica of a partition.
type Copy struct {
	kafka.TopicPartition
	TopicID string
	// It has the records of Log from Start up to End.
	Log                       *log.Log
	Start, End, HighWatermark int64
	// Led is true if the log's latest epoch is this broker's own.
	Led bool
	// ClosedAt is its end at the broker's last clean stop, or 0.
	ClosedAt int64
}

// Disks observes and never steers.
type Disks struct {
	cluster *cluster.Cluster
	// The index is the broker's id. away is nil while a broker is in touch.
	away     [kafka.Brokers + 1]map[kafka.TopicPartition]*leftBehind
	closedAt [kafka.Brokers + 1]map[*broker.Partition]int64
}

// leftBehind is a replica that a broker had when it lost touch.
type leftBehind struct {
	partition     *broker.Partition
	highWatermark int64
	// stray is set once the cluster has dropped the replica.
	stray *Copy
}

// New begins to observe a cluster's disks.
func New(c *cluster.Cluster) *Disks { return &Disks{cluster: c} }

// BrokerChanged hears what happens to a broker itself.
func (d *Disks) BrokerChanged(s *cluster.Server, change cluster.Change) {
	id := s.ID
	switch {
	case s.InTouch():
		d.away[id] = nil
	case d.away[id] == nil:
		away := map[kafka.TopicPartition]*leftBehind{}
		for _, tp := range d.Partitions(id) {
			p := d.cluster.Replicas.Partition(tp)
			p.Replica(id) // which writes the offsets topic's latest commits, and so moves its high watermark
			away[tp] = &leftBehind{partition: p, highWatermark: p.HighWatermark()}
		}
		d.away[id] = away
	}
	if change == cluster.StateChanged && s.State == broker.Stopped && s.EndedCleanly() {
		d.closedAt[id] = map[*broker.Partition]int64{}
		for _, left := range d.away[id] {
			if left.stray == nil {
				d.closedAt[id][left.partition] = left.partition.Replica(id).End
			}
		}
	}
}

// TopicChanged keeps the replicas that an absent broker cannot know to delete.
func (d *Disks) TopicChanged(change broker.Change) {
	for _, id := range kafka.AllBrokers() {
		switch p := change.Partition; {
		case change.Kind == broker.MetadataChanged && !slices.Contains(p.Metadata().Replicas, id):
			d.keepStray(id, p)
		case change.Kind == broker.TopicDeleted:
			for _, p := range change.Topic.Partitions {
				d.keepStray(id, p)
			}
		}
	}
}

func (d *Disks) keepStray(id int, p *broker.Partition) {
	if left := d.away[id][p.TopicPartition]; left != nil && left.partition == p {
		stray := d.copyOf(id, p, left.highWatermark)
		stray.Log = stray.Log.Fork(stray.End)
		left.partition, left.stray = nil, &stray
	}
	delete(d.closedAt[id], p)
}

// Partitions lists those that a broker has a folder for, in no fixed order.
func (d *Disks) Partitions(id int) (all []kafka.TopicPartition) {
	if d.away[id] != nil {
		for tp := range d.away[id] {
			all = append(all, tp)
		}
		return all
	}
	for _, name := range d.cluster.Controller.TopicNames() {
		for _, p := range d.cluster.Replicas.Topic(name).Partitions {
			if slices.Contains(p.Metadata().Replicas, id) {
				all = append(all, p.TopicPartition)
			}
		}
	}
	return all
}

// Copy returns a broker's replica, if it has one.
func (d *Disks) Copy(id int, tp kafka.TopicPartition) (Copy, bool) {
	if d.away[id] != nil {
		switch left := d.away[id][tp]; {
		case left == nil:
			return Copy{}, false
		case left.stray != nil:
			return *left.stray, true
		default:
			return d.copyOf(id, left.partition, left.highWatermark), true
		}
	}
	p := d.cluster.Replicas.Partition(tp)
	if p == nil || !slices.Contains(p.Metadata().Replicas, id) {
		return Copy{}, false
	}
	c := d.copyOf(id, p, 0)
	c.HighWatermark = min(p.HighWatermark(), c.End)
	return c, true
}

func (d *Disks) copyOf(id int, p *broker.Partition, highWatermark int64) Copy {
	r := p.Replica(id)
	return Copy{
		TopicPartition: p.TopicPartition, TopicID: p.TopicID(), Log: r.Log, Start: r.Start, End: r.End,
		HighWatermark: min(highWatermark, r.End), Led: p.Broker == id, ClosedAt: d.closedAt[id][p],
	}
}
