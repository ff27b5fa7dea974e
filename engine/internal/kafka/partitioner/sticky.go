package partitioner

import (
	"slices"

	"kafka-playground/engine/internal/clock"
)

// StickyState is where one producer sends one topic's keyless records (KIP-794).
// It stays with a partition for a number of bytes, not of batches or records.
type StickyState struct {
	random    *clock.Random
	batchSize int
	drawn     bool
	partition int
	bytes     int
	// Queues, if set, gives each partition's waiting batches, or nil while the
	// draw should be uniform. Shorter queues are drawn more often.
	Queues func() []int
	// Available, if set, lists the partitions that have a leader, or is nil while all may be drawn.
	Available func() []int
}

// NewSticky returns a state that has not drawn yet.
func NewSticky(random *clock.Random, batchSize int) *StickyState {
	return &StickyState{random: random, batchSize: batchSize}
}

// Partition is the current partition, drawn on first use.
func (s *StickyState) Partition(partitions int) int {
	if !s.drawn || s.partition >= partitions {
		s.draw(partitions)
	}
	return s.partition
}

// Progress is the current partition and the bytes sent to it since the draw.
func (s *StickyState) Progress() (partition, bytes int, drawn bool) {
	return s.partition, s.bytes, s.drawn
}

// Count adds appended bytes and reports whether it drew again. Between
// batch.size and twice that, it waits for a batch boundary so as not to leave a
// sliver of a batch behind. A draw may repeat the partition.
func (s *StickyState) Count(bytes int, atBatchBoundary bool, partitions int) (redrawn bool) {
	s.bytes += bytes
	if s.bytes >= s.batchSize && atBatchBoundary || s.bytes >= 2*s.batchSize {
		s.draw(partitions)
		return true
	}
	return false
}

func (s *StickyState) draw(partitions int) {
	s.drawn, s.bytes = true, 0
	var queues, available []int
	if s.Queues != nil {
		queues = s.Queues()
	}
	if s.Available != nil {
		available = s.Available()
	}
	if len(queues) != partitions {
		s.partition = s.drawEvenly(partitions, available)
		return
	}
	if available == nil {
		s.partition = s.drawByQueues(queues)
		return
	}
	for i, partition := range available {
		queues[i] = queues[partition]
	}
	s.partition = available[s.drawByQueues(queues[:len(available)])]
}

func (s *StickyState) drawByQueues(queues []int) (index int) {
	ceiling, total := slices.Max(queues)+1, 0
	for _, queue := range queues {
		total += ceiling - queue
	}
	for ticket := s.random.IntN(total); ticket >= ceiling-queues[index]; index++ {
		ticket -= ceiling - queues[index]
	}
	return index
}

func (s *StickyState) drawEvenly(partitions int, available []int) int {
	if available == nil {
		return s.random.IntN(partitions)
	}
	return available[s.random.IntN(len(available))]
}
