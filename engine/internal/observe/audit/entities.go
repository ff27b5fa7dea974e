package audit

import (
	"math"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
)

// event is a record of an entity that a group has processed.
type event struct {
	sendOrder, offset int64
	partition         *broker.Partition
	origin            *log.Origin
	// keyHash is 0 for a null key.
	keyHash uint32
}

// packedEvent is an entity's latest event, in 24 bytes. The size matters because a
// topic in which every key is new needs one for each record.
type packedEvent struct {
	entity                      uint64
	base                        *eventBase
	keyHash                     uint32
	sendOrderDelta, offsetDelta uint16
}

// eventBase is shared by the nearby events of one producer in one partition.
type eventBase event

func (o *Ownership) pack(entity uint64, e *event) packedEvent {
	b := o.base
	if b == nil || b.origin != e.origin || !fitsDelta(e.sendOrder-b.sendOrder) || !fitsDelta(e.offset-b.offset) {
		b = new(eventBase(*e))
		o.base = b
	}
	return packedEvent{entity, b, e.keyHash, uint16(e.sendOrder - b.sendOrder), uint16(e.offset - b.offset)}
}

func fitsDelta(delta int64) bool { return uint64(delta) <= math.MaxUint16 }

func (p *packedEvent) sendOrder() int64 { return p.base.sendOrder + int64(p.sendOrderDelta) }

func (p *packedEvent) unpack() event {
	return event{p.sendOrder(), p.base.offset + int64(p.offsetDelta), p.base.partition, p.base.origin, p.keyHash}
}

// entityMemory remembers at least the latest entitiesKept entities. When recent is full, older is dropped.
type entityMemory struct{ recent, older entityTable }

// find returns nil for an entity that is not remembered.
func (m *entityMemory) find(entity uint64) *packedEvent {
	if e, _ := m.recent.find(entity); e != nil {
		return e
	}
	e, _ := m.older.find(entity)
	return e
}

func (m *entityMemory) put(e packedEvent) {
	if m.recent.count >= entitiesKept {
		m.older, m.recent = m.recent, entityTable{}
	}
	m.recent.put(e)
}

// entityTable is a hash table of at most numberMask events, in a third of a map's memory.
type entityTable struct {
	// pages hold the events in the order in which their entities came.
	pages [][]packedEvent
	count uint32
	// slots is probed linearly. A slot holds an event's number, from 1, and above
	// it some bits of the entity's hash, which spare most looks at the pages.
	slots []uint32
}

const (
	pageEvents = 1024
	numberMask = 1<<17 - 1
	_          = uint(numberMask - entitiesKept) // does not compile unless they fit
)

func tagOf(entity uint64) uint32 { return uint32(entity>>32) &^ numberMask }

func (t *entityTable) event(number uint32) *packedEvent {
	return &t.pages[(number-1)/pageEvents][(number-1)%pageEvents]
}

// find returns the entity's event, or else the free slot at which the search ended.
func (t *entityTable) find(entity uint64) (e *packedEvent, free int) {
	if len(t.slots) == 0 {
		return nil, 0
	}
	mask, tag := len(t.slots)-1, tagOf(entity)
	for free = int(entity) & mask; t.slots[free] != 0; free = (free + 1) & mask {
		if slot := t.slots[free]; slot&^numberMask == tag && t.event(slot&numberMask).entity == entity {
			return t.event(slot & numberMask), 0
		}
	}
	return nil, free
}

func (t *entityTable) put(e packedEvent) {
	if int(t.count) >= len(t.slots)*7/8 {
		t.grow()
	}
	known, free := t.find(e.entity)
	if known != nil {
		*known = e
		return
	}
	if t.count%pageEvents == 0 { // only the first page grows bit by bit
		t.pages = append(t.pages, make([]packedEvent, 0, min(t.count, pageEvents)))
	}
	last := &t.pages[len(t.pages)-1]
	*last = append(*last, e)
	t.count++
	t.slots[free] = tagOf(e.entity) | t.count
}

func (t *entityTable) grow() {
	t.slots = make([]uint32, max(2*len(t.slots), 16))
	for number := uint32(1); number <= t.count; number++ {
		entity := t.event(number).entity
		_, free := t.find(entity)
		t.slots[free] = tagOf(entity) | number
	}
}
