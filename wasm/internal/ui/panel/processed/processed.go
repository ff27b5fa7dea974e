// Package processed draws how one group handled the records: each order's events in the order of their
// processing, and what the audit found.
package processed

import (
	"bytes"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Only the latest of a group's work is drawn.
const (
	handlingsRead = 120
	ordersShown   = 20
	eventsShown   = 12
	findingsShown = 8
)

var findingKinds = map[string]text.ID{
	"duplicated":    "audit.duplicated",
	"skipped":       "audit.skipped",
	"reordered":     "audit.reordered",
	"pending":       "audit.pending",
	"idle":          "audit.idle",
	"dead-lettered": "audit.dead-lettered",
	"aborted":       "outcome.aborted",
	"markers":       "audit.markers",
	"uncommitted":   "audit.uncommitted",
	"kept":          "audit.kept",
	"failed":        "tally.failed",
	"lost":          "tally.lost",
	"output":        "flow.output",
	"redelivered":   "share.redelivered",
	"rejected":      "audit.rejected",
	"archived":      "audit.archived",
	"no-letter":     "audit.no-letter",
}

// Props is what the panel shows.
type Props struct {
	panel.Context
	Groups   topic.Groups
	Selected cluster.RecordRef
	// LitKey highlights the order that has it. It may be nil.
	LitKey []byte
	// HideFindings is for an exercise, whose diagnosis a finding would give away.
	HideFindings bool
	// Corner goes at the top left.
	Corner *h.Node
}

// View draws the chosen group's work.
func View(p Props) *h.Node {
	head := h.El("div.head", p.Corner, panel.Legend(p.T("processed.legend")))
	if len(p.Groups.All) == 0 {
		return h.El("div.processed", h.Key("processed"), head, panel.Blank(p.T("processed.nobody")))
	}
	group := p.Groups.All[p.Groups.Chosen].ID
	audit := p.Cluster.Audit(group)
	count := func(label text.ID, n int64, isFault bool) *h.Node {
		return h.El("span.count", h.If(isFault && n > 0, h.Class("fault")),
			h.Text(p.T(label)+" "), h.El("b", h.Text(text.Int(n))))
	}
	return h.El("div.processed", h.Key("processed"), head,
		h.El("div.counts", p.Groups.Menu(p.Lang), panel.ShareTag(p.Lang, &p.Groups.All[p.Groups.Chosen]),
			count("audit.processed", audit.Processed, false),
			count("audit.duplicated", audit.Duplicated, true),
			count("audit.skipped", audit.Skipped, true),
			count("audit.reordered", audit.Reordered, true),
			h.If(audit.DeadLettered > 0, count("audit.dead-lettered", audit.DeadLettered, true)),
			count("audit.pending", audit.Pending, false)),
		h.El("div.columns", viewStories(p, group, audit.Processed+audit.Duplicated), viewFindings(p, audit.Findings)))
}

func viewFindings(p Props, findings []engine.Finding) *h.Node {
	if p.HideFindings || len(findings) == 0 {
		return nil
	}
	var items h.Parts
	for _, f := range findings[:min(len(findings), findingsShown)] {
		items = append(items, h.El("li", h.Class(f.Kind), h.If(f.Repeats > 0, h.Class("duplicated")),
			h.El("b", h.Text(p.T(findingKinds[f.Kind])+" ")),
			panel.Note(p.Lang, "span", f.What), panel.Note(p.Lang, "p", f.Why)))
	}
	if more := len(findings) - findingsShown; more > 0 {
		items = append(items, h.El("li.dim", h.Text(p.T("and.more", text.Int(more)))))
	}
	return h.El("ul.findings", items)
}

// story is the handlings of one order, or of one key.
type story struct {
	entity []byte
	events []*engine.Processing
}

func (s *story) isOf(entity []byte) bool {
	return bytes.Equal(s.entity, entity) && (s.entity == nil) == (entity == nil)
}

// stories groups handlings by entity, in the order in which each story began.
func stories(handlings []engine.Processing) (all []story) {
	for i := range handlings {
		event, at := &handlings[i], 0
		for at < len(all) && !all[at].isOf(event.Entity) {
			at++
		}
		if at == len(all) {
			all = append(all, story{entity: event.Entity})
		}
		all[at].events = append(all[at].events, event)
	}
	return all
}

// viewStories says how many of the group's total events it leaves out.
func viewStories(p Props, group string, total int64) *h.Node {
	var rows h.Parts
	all, events := stories(p.Cluster.Processings(group, handlingsRead)), 0
	for _, s := range all[max(0, len(all)-ordersShown):] {
		rows, events = append(rows, viewStory(p, s)), events+min(len(s.events), eventsShown)
	}
	if total == 0 {
		rows = append(rows, h.El("li.dim", h.Text(p.T("processed.nothing"))))
	} else if int64(events) < total {
		rows = append(rows, h.El("li.dim", h.Text(p.T("processed.latest", text.Int(events), text.Int(total)))))
	}
	return h.El("ul.stories", rows)
}

func viewStory(p Props, s story) *h.Node {
	var events h.Parts
	if len(s.events) > eventsShown {
		events, s.events = h.Parts{panel.Dim("… → ")}, s.events[len(s.events)-eventsShown:]
	}
	for i, event := range s.events {
		events = append(events, h.If(i > 0, panel.Dim(" → ")), viewEvent(p, event))
	}
	return h.El("li.story", h.Key(text.Literal(s.entity, text.LabelRunes)),
		h.If(panel.SameKey(p.LitKey, s.entity), h.Class("noted")),
		h.El("span.entity", panel.KeyChip(s.entity), panel.Spoken(": ")), h.El("div", events))
}

func viewEvent(p Props, e *engine.Processing) *h.Node {
	ref := cluster.RecordRef{Topic: e.Topic, Partition: e.Partition, Offset: e.Record.Offset}
	value, _ := panel.CutName(e.Record.Value, e.Entity)
	fault := panel.Fault{Duplicated: e.Duplicate, Reordered: e.Reordered}.In(p.Lang)
	if e.Record.Outcome == engine.TransactionAborted {
		fault = strings.TrimPrefix(fault+", "+p.T("outcome.aborted"), ", ")
	}
	tooltip := p.T("processed.event", e.Topic+"-"+text.Int(e.Partition), text.Int(ref.Offset), e.Member)
	return inspector.Selector(ref, ref == p.Selected,
		h.Class("event"), h.If(fault != "", h.Class("fault")), panel.Title(tooltip),
		panel.DataOf(value, text.LabelRunes).View("bdi"),
		h.El("small", h.Text(" "+text.Partition(e.Partition)), h.If(fault != "", h.Text(" · "+fault))))
}
