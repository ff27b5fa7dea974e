package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/hint"
	"kafka-playground/engine/internal/tools/tool"
)

// TestRandomSimulationOfTransactions runs transactional producers and pipelines, which crash, freeze and fence
// each other while brokers fail one at a time. It judges by the markers in the logs, not by the engine's indexes.
func TestRandomSimulationOfTransactions(t *testing.T) {
	var inputs, repeats, aborted int64
	for seed := uint64(1); seed <= seedCount() && !t.Failed(); seed++ {
		s := newTransactionSimulation(seed)
		if err := s.run(); err != nil {
			t.Errorf("seed %d at %v: %v\n%s", seed, s.Now(), err, s.history())
		}
		audit := s.Audit("g")
		inputs, repeats = inputs+audit.Processed, repeats+audit.Duplicated
		aborted += s.observer.Audit.Outputs("g", "").Aborted
		s.Close()
	}
	t.Logf("%d seeds had %d inputs, did the work on %d again, and aborted %d outputs", seedCount(), inputs, repeats, aborted)
	if seedCount() >= 20 && (repeats == 0 || aborted == 0) {
		t.Error("no pipeline was ever cut short")
	}
}

func TestTheTransactionCheckersFindPlantedFaults(t *testing.T) {
	ignoreIsolation := tamper(func(r *protocol.Fetch) { r.ReadCommitted = false })
	for complaint, plant := range map[string]func(*faultSimulation){
		"has seen an open record":    ignoreIsolation,
		"has seen an aborted record": ignoreIsolation,
		"has 2 committed outputs":    tamper(func(r *protocol.TxnOffsetCommit) { r.Commits[0].Next-- }),
		"has 0 committed outputs": tamper(func(r *protocol.EndTxn) {
			r.Commit = r.Commit && r.Epoch%5 > 0 // the producer hears that all is well
		}),
	} {
		t.Run(complaint, func(t *testing.T) {
			for seed := uint64(1); seed <= 300; seed++ {
				s := newTransactionSimulation(seed)
				plant(s.faultSimulation)
				err := s.run()
				s.Close()
				if err != nil && strings.Contains(err.Error(), complaint) {
					t.Logf("seed %d: %v", seed, err)
					return
				}
			}
			t.Error("no seed has shown it")
		})
	}
}

// transactionSimulation has a group g that copies orders to out, or to dead. Every value is different.
type transactionSimulation struct {
	*faultSimulation
	// seen counts how often the watcher has got each value, by topic.
	seen      map[string]map[string]int
	complaint error
}

func newTransactionSimulation(seed uint64) *transactionSimulation {
	s := &transactionSimulation{faultSimulation: newFaultSimulation(seed), seen: map[string]map[string]int{}}
	s.careful = true
	services := tool.Services{Clients: s.observer.Clients, Hints: hint.New(s.observer), Settings: &tool.Settings{}}
	watcher := tool.Spec{Name: "watcher", Flags: cli.Table("--topic NAME  what to read"), Run: s.readCommitted, Report: tool.ReportUncaught}
	s.machine = shell.NewMachine(s.clock, append(s.tools.Programs(s.observer.Clients), watcher.Program(services)))
	return s
}

// outcomeOf looks for the next marker of a record's producer, below the high watermark.
func (s *transactionSimulation) outcomeOf(tp kafka.TopicPartition, r *log.Record) log.Outcome {
	if r.Origin.TransactionalID == "" {
		return log.Committed
	}
	p := s.observer.Cluster.Replicas.Partition(tp)
	for later := range p.Log.From(r.Offset) {
		if later.IsMarker() && later.Origin.ProducerID == r.Origin.ProducerID && later.Offset < p.HighWatermark() {
			outcome, _, _ := log.ReadMarker(later)
			return outcome
		}
	}
	return log.Open
}

// readCommitted is a program that checks each record at the moment when it gets it.
func (s *transactionSimulation) readCommitted(c *tool.Call) error {
	consumer, err := c.NewJavaConsumer(map[string]string{"group.id": "watcher", "isolation.level": "read_committed"}, nil)
	if err != nil {
		return err
	}
	topic := c.Flags.String("topic")
	s.seen[topic] = map[string]int{}
	start := &client.Seek{Choose: func(*client.Source, protocol.Offsets) int64 { return 0 }}
	consumer.Assign(topic, []int{0, 1, 2}[:s.partitions], start)
	for {
		records, err := consumer.Poll(clock.Never)
		if err != nil {
			return err
		}
		for _, d := range records {
			s.seen[topic][string(d.Value)]++
			switch s.outcomeOf(d.TopicPartition, &d.Record) {
			case log.Open:
				s.complaint = cmp.Or(s.complaint, fmt.Errorf("read_committed has seen an open record: %s@%d", d.TopicPartition, d.Offset))
			case log.Aborted:
				s.complaint = cmp.Or(s.complaint, fmt.Errorf("read_committed has seen an aborted record: %s@%d", d.TopicPartition, d.Offset))
			}
		}
	}
}

