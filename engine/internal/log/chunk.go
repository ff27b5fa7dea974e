package log

import (
	"encoding/binary"
	"slices"
	"sort"
)

const chunkBytes = 64 << 10

// chunk packs consecutive records into bytes that the collector need not scan.
// It only ever grows, so a reader may keep it after the log has dropped it.
type chunk struct {
	// The first record's numbers, from which the others are counted.
	offset, timestamp, sequence int64

	newestTimestamp int64

	entries []entry
	data    []byte
	origins []*Origin
}

type entry struct {
	offsetDelta uint32
	position    uint32
	// size is the record's share of its batch in Kafka's format. It is negative
	// for a batch's first record, and then includes the batch's header.
	size int32
}

func (e entry) opensBatch() bool { return e.size < 0 }
func (e entry) bytes() int       { return int(max(e.size, -e.size)) }

func (c *chunk) add(r *Record, size int, opensBatch bool) {
	if len(c.entries) == 0 {
		c.offset, c.timestamp, c.sequence = r.Offset, r.Timestamp, r.Sequence
	}
	c.newestTimestamp = max(c.newestTimestamp, r.Timestamp)
	if opensBatch {
		size = -size
	}
	c.entries = append(c.entries, entry{uint32(r.Offset - c.offset), uint32(len(c.data)), int32(size)})

	origin := len(c.origins) - 1
	for origin >= 0 && c.origins[origin] != r.Origin {
		origin--
	}
	if origin < 0 {
		origin, c.origins = len(c.origins), append(c.origins, r.Origin)
	}
	if r.AppendTime {
		origin = ^origin
	}
	data := binary.AppendVarint(c.data, int64(origin))
	data = binary.AppendVarint(data, r.Timestamp-c.timestamp)
	data = binary.AppendVarint(data, r.Sequence-c.sequence)
	data = AppendField(AppendField(data, r.Key), r.Value)
	data = binary.AppendVarint(data, int64(r.Filler.Length))
	if r.Filler.Length > 0 {
		data = binary.AppendVarint(data, int64(r.Filler.Letters))
	}
	data = binary.AppendVarint(data, int64(len(r.Headers)))
	for _, h := range r.Headers {
		data = AppendField(AppendField(data, []byte(h.Name)), h.Value)
	}
	c.data = data
}

// AppendField writes a field with its length, keeping null apart from empty.
func AppendField(data, field []byte) []byte {
	if field == nil {
		return binary.AppendVarint(data, -1)
	}
	return append(binary.AppendVarint(data, int64(len(field))), field...)
}

// seal gives back the room that append left over.
func (c *chunk) seal() {
	c.entries, c.data = slices.Clone(c.entries), slices.Clone(c.data)
}

func (c *chunk) offsetAt(i int) int64 { return c.offset + int64(c.entries[i].offsetDelta) }

// indexOf finds the first record at or after offset.
func (c *chunk) indexOf(offset int64) int {
	return sort.Search(len(c.entries), func(i int) bool { return c.offsetAt(i) >= offset })
}

func (c *chunk) read(i int, r *Record) {
	d := decoder(c.data[c.entries[i].position:])
	origin := d.number()
	*r = Record{Offset: c.offsetAt(i), AppendTime: origin < 0, Origin: c.origins[max(origin, ^origin)]}
	r.Timestamp = c.timestamp + d.number()
	r.Sequence = c.sequence + d.number()
	r.Key = d.field()
	r.Value = d.field()
	if r.Filler.Length = int(d.number()); r.Filler.Length > 0 {
		r.Filler.Letters = uint64(d.number())
	}
	for range d.number() {
		r.Headers = append(r.Headers, Header{Name: string(d.field()), Value: d.field()})
	}
}

type decoder []byte

func (d *decoder) number() int64 {
	n, width := binary.Varint(*d)
	*d = (*d)[width:]
	return n
}

func (d *decoder) field() []byte {
	length := d.number()
	if length < 0 {
		return nil
	}
	field := (*d)[:length:length]
	*d = (*d)[length:]
	return field
}
