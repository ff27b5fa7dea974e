package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka/protocol"
)

// faultWatch judges a simulation by what the replicas hold and what the programs were told,
// and not by the engine's own audits.
type faultWatch struct {
	careful bool
	// retention is true if records also go for other reasons than faults.
	retention bool
	producers []*producerReport
	// logs is what each partition's leader holds now, and copies how often each value is among that.
	logs   [][]Record
	copies map[string]int
	// processed counts the lines that consumers printed for each record.
	processed map[printed]int
	rowsRead  map[string]int
}

type producerReport struct {
	name         string
	acks         int
	idempotent   bool
	sent, failed int64
	acknowledged []string
}

type printed struct {
	partition int
	offset    int64
	value     string
}

func (w *faultWatch) check(p *Playground) error {
	for _, line := range unreadRows(p, w.rowsRead) {
		var at printed
		if _, err := fmt.Sscanf(line, "orders-%d@%d %s", &at.partition, &at.offset, &at.value); err == nil {
			w.processed[at]++
		}
	}
	w.logs, w.copies = nil, map[string]int{}
	for i := range p.Topics()[0].Partitions {
		w.logs = append(w.logs, p.Records("orders", i, 0, math.MaxInt))
		for _, r := range w.logs[i] {
			w.copies[string(r.Value)]++
		}
	}
	return cmp.Or(w.nothingAcknowledgedIsLost(), w.replicasAgree(p), w.idempotenceHolds(), w.topicAuditAgrees(p, false))
}

func (w *faultWatch) nothingAcknowledgedIsLost() error {
	for _, producer := range w.producers {
		for _, value := range producer.acknowledged {
			if w.careful && producer.acks == protocol.AcksAll && w.copies[value] == 0 {
				return fmt.Errorf("an acknowledged record is lost: %s", value)
			}
		}
	}
	return nil
}

// replicasAgree leaves out a broker without a process, which may have lost power and not be fenced yet.
func (w *faultWatch) replicasAgree(p *Playground) error {
	brokers := p.Brokers()
	for i, partition := range p.Replication("orders") {
		isLater := func(r Record) bool { return r.Offset >= partition.HighWatermark }
		want := slices.DeleteFunc(slices.Clone(w.logs[i]), isLater)
		for _, replica := range partition.Replicas {
			state := brokers[replica.Broker-1].State
			if !replica.InSync && !replica.Eligible || state != BrokerRunning && state != BrokerFrozen {
				continue
			}
			got := slices.DeleteFunc(p.ReplicaRecords("orders", i, replica.Broker, 0, math.MaxInt), isLater)
			same := slices.EqualFunc(got, want, func(a, b Record) bool { return a.Offset == b.Offset && string(a.Value) == string(b.Value) })
			if replica.End < partition.HighWatermark || !same && !w.retention {
				return fmt.Errorf("replicas disagree below the high watermark: broker %d in %+v", replica.Broker, partition)
			}
		}
	}
	return nil
}

// idempotenceHolds is for careful runs. Where a log is lost, so is the broker's memory of what it had.
func (w *faultWatch) idempotenceHolds() error {
	for i := range w.logs {
		latest := map[string]int{}
		for _, r := range w.logs[i] {
			name, text, _ := strings.Cut(string(r.Value), "/")
			n, _ := strconv.Atoi(text)
			promised := slices.ContainsFunc(w.producers, func(p *producerReport) bool { return p.name == name && p.idempotent })
			if before, seen := latest[name]; w.careful && promised && seen && n <= before {
				return fmt.Errorf("an idempotent producer has written %s after %d in partition %d", r.Value, before, i)
			}
			latest[name] = n
		}
	}
	return nil
}

