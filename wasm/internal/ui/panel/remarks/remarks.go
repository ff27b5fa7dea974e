// Package remarks writes the lines under the picture that explain transactions, failing handlers, pipelines and share
// groups. A cluster that has none of them has no such lines.
package remarks

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/flow"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// linesShown is the most lines of one kind.
const linesShown = 2

// Props is what the lines are about.
type Props struct {
	panel.Context
	Topics []flow.Shown
	// HideCauses leaves out what would give an exercise's diagnosis away.
	HideCauses bool
}

// View is nil if there is nothing to say.
func View(p Props) *h.Node {
	if p.HideCauses {
		return nil
	}
	var lines h.Parts
	for _, kind := range []h.Parts{p.viewPoisons(), p.viewUnstable(), p.viewOutputs(), p.viewShares()} {
		lines = append(lines, kind[:min(len(kind), linesShown)]...)
		if len(kind) > linesShown {
			lines = append(lines, panel.HiddenItems(p.Lang, len(kind)-linesShown))
		}
	}
	if lines == nil {
		return nil
	}
	return h.El("div.health.remarks", h.Key("remarks"), h.El("ul", lines))
}

// name writes some partitions, with their topic if several are in view.
func (p *Props) name(topic string, partitions ...int) string {
	if len(p.Topics) > 1 {
		return topic + " " + panel.ListPartitions(p.Lang, partitions)
	}
	return panel.ListPartitions(p.Lang, partitions)
}

func (p *Props) shows(topic string) bool {
	return slices.ContainsFunc(p.Topics, func(t flow.Shown) bool { return t.Name == topic })
}

// viewPoisons tells of the records in view that a handler cannot get past.
func (p *Props) viewPoisons() (lines h.Parts) {
	for _, t := range p.Topics {
		for partition := t.FirstLane; partition < t.EndLane; partition++ {
			for _, poison := range p.Cluster.Poisons(t.Name, partition) {
				meaning, where := text.ID("poison.crashed.why"), p.name(t.Name, partition)+"@"+text.Int(poison.Offset)
				if poison.Retries {
					meaning = "poison.retried.why"
				}
				lines = append(lines, panel.StatusLine("poison "+where+poison.Group, "bad",
					p.T("poison.head", where, text.Label(poison.Group)), p.T(meaning, poison.Consumer, text.Int(poison.Times))))
			}
		}
	}
	return lines
}

// viewUnstable has a line for each transaction that holds read_committed back. Between two transactions of a running
// producer it says that none does, so that the picture does not jump.
func (p *Props) viewUnstable() (lines h.Parts) {
	for _, t := range p.Topics {
		var ids []string
		held := map[string][]int{}
		for partition := t.FirstLane; partition < t.EndLane; partition++ {
			if t.Partitions[partition].Unstable == 0 {
				continue
			}
			log, _ := p.Cluster.Log(t.Name, partition) // the topic has this partition
			id := holderOf(log)
			if held[id] == nil {
				ids = append(ids, id)
			}
			held[id] = append(held[id], partition)
		}
		for _, id := range ids {
			why := panel.NoteText(p.Lang, p.Cluster.WhyUnstable(t.Name, held[id][0]))
			lines = append(lines, panel.StatusLine("unstable "+t.Name+" "+id, "unstable",
				p.T("stable.head", p.name(t.Name, held[id]...)), why, p.viewTimeout(id)))
		}
	}
	writes := func(each engine.Producer) bool {
		return each.PID != 0 && each.Transactional.ID != "" && p.shows(each.Topic)
	}
	if lines == nil && len(p.Cluster.Transactions()) > 0 && slices.ContainsFunc(p.Cluster.Producers(), writes) {
		return h.Parts{panel.StatusLine("stable", "unstable", p.T("stable.calm"), p.T("stable.calm.why"))}
	}
	return lines
}

// holderOf returns the transactional id whose open transaction starts at the last stable offset. It is "" if that
// transaction has its marker already, or the record is gone.
func holderOf(log cluster.Log) string {
	if first := log.Record(log.Stable); first != nil && first.Outcome == engine.TransactionOpen {
		return first.TransactionalID
	}
	return ""
}

// viewTimeout counts down for a transaction that no producer is going to end.
func (p *Props) viewTimeout(id string) h.Parts {
	t := p.Cluster.Transaction(id)
	isAtWork := func(each engine.Producer) bool {
		return each.Transactional.ID == id && each.PID != 0 && !each.Frozen
	}
	left := t.AbortsAt - p.Cluster.Now()
	if left <= 0 || t.Coordinator == 0 || slices.ContainsFunc(p.Cluster.Producers(), isAtWork) {
		return nil
	}
	return h.Parts{
		panel.TimerOf(p.Lang, "txn.timeout", left, t.AbortsAt-t.StartedAt).View(""),
		h.If(p.Controls, timeline.SkipButton(p.Lang, left)),
	}
}

// viewOutputs gives the audit's verdict on each pipeline that reads or writes a topic in view.
func (p *Props) viewOutputs() (lines h.Parts) {
	var groups []string
	for _, each := range p.Cluster.Producers() {
		feeds := func(t flow.Shown) bool { return t.Name == each.Topic || p.Cluster.Feeds(t.Name, each.Topic) }
		if each.Group != "" && !slices.Contains(groups, each.Group) && slices.ContainsFunc(p.Topics, feeds) {
			groups = append(groups, each.Group)
		}
	}
	for _, group := range groups {
		audit := p.Cluster.BriefAudit(group)
		work := h.El("span.work", h.Text(p.T("output.work", text.Int(audit.Duplicated))))
		for _, f := range audit.Findings {
			if f.Kind != "output" {
				continue
			}
			var class h.Class
			if f.Repeats > 0 {
				class = "warn"
			}
			head, why := p.T("output.head", text.Label(group), panel.NoteText(p.Lang, f.What)), panel.NoteText(p.Lang, f.Why)
			lines = append(lines, panel.StatusLine("output "+text.Int(len(lines)), class, head, why, work))
			work = nil // once for each group is enough
		}
	}
	return lines
}

// viewShares says what each share group pays for being a queue, or that its window is full.
func (p *Props) viewShares() (lines h.Parts) {
	for _, g := range p.Cluster.ShareGroups() {
		var kept, reads int
		var stalled *engine.SharePartition
		for i := range g.Partitions {
			if at := &g.Partitions[i]; p.shows(at.Topic) {
				kept, reads = kept+int(at.End-at.Start), reads+1
				if at.Stalled && stalled == nil {
					stalled = at
				}
			}
		}
		switch name := text.Label(g.ID); {
		case stalled != nil:
			head := p.T("share.stalled.head", name, p.name(stalled.Topic, stalled.Partition))
			lines = append(lines, panel.StatusLine("share "+g.ID, "warn", head,
				p.T("share.stalled.why", text.Int(stalled.Start), text.Int(stalled.Acknowledged+stalled.Archived))))
		case reads > 0:
			disorder := p.T("share.disorder", text.Int(p.Cluster.BriefAudit(g.ID).Reordered))
			lines = append(lines, panel.StatusLine("share "+g.ID, "", p.T("share.cost", name, text.Int(kept)),
				p.T("share.cost.why"), h.El("span.work", h.Text(disorder))))
		}
	}
	return lines
}
