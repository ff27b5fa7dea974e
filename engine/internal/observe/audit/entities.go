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

// pack overwrites an entity's latest event with that of a record.
func (o *Ownership) pack(p *packedEvent, r *log.Record, keyHash uint32) {
	b := o.base
	if b == nil || b.origin != r.Origin || !fitsDelta(r.SendOrder-b.sendOrder) || !fitsDelta(r.Offset-b.offset) {
		b = &eventBase{sendOrder: r.SendOrder, offset: r.Offset, partition: o.ledger.partition, origin: r.Origin}
		o.base = b
	}
	p.base, p.keyHash = b, keyHash
	p.sendOrderDelta, p.offsetDelta = uint16(r.SendOrder-b.sendOrder), uint16(r.Offset-b.offset)
}

func fitsDelta(delta int64) bool { return uint64(delta) <= math.MaxUint16 }

func (p *packedEvent) unpack() event {
	b := p.base
	return event{b.sendOrder + int64(p.sendOrderDelta), b.offset + int64(p.offsetDelta), b.partition, b.origin, p.keyHash}
}

// entityMemory remembers at least the latest entitiesKept entities. When recent is full, older is dropped.
type entityMemory struct{ recent, older entityTable }

// placeFor makes an entity a recent one, and returns the place for its latest event. But if it has
// an event that was sent later, that is returned, and nothing changes.
func (m *entityMemory) placeFor(entity uint64, sendOrder int64) (e *packedEvent, isLater bool) {
	t := &m.recent
	e, slot := t.find(entity)
	known := e
	if known == nil && m.older.count > 0 {
		known, _ = m.older.find(entity)
	}
	switch {
	case known != nil && known.base.sendOrder+int64(known.sendOrderDelta) > sendOrder:
		return known, true
	case t.count >= entitiesKept:
		m.older, m.recent = m.recent, entityTable{slots: make([]uint32, len(t.slots))}
		_, slot = t.find(entity)
	case e != nil:
		return e, false
	case int(t.count) >= len(t.slots)*7/8:
		t.grow()
		_, slot = t.find(entity)
	}
	return t.add(entity, slot), false
}

// entityTable is a hash table of at most numberMask events, in a third of a map's memory.
type entityTable struct {
	// pages hold the events in the order in which their entities came.
	pages [][]packedEvent
	count uint32
	// slots is probed in growing steps, which reach every slot, since there are a power of two.
	// A slot holds an event's number, from 1, and above it some bits of the entity's hash,
	// which spare most looks at the pages.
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

// find returns the entity's event and its slot, or else nil and the free slot at which the search ended.
func (t *entityTable) find(entity uint64) (e *packedEvent, slot int) {
	slots := t.slots
	if len(slots) == 0 {
		return nil, 0
	}
	mask, tag := len(slots)-1, tagOf(entity)
	slot = int(entity) & mask
	for step := 1; slots[slot] != 0; slot, step = (slot+step)&mask, step+1 {
		if slots[slot]&^numberMask == tag {
			if e := t.event(slots[slot] & numberMask); e.entity == entity {
				return e, slot
			}
		}
	}
	return nil, slot
}

func (t *entityTable) add(entity uint64, free int) *packedEvent {
	if t.count%pageEvents == 0 { // only the first page grows bit by bit
		t.pages = append(t.pages, make([]packedEvent, 0, min(t.count, pageEvents)))
	}
	last := &t.pages[len(t.pages)-1]
	*last = append(*last, packedEvent{entity: entity})
	t.count++
	t.slots[free] = tagOf(entity) | t.count
	return &(*last)[len(*last)-1]
}

func (t *entityTable) grow() {
	t.slots = make([]uint32, max(2*len(t.slots), 16))
	for number := uint32(1); number <= t.count; number++ {
		entity := t.event(number).entity
		_, free := t.find(entity)
		t.slots[free] = tagOf(entity) | number
	}
}
