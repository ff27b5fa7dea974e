package ui

import (
	"time"

	"kafka-playground/engine"
)

// lagSamples bounds a series. Past it, the series grows coarser.
const lagSamples = 128

// lagHistory is each group's lag in each topic, as far as the page has watched it.
type lagHistory struct {
	series []*lagSeries
	// watchedAt is when it last looked.
	watchedAt time.Duration
}

type lagSeries struct {
	group, topic string
	// samples has an entry for each change, and at most one for each step of time.
	samples []lagSample
	step    time.Duration
}

// lagSample is a lag that came about between two looks: a frame apart, or a whole skip.
type lagSample struct {
	since, at time.Duration
	lag       int64
}

// record also forgets the groups that are gone.
func (h *lagHistory) record(now time.Duration, groups []engine.Group) {
	var kept []*lagSeries
	for _, g := range groups {
		var lag int64
		for i, place := range g.Places {
			lag += place.Lag
			if i+1 < len(g.Places) && g.Places[i+1].Topic == place.Topic {
				continue
			}
			s := h.find(g.ID, place.Topic, len(kept))
			s.add(lagSample{min(h.watchedAt, now), now, lag})
			kept, lag = append(kept, s), 0
		}
	}
	h.series, h.watchedAt = kept, now
}

// endAt forgets what a new history replaces.
func (h *lagHistory) endAt(at time.Duration) {
	for _, s := range h.series {
		s.samples = s.until(at)
	}
	h.watchedAt = at
}

// find looks from a likely index on. It returns an empty series if there is none.
func (h *lagHistory) find(group, topic string, likely int) *lagSeries {
	for i := range h.series {
		if s := h.series[(likely+i)%len(h.series)]; s.group == group && s.topic == topic {
			return s
		}
	}
	return &lagSeries{group: group, topic: topic, step: 100 * time.Millisecond}
}

// until leaves out what lies ahead after an undo or a scrub.
func (s *lagSeries) until(now time.Duration) []lagSample {
	end := len(s.samples)
	for end > 0 && s.samples[end-1].at > now {
		end--
	}
	return s.samples[:end]
}

func (s *lagSeries) add(sample lagSample) {
	s.samples = s.until(sample.at)
	last := len(s.samples) - 1
	switch {
	case last >= 0 && s.samples[last].lag == sample.lag:
	case last > 0 && s.samples[last].at/s.step == sample.at/s.step:
		s.samples[last].at, s.samples[last].lag = sample.at, sample.lag
	default:
		s.samples = append(s.samples, sample)
	}
	for len(s.samples) > lagSamples {
		s.step *= 2
		s.thin()
	}
}

// thin keeps the first sample, and the last of each step.
func (s *lagSeries) thin() {
	kept := s.samples[:1]
	for i := 1; i < len(s.samples); i++ {
		if i+1 == len(s.samples) || s.samples[i+1].at/s.step != s.samples[i].at/s.step {
			kept = append(kept, s.samples[i])
		}
	}
	s.samples = kept
}

// continueWatched does a slice of a run's work. For a widget that charts lag it
// takes small steps, so that the chart opens with the history of the setup.
func (m *Model) continueWatched(run *engine.Run) (done bool) {
	const looks, between = 500, 500 * time.Millisecond
	if !m.shows(lagPart) {
		return run.Continue(workPerSlice)
	}
	for i := 0; i < looks && !done; i++ {
		done = run.Continue(workPerSlice / looks)
		if now := m.playground.Now(); now >= m.controls.lag.watchedAt+between {
			m.controls.lag.record(now, m.groups())
		}
	}
	return done
}