// topicAuditAgrees allows for what is under way, unless all is quiet: a record inside Send, and acks=0 on the wire.
func (w *faultWatch) topicAuditAgrees(p *Playground, quiet bool) error {
	var want Deliveries
	var maybeOnTheWay int64
	for _, producer := range w.producers {
		want.Sent, want.Failed = want.Sent+producer.sent, want.Failed+producer.failed
		want.Acknowledged += int64(len(producer.acknowledged))
		for _, value := range producer.acknowledged {
			if w.copies[value] == 0 {
				want.Lost++
			}
			if w.copies[value] == 0 && producer.acks == protocol.AcksNone && !quiet {
				maybeOnTheWay++
			}
		}
	}
	for _, count := range w.copies {
		want.Duplicated += int64(count - 1)
	}
	want.Waiting = want.Sent - want.Acknowledged - want.Failed
	audit := p.TopicAudit("orders")
	got := audit.Deliveries
	if got.Lost < want.Lost && got.Lost >= want.Lost-maybeOnTheWay {
		got.Lost = want.Lost
	}
	if w.retention {
		got.Lost, got.Duplicated = want.Lost, want.Duplicated
	}
	if got != want {
		return fmt.Errorf("the topic's audit says %+v, and the programs and logs say %+v", audit.Deliveries, want)
	}
	if audit.Lost > 0 && !slices.ContainsFunc(audit.Findings, func(f Finding) bool { return f.Kind == "lost" }) {
		return fmt.Errorf("the topic's audit says nothing of its losses: %+v", audit)
	}
	return nil
}

func (w *faultWatch) checkConverged(p *Playground) error {
	return cmp.Or(clusterConverged(p), w.topicAuditAgrees(p, true), w.groupAuditAgrees(p))
}

func consumersReadOn(p *Playground) error {
	for _, g := range p.Groups() {
		for _, at := range g.Places {
			if end := p.Replication("orders")[at.Partition].HighWatermark; at.Owner != "" && at.Position != NoOffset && at.Position < end {
				return fmt.Errorf("a consumer stopped reading before offset %d: %+v", end, at)
			}
		}
	}
	return nil
}

func clusterConverged(p *Playground) error {
	for _, partition := range p.Replication("orders") {
		for i, r := range partition.Replicas {
			if !r.InSync || r.Leads != (i == 0) || r.Adding || r.Removing || r.End != partition.HighWatermark || r.Agreed != r.End {
				return fmt.Errorf("the cluster did not converge: %+v", partition)
			}
		}
	}
	isFenced := func(b Broker) bool { return b.Fenced }
	g := p.Groups()[0]
	if slices.ContainsFunc(p.Brokers(), isFenced) || p.TopicAudit("orders").Waiting > 0 || g.State != "Stable" || len(g.Members) != 1 ||
		slices.ContainsFunc(g.Places, func(at GroupPartition) bool { return at.Lag != 0 }) {
		return fmt.Errorf("the clients did not converge: %+v, %+v", p.TopicAudit("orders").Deliveries, g)
	}
	return nil
}

func (w *faultWatch) groupAuditAgrees(p *Playground) error {
	var lines, unprocessed int64
	for _, count := range w.processed {
		lines += int64(count)
	}
	for i := range w.logs {
		for _, r := range w.logs[i] {
			if w.processed[printed{i, r.Offset, string(r.Value)}] == 0 {
				unprocessed++
			}
		}
	}
	// After a loss, a retry may put the same value at the same offset again. The lines cannot tell the two apart.
	audit, distinct := p.Audit("g"), int64(len(w.processed))
	rewritten := audit.Processed - distinct
	switch {
	case audit.Processed+audit.Duplicated != lines || audit.Pending != 0 || rewritten < 0,
		w.careful && (rewritten != 0 || audit.Skipped != 0), !w.retention && audit.Skipped < unprocessed,
		!w.retention && w.careful && audit.Skipped != unprocessed:
		return fmt.Errorf("the group's audit says %+v; the consumers printed %d lines for %d records, and left %d",
			audit, lines, distinct, unprocessed)
	}
	for _, finding := range audit.Findings {
		if finding.Why.ID == "cause-unknown" {
			return fmt.Errorf("the group's audit says no cause: %+v", finding)
		}
	}
	return nil
}
