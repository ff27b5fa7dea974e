package console

import (
	"fmt"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/jsontext"
)

// offsetsRecord is a record of __consumer_offsets with its key and value in JSON, as Kafka's tools print them.
type offsetsRecord struct {
	keyType, version int
	// value is empty for a tombstone.
	key, value string
}

// decodeOffsetsRecord leaves key empty for a type that is neither a commit nor a classic group.
func decodeOffsetsRecord(r *log.Record) (d offsetsRecord, err error) {
	quote := func(text string) string { return jsontext.Quote(append([]byte{}, text...)) }
	quoteOrNull := func(text string) string { return jsontext.Quote(append([]byte(nil), text...)) }
	keyType, ok := protocol.KeyType(r.Key)
	if !ok {
		return d, java.Throw("java.lang.RuntimeException", "Could not read version from key's buffer.")
	}
	d.keyType = keyType
	switch keyType {
	case protocol.OffsetCommitKeyType:
		var s protocol.StoredCommit
		s, ok = protocol.ReadStoredCommit(r.Key, r.Value)
		d.key = fmt.Sprintf(`{"group":%s,"topic":%s,"partition":%d}`, quote(s.Group), quote(s.Topic), s.Partition)
		d.value = fmt.Sprintf(`{"offset":%d,"leaderEpoch":%d,"metadata":"","commitTimestamp":%d`,
			s.Next, s.LeaderEpoch, s.Timestamp)
		if s.TopicID != "" {
			d.value += `,"topicId":` + quote(s.TopicID)
		}
		d.version, d.value = protocol.OffsetCommitValueVersion, d.value+"}"
	case protocol.GroupMetadataKeyType:
		var s protocol.StoredGroup
		s, ok = protocol.ReadStoredGroup(r.Key, r.Value)
		d.key, d.version = `{"group":`+quote(s.Group)+"}", protocol.GroupMetadataValueVersion
		d.value = fmt.Sprintf(
			`{"protocolType":"consumer","generation":%d,"protocol":%s,"leader":%s,"currentStateTimestamp":%d,"members":[]}`,
			s.Generation, quoteOrNull(s.Assignor), quoteOrNull(s.Leader), s.Timestamp)
	}
	if r.IsTombstone() {
		d.value = ""
	}
	if !ok {
		return d, java.Throw("java.lang.RuntimeException", "Could not read record at offset %d", r.Offset)
	}
	return d, nil
}

// formatCommit is OffsetsMessageFormatter. It passes over all but commits, and ends no line.
func formatCommit(r *log.Record) ([]byte, error) {
	if r.Key == nil {
		return nil, nil
	}
	d, err := decodeOffsetsRecord(r)
	if err != nil || d.keyType != protocol.OffsetCommitKeyType {
		return nil, err
	}
	value := "null"
	if d.value != "" {
		value = fmt.Sprintf(`{"version":%d,"data":%s}`, d.version, d.value)
	}
	return fmt.Appendf(nil, `{"key":{"type":%d,"data":%s},"value":%s}`, d.keyType, d.key, value), nil
}

// decodeForDump is kafka-dump-log.sh's --offsets-decoder.
func decodeForDump(r *log.Record) (key, value []byte, err error) {
	if r.Key == nil {
		return nil, nil, java.Throw("java.lang.RuntimeException",
			"Failed to decode message at offset %d using the specified decoder (message had a missing key)", r.Offset)
	}
	d, err := decodeOffsetsRecord(r)
	switch {
	case err != nil:
		return fmt.Appendf(nil, "Error at offset %d, skipping. %s", r.Offset, java.Message(err)), nil, nil
	case d.key == "":
		return fmt.Appendf(nil, "Unknown record type %d at offset %d, skipping.", d.keyType, r.Offset), nil, nil
	case d.value == "":
		value = []byte("<DELETE>")
	default:
		value = fmt.Appendf(nil, `{"version":"%d","data":%s}`, d.version, d.value)
	}
	return fmt.Appendf(nil, `{"type":"%d","data":%s}`, d.keyType, d.key), value, nil
}