func (s *transactionSimulation) run() error {
	s.protocol = pick(s.random, "", "-X group.protocol=consumer",
		"-X partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor")
	s.partitions = 1 + s.random.IntN(3)
	for _, topic := range []string{"orders", "out", "dead"} {
		s.Run("admin", fmt.Sprint("kafka-topics.sh", allBrokers, "--create --replication-factor 3 --config min.insync.replicas=2 --topic ",
			topic, " --partitions ", s.partitions))
	}
	s.produce()
	s.join()
	watchFrom := pick(s.random, 0, 15) // a late reader meets what has ended, and an early one what is open
	for step := range 30 {
		if step == watchFrom {
			s.background("exec watcher --topic orders")
			s.background("exec watcher --topic out")
			s.advanceTo(s.Now() + 2*time.Second)
		}
		pick(s.random, s.produce, s.produce, s.produce, s.join, s.join, s.join, s.signal, s.signal, s.signalProducer,
			s.breakBroker, s.breakBroker, s.mendBroker, s.mendBroker, s.breakNetwork)()
		s.advanceTo(s.Now() + pick(s.random, 0, 300*time.Millisecond, 2*time.Second, 6*time.Second, 15*time.Second, 50*time.Second))
		if err := cmp.Or(s.complaint, s.noInputHasTwoOutputs()); err != nil {
			return err
		}
	}
	return s.heal()
}

// The producers of one id fence each other, and so do the pipelines.
func (s *transactionSimulation) produce() {
	s.sent++
	flags := pick(s.random, "", fmt.Sprint(" --transactional-id shop-", s.random.IntN(2), " --transaction-size ", pick(s.random, 1, 3, 10),
		pick(s.random, "", " --abort-every 2", " --abort-every 3"), s.timeouts()))
	s.background(fmt.Sprint("exec sim produce --topic orders --events run-", s.sent, " --count ", 5+s.random.IntN(25),
		" --rate ", pick(s.random, 1, 3, 50), " --key ", pick(s.random, "entity", "none"), flags))
}

func (s *transactionSimulation) timeouts() string {
	return pick(s.random, "", " -X transaction.timeout.ms=5000", " -X transaction.timeout.ms=15000") +
		pick(s.random, "", "", " -X max.block.ms=4000", " -X delivery.timeout.ms=31000")
}

const pipeline = "--output out --fail 'order-7 ' --on-error dead-letter=dead"

func (s *transactionSimulation) join() {
	s.consume(fmt.Sprint(pipeline, " --transactional-id pipe-", s.random.IntN(4), " --work ", pick(s.random, "0", "300ms", "1s", "3s"),
		" -X max.poll.records=", pick(s.random, 1, 3, 500), pick(s.random, "", "", " -X max.poll.interval.ms=8000"), s.timeouts()))
}

func (s *transactionSimulation) signalProducer() {
	if running := slices.DeleteFunc(s.Producers(), func(p Producer) bool { return p.PID == 0 }); len(running) > 0 {
		s.typeIn("admin", fmt.Sprint("kill ", pick(s.random, "-TERM", "-9", "-STOP", "-CONT"), " ", pick(s.random, running...).PID))
	}
}

// committed counts each value among a topic's committed records.
func (s *transactionSimulation) committed(topics ...string) map[string]int {
	counts := map[string]int{}
	for _, topic := range topics {
		for _, p := range s.observer.Cluster.Replicas.Topic(topic).Partitions {
			for r := range p.Log.From(0) {
				if !r.IsMarker() && s.outcomeOf(p.TopicPartition, r) == log.Committed {
					counts[string(r.Value)]++
				}
			}
		}
	}
	return counts
}

func (s *transactionSimulation) noInputHasTwoOutputs() error {
	for value, count := range s.committed("out", "dead") {
		if count > 1 {
			return fmt.Errorf("%q has 2 committed outputs or more", value)
		}
	}
	return nil
}

// heal wakes every client, and later leaves the rest of the work to one pipeline.
func (s *transactionSimulation) heal() error {
	s.background("sim net delay 0; sim net drop-ack --count 0")
	for _, id := range kafka.AllBrokers() {
		s.mend(id)
	}
	s.typeIn("admin", "pkill -CONT -f 'sim '")
	s.advanceTo(s.Now() + 3*time.Minute)
	s.typeIn("admin", "pkill -9 -f 'sim consume'")
	s.advanceTo(s.Now() + time.Millisecond)
	s.consume(pipeline + " --transactional-id last")
	s.advanceTo(s.Now() + 10*time.Minute)
	return cmp.Or(s.complaint, s.noInputHasTwoOutputs(), s.checkHealed())
}

func (s *transactionSimulation) checkHealed() error {
	inputs, outputs := s.committed("orders"), s.committed("out", "dead")
	for value, count := range inputs {
		if outputs[value] != 1 || count != 1 {
			return fmt.Errorf("%q, committed %d times, has %d committed outputs", value, count, outputs[value])
		}
	}
	if len(outputs) != len(inputs) {
		return fmt.Errorf("%d inputs were committed, and %d have an output", len(inputs), len(outputs))
	}
	for topic, seen := range s.seen {
		if want := s.committed(topic); fmt.Sprint(seen) != fmt.Sprint(want) {
			return fmt.Errorf("read_committed has read %d values of %s, or one twice; %d are committed", len(seen), topic, len(want))
		}
	}
	for _, topic := range s.Topics() {
		if slices.ContainsFunc(topic.Partitions, func(p Partition) bool { return p.Unstable > 0 }) {
			return fmt.Errorf("a transaction hangs in %+v", topic)
		}
	}
	audit, written, letters := s.Audit("g"), int64(len(s.committed("out"))), int64(len(s.committed("dead")))
	counts := s.observer.Audit.Outputs("g", "out")
	hasNoCause := slices.ContainsFunc(audit.Findings, func(f Finding) bool { return f.Why.ID == "cause-unknown" })
	if audit.Processed != written || audit.DeadLettered != letters || audit.Skipped+audit.Pending > 0 || hasNoCause ||
		counts.Records != written || s.TopicAudit("out").Duplicated > 0 {
		return fmt.Errorf("the audit says %+v and %+v, and the logs have %d outputs and %d dead letters", audit, counts, written, letters)
	}
	return nil
}
