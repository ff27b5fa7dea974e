// Package inspector holds the selected offset. It explains that offset, and rewinds groups to it.
package inspector

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	// Select takes a cluster.RecordRef in Arg. Selecting the same one again deselects it.
	Select   action.Action = "select"
	Deselect action.Action = "deselect"
	// Rewind comes from a button or a drag. ParseRewind reads its Arg.
	Rewind         action.Action = "rewind"
	DismissRefusal action.Action = "dismiss-refusal"
)

// State is the selection.
type State struct {
	// Selected is the zero RecordRef while nothing is selected.
	Selected cluster.RecordRef
	// Refused names the group that Kafka would not rewind, or is "".
	Refused     string
	explanation explanation
	// seen is the record that the selected offset has held.
	seen identity
}

// identity tells apart the records that an offset may hold in turn, when a log is cut and written again.
type identity struct {
	at                   cluster.RecordRef
	unixMilli            int64
	producer, key, value string
}

// HasSelection reports whether anything is selected.
func (s *State) HasSelection() bool { return s.Selected.Topic != "" }

// Selector is a button that selects an offset.
func Selector(ref cluster.RecordRef, selected bool, parts ...h.Part) *h.Node {
	name := ref.String()
	return h.El("button", panel.Clicks(Select), panel.Arg(name), panel.Name(name), panel.PressedIf(selected),
		h.Parts(parts))
}

// Toggle selects an offset and moves the focus to its explanation. If it is selected already, it undoes both.
func (s *State) Toggle(effects *effect.Queue, ref cluster.RecordRef) {
	s.Refused, s.seen = "", identity{}
	if ref == s.Selected {
		s.Selected = cluster.RecordRef{}
		effects.Focus(ref.String())
		return
	}
	s.Selected = ref
	effects.Focus("inspector")
}

// ForgetVanished drops a selection that an undo has taken back or a broker has cut off, and a refusal that no longer
// holds.
func (s *State) ForgetVanished(c *cluster.Cluster) {
	if s.hasVanished(c) {
		s.Selected, s.seen = cluster.RecordRef{}, identity{}
	}
	if s.Refused != "" && len(c.Group(s.Refused).Members) == 0 {
		s.Refused = ""
	}
}

func (s *State) hasVanished(c *cluster.Cluster) bool {
	record, _ := c.RecordAt(s.Selected)
	if record == nil {
		log, ok := c.LogAt(s.Selected)
		// The record has been cut off if the log now ends there, or only the leader has one there.
		return !ok || s.Selected.Offset == log.End && s.seen.at == s.Selected || log.Record(s.Selected.Offset) != nil
	}
	before := s.seen
	s.seen = identity{
		s.Selected, record.UnixMilli, record.Producer,
		text.Clip(record.Key, text.LabelRunes), text.Clip(record.Value, text.LabelRunes),
	}
	return before.at == s.Selected && before != s.seen
}

// LitKey is the key whose records are highlighted: the selected record's, or else the one that the script
// points at. It may be nil.
func (s *State) LitKey(c panel.Context) []byte {
	if r, _ := c.Cluster.RecordAt(s.Selected); r != nil {
		return r.Key
	}
	if c.Focus.Key != "" {
		return []byte(c.Focus.Key)
	}
	return nil
}

// Move is a group, with the offset that it should read next.
type Move struct {
	Group string
	To    cluster.RecordRef
}

// String writes the move as the Arg of Rewind. The group comes last, because its id may hold spaces.
func (m Move) String() string { return m.To.String() + " " + m.Group }

// ParseRewind reads what String wrote.
func ParseRewind(arg string) Move {
	to := cluster.ParseRecordRef(arg)
	return Move{Group: strings.TrimPrefix(arg, to.String()+" "), To: to}
}

// Rewind queues Kafka's tool, which decides whether the group may move.
func (s *State) Rewind(env panel.Env, move Move) {
	in, group, to := env.Session, move.Group, move.To
	in.Enqueue(func() {
		s.Refused = ""
		before := in.Cluster().Group(group)
		in.RunCommandThen(env.Servers().RewindGroup(group, to.Topic, to.Partition, to.Offset), func() {
			if wasRefused(before, in.Cluster().Group(group), to) {
				s.Refused = group
			}
		})
	})
}

// wasRefused judges a rewind by the group before and after it, because the tool exits with 0 either way.
// Kafka moves only an empty group. One that gained its first member meanwhile may have been moved just in time.
func wasRefused(before, after engine.Group, to cluster.RecordRef) bool {
	movedInTime := !cluster.IsActive(before) && !hasCommitted(before, to) && hasCommitted(after, to)
	return cluster.IsActive(after) && !movedInTime
}

func hasCommitted(g engine.Group, at cluster.RecordRef) bool {
	return slices.ContainsFunc(g.Places, func(p engine.GroupPartition) bool {
		return p.Topic == at.Topic && p.Partition == at.Partition && p.Committed == at.Offset
	})
}

// explanationLife is how far an explanation may lag behind a moving picture.
const explanationLife = 500 * time.Millisecond

// explanation is kept from frame to frame, because it takes a search of every partition.
type explanation struct {
	engine.Explanation
	of        cluster.RecordRef
	hasRecord bool
	madeAt    time.Duration
}

// Explain returns why the selected offset is as it is. While another frame is about to follow, it may return
// an answer that is a little old.
func (s *State) Explain(c *cluster.Cluster, moving bool) engine.Explanation {
	ref, e, now := s.Selected, &s.explanation, c.Now()
	log, ok := c.LogAt(ref)
	if !ok || ref.Offset == log.End {
		return engine.Explanation{}
	}
	hasRecord := log.Record(ref.Offset) != nil
	isRecent := e.of == ref && e.hasRecord == hasRecord && e.madeAt <= now && now <= e.madeAt+explanationLife
	if !moving || !isRecent {
		why, _ := c.Why(ref.Topic, ref.Partition, ref.Offset) // the offset is within the log
		*e = explanation{why, ref, hasRecord, now}
	}
	return e.Explanation
}
