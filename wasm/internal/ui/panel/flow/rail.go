package flow

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// railProps is all that a rail shows. A rail runs under a lane, and says where one group stands in it.
type railProps struct {
	text.Lang
	// topic and partition keep a rail's node from being used again in another lane.
	topic     string
	partition int
	group     panel.GroupTag
	// named is true if other groups read the lane too.
	named, thin bool
	// movable is true if dragging the marker resets the offset.
	movable bool
	holder  panel.Badge
	silent  bool
	// others are the holders in the groups that have no rail. The lane's first rail names them.
	others [maxGroups - 1]panel.Badge
	// vacancy says why there is no holder.
	vacancy string

	committed, fetched int64
	// behind is the lag, or what is unprocessed if there is no commit. behindBar is its share of the largest in view.
	behind      int64
	behindKnown bool
	behindBar   int
	// risk says what is or would be repeated or skipped. It is certain if no further crash is needed.
	risk    string
	certain bool
	// cause says what keeps the group from going on. excused is true if its lag is then no work.
	cause   string
	excused bool
	// repeats stands in for the risk in a low lane, which has no room for words.
	repeats int64
	// crosses is a path that marks the group's duplicated and skipped records, and faults says which they are.
	crosses, faults string

	// The stretches end at these places along a rail of this width.
	resumeX, nextX, fetchedX, endX, width int
	// stableX is where the last stretch begins that the group may not read yet.
	stableX int
	// commitX is the place of the commit, if there is one.
	commitX int
}

func (l *lane) railOf(p *Props, index int, lagScale int64) railProps {
	s := &l.standings[index]
	r := railProps{
		Lang: p.Lang, topic: l.Topic, partition: l.Partition, group: p.Tag(l.rails[index].offsets),
		named: len(l.rails)+len(l.others) > 1, thin: l.rails[index].thin, movable: p.Controls,
		committed: s.committed, fetched: s.fetched,
		width: p.State.width() * unitWidth, endX: edgeOf(l.pieces, l.End), commitX: edgeOf(l.pieces, s.committed),
	}
	switch {
	case s.holder != nil:
		r.holder, r.silent = s.holder.badge, s.holder.isSilent()
	case r.thin || len(l.rails[index].members) == 0: // the group's box says that it has no consumer
	case s.leaver != nil:
		r.vacancy = p.T("flow.let-go", s.leaver.Name)
	default:
		r.vacancy = p.T("flow.vacant")
	}
	for i, g := range l.others {
		if holder, _ := g.holderOf(l.place()); holder != nil && index == 0 {
			r.others[i] = holder.badge
		}
	}
	r.behind, r.behindKnown = l.behind(s)
	r.behindBar = panel.Percent(r.behind, lagScale)
	r.risk, r.certain = s.risk(p.Lang)
	r.cause, r.excused = panel.ExcuseIn(p.Lang, s.excuse), s.excuse != cluster.NoExcuse
	if poison := l.mishaps.PoisonOf(s.group); poison != nil {
		r.cause, r.excused = poisonIn(p.Lang, poison), false
	}
	if l.low {
		r.repeats = s.unsaved
	}

	next := s.next
	if next == engine.NoOffset {
		next = l.End // nothing says where the group will start, so no stretch is drawn
	}
	r.resumeX, r.nextX = edgeOf(l.pieces, next), edgeOf(l.pieces, next)
	if s.unsaved > 0 {
		r.resumeX = edgeOf(l.pieces, s.resume)
	}
	r.fetchedX = edgeOf(l.pieces, max(s.fetched, next))
	if s.holder != nil && s.holder.self == nil && s.unsaved < 0 {
		r.resumeX, r.nextX, r.fetchedX = r.commitX, r.commitX, r.commitX // nobody will fetch what was skipped
	}
	r.stableX = r.endX
	if s.excuse == cluster.OnlyMarkers {
		r.stableX = r.fetchedX
	} else if l.IsUnstable() && p.Cluster.ReadsCommitted(s.group) {
		r.stableX = max(edgeOf(l.pieces, l.Stable), r.fetchedX)
	}
	return r
}

func poisonIn(lang text.Lang, poison *engine.Poison) string {
	if poison.Retries {
		return lang.T("poison.retried", poison.Consumer, text.Int(poison.Offset))
	}
	return lang.T("poison.crashed", poison.Consumer, text.Int(poison.Offset))
}

// markFaults puts a cross under each record in view that the group has duplicated, skipped or failed on.
func (r *railProps) markFaults(l *lane, cells []cellProps, group int) {
	for i := range cells {
		fault := cells[i].faultOf[group]
		if fault == "" {
			continue
		}
		r.crosses += "M" + text.Int(edgeOf(l.pieces, cells[i].from)+unitWidth-3) + " 1l6 6m0-6l-6 6"
		if !strings.Contains(r.faults, fault) && fault != r.T("fault.poison") { // the cause names that one
			r.faults += "× " + fault + " "
		}
	}
}

// risk words what a crash would cost, or what one has cost already.
func (s *standing) risk(lang text.Lang) (words string, certain bool) {
	count := func(n int64) string {
		if s.again == maxCounted {
			return text.Int(n) + "+"
		}
		return text.Int(n)
	}
	unsaved, isRunning := s.unsaved, s.holder != nil && s.holder.self != nil
	switch {
	case !isRunning && unsaved < 0:
		return lang.T("flow.will-skip", text.Int(-unsaved)), true
	case !isRunning && unsaved+s.again > 0:
		return lang.T("flow.will-repeat", count(unsaved+s.again)), true
	case !isRunning && s.holder != nil && s.committed != engine.NoOffset:
		return lang.T("flow.resumes"), false
	case s.again > 0:
		return lang.T("flow.repeating", count(s.again)), true
	case unsaved > 0:
		return lang.Count("flow.would-repeat", int(unsaved)), false
	case unsaved < 0:
		return lang.Count("flow.would-skip", int(-unsaved)), false
	}
	return "", false
}

