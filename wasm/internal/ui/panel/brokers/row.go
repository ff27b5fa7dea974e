package brokers

import (
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// lagTime is the longest that a leader takes to drop a follower that lags: replica.lag.time.max.ms, and half of that
// until the next check.
const lagTime = 45 * time.Second

// partition is one in view, with the offsets that its rows draw.
type partition struct {
	*engine.Replication
	number int
	// stable is the last stable offset.
	stable int64
	pieces []piece
	// leader is the zero Replica while the partition is offline.
	leader engine.Replica
	// labels are the leader's records, by piece. A replica that is in sync has the same.
	labels []label
}

func partitionOf(p *Props, number int, r *engine.Replication) partition {
	part := partition{Replication: r, number: number, stable: r.HighWatermark - p.Topic.Partitions[number].Unstable}
	part.pieces = window(r, part.stable, p.State.width())
	part.leader, _ = cluster.ReplicaOn(r, r.Leader)
	part.labels = part.read(p, &part.leader)
	return part
}

// read labels the records that a replica has in the open pieces, with one query for each run of them.
func (part *partition) read(p *Props, replica *engine.Replica) []label {
	labels := make([]label, len(part.pieces))
	for i := 0; i < len(labels); i++ {
		from, count := i, 0
		for ; i < len(labels) && !part.pieces[i].isFold() && part.pieces[i].from < replica.End; i++ {
			count++
		}
		if count == 0 {
			continue
		}
		first := part.pieces[from].from
		records := p.Cluster.ReplicaRecords(p.Topic.Name, part.number, replica.Broker, first, count)
		for j := range records {
			if at := records[j].Offset - first; at < int64(count) { // removed offsets make it reach too far
				labels[from+int(at)] = labelOf(&records[j], p.LitKey)
			}
		}
	}
	return labels
}

// role is what a replica is to its partition.
type role int

const (
	leads role = iota
	// deposed believes that it leads, but the controller no longer does.
	deposed
	inSync
	eligible
	outOfSync
	adding
	removing
)

var roles = [...]struct {
	class      h.Class
	name, help text.ID
}{
	leads:     {"leads", "role.leads", "role.leads.help"},
	deposed:   {"deposed", "role.deposed", "role.deposed.help"},
	inSync:    {"", "role.in-sync", "role.in-sync.help"},
	eligible:  {"eligible", "role.eligible", "role.eligible.help"},
	outOfSync: {"out", "role.out", "role.out.help"},
	adding:    {"moving", "role.adding", "role.adding.help"},
	removing:  {"moving", "role.removing", "role.removing.help"},
}

func (part *partition) roleOf(r *engine.Replica) role {
	switch {
	case r.Broker == part.Leader:
		return leads
	case r.Leads:
		return deposed
	case r.Removing:
		return removing
	case r.InSync:
		return inSync
	case r.Eligible:
		return eligible
	case r.Adding:
		return adding
	}
	return outOfSync
}

type rowMemo struct {
	cells []h.Slot[cellProps]
	whole h.Slot[rowProps]
}

// rowProps is all that a replica's row shows, with its cells drawn already.
type rowProps struct {
	text.Lang
	topic     string
	partition int
	role      role
	offline   bool
	// dropped runs out when the leader takes the replica out of the ISR.
	dropped panel.Timer
	// remark is what sets it apart from the leader or from the high watermark. It may be "".
	remark         string
	diverged       bool
	end, watermark int64
	cells          [maxCells]*h.Node
	// marker is the cell that the high watermark stands before, or -1 if the row has no such place.
	marker int
	// stable is the last stable offset, and stableCell the cell that it stands before, or -1.
	stable     int64
	stableCell int
	measured   bool
}

// rowOf gives the Tab key the row's last record, if asked to. The arrow keys lead on from there.
func (part *partition) rowOf(p *Props, r engine.Replica, memo *rowMemo, tabStop bool) rowProps {
	row := rowProps{
		Lang: p.Lang, topic: p.Topic.Name, partition: part.number, role: part.roleOf(&r), offline: part.Leader == 0,
		remark: part.remarkOn(p.Lang, &r), diverged: r.Agreed < r.End, end: r.End, watermark: part.HighWatermark, marker: -1,
		stable: part.stable, stableCell: -1,
	}
	// A broker that is about to be fenced loses its place sooner.
	if fencedAt := p.Cluster.Broker(r.Broker).FencedAt; r.LeavesISRAt > 0 && (fencedAt == 0 || fencedAt > r.LeavesISRAt) {
		row.dropped = panel.TimerOf(p.Lang, "role.lags", r.LeavesISRAt-p.Cluster.Now(), lagTime)
		row.dropped.Help = p.T("role.lags.help")
	}
	labels := part.labels
	// A follower that has yet to copy a marker still has that transaction open.
	lacksMarker := r.End < part.leader.End && p.Topic.Partitions[part.number].HasMarkers
	if !r.InSync || row.diverged || lacksMarker || r.Start < part.leader.Start {
		labels = part.read(p, &r)
	}
	cells := make([]cellProps, len(part.pieces), maxCells) // a fixed size keeps it off the heap
	for i, each := range part.pieces {
		cells[i] = part.cellOf(p, &r, each, labels[i])
		cells[i].tabStop = tabStop && each.from < r.End && r.End <= each.to
		if each.to == part.HighWatermark {
			row.marker = i + 1
		}
		if each.from == part.stable && part.stable < part.HighWatermark && row.role == leads {
			row.stableCell = i
		}
	}
	if len(cells) == 0 || part.pieces[0].from == part.HighWatermark {
		row.marker = 0
	}
	if row.diverged && r.Agreed < part.HighWatermark { // it would stand among records that it says nothing of
		row.marker = -1
	}
	copy(row.cells[:], h.MemoList(&memo.cells, cells, drawCell))
	return row
}

func (part *partition) remarkOn(lang text.Lang, r *engine.Replica) string {
	var remarks []string
	if part.Leader == 0 {
		remarks = []string{lang.T("offline")}
	}
	ahead := max(part.leader.End, part.HighWatermark)
	switch {
	case r.Agreed < r.End && part.Leader == 0:
		remarks = append(remarks, lang.T("row.in-doubt", text.Int(r.End-r.Agreed)))
	case r.Agreed < r.End:
		remarks = append(remarks, lang.T("row.diverged", text.Int(r.End-r.Agreed)))
	case r.End < ahead:
		remarks = append(remarks, lang.T("row.behind", text.Int(ahead-r.End)))
	case r.End > part.HighWatermark:
		remarks = append(remarks, lang.T("row.unsafe", text.Int(r.End-part.HighWatermark)))
	}
	if r.Removing && r.Broker == part.Leader {
		remarks = append(remarks, lang.T("role.removing"))
	}
	return strings.Join(remarks, " · ")
}

func drawRow(r rowProps) *h.Node {
	strip := h.El("div.copies", h.If(r.measured, h.Set("data-slots", "")))
	for i := range maxCells + 1 {
		if i == r.marker {
			strip.Add(h.El("i.watermark", h.Key("watermark")))
		}
		if i == r.stableCell {
			strip.Add(panel.StableLine(r.Lang, r.stable))
		}
		if i < maxCells {
			strip.Add(r.cells[i])
		}
	}
	is, name := roles[r.role], text.Partition(r.partition)
	standing := h.El("span.role", is.class, panel.Title(r.T(is.help)), h.Text(r.T(is.name)+" "))
	if r.dropped.Words != "" {
		standing = h.El("span.role", r.dropped.View("urgent"))
	}
	facts := r.T("row.spoken", text.Int(r.end), text.Int(r.watermark))
	return h.El("li.replica", h.Key(r.topic+"-"+text.Int(r.partition)), h.If(r.offline, h.Class("offline")),
		h.El("b", h.Text(name+" ")), standing, panel.Spoken(facts+" "),
		h.El("span.remark", h.If(r.diverged || r.offline, h.Class("bad")), h.Text(r.remark)), strip)
}
