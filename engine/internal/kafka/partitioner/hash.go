// Package partitioner decides which partition a record goes to.
package partitioner

import (
	"encoding/binary"
	"hash/crc32"
	"hash/fnv"

	"github.com/cespare/xxhash/v2"
)

// Rule is one way to choose a partition.
type Rule string

// The first four rules hash the key.
const (
	// Murmur2 is the Java client's default.
	Murmur2 Rule = "murmur2"
	// CRC32 is librdkafka's default.
	CRC32 Rule = "crc32"
	// FNV1a is Sarama's default.
	FNV1a Rule = "fnv1a"
	// XXHash is the playground's example of a custom partitioner.
	XXHash Rule = "xxhash"

	// Sticky stays with one partition for about a batch.
	Sticky Rule = "sticky"
	// RoundRobin takes the partitions in turn.
	RoundRobin Rule = "round-robin"
	// StickyByTime is librdkafka's way: a new draw every few milliseconds.
	StickyByTime Rule = "sticky-by-time"
	// Explicit means that the sender named the partition.
	Explicit Rule = "explicit"
)

// Hashes reports whether the rule goes by the key.
func (r Rule) Hashes() bool { return r == Murmur2 || r == CRC32 || r == FNV1a || r == XXHash }

// Hash is the non-negative number whose remainder is the key's partition. The
// rule must be one that Hashes.
func (r Rule) Hash(key []byte) uint64 {
	switch r {
	case CRC32:
		return uint64(crc32.ChecksumIEEE(key))
	case FNV1a:
		// Sarama takes a signed remainder and drops the sign, which comes to the same.
		h := fnv.New32a()
		_, _ = h.Write(key)
		signed := int64(int32(h.Sum32()))
		return uint64(max(signed, -signed))
	case XXHash:
		return xxhash.Sum64(key)
	default:
		// Java masks the sign bit; that is not the absolute value.
		return uint64(murmur2(key, nil) & 0x7fffffff)
	}
}

// Partition is where a rule that Hashes puts a key.
func (r Rule) Partition(key []byte, partitions int) int {
	return int(r.Hash(key) % uint64(partitions))
}

// SignedMurmur2 is 32-bit MurmurHash2 with Kafka's seed, as Java prints it.
func SignedMurmur2(key []byte) int32 { return int32(murmur2(key, nil)) }

// Murmur2Steps returns the hash's state at the start, after each four bytes or
// fewer of the key, and after the final mix.
func Murmur2Steps(key []byte) (states []uint32) {
	hash := murmur2(key, &states)
	return append(states, hash)
}

func murmur2(key []byte, states *[]uint32) uint32 {
	const seed, multiplier = 0x9747b28c, 0x5bd1e995
	h := seed ^ uint32(len(key))
	for ; len(key) >= 4; key = key[4:] {
		if states != nil {
			*states = append(*states, h)
		}
		k := binary.LittleEndian.Uint32(key) * multiplier
		h = h*multiplier ^ (k^k>>24)*multiplier
	}
	if len(key) > 0 {
		if states != nil {
			*states = append(*states, h)
		}
		for i, b := range key {
			h ^= uint32(b) << (8 * i)
		}
		h *= multiplier
	}
	if states != nil {
		*states = append(*states, h)
	}
	h = (h ^ h>>13) * multiplier
	return h ^ h>>15
}
