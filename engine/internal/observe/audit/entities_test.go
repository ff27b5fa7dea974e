package audit

import (
	"math"
	"math/rand/v2"
	"testing"

	"kafka-playground/engine/internal/kafka/log"
)

func TestTheEntityMemoryAgreesWithTwoMaps(t *testing.T) {
	var memory entityMemory
	owner := Ownership{ledger: &partitionLedger{}}
	recent, older := map[uint64]event{}, map[uint64]event{}
	origins, random := []*log.Origin{{}, {}}, rand.New(rand.NewPCG(1, 2))
	var e event
	for i := range 4 * entitiesKept {
		// Every third entity differs from others only in bits that neither its slot nor its tag holds.
		entity := random.Uint64N(3*entitiesKept) * 0x9e3779b97f4a7c15
		if i%3 == 0 {
			entity = entity&^(3<<40) | random.Uint64N(4)<<40
		}
		want, known := recent[entity]
		if !known {
			want, known = older[entity]
		}
		if known {
			if got, isLater := memory.placeFor(entity, want.sendOrder-1); !isLater || got.unpack() != want {
				t.Fatalf("event %d: got %+v, want %+v", i, got, want)
			}
		}
		e = event{e.sendOrder + random.Int64N(3000) - 10, e.offset + random.Int64N(3000), nil, origins[i/100%2], random.Uint32()}
		notEarlier := int64(math.MinInt64)
		if known {
			notEarlier = want.sendOrder
		}
		place, isLater := memory.placeFor(entity, notEarlier)
		if isLater {
			t.Fatalf("event %d: got the later event %+v, want none", i, place)
		}
		if len(recent) >= entitiesKept {
			older, recent = recent, map[uint64]event{}
		}
		recent[entity] = e
		owner.pack(place, &log.Record{SendOrder: e.sendOrder, Offset: e.offset, Origin: e.origin}, e.keyHash)
	}
}
