package ui

import (
	"slices"
	"sort"
	"strconv"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
)

const (
	scrubberField = "moment"
	// notches is how many places the scrubber has after the start.
	notches = 200
	// longestStep bounds the search for the next change.
	longestStep = time.Minute
)

// timeline is the history that the playground is somewhere in.
type timeline struct {
	work.Work
	// nextMark goes on the next input.
	nextMark work.Mark
	// landmarks are the indexes of the steps and the bookmarks among the first
	// surveyed entries. They spare each frame a walk through the whole history.
	landmarks []int
	surveyed  int
}

// EndAt forgets what follows a moment.
func (t *timeline) EndAt(m work.Moment) {
	t.landmarks, t.surveyed = t.landmarksBefore(m.Inputs), m.Inputs
	t.Work.EndAt(m)
}

func (t *timeline) landmarksBefore(input int) []int {
	for ; t.surveyed < input; t.surveyed++ {
		if entry := &t.Entries[t.surveyed]; entry.Mark == work.Step || work.IsBookmark(entry.Input) {
			t.landmarks = append(t.landmarks, t.surveyed)
		}
	}
	return t.landmarks[:sort.SearchInts(t.landmarks, input)]
}

// updateTime handles the time bar. Undo and the scrubber do not queue: they are
// the way out of a command that never ends.
func (m *Model) updateTime(msg Message) (handled bool) {
	switch msg.Action {
	case "pause":
		m.pause()
	case "play":
		m.paused, m.pacer.halted = false, false
	case "paused":
		if m.paused = msg.Arg == "true"; m.paused {
			m.pause()
		}
	case "speed":
		if speed, err := strconv.ParseFloat(msg.Fields["speed"], 64); err == nil && speed > 0 {
			m.speed = speed
		}
	case "step":
		m.step()
	case "skip":
		milliseconds, _ := strconv.ParseInt(msg.Arg, 10, 64) // the view writes it
		m.enqueue(func() { m.skip(time.Duration(milliseconds) * time.Millisecond) })
	case "undo":
		m.undo()
	case "scrub":
		notch, _ := strconv.Atoi(msg.Fields[scrubberField])
		m.shownNotch = notch
		m.pause()
		m.seek(m.momentAt(notch))
	case "latest":
		m.seek(m.timeline.Last())
		m.emit(Focus{scrubberField})
	case "stop-travel":
		m.stopTravel()
	default:
		return false
	}
	return true
}

// mark says what the next input begins.
func (m *Model) mark(mark work.Mark) {
	m.record()
	m.timeline.nextMark = mark
}

// record brings the timeline up to the playground. An input in the past starts a
// new history from there.
func (m *Model) record() {
	t, journal := &m.timeline, m.playground.Journal()
	for _, entry := range journal.Entries[t.Now.Inputs:] {
		t.EndAt(work.Moment{Inputs: t.Now.Inputs, At: entry.At})
		m.controls.lag.endAt(entry.At)
		t.Entries = append(t.Entries, work.Entry{Entry: entry, Mark: t.nextMark})
		t.nextMark = work.Unmarked
		t.Now.Inputs++
		m.attend(entry.Terminal)
		m.noteChange()
	}
	t.Now.At, t.End = journal.Now, max(t.End, journal.Now)
}

// playTo moves the clock toward a time, through the inputs that lie ahead of a reader in the past.
func (m *Model) playTo(until time.Duration) {
	m.record()
	t := &m.timeline
	player := work.Player{Playground: m.playground, Inputs: t.Now.Inputs}
	player.Play(t.Entries, until, workPerSlice)
	t.Now = player.Moment()
}

// nextEvent is when the engine or the history next does something.
func (m *Model) nextEvent() (at time.Duration, ok bool) {
	at, ok = m.playground.NextEvent()
	if ahead := m.timeline.Entries[m.timeline.Now.Inputs:]; len(ahead) > 0 && (!ok || ahead[0].At < at) {
		return ahead[0].At, true
	}
	return at, ok
}

// moment is where the reader is, or is being taken back or forth to.
func (m *Model) moment() work.Moment {
	if m.travel != nil && m.travel.seeks {
		return m.travel.to
	}
	return m.timeline.Now
}

func (m *Model) inPast() bool { return m.moment() != m.timeline.Last() }

// lastAction is the index of the reader's last action or step so far, or -1.
func (m *Model) lastAction() int {
	for i := m.moment().Inputs - 1; i >= m.timeline.Start.Inputs; i-- {
		if m.timeline.Entries[i].Mark != work.Unmarked {
			return i
		}
	}
	return -1
}

// lastStep is the index of the last step that the reader has taken so far, or -1.
func (m *Model) lastStep() int {
	t := &m.timeline
	for _, i := range slices.Backward(t.landmarksBefore(m.moment().Inputs)) {
		if i >= t.Start.Inputs && t.Entries[i].Mark == work.Step {
			return i
		}
	}
	return -1
}

// undo goes back to just before the last action or step, and forgets it with all that followed.
func (m *Model) undo() {
	if i := m.lastAction(); i >= 0 {
		m.seek(m.momentBefore(i))
		m.travel.forgets = true
	}
}

func (m *Model) momentBefore(input int) work.Moment {
	return work.Moment{Inputs: input, At: m.timeline.Entries[input].At}
}

// actedAfter is true if the reader has done more than take steps since an input.
func (m *Model) actedAfter(input int) bool {
	for _, entry := range m.timeline.Entries[input:] {
		if entry.Mark == work.Action {
			return true
		}
	}
	return false
}

func (m *Model) momentAt(notch int) work.Moment {
	t := &m.timeline
	if notch <= 0 {
		return t.Start
	}
	if notch >= notches {
		return t.Last()
	}
	return m.momentAfter(t.Start.At + (t.End-t.Start.At)/notches*time.Duration(notch))
}

// momentAfter includes every input up to a time.
func (m *Model) momentAfter(at time.Duration) work.Moment {
	entries := m.timeline.Entries
	return work.Moment{Inputs: sort.Search(len(entries), func(i int) bool { return entries[i].At > at }), At: at}
}

func (m *Model) notchOf(at time.Duration) int {
	t := &m.timeline
	return int(float64(at-t.Start.At)/float64(max(t.End-t.Start.At, 1))*notches + 0.5)
}

func (m *Model) notch() int {
	if !m.inPast() {
		return notches
	}
	return min(m.notchOf(m.moment().At), notches-1)
}

// step pauses, and goes on to the next change that the picture can show.
func (m *Model) step() {
	if m.pause(); m.travel == nil && m.queue.call == nil {
		m.skip(longestStep)
		m.travel.untilUnlike = m.glance()
	}
}

// glance lists the numbers that change when the picture does. Unlike the digest,
// it costs nothing for each record.
func (m *Model) glance() []int64 {
	numbers := []int64{0}
	for _, t := range m.topics() {
		for _, p := range t.Partitions {
			numbers = append(numbers, p.Start, p.End)
		}
	}
	for _, g := range m.groups() {
		numbers = append(numbers, int64(len(g.Members)), int64(len(g.State)))
		for _, place := range g.Places {
			numbers = append(numbers, place.Committed, place.Position)
		}
	}
	for _, p := range m.playground.Producers() {
		numbers = append(numbers, int64(p.KnownPartitions))
		for _, batch := range p.Unsent {
			numbers = append(numbers, int64(batch.Records))
		}
	}
	for _, t := range m.playground.Terminals() {
		if t.Pace != engine.AtPrompt {
			numbers[0]++
		}
	}
	return numbers
}
