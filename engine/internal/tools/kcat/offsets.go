package kcat

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// This file is where a consumer starts: the partitions of -C, the forms of -o, and resets.

func (k *consumer) assign() error {
	metadata := k.describeTopic(k.topic)
	count := len(metadata.Partitions)
	if err := metadata.Err; protocol.CodeOf(err) == protocol.RequestTimedOut {
		return plainError("Failed to query metadata for topic " + k.topic + ": " + noAnswer)
	} else if err != nil {
		return plainError("Topic " + k.topic + " error: " + describe(err))
	}
	var partitions []int
	for partition := range count {
		if k.partition == anyPartition || partition == k.partition {
			partitions = append(partitions, partition)
		}
	}
	if partitions == nil && strings.HasPrefix(k.offset, "s@") && !k.isRelease1 {
		return plainError("offsets_for_times failed: " + invalidArgument)
	} else if partitions == nil {
		return plainError(
			fmt.Sprintf("Topic %s (with partitions 0..%d): partition %d does not exist", k.topic, count-1, k.partition))
	}
	switch k.offset {
	case "":
		k.offset = "beginning"
	case "stored":
		if err := k.openStore(partitions); err != nil {
			return err
		}
	}
	k.client.Assign(k.topic, partitions, k.seek())
	return nil
}

// seek returns nil for a member that starts at its group's commits.
func (k *consumer) seek() *client.Seek {
	if k.offset == "" || k.offset == "stored" && k.store == nil {
		return nil
	}
	seek := &client.Seek{Choose: k.firstOffset}
	seek.Search.NeedsLatest = k.offset == "end" || atoi(k.offset) < 0
	if timestamp, ok := strings.CutPrefix(k.offset, "s@"); ok {
		seek.Search = protocol.FromTimestamp(atoi(timestamp))
	}
	return seek
}

// firstOffset may be out of range. The fetch then finds that out, and auto.offset.reset applies.
func (k *consumer) firstOffset(p *client.Source, o protocol.Offsets) int64 {
	switch offset := atoi(k.offset); {
	case k.store != nil:
		return k.storedOffset(p, o)
	case o.Found != kafka.NoOffset:
		return o.Found
	case k.offset == "beginning":
		return o.Earliest
	case k.offset == "end" || strings.HasPrefix(k.offset, "s@"):
		return o.Latest
	case offset >= 0:
		return offset
	case k.isRelease1:
		return max(o.Latest+offset, o.Earliest)
	default:
		return max(o.Latest+offset, 0)
	}
}

const outOfRange = "fetch failed due to requested offset not available on the broker: Broker: Offset out of range"

func (k *consumer) warnOfReset(tp kafka.TopicPartition, start client.Start) {
	if start.Reason != client.OutOfRange {
		return
	}
	target := "END"
	if start.Policy == "earliest" {
		target = "BEGINNING"
	}
	k.log(4, "OFFSET", "main", fmt.Sprintf("%s [%d]: offset reset (at offset %d, broker %d) to %s: %s",
		tp.Topic, tp.Partition, start.Was, start.Leader, target, outOfRange))
}

// noPosition is the error of auto.offset.reset=error.
func noPosition(p *client.Source, reason client.StartReason) error {
	problem := "no previously committed offset available: Local: No offset stored"
	if reason == client.OutOfRange {
		problem = outOfRange + " (broker " + strconv.Itoa(p.Leader) + ")"
	}
	return plainError(fmt.Sprintf("Topic %s [%d] error: %s", p.Topic, p.Partition, problem))
}

// offsetStore is librdkafka's old way to keep offsets, for -C -o stored. It commits for a group without joining it.
type offsetStore struct {
	partitions        []kafka.TopicPartition
	committed, stored map[kafka.TopicPartition]int64
	nextCommit        time.Duration
}

func (k *consumer) openStore(partitions []int) error {
	group := k.Values["group.id"]
	switch {
	case k.isRelease1:
		return note.New("not-simulated", "-C -o stored")
	case k.Values["topic.offset.store.method"] == "file":
		return note.New("not-simulated", "offset.store.method=file")
	case group == "":
		return plainError(fmt.Sprintf("Failed to start consuming topic %s [%d]: %s", k.topic, partitions[0], invalidArgument))
	}
	k.store = &offsetStore{committed: map[kafka.TopicPartition]int64{}, stored: map[kafka.TopicPartition]int64{}}
	k.store.nextCommit = k.In(k.Duration("topic.auto.commit.interval.ms"))
	for _, partition := range partitions {
		k.store.partitions = append(k.store.partitions, kafka.TopicPartition{Topic: k.topic, Partition: partition})
	}
	commits, err := k.Admin().ListGroupOffsets(group)
	for _, commit := range commits {
		k.store.committed[commit.TopicPartition] = commit.Next
	}
	return err
}

func (k *consumer) storedOffset(p *client.Source, o protocol.Offsets) int64 {
	offset, found := k.store.committed[p.TopicPartition]
	switch policy := k.client.Config.Reset; {
	case found:
		return offset
	case policy == "earliest":
		return o.Earliest
	case policy == "none":
		k.client.Fail(noPosition(p, client.NoCommit))
	}
	return o.Latest
}

// set does nothing if there is no store.
func (s *offsetStore) set(tp kafka.TopicPartition, next int64) {
	if s != nil {
		s.stored[tp] = next
	}
}

// commitStoredIfDue returns when to call it again.
func (k *consumer) commitStoredIfDue() time.Duration {
	if s := k.store; k.Now() >= s.nextCommit {
		k.commitStored()
		s.nextCommit = k.In(k.Duration("topic.auto.commit.interval.ms"))
	}
	return k.store.nextCommit
}

func (k *consumer) commitStored() {
	s := k.store
	if s == nil {
		return
	}
	var commits []protocol.Commit
	for _, tp := range s.partitions {
		if s.stored[tp] > s.committed[tp] {
			commits = append(commits, protocol.Commit{TopicPartition: tp, Next: s.stored[tp], LeaderEpoch: kafka.NoEpoch})
		}
	}
	// A group that has members refuses. kcat goes on, and ends well.
	if commits != nil && k.Admin().AlterGroupOffsets(k.Values["group.id"], commits) == nil {
		for _, commit := range commits {
			s.committed[commit.TopicPartition] = commit.Next
		}
	}
}
