package flow

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file has what differs for a share group. Its rail has a state under each record, where a consumer group's has
// one marker.

// maxSharers is how many of a partition's members its rail names.
const maxSharers = 3

// shareStanding has the start offset in place of a commit. Nothing in it is processed but not committed.
func (l *lane) shareStanding(c *cluster.Cluster, r rail) standing {
	shared := l.SharedBy(r.share)
	return standing{
		group: r.ID, shared: shared, excuse: shared.Excuse(c),
		committed: shared.Start, resume: engine.NoOffset, next: shared.Start, fetched: engine.NoOffset,
	}
}

// inHand lists the lane's records that a group's members are working on.
func (l *lane) inHand(g *group) (offsets []int64) {
	for i := range g.members {
		if hand := g.members[i].inHand; hand != nil && (place{hand.Topic, hand.Partition}) == l.place() {
			offsets = append(offsets, hand.Record.Offset)
		}
	}
	return offsets
}

// shareMember returns the coordinator's account of one of a share group's members.
func (g *group) shareMember(m *member) *engine.ShareMember {
	return &g.share.Members[slices.IndexFunc(g.share.Members, func(each engine.ShareMember) bool {
		return each.Member == m.Member
	})]
}

// shareRemark is the last line of a running member's card.
func (g *group) shareRemark(lang text.Lang, m *member) string {
	if m.inHand == nil {
		return lang.T("share.acknowledges")
	}
	return lang.T("share.deliveries", text.Int(g.shareMember(m).DeliveryCount), text.Int(g.share.Settings.DeliveryLimit))
}

// viewShareRail takes the state that goes under each of the lane's pieces. Locks run down all the time, so it is drawn
// afresh.
func (l *lane) viewShareRail(p *Props, index int, r railProps, states h.Parts) *h.Node {
	shared, g := l.standings[index].shared, l.rails[index].group
	start, window := r.T("share.no-start"), ""
	var stretches h.Parts
	if shared.Start != engine.NoOffset {
		start = r.T("share.start", text.Int(shared.Start))
		window = r.T("share.window", text.Int(shared.End-shared.Start), text.Int(g.share.Settings.Window))
		from, to := text.Int(r.commitX), edgeOf(l.pieces, shared.End)
		stableX := max(r.stableX, to)
		stretches = h.Parts{
			stretch("unfetched", to, stableX), stretch("withheld", stableX, r.endX),
			h.El("path.window", h.Key("window"), h.Set("d", "M"+from+" 0v5H"+text.Int(max(to, r.commitX+3))+"v-5")),
		}
	}
	if shared.Stalled {
		r.cause, r.excused = r.T("share.stalled"), false
	}
	var sharers h.Parts
	count := 0
	for i := range g.members {
		if m := &g.members[i]; !m.isDropped() && slices.Contains(m.holds, l.place()) {
			count++
			if count <= maxSharers {
				sharers = append(sharers, h.El("span.sharer", h.If(m.isSilent(), h.Class("silent")), m.badge.View(), h.Text(" ")))
			}
		}
	}
	return h.El("div.progress-rail.shared", h.Key(r.group.ID), h.If(r.excused, h.Class("excused")),
		h.If(r.named && r.group.Noted, h.Class("noted")),
		h.El("div.share-states", panel.Decorative(), states), r.viewTrack(stretches),
		h.El("p", h.El("svg.indent", h.Set("width", text.Int(r.commitX)), panel.Decorative()),
			h.If(r.named, h.El("bdi.whose", h.Text(text.Label(r.group.ID)+" "))),
			h.El("span.words", h.El("span.clipped.commit", h.Text(start+" ")),
				h.If(window != "", h.El("span.clipped.risk", h.Text(window+" "))), r.viewCause()),
			r.viewBehind(), r.others[0].View(), r.others[1].View(),
			h.El("span.sharers", h.If(count > maxSharers, h.Text("+"+text.Int(count-maxSharers)+" ")), sharers),
			h.If(count == 0 && len(g.members) > 0, h.El("span.vacancy", h.Text(p.T("members.none"))))))
}

// markShares adds each share group's state to a cell, and to what goes under the cells on that group's rail.
func (l *lane) markShares(p *Props, c *cellProps, piece piece, record *engine.Record, states *[maxGroups]h.Parts) {
	for i := range l.standings {
		shared := l.standings[i].shared
		if shared == nil {
			continue
		}
		var r engine.ShareRecord
		if record != nil {
			r = shared.State(record)
		}
		state, sentence := panel.ShareState(p.Context, l.rails[i].offsets, r)
		state.Add(h.Parts{h.If(piece.units() == 1, h.Class("narrow"))})
		states[i] = append(states[i], state)
		if sentence != "" {
			c.states += " · " + sentence
		}
	}
}

// isPast reports whether a group is done with a piece. record is nil if the piece is not one.
func (s *standing) isPast(piece piece, record *engine.Record) bool {
	return piece.to <= s.upcoming() || s.shared != nil && record != nil && cluster.IsFinished(s.shared.State(record))
}
