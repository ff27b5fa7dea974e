package inspector

import (
	"strings"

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
	return h.Parts{h.El("p.warning", h.Text(why)), versions, viewPromise(p, own.Producer)}
}

// viewBrief is the key and the value that a broker has at the selected offset.
func viewBrief(p Props, broker int) h.Parts {
	ref := p.Selected
	ref.Broker = broker
	record, _ := p.Cluster.RecordAt(ref)
	if record == nil {
		return h.Parts{panel.Dim(p.T("inspector.none"))}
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
	return h.Parts{h.El("p.warning", h.Text(why)), h.El("dl", term(p.T("inspector.key"), panel.KeyChip(record.Key))),
		viewPromise(p, record.Producer)}
}

// viewPromise says what a producer's acks promise of such a record. It is nil once the producer is forgotten.
func viewPromise(p Props, name string) *h.Node {
	for _, producer := range p.Cluster.Producers() {
		switch {
		case producer.Name != name:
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
