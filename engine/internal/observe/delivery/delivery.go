// Package delivery audits the producers' side: what was sent, acknowledged, failed, lost or
// written twice, and why. It observes and never steers.
//
// It knows a record by its leader epoch and offset. What is acknowledged on a healthy cluster is one
// run of offsets in each partition, so nothing is kept for each record.
package delivery

import (
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/observe/audit"
	"kafka-playground/engine/internal/observe/events"
)

// These bound a topic's details. What goes still counts, but no longer follows later elections.
const (
	lossesKept   = 256
	doubtfulKept = 1000
	findingsKept = 64
)

// Audit has a ledger for each topic. It implements the batches' part of client.ProducerObserver.
type Audit struct {
	cluster *cluster.Cluster
	clients *client.Registry
	events  *events.Log
	// groups knows what consumers have written twice.
	groups  *audit.Audit
	ledgers map[string]*ledger
	work    int
}

// New returns an audit, which adds what it notices to a log of events.
func New(c *cluster.Cluster, clients *client.Registry, notable *events.Log, groups *audit.Audit) *Audit {
	return &Audit{cluster: c, clients: clients, events: notable, groups: groups, ledgers: map[string]*ledger{}}
}

// Work is the effort of all answers so far, in the clock's units.
func (a *Audit) Work() int { return a.work }

// ledger is what has been sent to one life of a topic.
type ledger struct {
	*Audit
	topic                           *broker.Topic
	acknowledged, failed, abandoned int64
	// spans has, by partition, the acknowledged records that its log holds.
	spans    [][]span
	losses   []*loss
	doubtful []*doubtfulBatch
	failures []*failure
	// forgotten counts the losses and copies whose details have gone, by producer.
	forgotten map[string]Counts
}

// Counts are of records. Lost were acknowledged, and are not in the log. Duplicated are extra copies in it.
// Sent also counts those that went with a producer that crashed.
type Counts struct{ Sent, Waiting, Acknowledged, Failed, Lost, Duplicated int64 }

// TopicChanged hears from the brokers.
func (a *Audit) TopicChanged(change broker.Change) {
	switch name := change.Topic.Name; {
	case change.Kind == broker.TopicCreated:
		a.ledgers[name] = &ledger{Audit: a, topic: change.Topic, forgotten: map[string]Counts{}}
	case change.Kind == broker.TopicDeleted:
		delete(a.ledgers, name)
	case change.OldLog != nil:
		a.ledgers[name].logReplaced(change)
	case change.Kind == broker.RecordsRemoved:
		a.ledgers[name].forgetOldCopies(change.Partition)
	}
}

// BatchSettled counts a batch whose outcome its program has been told.
func (a *Audit) BatchSettled(p *client.Producer, j *client.Journey) {
	l := a.ledgers[p.Config.Topic]
	if l == nil {
		return
	}
	if group := p.Config.Group; group != "" {
		a.groups.OutputSent(group, p.Config.Topic)
	}
	switch j.Outcome {
	case client.Acknowledged:
		l.acknowledged += int64(j.Records)
		l.batchAcknowledged(p, j)
	case client.Failed:
		l.failed += int64(j.Records)
		l.batchFailed(p, j)
	default:
		l.abandoned += int64(j.Records)
	}
	if !j.IsPlain() {
		l.watch(p, j)
	}
}

// OfTopic counts what has been sent to a topic since it was created.
func (a *Audit) OfTopic(name string) (c Counts) {
	l := a.ledgers[name]
	if l == nil {
		return c
	}
	c = l.damage(func(string) bool { return true })
	for _, p := range a.clients.Producers {
		if p.Config.Topic == name {
			c.Waiting += p.Waiting()
		}
	}
	c.Acknowledged, c.Failed = l.acknowledged, l.failed
	c.Duplicated += a.groups.Outputs("", name).Copies
	c.Sent = c.Waiting + c.Acknowledged + c.Failed + l.abandoned
	return c
}

// OfProducer counts what one producer has sent.
func (a *Audit) OfProducer(p *client.Producer) (c Counts) {
	if l := a.ledgers[p.Config.Topic]; l != nil {
		c = l.damage(func(name string) bool { return name == p.Name })
	}
	c.Waiting, c.Acknowledged, c.Failed = p.Waiting(), p.Acknowledged, p.Failed
	c.Sent = c.Waiting + c.Acknowledged + c.Failed + p.Abandoned
	return c
}

// damage counts the Lost and the Duplicated of some producers.
func (l *ledger) damage(counts func(producer string) bool) (c Counts) {
	for producer, old := range l.forgotten {
		if counts(producer) {
			c.Lost, c.Duplicated = c.Lost+old.Lost, c.Duplicated+old.Duplicated
		}
	}
	for _, each := range l.losses {
		if counts(each.producer) {
			c.Lost += each.records()
		}
	}
	for _, b := range l.doubtful {
		if counts(b.producer) {
			c.Duplicated += l.extraCopies(b)
			c.Lost -= l.savedByCopy(b)
		}
	}
	l.work += 1 + len(l.losses) + len(l.doubtful)
	return c
}

// forget keeps the counts of details that go. Past a bound, further producers share one entry.
func (l *ledger) forget(producer string, lost, duplicated int64) {
	if _, known := l.forgotten[producer]; !known && len(l.forgotten) >= lossesKept {
		producer = ""
	}
	old := l.forgotten[producer]
	l.forgotten[producer] = Counts{Lost: old.Lost + lost, Duplicated: old.Duplicated + duplicated}
}

// partition returns nil for records that got none, or one that this life of the topic lacks.
func (l *ledger) partition(j *client.Journey) *broker.Partition {
	if j.Partition < 0 || j.Partition >= len(l.topic.Partitions) {
		return nil
	}
	return l.topic.Partitions[j.Partition]
}
