//go:build unix

package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Where a batch's header keeps its length and its last offset, which is counted from its first.
const (
	lengthAt    = 8
	lastDeltaAt = 23
)

// dropUnflushed cuts each partition's active segment at its recovery point. Kafka flushes the older segments as it
// rolls them. The metadata log is flushed at each write, and stays whole.
func dropUnflushed(folder string) error {
	checkpoint, err := os.ReadFile(folder + "/recovery-point-offset-checkpoint")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	flushed := map[string]uint64{}
	for line := range strings.Lines(string(checkpoint)) {
		var topic, partition string
		var offset uint64
		if _, err := fmt.Sscan(line, &topic, &partition, &offset); err == nil {
			flushed[topic+"-"+partition] = offset
		}
	}
	segments, err := fs.Glob(os.DirFS(folder), "*/*.log")
	if err != nil {
		return err
	}
	// The names are sorted, so a partition's last segment wins.
	active := map[string]string{}
	for _, segment := range segments {
		active[filepath.Dir(segment)] = filepath.Join(folder, segment)
	}
	delete(active, "__cluster_metadata-0")
	for partition, segment := range active {
		batches, err := os.ReadFile(segment)
		if err != nil {
			return err
		}
		if err := os.Truncate(segment, int64(bytesBelow(batches, flushed[partition]))); err != nil {
			return err
		}
	}
	return nil
}

// bytesBelow is the size of the batches that end below an offset.
func bytesBelow(batches []byte, offset uint64) int {
	size := 0
	for size+lastDeltaAt+4 <= len(batches) {
		batch := batches[size:]
		if binary.BigEndian.Uint64(batch)+uint64(binary.BigEndian.Uint32(batch[lastDeltaAt:])) >= offset {
			break
		}
		size += lengthAt + 4 + int(binary.BigEndian.Uint32(batch[lengthAt:]))
	}
	return min(size, len(batches))
}
