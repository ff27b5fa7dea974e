package compare

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The outcomes are counted for each frame, so these limit the work.
const (
	// maxNames is how many topics, and how many groups, are compared.
	maxNames = 20
	// maxKeyed is the most records of a topic whose keys are compared.
	maxKeyed = 10_000
)

// outcome is one count of a topic or a group, on both sides.
type outcome struct {
	what   text.ID
	name   string
	counts [2]int64
	// isHarm is true if less is better.
	isHarm bool
}

// count is an outcome of one side. It is negative if it was too costly to find.
type count struct {
	what   text.ID
	n      int64
	isHarm bool
}

func topicCounts(c *cluster.Cluster, topic string) []count {
	fact := func(name string) int64 {
		value, _ := c.Fact([]string{name, topic}) // a topic that only the other side has holds nothing
		n, _ := strconv.ParseInt(value, 10, 64)
		return n
	}
	audit, records, split := c.Deliveries(topic), fact("records"), int64(-1)
	if records <= maxKeyed {
		split = fact("split")
	}
	return []count{
		{"outcome.lost", audit.Lost, true}, {"outcome.copies", audit.Duplicated, true},
		{"outcome.failed", audit.Failed, true}, {"outcome.split", split, true},
		{"outcome.partitions", fact("partitions"), false}, {"outcome.acknowledged", audit.Acknowledged, false},
		{"outcome.records", records, false}, {"outcome.fullest", fact("fullest"), false},
	}
}

func groupCounts(c *cluster.Cluster, group string) []count {
	audit, lag := c.Audit(group), int64(0)
	for _, place := range c.Group(group).Places {
		lag += place.Lag
	}
	lagCount := count{"outcome.lag", lag, false}
	if c.Share(group) != nil || c.Twin != nil && c.Twin.Share(group) != nil { // a share group commits nothing
		lagCount.what = "outcome.share-lag"
	}
	return []count{
		{"outcome.duplicated", audit.Duplicated, true}, {"outcome.skipped", audit.Skipped, true},
		{"outcome.reordered", audit.Reordered, true}, {"outcome.revoked", audit.Revoked, true},
		{"outcome.dead-lettered", audit.DeadLettered, false}, {"outcome.processed", audit.Processed, false},
		lagCount,
	}
}

// differences lists the outcomes in which a cluster differs from its twin, with harm first.
// It also reports whether a limit has left some uncounted.
func differences(c *cluster.Cluster) (all []outcome, isPartial bool) {
	var topics, groups []string
	for _, side := range []*cluster.Cluster{c, c.Twin} {
		for _, t := range side.Topics() {
			topics = append(topics, t.Name)
		}
		for _, g := range side.Groups() {
			groups = append(groups, g.ID)
		}
	}
	var others []outcome
	add := func(names []string, countsOf func(*cluster.Cluster, string) []count) {
		slices.Sort(names)
		names = slices.Compact(names)
		isPartial = isPartial || len(names) > maxNames
		for _, name := range names[:min(len(names), maxNames)] {
			owns, twins := countsOf(c, name), countsOf(c.Twin, name)
			for i, own := range owns {
				switch o := (outcome{own.what, name, [2]int64{own.n, twins[i].n}, own.isHarm}); {
				case own.n < 0 || twins[i].n < 0:
					isPartial = true
				case own.n == twins[i].n:
				case own.what == "outcome.fullest" && o.counts == [2]int64{owns[i-1].n, twins[i-1].n}: // it holds them all
				case own.what == "outcome.acknowledged" && o.counts == [2]int64{owns[i+1].n, twins[i+1].n}: // those are held
				case o.isHarm:
					all = append(all, o)
				default:
					others = append(others, o)
				}
			}
		}
	}
	add(topics, topicCounts)
	add(groups, groupCounts)
	return append(all, others...), isPartial
}

// valueIn drops the setting's name from a label, unless nothing would be left.
func valueIn(label string) string { return cmp.Or(label[strings.IndexAny(label, "= ")+1:], label) }

// Outcomes is the table of what differs between a cluster and its twin, or says that nothing does.
func Outcomes(lang text.Lang, c *cluster.Cluster, labels [2]string) *h.Node {
	all, isPartial := differences(c)
	content := h.El("p.dim", h.Text(lang.T("outcomes.same")))
	if len(all) > 0 {
		head := h.El("tr", h.El("th", h.Text(lang.T("outcomes"))),
			h.El("th", Label(0, valueIn(labels[0]))), h.El("th", Label(1, valueIn(labels[1]))))
		body := h.El("tbody", head)
		for _, o := range all {
			row := h.El("tr", h.El("th", h.Set("scope", "row"),
				h.El("code", h.Text(text.Label(o.name))), h.Text(" "+lang.T(o.what))))
			for i, n := range o.counts {
				row.Add(h.El("td", h.If(o.isHarm && n > o.counts[1-i], h.Class("worse")), h.Text(text.Int(n))))
			}
			body.Add(row)
		}
		content = h.El("table", body)
	}
	// A long table scrolls, so the keyboard must be able to reach it.
	return h.El("div.outcomes", h.Key("outcomes"), panel.Role("group"), panel.Label(lang.T("outcomes")),
		h.Set("tabindex", "0"), content, h.If(isPartial, h.El("p.dim", h.Text(lang.T("outcomes.partial")))))
}
