package cluster

import (
	"kafka-playground/engine"
)

// Safety says whether a record can still be lost in a change of leader.
type Safety int

// The degrees.
const (
	// Safe is below the high watermark, so every in-sync replica has it.
	Safe Safety = iota
	// Unsafe is at or above the high watermark. No consumer can read it yet.
	Unsafe
	// Diverged is in a replica but not in the leader's log, so it will be cut off. While the partition is offline
	// that is the last leader, and electing this replica would still save the record.
	Diverged
)

// SafetyIn judges an offset of one of a partition's replicas.
func SafetyIn(p *engine.Replication, replica *engine.Replica, offset int64) Safety {
	switch {
	case offset >= replica.Agreed:
		return Diverged
	case offset >= p.HighWatermark:
		return Unsafe
	}
	return Safe
}

// RecordAt returns the record that a reference means, or nil.
func (c *Cluster) RecordAt(ref RecordRef) (*engine.Record, Safety) {
	log, ok := c.Log(ref.Topic, ref.Partition)
	if !ok {
		return nil, Safe
	}
	if ref.Broker == 0 {
		record := log.Record(ref.Offset)
		if record != nil && ref.Offset >= log.End {
			return record, Unsafe
		}
		return record, Safe
	}
	partition := &c.Replication(ref.Topic)[ref.Partition]
	replica, _ := ReplicaOn(partition, ref.Broker) // a broker without a replica has no records
	records := c.ReplicaRecords(ref.Topic, ref.Partition, ref.Broker, ref.Offset, 1)
	if len(records) == 0 || records[0].Offset != ref.Offset {
		return nil, Safe
	}
	return &records[0], SafetyIn(partition, &replica, ref.Offset)
}

// CountUnsafe counts the offsets that a log's leader, or its last one, has at or above the high watermark.
func (c *Cluster) CountUnsafe(log Log) (count int64) {
	if len(log.Records(log.End, 1)) == 0 { // this spares a healthy topic the longer query
		return 0
	}
	for _, replica := range c.Replication(log.Topic)[log.Partition].Replicas {
		count = max(count, replica.Agreed-log.End)
	}
	return count
}
