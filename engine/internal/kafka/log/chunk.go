package log

import (
	"slices"
	"sort"
)

const (
	// chunkBytes bounds a chunk of more than one record, so that a position fits in 16 bits.
	chunkBytes = 32 << 10
	// framingBytes is room for the numbers that are packed with a record.
	framingBytes = 40
	// plain, in place of the number of headers, ends a record that has neither headers nor filler.
	plain = -1
)

// chunk packs consecutive records into bytes that the collector need not scan.
// It only ever grows, so a consumer may keep reading it after the log has dropped it.
type chunk struct {
	// The first record's numbers, from which the others are counted.
	offset, timestamp, sendOrder int64

	newestTimestamp int64
	// wireBytes is the size of all its records in Kafka's format. newestBatch is the last offset that opens a batch, or 0.
	wireBytes   int
	newestBatch int64

	// positions says where in data each record starts.
	positions []uint16
	// offsetDeltas is nil unless compaction has left a gap between two records.
	offsetDeltas []uint32
	data         []byte
	origins      []originRun

	leftovers
}

// A packed record starts with these numbers. Then come its key and its value, and its headers and filler if it has any.
const (
	sizeNumber = iota
	originNumber
	timestampNumber
	sendOrderNumber
	keyNumber
	valueNumber
	headersNumber
)

type numbers [headersNumber + 1]int64

// originRun stands for the records of a chunk that share an Origin and have consecutive
// sequence numbers. So neither takes room in each record.
type originRun struct {
	*Origin
	first Sequence
	count int32
}

func (r *originRun) next() Sequence { return r.first.Plus(int(r.count)) }

// wireSize is the bytes that a record takes in Kafka's format. For a batch's first
// record it includes the batch's header, and is stored as a negative number.
type wireSize int64

func (s wireSize) opensBatch() bool { return s < 0 }
func (s wireSize) bytes() int       { return int(max(s, -s)) }

func (c *chunk) add(r *Record, offset int64, sequence Sequence, size int, opensBatch bool) {
	if len(c.positions) == 0 {
		c.offset, c.timestamp, c.sendOrder = offset, r.Timestamp, r.SendOrder
	}
	c.newestTimestamp = max(c.newestTimestamp, r.Timestamp)
	if delta := offset - c.offset; c.offsetDeltas != nil || delta != int64(len(c.positions)) {
		for i := len(c.offsetDeltas); i < len(c.positions); i++ {
			c.offsetDeltas = append(c.offsetDeltas, uint32(i))
		}
		c.offsetDeltas = append(c.offsetDeltas, uint32(delta))
	}
	c.positions = append(c.positions, uint16(len(c.data)))

	origin := len(c.origins) - 1
	for origin >= 0 && c.origins[origin].Origin != r.Origin {
		origin--
	}
	if origin < 0 || c.origins[origin].next() != sequence {
		origin, c.origins = len(c.origins), append(c.origins, originRun{Origin: r.Origin, first: sequence})
	}
	c.origins[origin].count++
	if r.AppendTime {
		origin = ^origin
	}
	c.wireBytes += size
	if opensBatch {
		size, c.newestBatch = -size, offset
	}
	headers := int64(len(r.Headers))
	if r.Filler.Length == 0 && headers == 0 {
		headers = plain
	}
	data := appendNumber(appendNumber(c.data, int64(size)), int64(origin))
	data = appendNumber(appendNumber(data, r.Timestamp-c.timestamp), r.SendOrder-c.sendOrder)
	data = appendNumber(appendNumber(appendNumber(data, fieldLength(r.Key)), fieldLength(r.Value)), headers)
	data = append(append(data, r.Key...), r.Value...)
	if headers == plain {
		c.data = data
		return
	}
	for _, h := range r.Headers {
		data = AppendField(AppendField(data, []byte(h.Name)), h.Value)
	}
	c.data = appendNumber(appendNumber(data, int64(r.Filler.Length)), int64(r.Filler.Letters))
}

// seal gives back the room that append left over.
func (c *chunk) seal() {
	c.positions, c.offsetDeltas = slices.Clone(c.positions), slices.Clone(c.offsetDeltas)
	if cap(c.data)-len(c.data) > len(c.data)/64 {
		c.data = slices.Clone(c.data)
	}
}

func (c *chunk) offsetAt(i int) int64 {
	if c.offsetDeltas == nil {
		return c.offset + int64(i)
	}
	return c.offset + int64(c.offsetDeltas[i])
}

func (c *chunk) lastOffset() int64 { return c.offsetAt(len(c.positions) - 1) }

// indexOf finds the first record at or after offset.
func (c *chunk) indexOf(offset int64) int {
	if c.offsetDeltas == nil {
		return int(min(max(offset-c.offset, 0), int64(len(c.positions))))
	}
	return sort.Search(len(c.positions), func(i int) bool { return c.offsetAt(i) >= offset })
}

func (c *chunk) decoderAt(i int) decoder { return decoder{c.data, int(c.positions[i])} }

func (c *chunk) wireSizeAt(i int) wireSize {
	d := c.decoderAt(i)
	return wireSize(d.number())
}

// sequences returns the Sequence of each record.
func (c *chunk) sequences() []Sequence {
	all, seen := make([]Sequence, len(c.positions)), make([]int, len(c.origins))
	for i := range all {
		d := c.decoderAt(i)
		d.number() // the wire size
		origin := d.number()
		origin = max(origin, ^origin)
		all[i] = c.origins[origin].first.Plus(seen[origin])
		seen[origin]++
	}
	return all
}

func (c *chunk) read(i int, r *Record) {
	d := c.decoderAt(i)
	var n numbers
	d.numbers(n[:])
	origin := n[originNumber]
	r.Offset, r.AppendTime, r.Origin = c.offsetAt(i), origin < 0, c.origins[max(origin, ^origin)].Origin
	r.Timestamp, r.SendOrder = c.timestamp+n[timestampNumber], c.sendOrder+n[sendOrderNumber]
	r.Key = d.bytes(n[keyNumber])
	r.Value = d.bytes(n[valueNumber])
	r.Headers, r.Filler = nil, Filler{}
	if n[headersNumber] != plain {
		for range n[headersNumber] {
			r.Headers = append(r.Headers, Header{Name: string(d.field()), Value: d.field()})
		}
		r.Filler = Filler{Length: int(d.number()), Letters: uint64(d.number())}
	}
}
