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

	GroupMetadataKeyType      = 2
	GroupMetadataValueVersion = 3
)

// Key names the group and the partition, so compaction would keep the latest commit of each.
func (s StoredCommit) Key() []byte {
	key := binary.BigEndian.AppendUint16(nil, OffsetCommitKeyType)
	return binary.BigEndian.AppendUint32(appendString(appendString(key, s.Group), s.Topic), uint32(s.Partition))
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

// ReadStoredCommit is the reverse of Key and Value. A tombstone's value is nil.
func ReadStoredCommit(key, value []byte) (s StoredCommit, ok bool) {
	k, v := fields{rest: key}, fields{rest: value}
	k.number(2) // the type
	s.Group, s.Topic, s.Partition = k.text(), k.text(), int(k.number(4))
	if value == nil {
		return s, !k.failed
	}
	version := v.number(2)
	s.Next, s.LeaderEpoch = v.number(8), int32(v.number(4))
	v.take(1) // the empty metadata
	s.Timestamp = v.number(8)
	if tagged := v.number(1); tagged > 0 {
		v.take(1) // the tag
		s.TopicID = base64.RawURLEncoding.EncodeToString(v.take(int(v.number(1))))
	}
	return s, !k.failed && !v.failed && version == OffsetCommitValueVersion
}

// StoredGroup is the record that ends each rebalance of a classic group. Kafka's also lists the members.
type StoredGroup struct {
	Group      string
	Generation int
	// These are empty while the group is.
	Assignor, Leader string
	Timestamp        int64
}

// Key names the group.
func (s StoredGroup) Key() []byte {
	return appendString(binary.BigEndian.AppendUint16(nil, GroupMetadataKeyType), s.Group)
}

// Value holds the generation.
func (s StoredGroup) Value() []byte {
	const members = 0
	value := appendString(binary.BigEndian.AppendUint16(nil, GroupMetadataValueVersion), "consumer")
	value = binary.BigEndian.AppendUint32(value, uint32(s.Generation))
	for _, text := range []string{s.Assignor, s.Leader} {
		if text == "" {
			value = append(value, 0xff, 0xff) // null
		} else {
			value = appendString(value, text)
		}
	}
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint64(value, uint64(s.Timestamp)), members)
}

// ReadStoredGroup is the reverse of Key and Value. A tombstone's value is nil.
func ReadStoredGroup(key, value []byte) (s StoredGroup, ok bool) {
	k, v := fields{rest: key}, fields{rest: value}
	k.number(2) // the type
	s.Group = k.text()
	if value == nil {
		return s, !k.failed
	}
	version := v.number(2)
	v.text() // the protocol's type
	s.Generation, s.Assignor, s.Leader, s.Timestamp = int(v.number(4)), v.text(), v.text(), v.number(8)
	return s, !k.failed && !v.failed && version == GroupMetadataValueVersion
}

// KeyType says what kind of record a key belongs to.
func KeyType(key []byte) (keyType int, ok bool) {
	k := fields{rest: key}
	keyType = int(k.number(2))
	return keyType, !k.failed
}

func appendString(data []byte, text string) []byte {
	return append(binary.BigEndian.AppendUint16(data, uint16(len(text))), text...)
}

// fields reads bytes that may be anything, since a learner can point a decoder at any topic.
type fields struct {
	rest   []byte
	failed bool
}

func (f *fields) take(count int) (taken []byte) {
	f.failed = f.failed || count < 0 || count > len(f.rest)
	if !f.failed {
		taken, f.rest = f.rest[:count], f.rest[count:]
	}
	return taken
}

// number reads a signed one of that many bytes.
func (f *fields) number(size int) (n int64) {
	for _, b := range f.take(size) {
		n = n<<8 | int64(b)
	}
	unused := 64 - 8*size
	return n << unused >> unused
}

func (f *fields) text() string { return string(f.take(int(max(f.number(2), 0)))) }
