package broker

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// produce models acks, min.insync.replicas, idempotence (KIP-98), the limits on a batch's size, a compacted
// topic's need for keys, LogAppendTime, and transactions (KIP-890). It does not model compression. A request that
// waits for the ISR has no timeout here, because the client's own, which is as long, began earlier.
func (b *Broker) produce(r *protocol.Produce, reply *network.Reply) {
	if r.Batch.Records[0].Origin.TransactionalID != "" && b.beginsTransaction(r) {
		b.addAndProduce(r, *reply)
	} else {
		b.appendBatch(r, reply, nil)
	}
}

// beginsTransaction is true of a batch that the log would take as the first of a transaction.
func (b *Broker) beginsTransaction(r *protocol.Produce) bool {
	_, l, err := b.ledPartition(r.PartitionID)
	if err != nil {
		return false
	}
	check, _ := l.Log.CheckSequence(r.Batch, r.Sequence)
	return check == log.InSequence && !l.Log.HasOpenTransaction(r.Batch.ProducerID(), r.Sequence.ProducerEpoch)
}

// addAndProduce makes sure that the coordinator will send this partition a marker.
// Otherwise the transaction would hang.
func (b *Broker) addAndProduce(r *protocol.Produce, reply network.Reply) {
	origin, receipt, isLate := r.Batch.Records[0].Origin, r.Receipt, false
	who := protocol.ProducerIdentity{
		TransactionalID: origin.TransactionalID, ProducerID: origin.ProducerID, Epoch: r.Sequence.ProducerEpoch,
	}
	b.addToTransaction(who, r.TopicPartition, func(err error) {
		switch code := protocol.CodeOf(err); {
		case isLate && reply.IsClosed():
			receipt.Finish(nil)
			return
		case code == protocol.ProducerFenced:
			err = protocol.InvalidProducerEpoch.Err()
		case code == protocol.NotCoordinator || code == protocol.CoordinatorNotAvailable || !b.node().IsUp():
			err = protocol.NotEnoughReplicas.Err() // Kafka's choice, since every producer retries that
		}
		if isLate {
			reply = reply.Later()
		}
		b.appendBatch(r, &reply, err)
	})
	isLate = true
}

// appendBatch only answers if there is a refusal already.
func (b *Broker) appendBatch(r *protocol.Produce, reply *network.Reply, refusal error) {
	p, l, err := b.ledPartition(r.PartitionID)
	if err == nil {
		err = refusal
	}
	if err == nil {
		err = b.Replicas.checkBatch(p, r.Batch)
	}
	if err == nil {
		err = p.write(l, r)
	}
	r.Receipt.Finish(err)
	if err != nil {
		r.Response = protocol.ProduceResponse{Err: err}
		reply.Send()
		return
	}
	if end := r.Response.BaseOffset + int64(len(r.Batch.Records)); r.Acks == protocol.AcksAll && end > l.highWatermark {
		p.answerWhenReplicated(l, end, r, *reply)
	} else {
		reply.Send()
	}
}

// write appends the batch, unless the log has it already. It fills in the response and the receipt.
func (p *Partition) write(l *Leadership, r *protocol.Produce) error {
	known := p.knownBy(l.Broker)
	if r.Acks == protocol.AcksAll && len(known.ISR) < p.topic.Metadata.MinISR(known) {
		return protocol.NotEnoughReplicas.Err()
	}
	r.Response = protocol.ProduceResponse{BaseOffset: l.LogEnd(), LogAppendTime: log.CreateTime}
	if p.topic.appendTime {
		r.Response.LogAppendTime = p.manager().clock.UnixMilli()
	}
	r.Receipt.InSync = len(known.ISR)
	switch check, offset := l.Log.CheckSequence(r.Batch, r.Sequence); check {
	case log.OutOfSequence:
		return protocol.OutOfOrderSequenceNumber.Err()
	case log.OldProducerEpoch:
		return protocol.InvalidProducerEpoch.Err()
	case log.Repeated:
		r.Response.BaseOffset = offset
	case log.InSequence:
		p.append(l, r.Batch, r.Sequence, r.Response.LogAppendTime)
	}
	r.Receipt.Written, r.Receipt.Offset = true, r.Response.BaseOffset
	r.Receipt.LeaderEpoch = l.Log.EpochAt(r.Response.BaseOffset)
	return nil
}

func (p *Partition) answerWhenReplicated(l *Leadership, end int64, r *protocol.Produce, reply network.Reply) {
	l.await(waitingAppend{end: end, isAbandoned: reply.IsClosed, done: func(err error) {
		if reply.IsClosed() {
			return
		}
		r.Response.Err = err
		if err == nil {
			r.Receipt.InSync = len(p.knownBy(l.Broker).ISR)
		}
		reply.SendLater()
	}})
}

func (m *ReplicaManager) checkBatch(p *Partition, batch *log.Batch) error {
	t := p.topic
	isKeyless := func(r log.Record) bool { return r.Key == nil }
	switch {
	case t.Metadata.Internal:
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

func (p *Partition) append(l *Leadership, batch *log.Batch, sequence log.Sequence, appendTime int64) {
	m, base, active := p.manager(), l.LogEnd(), l.Log.ActiveStart()
	l.Log.Append(batch, sequence, appendTime)
	if l != p.Leadership {
		l.doomed.Add(batch.Usage())
		m.held.Add(batch.Usage())
	}
	m.clock.Charge(2*len(batch.Records) + int(batch.Usage().Bytes>>8))
	m.scheduleSweep(p)
	if rolled := l.Log.ActiveStart() != active; p.topic.LogConfig.Compact && (rolled || batch.Records[0].IsMarker()) {
		m.cleaner.Schedule(0)
	}
	p.appended(l, base)
}
