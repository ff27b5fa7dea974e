package engine

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/hint"
	"kafka-playground/engine/internal/tools/tool"
)

const allBrokers = " --bootstrap-server localhost:9092,localhost:9093,localhost:9094 "

// TestRandomSimulationOfFaults breaks brokers and the network under producers and a group while it
// checks safety. Then it heals all, and demands that the cluster converge.
func TestRandomSimulationOfFaults(t *testing.T) {
	var lost, copies int64
	for seed := uint64(1); seed <= seedCount() && !t.Failed(); seed++ {
		s := newFaultSimulation(seed)
		if err := s.run(); err != nil {
			t.Errorf("seed %d at %v: %v\n%s", seed, s.Now(), err, s.history())
		}
		audit := s.TopicAudit("orders")
		lost, copies = lost+audit.Lost, copies+audit.Duplicated
		s.Close()
	}
	t.Logf("%d seeds lost %d records, and wrote %d twice", seedCount(), lost, copies)
}

// Each checker must notice a fault that is planted in an engine that otherwise passes.
func TestTheCheckersFindPlantedFaults(t *testing.T) {
	for complaint, plant := range map[string]func(*faultSimulation){
		"an acknowledged record is lost": tamper(func(r *protocol.Produce) { r.Acks = protocol.AcksLeader }),
		"an idempotent producer":         tamper(func(r *protocol.Produce) { r.Sequence = log.NoSequence }),
		"replicas disagree":              admitLaggardsToTheISR,
		"the topic's audit says":         hideElectionsFromTheAudit,
		"the group's audit says":         hideElectionsFromTheGroupAudit,
		"did not converge":               fenceAHealthyBroker,
	} {
		t.Run(complaint, func(t *testing.T) {
			for seed := uint64(1); seed <= 300; seed++ {
				s := newFaultSimulation(seed)
				plant(s)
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

type tamperingBroker[R protocol.Request] struct {
	network.Server
	change func(R)
}

func (b tamperingBroker[R]) Handle(request protocol.Request, reply network.Reply) {
	if r, ok := request.(R); ok {
		b.change(r)
	}
	b.Server.Handle(request, reply)
}

// tamper changes each request of one type before a broker handles it.
func tamper[R protocol.Request](change func(R)) func(*faultSimulation) {
	return func(s *faultSimulation) {
		c := s.observer.Cluster
		for _, id := range kafka.AllBrokers() {
			c.Network.Listen(id, tamperingBroker[R]{c.NewBroker(id), change})
		}
	}
}

func admitLaggardsToTheISR(s *faultSimulation) {
	s.beforeCheck = func() {
		controller := s.observer.Cluster.Controller
		if t := controller.Topic("orders"); t.Partitions[0].Leader != protocol.NoLeader {
			controller.AlterISR(t, 0, t.Partitions[0].Replicas)
		}
	}
}

func hideElectionsFromTheAudit(s *faultSimulation) {
	o := s.observer
	o.Cluster.Replicas.OnChange = func(change broker.Change) {
		o.Audit.TopicChanged(change)
		change.OldLog = nil
		o.Deliveries.TopicChanged(change)
	}
}

func hideElectionsFromTheGroupAudit(s *faultSimulation) {
	s.observer.Cluster.Replicas.OnChange = s.observer.Deliveries.TopicChanged
}

func fenceAHealthyBroker(s *faultSimulation) {
	s.beforeCheck = func() {
		if s.healed {
			s.observer.Cluster.Controller.Fence(2)
		}
	}
}

// faultSimulation is a shop with one topic, a few producers and one group.
type faultSimulation struct {
	simulation
	faultWatch
	healed      bool
	beforeCheck func()
}

// Even seeds are careful: three replicas, a minimum of two, clean elections, and one broker at a time.
func newFaultSimulation(seed uint64) *faultSimulation {
	s := &faultSimulation{
		simulation:  simulation{Playground: New(seed), random: rand.New(rand.NewPCG(seed, 1))},
		faultWatch:  faultWatch{careful: seed%2 == 0, rowsRead: map[string]int{}, processed: map[printed]int{}},
		beforeCheck: func() {},
	}
	services := tool.Services{Clients: s.observer.Clients, Hints: hint.New(s.observer), Settings: &tool.Settings{}}
	numbers := tool.Spec{
		Name: "numbers", Flags: cli.Table("--count N  how many\n--rate N  a second\n-X KEY=VALUE  a setting"),
		Run: s.sendNumbers, Report: tool.ReportUncaught,
	}
	s.machine = shell.NewMachine(s.clock, append(s.tools.Programs(s.observer.Clients), numbers.Program(services)))
	return s
}

// sendNumbers is a program that tells the watch what its producer tells it. Each value is its name and a number.
func (s *faultSimulation) sendNumbers(c *tool.Call) error {
	p, err := c.NewJavaProducer("orders", nil, c.Flags.Properties("X"))
	if err != nil {
		return err
	}
	report := &producerReport{name: p.Name, acks: p.Config.Acks, idempotent: p.Config.Idempotent}
	s.producers = append(s.producers, report)
	p.OnFailure = func(*log.Record, error) { report.failed++ }
	p.OnDelivery = func(b *log.Batch, _ int, _ int64) {
		for _, r := range b.Records {
			report.acknowledged = append(report.acknowledged, string(r.Value))
		}
	}
	return p.Run(func() error {
		for n, start := int64(0), c.Now(); n < c.Flags.Long("count", 0); n++ {
			c.WaitForTurn(&start, n, float64(c.Flags.Long("rate", 1)))
			record := &log.Record{Value: fmt.Appendf(nil, "%s/%d", p.Name, n)}
			if n%4 > 0 {
				record.Key = fmt.Append(nil, "key-", n%7)
			}
			if err := p.Send(record); err != nil {
				return err
			}
			report.sent++
		}
		return nil
	})
}

func (s *faultSimulation) run() error {
	s.protocol = pick(s.random, "", "-X group.protocol=consumer",
		"-X partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor")
	s.partitions = 1 + s.random.IntN(3)
	settings := " --replication-factor 3 --config min.insync.replicas=2"
	if !s.careful {
		s.retention = s.random.IntN(5) == 0
		settings = fmt.Sprint(" --replication-factor ", pick(s.random, 1, 2, 3, 3), " --config min.insync.replicas=", pick(s.random, 1, 1, 2, 3),
			" --config unclean.leader.election.enable=", pick(s.random, true, false))
	}
	if s.retention {
		settings += " --config segment.ms=5000 --config retention.ms=30000 --config cleanup.policy=" + pick(s.random, "delete", "compact,delete")
	}
	s.Run("admin", fmt.Sprint("kafka-topics.sh", allBrokers, "--create --topic orders --partitions ", s.partitions, settings))
	s.produce()
	s.join()
	for range 30 {
		pick(s.random, s.produce, s.produce, s.join, s.signal, s.breakBroker, s.breakBroker, s.breakBroker, s.breakBroker,
			s.mendBroker, s.mendBroker, s.mendBroker, s.breakNetwork, s.administer)()
		if err := s.wait(pick(s.random, 0, 300*time.Millisecond, 2*time.Second, 6*time.Second, 15*time.Second, 50*time.Second)); err != nil {
			return err
		}
	}
	return s.heal()
}

func (s *faultSimulation) wait(duration time.Duration) error {
	for until := s.Now() + duration; s.Now() < until; {
		s.Advance(min(until, s.Now()+time.Duration(s.random.Int64N(int64(duration)))+1), math.MaxInt64)
		s.beforeCheck()
		if err := s.check(s.Playground); err != nil {
			return err
		}
	}
	return nil
}

func (s *faultSimulation) background(command string) {
	s.typeIn("admin", "("+command+") >/dev/null 2>&1 &")
}

func (s *faultSimulation) produce() {
	s.background(fmt.Sprint("exec numbers --count ", 5+s.random.IntN(40), " --rate ", pick(s.random, 1, 3, 50),
		pick(s.random, "", "", "", " -X enable.idempotence=false", " -X acks=1", " -X acks=1", " -X acks=0"),
		pick(s.random, "", "", " -X retries=2", " -X max.in.flight.requests.per.connection=1", " -X batch.size=100 -X buffer.memory=600"),
		pick(s.random, "", " -X request.timeout.ms=1500", " -X request.timeout.ms=1000 -X delivery.timeout.ms=6000"),
		pick(s.random, "", " -X linger.ms=0", " -X linger.ms=500")))
}

// isWhole is true while every broker is well, and in sync.
func (s *faultSimulation) isWhole() bool {
	isIll := func(b Broker) bool { return b.State != BrokerRunning || b.Isolated || b.Slow > 0 }
	isShort := func(r Replication) bool {
		return slices.ContainsFunc(r.Replicas, func(each Replica) bool { return !each.InSync })
	}
	return !slices.ContainsFunc(s.Brokers(), isIll) && !slices.ContainsFunc(s.Replication("orders"), isShort)
}

func (s *faultSimulation) breakBroker() {
	id := 1 + s.random.IntN(kafka.Brokers)
	if s.careful {
		// A slow broker may also crash, since that is still one broker.
		if i := slices.IndexFunc(s.Brokers(), func(b Broker) bool { return b.Slow > 0 }); i >= 0 {
			id = i + 1
		} else if !s.isWhole() {
			return
		}
	}
	fault := pick(s.random, "stop %d", "kill %d", "powercut %d", "freeze %d", "isolate %d", "slow %d 700ms", "slow %d 50s")
	s.background("sim broker " + fmt.Sprintf(fault, id))
	s.advanceTo(s.Now() + time.Millisecond) // so that the next step sees it
}

func (s *faultSimulation) mendBroker() {
	ill := slices.DeleteFunc(s.Brokers(), func(b Broker) bool { return b.State == BrokerRunning && !b.Isolated && b.Slow == 0 })
	if len(ill) > 0 {
		s.mend(pick(s.random, ill...).ID)
	}
}

func (s *faultSimulation) mend(id int) {
	s.background(fmt.Sprintf("sim broker thaw %d; sim broker reconnect %[1]d; sim broker slow %[1]d 0; sim broker start %[1]d", id))
	s.advanceTo(s.Now() + time.Millisecond)
}

func (s *faultSimulation) breakNetwork() {
	s.background("sim net " + pick(s.random, "drop-ack", "drop-ack --count 4", "delay 0", "delay 0", "delay 20ms", "delay 400ms"))
}

func (s *faultSimulation) administer() {
	partition := s.random.IntN(s.partitions)
	election := fmt.Sprint("kafka-leader-election.sh", allBrokers, "--topic orders --partition ", partition, " --election-type ")
	switch choice := s.random.IntN(4); {
	case s.careful || choice == 0:
		s.background(election + "preferred")
	case choice == 1:
		s.background(election + "unclean")
	case choice == 2:
		s.background(fmt.Sprint("kafka-configs.sh", allBrokers, "--alter --topic orders --add-config min.insync.replicas=", 1+s.random.IntN(2)))
	default:
		s.background(fmt.Sprintf(`echo '{"version":1,"partitions":[{"topic":"orders","partition":%d,"replicas":%s}]}' >plan.json; `,
			partition, pick(s.random, "[1]", "[3,2]", "[2,1]", "[3,1,2]")) +
			"kafka-reassign-partitions.sh" + allBrokers + "--execute --additional --reassignment-json-file plan.json" + pick(s.random, "", " --throttle 50"))
	}
}

// heal lets the consumers that are left catch up, and then replaces them with one that commits automatically.
func (s *faultSimulation) heal() error {
	s.background("sim net delay 0; sim net drop-ack --count 0")
	for _, id := range kafka.AllBrokers() {
		s.mend(id)
	}
	// A slow one may miss max.poll.interval.ms every time, and never get on.
	s.typeIn("admin", "pkill -CONT -f 'sim consume'; pkill -f 'work 3'")
	if err := cmp.Or(s.wait(10*time.Minute), consumersReadOn(s.Playground)); err != nil {
		return err
	}
	s.typeIn("admin", "pkill -f 'sim consume'")
	s.advanceTo(s.Now() + time.Millisecond)
	s.consume("--commit auto")
	s.healed = true
	if err := s.wait(20 * time.Minute); err != nil {
		return err
	}
	return s.checkConverged(s.Playground)
}
