package log

import (
	"iter"
	"sort"
)

// segment is what Kafka keeps in one file, and deletes as a whole.
type segment struct {
	base   int64
	chunks []*chunk
	// size is in Kafka's format; held counts toward the playground's limits.
	size int64
	held Usage
	// firstTimestamp is the newest in the first batch, newestTimestamp in all.
	firstTimestamp, newestTimestamp int64
}

// Usage is an amount of records, and the bytes of their keys, values and headers.
type Usage struct{ Records, Bytes int64 }

// Add adds other to u.
func (u *Usage) Add(other Usage) {
	u.Records += other.Records
	u.Bytes += other.Bytes
}

// Remove subtracts other from u.
func (u *Usage) Remove(other Usage) { u.Add(Usage{-other.Records, -other.Bytes}) }

// Usage is what the record counts toward the playground's limits.
func (r *Record) Usage() Usage {
	bytes := len(r.Key) + len(r.Value)
	for _, h := range r.Headers {
		bytes += len(h.Name) + len(h.Value)
	}
	return Usage{1, int64(bytes)}
}

func (s *segment) add(r *Record, sequence Sequence, size int, opensBatch bool) {
	s.addAt(r, r.Offset, sequence, size, opensBatch)
}

// addAt ignores the record's own Offset, so that a producer's record need not be copied to get one.
func (s *segment) addAt(r *Record, offset int64, sequence Sequence, size int, opensBatch bool) {
	usage := r.Usage()
	if n := len(s.chunks); n == 0 || int64(len(s.chunks[n-1].data))+usage.Bytes+framingBytes > chunkBytes {
		s.openChunk()
	}
	s.chunks[len(s.chunks)-1].add(r, offset, sequence, size, opensBatch)
	s.size += int64(size)
	s.held.Add(usage)
	s.newestTimestamp = max(s.newestTimestamp, r.Timestamp)
}

// openChunk starts a chunk. A small segment's chunks grow as needed. A large one's are
// allocated whole, which is faster.
func (s *segment) openChunk() {
	const growingChunks = 4
	s.seal()
	c := &chunk{}
	if n := len(s.chunks); n >= growingChunks {
		c.data, c.positions = make([]byte, 0, chunkBytes), make([]uint16, 0, len(s.chunks[n-1].positions))
	}
	s.chunks = append(s.chunks, c)
}

func (s *segment) seal() {
	if n := len(s.chunks); n > 0 {
		s.chunks[n-1].seal()
	}
}

// stored is a record with all that a chunk knows of it.
type stored struct {
	Record
	sequence Sequence
	size     wireSize
}

// eachStored yields the records of some chunks. It reuses one value for all.
func eachStored(chunks []*chunk) iter.Seq[*stored] {
	return func(yield func(*stored) bool) {
		var r stored
		for _, c := range chunks {
			for i, sequence := range c.sequences() {
				c.read(i, &r.Record)
				r.sequence, r.size = sequence, c.wireSizeAt(i)
				if !yield(&r) {
					return
				}
			}
		}
	}
}

// from returns a cursor over the segment's records at or after offset.
func (s *segment) from(offset int64) Cursor {
	first := len(s.chunks) - 1
	if first < 0 || s.chunks[first].lastOffset() < offset {
		return Cursor{}
	}
	end := s.chunks[first].lastOffset() + 1
	if offset < s.chunks[first].offset { // a consumer that keeps up reads from the last chunk
		first = sort.Search(first, func(i int) bool { return s.chunks[i].lastOffset() >= offset })
	}
	return Cursor{chunks: s.chunks[first:], index: s.chunks[first].indexOf(offset), end: end}
}

// Cursor reads a run of records. What happens to the log later does not affect it.
type Cursor struct {
	chunks []*chunk
	index  int
	end    int64
}

// Done reports whether all records have been read.
func (c *Cursor) Done() bool { return len(c.chunks) == 0 }

// End is the offset at which the cursor stops.
func (c *Cursor) End() int64 { return c.end }

// Offset is that of the next record, which must exist.
func (c *Cursor) Offset() int64 { return c.chunks[0].offsetAt(c.index) }

// StopAt drops the records from end on. The next record must be below it.
func (c *Cursor) StopAt(end int64) { c.end = min(c.end, end) }

// Bytes is the size in Kafka's format of the records that are left.
func (c *Cursor) Bytes() (bytes int) {
	for scan := *c; !scan.Done(); scan.skip() {
		bytes += scan.wireSize().bytes()
	}
	return bytes
}

// Next reads a record into r, unless the cursor is Done.
func (c *Cursor) Next(r *Record) bool {
	if c.Done() {
		return false
	}
	c.chunks[0].read(c.index, r)
	c.skip()
	return true
}

func (c *Cursor) wireSize() wireSize { return c.chunks[0].wireSizeAt(c.index) }

func (c *Cursor) skip() {
	c.index++
	if c.index == len(c.chunks[0].positions) {
		c.chunks, c.index = c.chunks[1:], 0
	}
	if !c.Done() && c.Offset() >= c.end {
		c.chunks = nil
	}
}

// limitTo keeps the whole batches that fit in maxBytes, and at least one.
func (c *Cursor) limitTo(maxBytes int) {
	bytes, lastFitting := 0, int64(-1)
	for scan := *c; !scan.Done(); scan.skip() {
		if whole := scan.chunks[0]; scan.index == 0 && bytes > 0 && bytes+whole.wireBytes <= maxBytes {
			bytes, scan.index = bytes+whole.wireBytes, len(whole.positions)-1
			if whole.newestBatch > 0 {
				lastFitting = whole.newestBatch
			}
			continue
		}
		size := scan.wireSize()
		if bytes > 0 && size.opensBatch() {
			lastFitting = scan.Offset()
		}
		bytes += size.bytes()
		if bytes > maxBytes && lastFitting >= 0 {
			c.end = lastFitting
			return
		}
	}
}
