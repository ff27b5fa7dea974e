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
}

// Record takes a sample of each group, and forgets the groups that are gone.
func (s *State) Record(now time.Duration, groups []engine.Group) {
	var kept []*series
	for _, g := range groups {
		var lag int64
		for i, place := range g.Places {
			lag += place.Lag
			if i+1 < len(g.Places) && g.Places[i+1].Topic == place.Topic {
				continue
			}
			one := s.find(g.ID, place.Topic, len(kept))
			one.add(sample{min(s.watchedAt, now), now, lag})
			kept, lag = append(kept, one), 0
		}
	}
	s.series, s.watchedAt = kept, now
}

// RecordSparsely is Record for a setup, which runs flat out. It takes at most two samples a simulated second.
func (s *State) RecordSparsely(c *cluster.Cluster) {
	if now := c.Now(); now >= s.watchedAt+time.Second/2 {
		s.Record(now, c.Groups())
	}
}

// EndAt forgets the samples that a new history replaces.
func (s *State) EndAt(at time.Duration) {
	for _, one := range s.series {
		one.samples = one.until(at)
	}
	s.watchedAt = at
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
	case last >= 0 && s.samples[last].lag == next.lag:
	case last > 0 && s.samples[last].at/s.step == next.at/s.step:
		s.samples[last].at, s.samples[last].lag = next.at, next.lag
	default:
		s.samples = append(s.samples, next)
	}
	for len(s.samples) > maxSamples {
		s.step *= 2
		s.thin()
	}
}

// thin keeps the first sample, and the last of each step.
func (s *series) thin() {
	kept := s.samples[:1]
	for i := 1; i < len(s.samples); i++ {
		if i+1 == len(s.samples) || s.samples[i+1].at/s.step != s.samples[i].at/s.step {
			kept = append(kept, s.samples[i])
		}
	}
	s.samples = kept
}
