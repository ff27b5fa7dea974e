package broker

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// produce models the limits on a batch's size, a compacted topic's need for keys, and LogAppendTime.
// It does not model compression, idempotence or transactions. Every replica has the batch at
// once, so acks and min.insync.replicas delay and refuse nothing.
func (b *Broker) produce(r *protocol.Produce) protocol.ProduceResponse {
	p, err := b.ledPartition(r.PartitionID)
	if err == nil {
		err = b.Replicas.checkBatch(p, r.Batch)
	}
	if err != nil {
		return protocol.ProduceResponse{Err: err}
	}
	return b.Replicas.append(p, r.Batch)
}

func (m *ReplicaManager) checkBatch(p *Partition, batch *log.Batch) error {
	t := p.topic
	isKeyless := func(r log.Record) bool { return r.Key == nil }
	switch {
	case t.Name == kafka.OffsetsTopic:
		return protocol.InvalidTopic.Err()
	case batch.Size() > t.maxBatchBytes:
		return protocol.MessageTooLarge.Err()
	case t.LogConfig.Compact && slices.ContainsFunc(batch.Records, isKeyless):
		return protocol.InvalidRecord.Errorf(
			"Compacted topic cannot accept message without key in topic partition %s", p.TopicPartition)
	case int64(batch.Size()) > t.LogConfig.SegmentBytes:
		return protocol.RecordListTooLarge.Err()
	case m.held.Records+batch.Usage().Records > kafka.MaxRecords:
		return note.New("limit-records", kafka.MaxRecords)
	case m.held.Bytes+batch.Usage().Bytes > kafka.MaxBytes:
		return note.New("limit-bytes", kafka.MaxBytes>>20)
	}
	return nil
}

func (m *ReplicaManager) append(p *Partition, batch *log.Batch) protocol.ProduceResponse {
	response := protocol.ProduceResponse{BaseOffset: p.LogEnd(), LogAppendTime: log.CreateTime}
	if p.topic.appendTime {
		response.LogAppendTime = m.clock.UnixMilli()
	}
	active := p.Log.ActiveStart()
	p.Log.Append(batch, response.LogAppendTime)
	m.clock.Charge(2*len(batch.Records) + int(batch.Usage().Bytes>>8))
	m.scheduleSweep(p)
	if rolled := p.Log.ActiveStart() != active; rolled && p.topic.LogConfig.Compact {
		m.cleaner.Schedule(0)
	}
	p.notifySessions()
	return response
}
