package log

import "slices"

// Batch is records on their way to one partition.
type Batch struct {
	Records []Record
	sizes   []int
	size    int
	usage   Usage
	// bytes holds the keys and values, so that senders may reuse their buffers.
	bytes []byte
}

// Size is the batch's length in Kafka's format.
func (b *Batch) Size() int { return b.size }

// Usage is what the batch's records count toward the playground's limits.
func (b *Batch) Usage() Usage { return b.usage }

// ProducerID is that of the producer that filled the batch, which must not be empty.
func (b *Batch) ProducerID() int64 { return b.Records[0].Origin.ProducerID }

// Growth is the bytes that adding r would add. For the first record they include the batch's header.
func (b *Batch) Growth(r *Record) int {
	if len(b.Records) == 0 {
		return BatchOverhead + r.EncodedSize(0, 0)
	}
	return r.EncodedSize(len(b.Records), r.Timestamp-b.Records[0].Timestamp)
}

// Add copies r into the batch, and returns its Growth.
func (b *Batch) Add(r *Record) int {
	growth := b.Growth(r)
	last := len(b.Records)
	if last == cap(b.Records) {
		b.Records = slices.Grow(b.Records, 1)
	}
	b.Records = b.Records[:last+1] // append would copy the record twice
	added := &b.Records[last]
	*added = *r
	added.Key, added.Value = b.keep(r.Key), b.keep(r.Value)
	b.sizes = append(b.sizes, growth)
	b.size += growth
	b.usage.Add(r.Usage())
	return growth
}

func (b *Batch) keep(field []byte) []byte {
	if len(field) == 0 {
		return field
	}
	b.bytes = append(b.bytes, field...)
	return b.bytes[len(b.bytes)-len(field):]
}

// Reset empties the batch and keeps its memory.
func (b *Batch) Reset() {
	b.Records, b.sizes, b.bytes = b.Records[:0], b.sizes[:0], b.bytes[:0]
	b.size, b.usage = 0, Usage{}
}
