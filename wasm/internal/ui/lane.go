package ui

import "kafka-playground/engine"

// lane is a partition as a row of cells.
type lane struct {
	engine.Partition
	topic      string
	index      int
	playground *engine.Playground
}

// cell is the offsets from up to but not including to: one record, or else a
// whole run of removed ones.
type cell struct {
	from, to int64
	record   *engine.Record
}

func (c cell) holds(offset int64) bool { return c.from <= offset && offset < c.to }

func (m *Model) lane(topic engine.Topic, index int) lane {
	return lane{topic.Partitions[index], topic.Name, index, m.playground}
}

// findLane is not ok once the partition is gone, as it may be after an undo.
func (m *Model) findLane(topic string, index int) (l lane, partitions int, ok bool) {
	for _, t := range m.topics() {
		if t.Name == topic && index >= 0 && index < len(t.Partitions) {
			return m.lane(t, index), len(t.Partitions), true
		}
	}
	return lane{}, 0, false
}

func (l lane) at(offset int64) spot { return spot{l.topic, l.index, offset} }

func (l lane) span(offset int64) (from, to int64) {
	if from, to = l.playground.Gap(l.topic, l.index, offset); from < to {
		return from, to
	}
	return offset, offset + 1
}

func (l lane) cell(offset int64) cell {
	var c cell
	c.from, c.to = l.span(offset)
	if records := l.playground.Records(l.topic, l.index, offset, 1); len(records) > 0 && records[0].Offset == offset {
		c.record = &records[0]
	}
	return c
}

// step returns where the cell starts that is count cells from an offset's, within the log.
func (l lane) step(offset int64, count int) int64 {
	offset, _ = l.span(min(offset, l.End))
	for ; count < 0 && offset > 0; count++ {
		offset, _ = l.span(offset - 1)
	}
	for ; count > 0 && offset < l.End; count-- {
		_, offset = l.span(offset)
	}
	return offset
}

// firstInView leaves the last slot for the log's end, or for a button to go on.
func (m *Model) firstInView(l lane) int64 {
	first := l.step(l.End, 1-m.slots)
	if scrolled, ok := m.picture.scrolled[l.index]; ok && scrolled < first {
		return l.step(scrolled, 0)
	}
	return first
}

// cellsInView ends with that last slot, as the cell of one offset with no record.
func (m *Model) cellsInView(l lane) (cells []cell) {
	offset := m.firstInView(l)
	records := l.playground.Records(l.topic, l.index, offset, m.slots-1)
	cells = make([]cell, 0, m.slots)
	for offset < l.End && len(cells) < m.slots-1 {
		c := cell{from: offset, to: offset + 1}
		if len(records) > 0 && records[0].Offset == offset {
			c.record, records = &records[0], records[1:]
		} else {
			c.from, c.to = l.span(offset)
		}
		cells, offset = append(cells, c), c.to
	}
	return append(cells, cell{from: offset, to: offset + 1})
}

func (m *Model) scrollLane(index, cells int) {
	if l, _, ok := m.findLane(m.picture.topic, index); ok {
		m.scrollTo(l, l.step(m.firstInView(l), cells))
	}
}

// reveal scrolls an offset into view, with one cell before it.
func (m *Model) reveal(at spot) {
	if l, _, ok := m.findLane(at.topic, at.partition); ok {
		m.scrollTo(l, l.step(at.offset, -min(1, m.slots-2)))
	}
}

// fitSlots does not let narrower lanes push the selected record out of view.
func (m *Model) fitSlots(slots int) {
	shown := m.showsSelection()
	if m.slots = slots; shown && !m.showsSelection() {
		m.reveal(m.picture.selected)
	}
}

func (m *Model) showsSelection() bool {
	l, _, ok := m.selectedLane()
	if !ok || l.topic != m.picture.topic {
		return false
	}
	first, offset := m.firstInView(l), m.picture.selected.offset
	return first <= offset && offset < l.step(first, m.slots-1)
}

// scrollTo lets a lane follow its end again once that is in view.
func (m *Model) scrollTo(l lane, first int64) {
	if first >= l.step(l.End, 1-m.slots) {
		delete(m.picture.scrolled, l.index)
		return
	}
	if m.picture.scrolled == nil {
		m.picture.scrolled = map[int]int64{}
	}
	m.picture.scrolled[l.index] = first
}
