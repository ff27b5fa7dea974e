package inspector

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file explains the records that no consumer can read.

// viewDiverged says why a replica's record will be cut off, and what the leader has in its place.
func viewDiverged(p Props) h.Parts {
	ref := p.Selected
	partition := &p.Cluster.Replication(ref.Topic)[ref.Partition]
	replica, _ := cluster.ReplicaOn(partition, ref.Broker) // the record is in it
	own, _ := p.Cluster.RecordAt(ref)
	why := p.T("inspector.diverged.why", text.Int(ref.Broker), text.Int(partition.Leader), text.Int(replica.Agreed))
	versions := h.El("dl", term(p.T("broker", text.Int(ref.Broker)), viewBrief(p, ref.Broker)),
		term(p.T("broker", text.Int(partition.Leader)), viewBrief(p, partition.Leader)))
	return h.Parts{h.El("p.warning", h.Text(why)), versions, viewPromise(p, own)}
}

// viewBrief is the key and the value that a broker has at the selected offset.
func viewBrief(p Props, broker int) h.Parts {
	ref := p.Selected
	ref.Broker = broker
	record, _ := p.Cluster.RecordAt(ref)
	if record == nil {
		return h.Parts{panel.Dim(p.T("inspector.none"))}
	}
	if record.Marker {
		return h.Parts{h.Text(panel.StampOf(record).Describe(p.Lang, record.Offset, ""))}
	}
	return h.Parts{panel.KeyChip(record.Key), h.Text(" "), panel.ShortValue(record).View("bdi")}
}

// viewUnsafe says what the high watermark waits for.
func viewUnsafe(p Props) h.Parts {
	ref := p.Selected
	partition := &p.Cluster.Replication(ref.Topic)[ref.Partition]
	var lacking []string
	inSync := 0
	for _, replica := range partition.Replicas {
		if replica.InSync {
			inSync++
		}
		if replica.InSync && replica.Agreed <= ref.Offset {
			lacking = append(lacking, p.T("broker", text.Int(replica.Broker)))
		}
	}
	why := p.T("inspector.unsafe.why", text.Int(partition.HighWatermark))
	switch {
	case inSync < partition.MinISR:
		why += " " + p.T("inspector.unsafe.minimum", text.Int(partition.MinISR))
	case lacking != nil:
		why += " " + p.T("inspector.unsafe.lacking", strings.Join(lacking, ", "))
	}
	record, _ := p.Cluster.RecordAt(ref)
	what := h.El("dl", term(p.T("inspector.key"), panel.KeyChip(record.Key)))
	if record.Marker {
		what = h.El("p", viewBrief(p, ref.Broker))
	}
	return h.Parts{h.El("p.warning", h.Text(why)), what, viewPromise(p, record)}
}

// viewPromise says what a producer's acks promise of such a record. It is nil for a marker, and once the producer is
// forgotten.
func viewPromise(p Props, r *engine.Record) *h.Node {
	name := r.Producer
	for _, producer := range p.Cluster.Producers() {
		switch {
		case producer.Name != name, r.Marker:
		case producer.Acks == 0:
			return h.El("p", h.Text(p.T("inspector.acks-0", name)))
		case producer.Acks == 1:
			return h.El("p", h.Text(p.T("inspector.acks-1", name)))
		default:
			return h.El("p", h.Text(p.T("inspector.acks-all", name)))
		}
	}
	return nil
}
