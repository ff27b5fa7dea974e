package broker

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// The offsets topic keeps only its latest records, where Kafka compacts it. While nobody reads a
// partition and no follower is behind, its commits are not even encoded.

// commitsKept is how many of its latest records each partition is sure to hold.
const commitsKept = 500

// commitRecords is one batch: a record for each commit, or a tombstone for each.
type commitRecords struct {
	group      string
	commits    []protocol.Commit
	tombstones bool
	timestamp  int64
}

// unwrittenCommits is what belongs at the end of the log: first records that were dropped, and then batches.
type unwrittenCommits struct {
	dropped int64
	batches []commitRecords
	records int
}

var coordinatorOrigin = &log.Origin{Producer: "coordinator", ProducerID: log.NoProducerID}

// CommitsDeleted writes tombstones for a group's commits.
func (m *ReplicaManager) CommitsDeleted(groupID string, partitions []kafka.TopicPartition) {
	p := m.Partition(kafka.OffsetsPartitionOf(groupID))
	if p == nil || p.Metadata().Leader == protocol.NoLeader || !m.Node(p.Broker).IsUp() {
		return
	}
	records := commitRecords{group: groupID, tombstones: true}
	for _, tp := range partitions {
		records.commits = append(records.commits, protocol.Commit{TopicPartition: tp})
	}
	p.recordCommits(records)
}

func (p *Partition) recordCommits(records commitRecords) {
	if len(records.commits) == 0 {
		return
	}
	if p.unwritten == nil {
		p.unwritten = &unwrittenCommits{}
	}
	records.timestamp = p.manager().clock.UnixMilli()
	p.unwritten.add(records)
	if len(p.sessions) > 0 || p.apart != [len(p.apart)]*replica{} {
		p.writeCommits()
	}
}

func (u *unwrittenCommits) add(records commitRecords) {
	u.batches, u.records = append(u.batches, records), u.records+len(records.commits)
	if u.records < 2*commitsKept {
		return
	}
	count := 0
	for ; u.records-len(u.batches[count].commits) >= commitsKept; count++ {
		u.records -= len(u.batches[count].commits)
		u.dropped += int64(len(u.batches[count].commits))
	}
	u.batches = append(u.batches[:0], u.batches[count:]...)
}

// writeCommits brings the log up to date. Call it before anything looks at the log of the offsets topic.
func (p *Partition) writeCommits() {
	if p.unwritten == nil || len(p.unwritten.batches) == 0 {
		return
	}
	m, base, unwritten := p.manager(), p.LogEnd(), *p.unwritten
	p.unwritten = nil
	p.Log.SkipOffsets(unwritten.dropped, m.clock.UnixMilli())
	for _, records := range unwritten.batches {
		p.Log.Append(m.encodeCommits(records), log.NoSequence, log.CreateTime)
		m.clock.Charge(10 * len(records.commits))
	}
	p.appended(p.Leadership, base)
	p.Log.SetUncommitted(p.LogEnd() - p.highWatermark)
	p.Log.KeepLatest(commitsKept, m.clock.UnixMilli())
}

func (m *ReplicaManager) encodeCommits(records commitRecords) *log.Batch {
	var batch log.Batch
	for _, commit := range records.commits {
		stored := protocol.StoredCommit{Group: records.group, Commit: commit, Timestamp: records.timestamp}
		if t := m.topics[commit.Topic]; t != nil {
			stored.TopicID = t.Metadata.ID
		}
		record := log.Record{Key: stored.Key(), Timestamp: records.timestamp, Origin: coordinatorOrigin}
		if !records.tombstones {
			record.Value = stored.Value()
		}
		batch.Add(&record)
	}
	return &batch
}
