// Package lanes draws a topic's log: one lane for each partition, with a rail under it for each group.
// It draws a window on the topic, so a frame costs the same whatever the topic's size.
package lanes

import (
	"math"
	"strconv"
	"strings"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
)

// The actions.
const (
	// Page shows the lanes from the partition in Arg on.
	Page action.Action = "lanes"
	// Earlier and Later scroll the lane of the partition in Arg by its whole width.
	Earlier action.Action = "earlier"
	Later   action.Action = "later"
	// Reveal scrolls the cluster.RecordRef in Arg into view.
	Reveal action.Action = "reveal"
	// Nudge comes from a wheel, a swipe or an arrow key. ParseNudge reads its Arg.
	Nudge action.Action = "nudge"
	// Slots comes from the browser, with the number of slots that fit in a lane in Arg.
	Slots action.Action = "slots"
)

const (
	// PerPage is how many lanes are in view.
	PerPage  = 12
	minSlots = 2
	maxSlots = 32
	// initialSlots fits a phone, since a prerendered page cannot measure itself.
	initialSlots = 4
	// atEnd is where a lane is scrolled to if it follows its end and is not to be folded.
	atEnd = math.MaxInt64
)

// State is the part of the topic that is in view.
type State struct {
	// FirstLane is the partition at the top.
	FirstLane int
	// scrolled maps a partition to its first offset in view, or to atEnd. The other partitions follow their ends,
	// and may be folded.
	scrolled map[int]int64
	// measuredSlots is 0 until the browser has said how wide a lane is.
	measuredSlots int
}

// Reset shows the first lanes, each at its end. They keep their width.
func (s *State) Reset() { *s = State{measuredSlots: s.measuredSlots} }

// width is how many cells a lane shows. One more slot follows them, for the log's end or a button to go on.
func (s *State) width() int {
	if s.measuredSlots == 0 {
		return initialSlots - 1
	}
	return s.measuredSlots - 1
}

// Page returns the partitions in view, from first up to but not including end.
func (s *State) Page(partitions int) (first, end int) {
	if s.FirstLane < partitions {
		first = s.FirstLane
	}
	return first, min(first+PerPage, partitions)
}

// Scrolling moves a partition's lane by a number of cells. A negative number goes toward the log's start.
type Scrolling struct {
	Topic            string
	Partition, Cells int
}

// ParseNudge reads "TOPIC PARTITION CELLS".
func ParseNudge(arg string) (by Scrolling) {
	words := append(strings.Split(arg, " "), "", "")
	by.Topic = words[0]
	by.Partition, _ = strconv.Atoi(words[1]) // the page's script writes both numbers
	by.Cells, _ = strconv.Atoi(words[2])
	return by
}

// Scroll moves a lane.
func (s *State) Scroll(c *cluster.Cluster, by Scrolling) {
	if log, ok := c.Log(by.Topic, by.Partition); ok {
		s.scrollTo(log, step(log, s.firstInView(log), by.Cells))
	}
}

// ScrollWidths moves a lane by a number of its own widths.
func (s *State) ScrollWidths(c *cluster.Cluster, topic string, partition, widths int) {
	s.Scroll(c, Scrolling{topic, partition, widths * s.width()})
}

// Reveal scrolls an offset into view, with one cell before it if there is room. For the log's end, it puts the lane
// back as it was before any scrolling.
func (s *State) Reveal(c *cluster.Cluster, ref cluster.RecordRef) {
	if log, ok := c.Log(ref.Topic, ref.Partition); ok && ref.Offset >= log.End {
		delete(s.scrolled, log.Partition)
	} else if ok {
		s.scrollTo(log, step(log, ref.Offset, -min(1, s.width()-1)))
	}
}

// Resize takes the lanes' new number of slots. If the offset to keep was in view, it stays there.
func (s *State) Resize(c *cluster.Cluster, slots int, keep cluster.RecordRef) {
	wasInView := s.shows(c, keep)
	s.measuredSlots = min(max(slots, minSlots), maxSlots)
	if wasInView && !s.shows(c, keep) {
		s.Reveal(c, keep)
	}
}

func (s *State) shows(c *cluster.Cluster, ref cluster.RecordRef) bool {
	log, ok := c.LogAt(ref)
	if !ok {
		return false
	}
	first := s.firstInView(log)
	return first <= ref.Offset && ref.Offset < step(log, first, s.width())
}

// scrollTo lets a lane follow its end again once that is in view.
func (s *State) scrollTo(log cluster.Log, first int64) {
	if first >= step(log, log.End, -s.width()) {
		first = atEnd
	}
	if s.scrolled == nil {
		s.scrolled = map[int]int64{}
	}
	s.scrolled[log.Partition] = first
}

func (s *State) firstInView(log cluster.Log) int64 {
	first := step(log, log.End, -s.width())
	if scrolled, ok := s.scrolled[log.Partition]; ok && scrolled < first {
		return step(log, scrolled, 0)
	}
	return first
}

// step moves count cells from an offset, within the log, and returns where that cell starts.
func step(log cluster.Log, offset int64, count int) int64 {
	offset, _ = log.Span(min(offset, log.End))
	for ; count < 0 && offset > 0; count++ {
		offset, _ = log.Span(offset - 1)
	}
	for ; count > 0 && offset < log.End; count-- {
		_, offset = log.Span(offset)
	}
	return offset
}
