package protocol

import (
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/ranges"
)

// The requests in this file go to a partition's leader. Each is for one partition.

// The values of acks.
const (
	AcksAll    = -1
	AcksNone   = 0
	AcksLeader = 1
)

// Produce appends a whole batch, or nothing. Under AcksAll it is answered once the ISR has the batch.
type Produce struct {
	request
	PartitionID
	Acks     int
	Batch    *log.Batch
	Sequence log.Sequence
	// Round is the same for the batches that a real producer would put in one request.
	Round int64
	// Receipt is filled in even if no answer arrives. It is for observers, and no client may act on it.
	Receipt  *Receipt
	Response ProduceResponse
}

// ProduceResponse acknowledges a batch.
type ProduceResponse struct {
	Err        error
	BaseOffset int64
	// LogAppendTime is the timestamp that the broker gave the records, or log.CreateTime.
	LogAppendTime int64
}

// Receipt is what truly became of a Produce request.
type Receipt struct {
	// Done is true once a broker has handled the request, or it is certain that none will.
	Done bool
	// Written is true if the batch is at Offset, in LeaderEpoch, through this request or an earlier one.
	Written     bool
	Offset      int64
	LeaderEpoch int32
	// InSync is the size of the ISR when the leader acknowledged it.
	InSync int
	// Err is why the broker refused it.
	Err error
	// OnDone, if set, hears when the receipt becomes Done.
	OnDone func()
}

// Finish makes the receipt Done.
func (r *Receipt) Finish(err error) {
	r.Done, r.Err = true, err
	if r.OnDone != nil {
		r.OnDone()
	}
}

// Fetch reads from an offset. It is answered at once, even if there is nothing to read.
type Fetch struct {
	request
	PartitionID
	Offset int64
	// LastEpoch is the leader epoch of the record before Offset, or kafka.NoEpoch.
	LastEpoch     int32
	MaxBytes      int
	ReadCommitted bool
	// SessionID is the session that the consumer relies on to hear of more records, or 0.
	SessionID int
	Response  FetchResponse
}

// FetchResponse brings records below End, all of one LeaderEpoch. Markers and aborted records are among them.
type FetchResponse struct {
	Err     error
	Records log.Cursor
	// End is the high watermark. Under ReadCommitted it is the last stable offset, and Aborted says what to drop.
	End         int64
	Aborted     ranges.Set
	LeaderEpoch int32
	// Truncated says that the leader lacks what the consumer has read from DivergingOffset on (KIP-320).
	Truncated       bool
	DivergingOffset int64
}

// OpenFetchSession stands for the fetches that wait at a real broker and are sent again twice
// a second, which would keep an idle cluster busy. It is answered at once, and then again
// whenever a Fetch would find something new, such as an error.
type OpenFetchSession struct {
	request
	PartitionID
	Response OpenFetchSessionResponse
}

// OpenFetchSessionResponse is the same in every answer.
type OpenFetchSessionResponse struct {
	Err       error
	SessionID int
}

// CloseFetchSession ends the answers to an OpenFetchSession. It gets none itself.
type CloseFetchSession struct {
	request
	PartitionID
	SessionID int
}

// TimeSearch is a way to find an offset by its record's timestamp. The zero value finds none.
type TimeSearch struct {
	// FromTimestamp finds the first record that is no older than Timestamp.
	FromTimestamp bool
	Timestamp     int64
	// MaxTimestamp finds the first record with the newest timestamp.
	MaxTimestamp bool
	// SeesDeleted lets that be a record before the log's start, as long as its segment is there.
	SeesDeleted bool
	// NeedsLatest says that the client goes by Offsets.Latest if nothing is found.
	NeedsLatest bool
	// ReadCommitted makes the log end at its last stable offset.
	ReadCommitted bool
}

// FromTimestamp returns the search for the first record that is no older than a time.
func FromTimestamp(timestamp int64) TimeSearch {
	return TimeSearch{FromTimestamp: true, Timestamp: timestamp, NeedsLatest: true}
}

// ListOffsets asks where a log starts and ends. Kafka's clients ask for one offset at a time.
type ListOffsets struct {
	request
	PartitionID
	Search   TimeSearch
	Response ListOffsetsResponse
}

// ListOffsetsResponse has a partition's Offsets.
type ListOffsetsResponse struct {
	Err error
	Offsets
}

// Offsets are the bounds of what a consumer can read.
type Offsets struct {
	// Earliest is the log's start, and Latest the high watermark, or under ReadCommitted the last stable offset.
	Earliest, Latest int64
	// Found is what the search found, or kafka.NoOffset.
	Found int64
}

// DeleteRecords moves a log's start to Offset, or to the high watermark for -1.
type DeleteRecords struct {
	request
	PartitionID
	Offset   int64
	Response DeleteRecordsResponse
}

// DeleteRecordsResponse has the log's new start.
type DeleteRecordsResponse struct {
	Err          error
	LowWatermark int64
}
