package ui

import (
	"slices"
	"strconv"

	"kafka-playground/engine"
)

// The picture draws a window on the topic, whatever its size.
const (
	lanesPerPage = 12
	maxRails     = 4
	minSlots     = 2
	maxSlots     = 32
	// initialSlots fits a phone, since the prerendered page cannot measure.
	initialSlots = 4
)

// picture is the part of the cluster in view.
type picture struct {
	topic string
	// known lists the topics that have been seen, by name.
	known     []string
	firstLane int
	// scrolled maps a partition to its first offset in view. The others follow their ends.
	scrolled map[int]int64
}

func (p *picture) choose(topic string) { p.topic, p.firstLane, p.scrolled = topic, 0, nil }

// followNewTopic shows a topic that has just been created, or another in place
// of one that is gone.
func (m *Model) followNewTopic() {
	p := &m.picture
	var names []string
	for _, t := range m.playground.Topics() {
		names = append(names, t.Name)
		if _, known := slices.BinarySearch(p.known, t.Name); !known {
			p.choose(t.Name)
		}
	}
	if len(names) > 0 && !slices.Contains(names, p.topic) {
		p.choose(names[0])
	}
	p.known = names
}

func (m *Model) shownTopic() (topic engine.Topic, ok bool) {
	for _, t := range m.playground.Topics() {
		if t.Name == m.picture.topic {
			return t, true
		}
	}
	return engine.Topic{}, false
}

// window is the offsets that a lane shows, from first up to but not including
// last. One more slot follows them: the log's end, or a button to go on.
type window struct{ first, last int64 }

func (m *Model) window(index int, p engine.Partition) window {
	records := int64(m.slots - 1)
	first := p.End - records
	if scrolled, ok := m.picture.scrolled[index]; ok {
		first = min(first, scrolled)
	}
	first = max(first, p.Start)
	return window{first, min(first+records, p.End)}
}

// scrollLane moves a lane's window by its width, earlier (-1) or later (+1).
func (m *Model) scrollLane(index int, direction int64) {
	topic, _ := m.shownTopic()
	if index >= len(topic.Partitions) {
		return
	}
	p, records := topic.Partitions[index], int64(m.slots-1)
	first := m.window(index, p).first + direction*records
	if first+records >= p.End {
		delete(m.picture.scrolled, index)
		return
	}
	if m.picture.scrolled == nil {
		m.picture.scrolled = map[int]int64{}
	}
	m.picture.scrolled[index] = first
}

// reader is a group as it concerns one topic.
type reader struct {
	engine.Group
	places map[int]engine.Place
	lag    int64
	// colour is a class that stays with the group.
	colour string
}

// readers lists the groups that have committed or own a part of a topic.
func (m *Model) readers(topic string) []reader {
	var readers []reader
	for _, g := range m.playground.Groups() {
		r := reader{Group: g, places: map[int]engine.Place{}, colour: "g" + itoa(len(readers)%maxRails)}
		for _, place := range g.Places {
			if place.Topic == topic {
				r.places[place.Partition] = place
				r.lag += place.Lag
			}
		}
		// A group that is still forming has no place yet, and may be about to read this topic.
		if len(r.places) > 0 || len(g.Places) == 0 && len(g.Members) > 0 {
			readers = append(readers, r)
		}
	}
	return readers
}

func (m *Model) updatePicture(msg Message) (handled bool) {
	number, _ := strconv.Atoi(msg.Arg) // 0 for the actions that take no number
	switch msg.Action {
	case "topic":
		m.picture.choose(msg.Fields["shown"])
	case "lanes":
		m.picture.firstLane = number
	case "earlier":
		m.scrollLane(number, -1)
	case "later":
		m.scrollLane(number, +1)
	case "slots":
		m.slots = min(max(number, minSlots), maxSlots)
	default:
		return false
	}
	return true
}
