package protocol

import (
	"encoding/base64"
	"encoding/binary"
)

// StoredCommit is a record of the offsets topic. Its Key and Value have Kafka's bytes.
type StoredCommit struct {
	Group string
	Commit
	Timestamp int64
	TopicID   string
}

// The type of record that a key starts with, and the version of its value.
const (
	OffsetCommitKeyType      = 1
	OffsetCommitValueVersion = 4
)

// Key names the group and the partition, so compaction would keep the latest commit of each.
func (s StoredCommit) Key() []byte {
	key := binary.BigEndian.AppendUint16(nil, OffsetCommitKeyType)
	for _, name := range []string{s.Group, s.Topic} {
		key = append(binary.BigEndian.AppendUint16(key, uint16(len(name))), name...)
	}
	return binary.BigEndian.AppendUint32(key, uint32(s.Partition))
}

// Value holds the offset.
func (s StoredCommit) Value() []byte {
	const emptyMetadata, topicIDTag = 1, 0
	value := binary.BigEndian.AppendUint16(nil, OffsetCommitValueVersion)
	value = binary.BigEndian.AppendUint64(value, uint64(s.Next))
	value = binary.BigEndian.AppendUint32(value, uint32(s.LeaderEpoch))
	value = binary.BigEndian.AppendUint64(append(value, emptyMetadata), uint64(s.Timestamp))
	id, err := base64.RawURLEncoding.DecodeString(s.TopicID)
	if err != nil || len(id) == 0 {
		return append(value, 0) // no tagged fields
	}
	return append(append(value, 1, topicIDTag, byte(len(id))), id...)
}
