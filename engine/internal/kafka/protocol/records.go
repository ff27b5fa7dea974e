package protocol

import "kafka-playground/engine/internal/kafka/log"

// The requests in this file go to a partition's leader. Each is for one partition.

// Produce appends a whole batch, or nothing.
type Produce struct {
	request
	PartitionID
	Batch    *log.Batch
	Response ProduceResponse
}

// ProduceResponse acknowledges a batch.
type ProduceResponse struct {
	Err        error
	BaseOffset int64
	// LogAppendTime is the timestamp that the broker gave the records, or log.CreateTime.
	LogAppendTime int64
}

// Fetch reads from an offset. It is answered at once, even if there is nothing to read.
type Fetch struct {
	request
	PartitionID
	Offset   int64
	MaxBytes int
	Response FetchResponse
}

// FetchResponse brings records below the high watermark.
type FetchResponse struct {
	Err           error
	Records       log.Cursor
	HighWatermark int64
	LeaderEpoch   int32
}

// OpenFetchSession stands for the fetches that wait at a real broker and are sent again twice
// a second, which would keep an idle cluster busy. It is answered at once, and then again
// whenever a Fetch would find something new.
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
}

// FromTimestamp returns the search for the first record that is no older than a time.
func FromTimestamp(timestamp int64) TimeSearch {
	return TimeSearch{FromTimestamp: true, Timestamp: timestamp}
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
	// Earliest is the log's start, and Latest the high watermark.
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
