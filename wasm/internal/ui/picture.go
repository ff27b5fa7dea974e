package ui

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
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
	view     string
	// group is the one that the processed view audits, and whose rail is sure to show.
	group string
	// selected has no topic while nothing is selected.
	selected    spot
	explanation explanation
	// refused names the group that Kafka would not rewind.
	refused  string
	explorer explorer
	// followed is the "#: show" that the picture last turned to.
	followed script.Focus
}

// The views of a topic.
const (
	lanesView     = ""
	processedView = "processed"
	keysView      = "keys"
)

// spot is an offset of a partition.
type spot struct {
	topic     string
	partition int
	offset    int64
}

// String is a spot as a control's argument. A topic's name holds no space.
func (s spot) String() string { return s.topic + " " + itoa(s.partition) + " " + itoa(s.offset) }

// parseSpot also returns what follows the spot.
func parseSpot(text string) (s spot, rest string) {
	words := append(strings.SplitN(text, " ", 4), "", "", "")
	s.topic = words[0]
	s.partition, _ = strconv.Atoi(words[1]) // the view writes both
	s.offset, _ = strconv.ParseInt(words[2], 10, 64)
	return s, words[3]
}

func (p *picture) choose(topic string) {
	p.topic, p.firstLane, p.scrolled, p.selected, p.refused = topic, 0, nil, spot{}, ""
}

// followNewTopic shows a topic that has just been created, or another in place
// of one that is gone. The script's "#: show" comes before either.
func (m *Model) followNewTopic() {
	p, focus := &m.picture, m.focus()
	var names []string
	for _, t := range m.topics() {
		names = append(names, t.Name)
	}
	for _, name := range names {
		_, known := slices.BinarySearch(p.known, name)
		if !known && (name == focus.Topic || !slices.Contains(names, focus.Topic)) {
			p.choose(name)
		}
	}
	if focus != p.followed {
		if p.followed = focus; focus.Topic != p.topic && slices.Contains(names, focus.Topic) {
			p.choose(focus.Topic)
		}
		p.group = cmp.Or(focus.Group, p.group)
	}
	if len(names) > 0 && !slices.Contains(names, p.topic) {
		p.choose(names[0])
	}
	p.known = names
	m.forgetVanished()
	if m.shows(keysPart) && !p.explorer.edited {
		m.startExplorer()
	}
}

// forgetVanished drops a selection that an undo has taken back, and a refusal that no longer holds.
func (m *Model) forgetVanished() {
	p := &m.picture
	if _, _, ok := m.selectedLane(); !ok {
		p.selected = spot{}
	}
	if p.refused == "" {
		return
	}
	for _, g := range m.groups() {
		if g.ID == p.refused && len(g.Members) > 0 {
			return
		}
	}
	p.refused = ""
}

func (m *Model) selectedLane() (l lane, partitions int, ok bool) {
	at := m.picture.selected
	if at.topic != "" {
		l, partitions, ok = m.findLane(at.topic, at.partition)
	}
	return l, partitions, ok && at.offset <= l.End
}

func (m *Model) shownTopic() (topic engine.Topic, ok bool) {
	for _, t := range m.topics() {
		if t.Name == m.picture.topic {
			return t, true
		}
	}
	return engine.Topic{}, false
}

// reader is a group as it concerns one topic.
type reader struct {
	engine.Group
	// places are those of the topic.
	places []engine.Place
	lag    int64
	// colour is a class that stays with the group.
	colour string
}

// place is where the group stands in a partition. It has no offsets if the group has neither committed nor owns it.
func (r *reader) place(partition int) engine.Place {
	i := sort.Search(len(r.places), func(i int) bool { return r.places[i].Partition >= partition })
	if i < len(r.places) && r.places[i].Partition == partition {
		return r.places[i]
	}
	return engine.Place{Committed: engine.NoOffset, Position: engine.NoOffset}
}

