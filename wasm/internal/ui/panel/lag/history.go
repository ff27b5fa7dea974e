// Package lag keeps and charts each group's lag over time. The engine keeps no such history, so the charts
// show only what the page has watched.
package lag

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
)

// maxSamples bounds a series. Past it, the series grows coarser.
const maxSamples = 128

// State is each group's lag in each topic.
type State struct {
	series []*series
	// watchedAt is when it last looked.
	watchedAt time.Duration
	// quietUntil is when the engine was next going to do something, as of that look.
	quietUntil time.Duration
}

type series struct {
	group, topic string
	// samples has an entry for each change, and at most one for each step of time.
	samples []sample
	step    time.Duration
}

// sample is a lag that came about between two looks. Those may be a frame apart, or a whole skip.
type sample struct {
	since, at time.Duration
	lag       int64
	// uncommitted is true while the group has no commit in the topic, and so no lag.
	uncommitted bool
	// unseen is true if much happened between the two looks, so the way from one lag to the other is not known.
	unseen bool
}

// longestUnseen is how long the engine may run between two looks, and the chart still join them with a solid line.
const longestUnseen = 10 * time.Second

// Record takes a sample of each group, and forgets the groups that are gone.
func (s *State) Record(c *cluster.Cluster) {
	quietUntil, _ := c.NextEvent()
	s.record(c.Now(), quietUntil, c.Groups())
}

func (s *State) record(now, quietUntil time.Duration, groups []engine.Group) {
	var kept []*series
	blank := sample{since: min(s.watchedAt, now), at: now, uncommitted: true, unseen: now-s.quietUntil > longestUnseen}
	for _, g := range groups {
		next := blank
		for i, place := range g.Places {
			next.lag += place.Lag
			next.uncommitted = next.uncommitted && place.Committed == engine.NoOffset
			if i+1 < len(g.Places) && g.Places[i+1].Topic == place.Topic {
				continue
			}
			one := s.find(g.ID, place.Topic, len(kept))
			one.add(next)
			kept, next = append(kept, one), blank
		}
	}
	s.series, s.watchedAt, s.quietUntil = kept, now, quietUntil
}

// RecordSparsely is Record for a setup, which runs flat out. It takes at most two samples a simulated second.
func (s *State) RecordSparsely(c *cluster.Cluster) {
	if c.Now() >= s.watchedAt+time.Second/2 {
		s.Record(c)
	}
}

// EndAt forgets the samples that a new history replaces.
func (s *State) EndAt(at time.Duration) {
	for _, one := range s.series {
		one.samples = one.until(at)
	}
	s.watchedAt, s.quietUntil = at, at
}

// find starts its search at a likely index. It returns an empty series if there is none.
func (s *State) find(group, topic string, likely int) *series {
	for i := range s.series {
		if one := s.series[(likely+i)%len(s.series)]; one.group == group && one.topic == topic {
			return one
		}
	}
	return &series{group: group, topic: topic, step: 100 * time.Millisecond}
}

// until leaves out the samples that lie ahead after an undo or a scrub.
func (s *series) until(now time.Duration) []sample {
	end := len(s.samples)
	for end > 0 && s.samples[end-1].at > now {
		end--
	}
	return s.samples[:end]
}

func (s *series) add(next sample) {
	s.samples = s.until(next.at)
	last := len(s.samples) - 1
	switch {
	case last >= 0 && !next.unseen && next.sameLag(s.samples[last]):
	case last > 0 && s.samples[last].at/s.step == next.at/s.step:
		s.samples[last] = merge(s.samples[last], next)
	default:
		s.samples = append(s.samples, next)
	}
	for len(s.samples) > maxSamples {
		s.step *= 2
		s.thin()
	}
}

func (s sample) sameLag(other sample) bool {
	return s.lag == other.lag && s.uncommitted == other.uncommitted
}

// merge returns one sample in place of two in a row.
func merge(earlier, later sample) sample {
	later.since, later.unseen = earlier.since, earlier.unseen || later.unseen
	return later
}

// thin keeps the first sample, and merges those of each step.
func (s *series) thin() {
	kept := s.samples[:1]
	for _, next := range s.samples[1:] {
		if last := len(kept) - 1; last > 0 && kept[last].at/s.step == next.at/s.step {
			kept[last] = merge(kept[last], next)
		} else {
			kept = append(kept, next)
		}
	}
	s.samples = kept
}
