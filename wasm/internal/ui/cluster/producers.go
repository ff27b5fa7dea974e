package cluster

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
)

// Unsent sums up the batches that wait in a producer. Their partitions are in order, and each is there once.
func Unsent(batches []engine.Batch) (records, bytes int, partitions []int) {
	for _, b := range batches {
		records, bytes, partitions = records+b.Records, bytes+b.Bytes, append(partitions, b.Partition)
	}
	order.Sort(partitions, cmp.Compare[int])
	return records, bytes, slices.Compact(partitions)
}
