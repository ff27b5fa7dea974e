package observe

import (
	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine/internal/kafka/broker"
)

// keyCensus describes the records that a topic holds now.
type keyCensus struct {
	// keys counts distinct keys, and split those that are in several partitions. A null key is none.
	keys, split int
}

func ofKeys(measure func(keyCensus) int) func(*Observer, []string) (any, error) {
	return ofTopic(func(o *Observer, t *broker.Topic, _ []string) any {
		census, examined := countKeys(t)
		o.work += examined
		return measure(census)
	})
}

func countKeys(t *broker.Topic) (census keyCensus, examined int) {
	const several = -1
	homes := map[uint64]int{}
	for i, p := range t.Partitions {
		for r := range p.Log.From(0) {
			examined++
			if r.Key == nil || r.IsMarker() {
				continue
			}
			key := xxhash.Sum64(r.Key)
			if home, seen := homes[key]; !seen {
				homes[key] = i
			} else if home != i && home != several {
				homes[key] = several
				census.split++
			}
		}
	}
	census.keys = len(homes)
	return census, examined
}