// readers lists the groups that have committed or own a part of a topic.
func (m *Model) readers(topic string) []reader {
	var readers []reader
	for _, g := range m.groups() {
		from := sort.Search(len(g.Places), func(i int) bool { return g.Places[i].Topic >= topic })
		to := sort.Search(len(g.Places), func(i int) bool { return g.Places[i].Topic > topic })
		r := reader{Group: g, places: g.Places[from:to], colour: "g" + itoa(len(readers)%maxRails)}
		for i := range r.places {
			r.lag += r.places[i].Lag
		}
		// A group that is still forming has no place yet, and may be about to read this topic.
		if len(r.places) > 0 || len(g.Places) == 0 && len(g.Members) > 0 {
			readers = append(readers, r)
		}
	}
	return readers
}

// chosenReader is the index of the chosen group, or else of the newest.
func (p *picture) chosenReader(readers []reader) int {
	for i := range readers {
		if readers[i].ID == p.group {
			return i
		}
	}
	return len(readers) - 1
}

// railed picks the groups that get a rail: neighbours, so that their colours differ.
func (p *picture) railed(readers []reader) []reader {
	first := max(0, min(p.chosenReader(readers), len(readers)-maxRails))
	return readers[first:min(first+maxRails, len(readers))]
}

func (m *Model) updatePicture(msg Message) (handled bool) {
	p := &m.picture
	number, _ := strconv.Atoi(msg.Arg) // 0 for the actions that take no number
	at, rest := parseSpot(msg.Arg)
	switch msg.Action {
	case "topic":
		p.choose(msg.Fields["shown"])
	case "view":
		m.layout.change(msg.Arg)
		m.followNewTopic()
	case "switch-view":
		m.switchView(msg.Arg)
	case "audited":
		p.group = msg.Fields["audited"]
	case "explore":
		p.explorer.set(msg.Fields["keys"], msg.Fields["before"], msg.Fields["after"])
	case "explore-client":
		p.explorer.client = number
	case "lanes":
		p.firstLane = number
	case "earlier":
		m.scrollLane(number, 1-m.slots)
	case "later":
		m.scrollLane(number, m.slots-1)
	case "nudge": // its offset is a number of slots
		m.scrollLane(at.partition, int(at.offset))
	case "reveal":
		m.reveal(at)
	case "select":
		m.selectSpot(at)
	case "deselect":
		m.selectSpot(p.selected)
	case "rewind":
		m.rewind(rest, at)
	case "dismiss-refusal":
		p.refused = ""
	case "slots":
		m.fitSlots(min(max(number, minSlots), maxSlots))
	default:
		return false
	}
	return true
}

func (m *Model) switchView(view string) {
	p := &m.picture
	p.view = view
	if view == keysView && !p.explorer.edited {
		m.startExplorer()
	}
	m.emit(Focus{"view-" + view})
}

// selectSpot takes the keyboard to the explanation, and back when the spot is selected again.
func (m *Model) selectSpot(at spot) {
	p := &m.picture
	p.refused = ""
	if at == p.selected {
		p.selected = spot{}
		m.emit(Focus{at.String()})
		return
	}
	p.selected = at
	m.emit(Focus{"inspector"})
}

// rewind runs Kafka's tool, and lets it decide whether the group may move.
func (m *Model) rewind(group string, to spot) {
	m.enqueue(func() {
		m.picture.refused = ""
		m.runInShell(engine.Line, tool("kafka-consumer-groups.sh", "--group", group, "--topic", to.topic+":"+itoa(to.partition),
			"--reset-offsets", "--to-offset", itoa(to.offset), "--execute"))
		shell := m.tab
		m.await(shell, func() {
			if m.wasRefused(shell) {
				m.picture.refused = group
			}
		})
	})
}

// wasRefused reads the tool's output, since it exits with 0 either way.
func (m *Model) wasRefused(shell string) (refused bool) {
	for _, row := range m.playground.Scrollback(shell, 8) {
		refused = row.Stream != engine.Echo && (refused || strings.HasPrefix(row.Text, "Error: Assignments can only be reset"))
	}
	return refused
}
