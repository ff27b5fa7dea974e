package lanes

import (
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// longOffset is the first offset that leaves no room for a value beside it, unless the slots are wider.
const longOffset = 1000

// Props is what the lanes show.
type Props struct {
	panel.Context
	Topic    engine.Topic
	Groups   topic.Groups
	State    *State
	Selected cluster.RecordRef
	// LitKey highlights the records that have it. It may be nil.
	LitKey []byte
	// Sender names the producer whose records fly in from the Send button.
	Sender string
	// Corner goes at the top left. It may be nil.
	Corner *h.Node
	Memo   *Memo
}

// Memo holds the lanes that were drawn, by their partition modulo PerPage.
type Memo [PerPage]laneMemo

// View draws the lanes in view, and then the ways to those that do not fit.
func View(p Props) h.Parts { return h.Parts{viewTable(p), viewCleanup(p), viewPager(p)} }

// viewCleanup says what retention or compaction waits for, if anything.
func viewCleanup(p Props) *h.Node {
	wait := panel.CleanupOf(p.Context, p.Topic.Name)
	if wait.Words == "" {
		return nil
	}
	return h.El("div.cleanup", h.Key("cleanup"),
		h.El("p", h.El("b", h.Text(wait.Words+" ")), panel.Dim(wait.Why)),
		h.If(p.Controls && wait.Left > 0 && wait.Left < time.Hour, timeline.SkipButton(p.Lang, wait.Left)))
}

func viewTable(p Props) *h.Node {
	var heads, lanes h.Parts
	column, groups, segments := h.Set("scope", "col"), p.Groups.Shown(), false
	for i := range groups {
		tag := p.Tag(&groups[i])
		heads = append(heads, h.El("th.figure", column, tag.Classes(), tag.Name(), panel.ShareTag(p.Lang, &groups[i])))
	}
	first, end := p.State.Page(len(p.Topic.Partitions))
	wide := slices.ContainsFunc(p.Topic.Partitions, func(each engine.Partition) bool { return each.End >= longOffset })
	for partition := first; partition < end; partition++ {
		log, _ := p.Cluster.Log(p.Topic.Name, partition) // the topic has this partition
		var rails [panel.MaxGroups]rail
		for i := range groups {
			rails[i] = railOf(&p, log, &groups[i])
		}
		cells := p.State.cellsInView(log, pointsOfInterest(&p, log, rails[:len(groups)]))
		for _, c := range cells {
			segments = segments || c.record != nil && c.record.OpensSegment
		}
		lanes = append(lanes, viewLane(&p, log, cells, rails[:len(groups)], wide))
	}
	legend := p.T("legend")
	if len(groups) > 0 {
		legend += " · " + p.T("legend.marker")
	}
	if segments {
		legend += " · ┃ " + p.T("segment")
	}
	var stable *h.Node
	if slices.ContainsFunc(p.Topic.Partitions[first:end], cluster.HasTransactions) {
		stable = panel.StableLegend(p.Lang)
	}
	return h.El("div.lanes", h.Key("lanes"), h.If(wide, h.Class("wide")),
		h.If(p.Selected.Topic != "", panel.On("escape", inspector.Deselect)), h.Set("data-sender", p.Sender),
		h.El("table", panel.Label(p.Topic.Name),
			h.El("thead", h.El("tr",
				h.El("td.corner", p.Corner),
				h.El("th.legend", column, panel.Title(legend), h.Text(legend), stable),
				h.El("th.figure", column, h.Text(p.T("end"))),
				heads)),
			h.El("tbody", lanes)))
}

func viewPager(p Props) *h.Node {
	partitions, groups := Pages(p), p.Groups.Overflow(p.Lang, "rails.shown")
	if partitions == nil && groups == nil {
		return nil
	}
	return h.El("div.pager", h.Key("pager"), partitions, groups)
}

// Pages plots the sizes of all partitions, and turns the pages of lanes. It is nil if one page holds them all.
func Pages(p Props) h.Parts {
	count := len(p.Topic.Partitions)
	if count <= PerPage {
		return nil
	}
	first, end := p.State.Page(count)
	pageOf := func(partition int) int { return min(max(partition, 0), count-1) / PerPage * PerPage }
	to := func(partition int, symbol string, meaning text.ID) *h.Node {
		page := pageOf(partition)
		return panel.IconButton(Page, symbol, p.T(meaning), panel.Arg(text.Int(page)), panel.DisabledIf(page == first))
	}
	sizes := make([]int64, count)
	for i := range sizes {
		sizes[i] = p.Topic.Partitions[i].End - p.Topic.Partitions[i].Start
	}
	var overview h.Parts
	bars, highest := panel.Bars(sizes)
	for _, b := range bars {
		overview = append(overview, b.View(highest, panel.On("click", Page), panel.Arg(text.Int(pageOf(b.First))),
			h.If(b.Last >= first && b.First < end, h.Class("shown"))))
	}
	return h.Parts{
		h.El("div.bars.overview", panel.Decorative(), overview),
		to(0, "«", "lanes.first"), to(first-1, "‹", "lanes.previous"),
		panel.Dim(p.T("lanes.shown", text.Int(first), text.Int(end-1), text.Int(count))),
		to(end, "›", "lanes.next"), to(count, "»", "lanes.last"),
	}
}
