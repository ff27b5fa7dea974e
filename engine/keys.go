package engine

import "kafka-playground/engine/internal/kafka/partitioner"

// KeyPlacement is where one client library puts a key by default.
type KeyPlacement struct {
	// Client is "Java", "librdkafka", "Sarama", or "xxhash" for the playground's custom partitioner.
	Client string
	// Partition is -1 if the client treats the key as no key.
	Partition int
}

// PlaceKey is what `sim hash` says of a key: Java's choice first, then the others'.
// A topic has at least one partition.
func PlaceKey(key []byte, partitions int) []KeyPlacement {
	var placements []KeyPlacement
	for _, client := range partitioner.Clients() {
		partition, placed := client.Place(key, max(partitions, 1))
		if !placed {
			partition = -1
		}
		placements = append(placements, KeyPlacement{client.Name, partition})
	}
	return placements
}

// KeyHashes is what one client library makes of some keys, whatever the number of partitions.
type KeyHashes struct {
	// Client is as in [KeyPlacement].
	Client string
	hashes []uint64
}

// HashKeys is [PlaceKey] for many keys and partition counts: it hashes each key once for each client.
// No key may be empty, since a client may treat that as no key.
func HashKeys(keys []string) []KeyHashes {
	var all []KeyHashes
	var bytes []byte
	for _, client := range partitioner.Clients() {
		hashes := make([]uint64, len(keys))
		for i, key := range keys {
			bytes = append(bytes[:0], key...)
			hashes[i] = client.Rule.Hash(bytes)
		}
		all = append(all, KeyHashes{client.Name, hashes})
	}
	return all
}

// Partition is where the client puts the key with an index. A topic has at least one partition.
func (k KeyHashes) Partition(index, partitions int) int {
	return int(k.hashes[index] % uint64(max(partitions, 1)))
}

// Murmur2Steps traces Java's hash of a key: its state at the start, after each
// four bytes or fewer, and after the final mix, which still has its sign bit.
func Murmur2Steps(key []byte) []uint32 { return partitioner.Murmur2Steps(key) }
