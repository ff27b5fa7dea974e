package sim

import (
	"strconv"

	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
)

const (
	// openOrders is how many orders are under way at once, unless --entities says.
	openOrders = 5
	// hotOrder is the one that gets --hot percent of the records.
	hotOrder = 0
	// More orders than ordersHashed are taken to spread evenly.
	ordersHashed = 200_000
)

// orderService says what an order service sends. Every run starts at order-1.
type orderService struct {
	events        []string
	key           string
	size          int
	entities, hot int64
	// count is -1 for no end.
	count  int64
	record log.Record
	// latest has the last value of some orders, by their number. Each event can use the name that is there.
	latest [8]orderValue
	// failure is that of the latest record that was not written.
	failure error
	// lastSpread saves hashing the keys again.
	lastSpread []client.Share
}

// orderValue is an order's name and a space, and then an event.
type orderValue struct {
	order   int64
	text    []byte
	eventAt int
}

// next returns record number n.
func (s *orderService) next(n int64) *log.Record {
	order, event := s.orderEvent(n)
	v := &s.latest[uint64(order)%uint64(len(s.latest))]
	if v.order != order || v.text == nil {
		v.order, v.text = order, append(appendOrder(v.text[:0], order), ' ')
		v.eventAt = len(v.text)
	}
	v.text = append(v.text[:v.eventAt], s.events[uint64(event)%uint64(len(s.events))]...)
	s.record.Value, s.record.Filler.Length = v.text, max(s.size-len(v.text), 0)
	switch s.key {
	case "entity":
		s.record.Key = v.text[:v.eventAt-1]
	case "type":
		s.record.Key = v.text[v.eventAt:]
	}
	return &s.record
}

func appendOrder(text []byte, order int64) []byte {
	return strconv.AppendInt(append(text, "order-"...), order, 10)
}

// hotAmong counts the hot order's records among the first n. They are evenly spaced.
func (s *orderService) hotAmong(n int64) int64 { return n * s.hot / 100 }

// orderEvent has a wave of orders go through the events together: all are created, then all are paid, and so on.
func (s *orderService) orderEvent(n int64) (order, event int64) {
	count := s.count
	if s.hot > 0 {
		hot := s.hotAmong(n)
		if s.hotAmong(n+1) > hot {
			return hotOrder, hot
		}
		n, count = n-hot, count-s.hotAmong(count)
	}
	events := int64(len(s.events))
	wave, firstOrder := s.entities, int64(0)
	if s.entities == 0 {
		wave, firstOrder = openOrders, n/(openOrders*events)*openOrders
		n -= firstOrder * events
		if left := count - firstOrder*events; s.count >= 0 && left < openOrders*events {
			wave = (left + events - 1) / events // so that the last orders are completed
		}
	}
	event = n / wave
	return firstOrder + n - event*wave + 1, event
}

// spread says how the records will fall on a topic's partitions in the long run.
func (s *orderService) spread(rule partitioner.Rule, partitions int) []client.Share {
	if len(s.lastSpread) == partitions {
		return s.lastSpread
	}
	shares, even := make([]client.Share, partitions), 1.0
	place := func(key []byte, part float64) {
		share := &shares[rule.Partition(key, partitions)]
		share.All += part
		even -= part
		if part > share.OfTopKey {
			share.TopKey, share.OfTopKey = string(key), part
		}
	}
	switch hot := float64(s.hot) / 100; {
	case s.key == "none" || !rule.Hashes():
	case s.key == "type":
		times := map[string]float64{} // an event may be listed twice
		for _, event := range s.events {
			times[event]++
		}
		for _, event := range s.events {
			place([]byte(event), times[event]/float64(len(s.events)))
			times[event] = 0
		}
	default:
		place(appendOrder(nil, hotOrder), hot)
		for order := int64(1); order <= s.entities && s.entities <= ordersHashed; order++ {
			place(appendOrder(nil, order), (1-hot)/float64(s.entities))
		}
	}
	const roundingError = 1e-9
	if even < roundingError {
		even = 0
	}
	for i := range shares {
		shares[i].All += even / float64(partitions)
	}
	s.lastSpread = shares
	return shares
}