// repeatColour is the holder's while a repeat needs a crash, and that of trouble once it is certain.
func (s *standing) repeatColour() h.Class {
	if s.holder == nil || s.holder.self == nil {
		return "certain"
	}
	return s.holder.badge.Colour
}

func drawRail(r railProps) *h.Node {
	commit := r.T("uncommitted")
	if r.committed != engine.NoOffset {
		commit = r.T("flow.committed", text.Int(r.committed))
	}
	var fetched *h.Node
	if r.fetched != engine.NoOffset {
		fetched = panel.Spoken(r.T("position", r.holder.Name, text.Int(r.fetched)) + " ")
	}
	name := h.If(r.named, h.El("bdi.whose", h.Text(text.Label(r.group.ID)+" ")))
	crossed := h.If(r.faults != "", h.El("span.clipped.crossed", h.Text(r.faults)))
	var words h.Parts
	if r.thin {
		words = h.Parts{r.viewThinLabel(name, h.El("span.commit", h.If(r.behindKnown, h.Class("spoken")), h.Text(commit+" ")),
			r.viewBehind(), crossed)}
	} else {
		// The words start under the commit's marker, as far as there is room.
		words = h.Parts{
			h.El("svg.indent", h.Set("width", text.Int(r.commitX)), panel.Decorative()), name,
			h.El("span.words", h.El("span.clipped.commit", h.Text(commit+" ")),
				h.If(r.risk != "", h.El("span.clipped.risk", h.Text(r.risk+" "))), crossed, r.viewCause()),
			h.If(r.repeats > 0, h.El("b.risk", panel.Decorative(), h.Text("↻"+panel.ShortCount(r.repeats)))), r.viewBehind(),
		}
	}
	return h.El("div.progress-rail", h.Key(r.group.ID), r.holder.Colour, h.If(r.certain, h.Class("certain")),
		h.If(r.silent, h.Class("silent")), h.If(r.named && r.group.Noted, h.Class("noted")), h.If(r.thin, h.Class("thin")),
		h.If(r.excused, h.Class("excused")), r.viewStretches(),
		h.El("p", words, fetched, r.others[0].View(), r.others[1].View(), r.holder.View(),
			h.If(r.vacancy != "", h.El("span.vacancy", h.Text(r.vacancy)))))
}

func (r *railProps) viewIndent(x int) *h.Node {
	return h.El("svg.indent", h.Set("width", text.Int(panel.Percent(x, r.width))+"%"), panel.Decorative())
}

// viewThinLabel puts a label after the line's end, or else before the marker. Failing that, it covers only what is
// not processed yet.
func (r *railProps) viewThinLabel(content ...h.Part) *h.Node {
	const room = 5 * unitWidth
	label := h.El("span.label", h.Parts(content))
	switch {
	case r.width-r.endX >= room:
		return h.El("span.under", r.viewIndent(r.endX), label)
	case r.commitX >= room:
		return h.El("span.under.before", r.viewIndent(r.width-r.commitX), label)
	}
	return h.El("span.under", r.viewIndent(r.nextX), label)
}

func (r *railProps) viewCause() *h.Node {
	if r.cause == "" {
		return nil
	}
	return h.El("span.clipped.cause", h.Text(r.cause+" "))
}

func stretch(class h.Class, from, to int) *h.Node {
	if from >= to {
		return nil
	}
	return h.El("path", h.Key(string(class)), class, h.Set("d", "M"+text.Int(from)+" 4H"+text.Int(to)))
}

func (r *railProps) viewTrack(paths ...h.Part) *h.Node {
	return h.El("svg.stretch", h.Set("viewBox", "0 0 "+text.Int(r.width)+" 8"), h.Set("preserveAspectRatio", "none"),
		panel.Decorative(), h.Parts(paths))
}

func (r *railProps) viewStretches() *h.Node {
	marker := h.El("path.commit", h.Key("commit"), h.Set("d", "M"+text.Int(r.commitX)+" 0l5 8h-10z"))
	if r.movable {
		at := cluster.RecordRef{Topic: r.topic, Partition: r.partition, Offset: r.committed}
		marker.Add(h.Parts{h.Set("data-group", r.group.ID), panel.Arg(at.String())})
	}
	return r.viewTrack(
		stretch("unfetched", r.fetchedX, r.stableX), stretch("withheld", r.stableX, r.endX),
		stretch("fetched", r.nextX, r.fetchedX),
		stretch("done", r.resumeX, r.nextX), h.If(r.committed != engine.NoOffset, marker),
		h.If(r.crosses != "", h.El("path.crosses", h.Key("crosses"), h.Set("d", r.crosses))))
}

// viewBehind gives no lag before the first commit, since Kafka has none then. It counts what is unprocessed instead.
func (r *railProps) viewBehind() *h.Node {
	figure := h.El("span.behind-by")
	if !r.behindKnown {
		return figure
	}
	words := r.T("lag", text.Int(r.behind))
	if r.committed == engine.NoOffset {
		words = r.T("flow.unprocessed", text.Int(r.behind))
	}
	figure.Add(h.Parts{h.If(r.behind > 0, h.Class("some")), h.Text(words + " ")})
	if !r.thin { // beside the line, a bar would look like a part of it
		figure.Add(panel.Gauge(r.behindBar))
	}
	return figure
}
