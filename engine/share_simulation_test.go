package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/kafka/share"
)

// TestRandomSimulationOfShareGroups crashes and freezes a share group's members, and breaks its brokers, while
// a shareWatch reads the requests. Then it heals all, and demands that the group drain.
func TestRandomSimulationOfShareGroups(t *testing.T) {
	var deliveries, again, overLimit int
	for seed := uint64(1); seed <= seedCount() && !t.Failed(); seed++ {
		s := newShareSimulation(seed)
		if err := s.run(); err != nil {
			t.Errorf("seed %d at %v: %v\n%s", seed, s.Now(), err, s.history())
		}
		for _, r := range s.shares.records {
			deliveries, again = deliveries+r.deliveries, again+r.deliveries-1
			overLimit += max(r.deliveries-s.shares.limit, 0)
		}
		s.Close()
	}
	t.Logf("%d seeds: %d deliveries, %d of them again, and %d beyond the limit through a change of leader",
		seedCount(), deliveries, again, overLimit)
	if again == 0 {
		t.Error("nothing was ever delivered again")
	}
}

// Each check must notice a fault that is planted in an engine that otherwise passes.
func TestTheShareCheckersFindPlantedFaults(t *testing.T) {
	for complaint, tamper := range map[string]func(*shareSimulation, protocol.Request){
		"is held by two members": func(s *shareSimulation, request protocol.Request) {
			if r, ok := request.(*protocol.ShareFetch); ok {
				s.observer.Cluster.Shares.CloseSession(r.SessionID-1, share.Closed) // and its member is not told
			}
		},
		"is delivered past its limit": func(s *shareSimulation, _ protocol.Request) {
			if shares := s.observer.Cluster.Shares; shares.Group("g") != nil && shares.Group("g").Settings.DeliveryLimit < 10 {
				_ = shares.AlterConfigs("g", map[string]string{"share.delivery.count.limit": "10"}, nil)
			}
		},
		"was finished, and comes again": tamperWithAcknowledgements(protocol.Accept, protocol.Release),
		"was never finished":            tamperWithAcknowledgements(protocol.Release, protocol.Reject),
		"did not drain": func(s *shareSimulation, request protocol.Request) {
			if r, ok := request.(*protocol.ShareFetch); ok {
				r.Partitions = slices.DeleteFunc(slices.Clone(r.Partitions), func(id protocol.PartitionID) bool { return id.Partition == 1 })
			}
		},
	} {
		t.Run(complaint, func(t *testing.T) {
			for seed := uint64(1); seed <= 100; seed++ {
				s := newShareSimulation(seed)
				s.shares.tamper = func(r protocol.Request) { tamper(s, r) }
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

func tamperWithAcknowledgements(from, to protocol.AcknowledgeType) func(*shareSimulation, protocol.Request) {
	return func(_ *shareSimulation, request protocol.Request) {
		r, ok := request.(*protocol.ShareAcknowledge)
		for i := 0; ok && i < len(r.Acknowledgements); i++ {
			if r.Acknowledgements[i].Type == from {
				r.Acknowledgements[i].Type = to
			}
		}
	}
}

// shareSimulation is one topic and one share group. It breaks brokers as a faultSimulation does.
type shareSimulation struct {
	*faultSimulation
	shares *shareWatch
}

// Even seeds are careful: three replicas, a minimum of two, clean elections, and one broker at a time.
func newShareSimulation(seed uint64) *shareSimulation {
	s := &shareSimulation{faultSimulation: &faultSimulation{
		simulation: simulation{Playground: New(seed), random: rand.New(rand.NewPCG(seed, 2))},
		faultWatch: faultWatch{careful: seed%2 == 0},
	}}
	s.shares = newShareWatch(s.observer.Cluster, pick(s.random, 2, 3, 5), pick(s.random, 15*time.Second, 30*time.Second))
	return s
}

func (s *shareSimulation) run() error {
	s.partitions = 1 + s.random.IntN(3)
	settings := " --replication-factor 3 --config min.insync.replicas=2"
	if !s.careful {
		settings = fmt.Sprint(" --replication-factor ", pick(s.random, 1, 2, 3), " --config unclean.leader.election.enable=true",
			pick(s.random, "", "", " --config segment.ms=5000 --config retention.ms=30000", " --config segment.ms=5000 --config cleanup.policy=compact"))
	}
	create := "kafka-topics.sh" + allBrokers + "--create --topic "
	s.Run("admin", fmt.Sprint(create, "orders --partitions ", s.partitions, settings, "\n",
		create, "dlq.orders --replication-factor 3 --config errors.deadletterqueue.group.enable=true\n",
		"kafka-configs.sh", allBrokers, "--alter --group g --add-config share.auto.offset.reset=earliest",
		",share.delivery.count.limit=", s.shares.limit, ",share.record.lock.duration.ms=", s.shares.lock.Milliseconds(),
		pick(s.random, "", ",share.partition.max.record.locks=100"), pick(s.random, "", ",share.isolation.level=read_committed"),
		pick(s.random, "", ",errors.deadletterqueue.topic.name=dlq.orders")))
	s.produce()
	s.join()
	for range 30 {
		pick(s.random, s.produce, s.produce, s.produce, s.join, s.join, s.join, s.signal, s.signal, s.signal,
			s.breakBroker, s.breakBroker, s.mendBroker, s.mendBroker, s.breakNetwork, s.administer)()
		if err := s.wait(pick(s.random, 0, 300*time.Millisecond, 2*time.Second, 6*time.Second, 15*time.Second, 40*time.Second)); err != nil {
			return err
		}
	}
	return s.heal()
}

// wait also asks what the page would, which must never panic.
func (s *shareSimulation) wait(duration time.Duration) error {
	s.advanceTo(s.Now() + duration)
	s.ShareGroups()
	s.ShareRecords("g", "orders", 0, 0, 100)
	s.Why("orders", 0, s.random.Int64N(20))
	s.Audit("g")
	return s.shares.fault
}

func (s *shareSimulation) produce() {
	s.background(fmt.Sprint("exec sim produce --topic orders --count ", pick(s.random, 5, 30, 150), pick(s.random, "", " --rate 5"),
		pick(s.random, "", " -X batch.size=200"), pick(s.random, "", "", " -X acks=1", " --transactional-id t --abort-every 2")))
}

func (s *shareSimulation) join() {
	s.consume(fmt.Sprint("--share --work ", pick(s.random, "0", "100ms", "2s"), " -X max.poll.records=", pick(s.random, 1, 4, 500),
		pick(s.random, "", " -X share.acquire.mode=record_limit"), pick(s.random, "", "", " -X max.poll.interval.ms=8000"),
		pick(s.random, "", " --fail order-3 --on-error "+pick(s.random, "crash", "skip", "retry"), " --count 7")))
}

func (s *shareSimulation) signal() {
	for _, g := range s.ShareGroups() {
		if running := slices.DeleteFunc(g.Members, func(m ShareMember) bool { return m.PID == 0 }); len(running) > 0 {
			s.typeIn("admin", fmt.Sprint("kill ", pick(s.random, "-TERM", "-9", "-STOP", "-STOP", "-CONT"), " ", pick(s.random, running...).PID))
		}
	}
}

// heal leaves the members that have lived through the faults to drain the group, with one more.
// A slow one may outlast its lock every time, but the delivery limit ends even that.
func (s *shareSimulation) heal() error {
	s.background("sim net delay 0; sim net drop-ack --count 0")
	for _, id := range kafka.AllBrokers() {
		s.mend(id)
	}
	s.typeIn("admin", "pkill -CONT -f 'sim consume'")
	s.consume("--share")
	for range 60 {
		if err := s.wait(4 * time.Minute); err != nil {
			return err
		}
		if s.isDrained() {
			return s.shares.checkDrained(s.Playground, s.careful)
		}
	}
	return fmt.Errorf("the group did not drain: %+v", s.ShareGroups())
}

// isDrained lets read_committed wait at a transaction whose marker a careless cluster has lost.
func (s *shareSimulation) isDrained() bool {
	groups := s.ShareGroups()
	isBehind := func(p SharePartition) bool {
		stable := s.partition("orders", p.Partition).LastStableOffset()
		return p.Start == NoOffset || p.Lag > 0 && (s.careful || !groups[0].Settings.ReadCommitted || p.Start < stable)
	}
	return len(groups) == 1 && len(groups[0].Partitions) == s.partitions && !slices.ContainsFunc(groups[0].Partitions, isBehind)
}
