package flow

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	// travelTime is the real time that a record takes along a wire, as in flow.css. A wire starts one pulse in that time.
	travelTime = 500 * time.Millisecond
	// workFrame is the real time between frames while a member's progress bar fills.
	workFrame = 100 * time.Millisecond
	// sampled is how many of a lane's new records are asked for their producer.
	sampled = 4
)

// State is the picture's width, and what is on its way along the wires.
type State struct {
	// measuredUnits is 0 until the browser has said how wide a lane is.
	measuredUnits int
	traffic
}

// traffic is what Watch has seen.
type traffic struct {
	// now is real time.
	now time.Duration
	// reached has the offset of each lane's end, and of each member in each lane. before has those of the last Watch.
	reached, before map[route]int64
	pulses          map[route]launch
	count           int
	// commitDue is the simulated time until which an auto-commit timer may be in view.
	commitDue time.Duration
	// frame is the real time after which the picture changes with no event, or 0.
	frame time.Duration
}

// route names a wire: a partition, with a producer or a group's member. With neither, it is the lane itself.
type route struct {
	producer, group, member string
	place
}

// pulse is one record on its way, or many. The zero pulse is none.
type pulse struct {
	number   int
	many     bool
	keyClass h.Class
}

type launch struct {
	pulse
	at time.Duration
	// missed is true if more records have passed since.
	missed bool
}

// Resize takes the number of units that fit in a lane.
func (s *State) Resize(units int) { s.measuredUnits = min(max(units, MinUnits), maxUnits) }

func (s *State) width() int {
	if s.measuredUnits == 0 {
		return initialUnits
	}
	return s.measuredUnits
}

// Reset forgets the traffic, so that a jump in time is not drawn as records on their way. The width stays.
func (s *State) Reset() { s.traffic = traffic{} }

// NextFrame says after how much real time a progress bar or a timer needs drawing again, if any does.
func (s *State) NextFrame() (delay time.Duration, ok bool) { return s.frame, s.frame > 0 }

// Watch notes the records that have reached or left the lanes in view during the real time that has elapsed.
func (s *State) Watch(c *cluster.Cluster, topics []Shown, elapsed time.Duration) {
	if s.pulses == nil {
		s.pulses, s.reached, s.before = map[route]launch{}, map[route]int64{}, map[route]int64{}
	}
	s.now, s.frame = s.now+elapsed, 0
	maps.DeleteFunc(s.pulses, func(_ route, l launch) bool { return s.now-l.at > 2*travelTime })
	s.before, s.reached = s.reached, s.before
	clear(s.reached)
	countsDown := false
	for i := range topics {
		t := &topics[i]
		for partition := t.FirstLane; partition < t.EndLane; partition++ {
			s.watchLane(c, place{t.Name, partition}, t.Partitions[partition].End)
		}
		countsDown = countsDown || c.HasCountdown(t.Name)
	}
	consumers := c.Consumers()
	for i := range consumers {
		for _, holding := range consumers[i].Holdings {
			if inView(topics, place{holding.Topic, holding.Partition}) {
				s.watchHolding(c, &consumers[i], holding)
				countsDown = countsDown || missesPartitions(&consumers[i])
			}
		}
	}
	if s.frame == 0 && (countsDown || c.Now() < s.commitDue) {
		s.frame = time.Second
	}
}

// watchLane sends a lane's new records from their producers.
func (s *State) watchLane(c *cluster.Cluster, at place, end int64) {
	records, count := s.passed(c, route{place: at}, end)
	for i := range records {
		if !records[i].Marker { // the coordinator writes those
			s.launch(route{producer: records[i].Producer, place: at}, &records[i], count)
		}
	}
}

// watchHolding sends a record to a member when that takes it in hand.
func (s *State) watchHolding(c *cluster.Cluster, consumer *engine.Consumer, holding engine.Holding) {
	taken, hand := holding.Next, consumer.InHand
	if hand != nil && hand.Topic == holding.Topic && hand.Partition == holding.Partition {
		taken = hand.Record.Offset + 1
		if hand.Ends > c.Now() {
			s.frame = workFrame
		}
	}
	r := route{group: consumer.Group, member: consumer.Name, place: place{holding.Topic, holding.Partition}}
	if c.Share(consumer.Group) != nil { // it takes records in any order, and none of those between
		s.reached[r] = taken
		if before, seen := s.before[r]; seen && taken != before && taken != engine.NoOffset {
			s.launch(r, &hand.Record, 1)
		}
		return
	}
	records, count := s.passed(c, r, taken)
	records = slices.DeleteFunc(records, func(record engine.Record) bool {
		return record.Marker || record.Outcome == engine.TransactionAborted && consumer.ReadCommitted
	})
	if len(records) > 0 {
		s.launch(r, &records[len(records)-1], count)
		s.commitDue = max(s.commitDue, c.Now()+consumer.AutoCommitInterval)
	}
}

// passed notes that a route has reached an offset. It returns the latest of the records that this has taken it past,
// and counts them all.
func (s *State) passed(c *cluster.Cluster, r route, offset int64) (latest []engine.Record, count int64) {
	s.reached[r] = offset
	from, seen := s.before[r]
	if !seen || from == engine.NoOffset || offset <= from {
		return nil, 0
	}
	first := max(from, offset-sampled)
	return c.Records(r.topic, r.partition, first, int(offset-first)), offset - from
}

// launch starts a pulse, unless one is still on its way. A wire that has more to carry shows a flow instead.
func (s *State) launch(r route, record *engine.Record, count int64) {
	last, isRecent := s.pulses[r]
	if isRecent && s.now-last.at < travelTime {
		last.missed = true
		s.pulses[r] = last
		return
	}
	s.count++
	s.pulses[r] = launch{pulse: pulse{s.count, count > 1 || last.missed, panel.KeyClass(record.Key)}, at: s.now}
}
