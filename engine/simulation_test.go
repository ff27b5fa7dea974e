package engine

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"kafka-playground/internal/sample"
)

var simulationSeeds = flag.Uint64("seeds", 60, "how many random simulations to run")

func seedCount() uint64 { return sample.Seeds(*simulationSeeds) }

const bootstrap = " --bootstrap-server localhost:9092 "

// TestRandomSimulation injects faults while it checks safety, then heals the
// group and demands that it drain.
func TestRandomSimulation(t *testing.T) {
	for seed := uint64(1); seed <= seedCount() && !t.Failed(); seed++ {
		s := &simulation{Playground: New(seed), random: rand.New(rand.NewPCG(seed, 0)), watch: newWatch()}
		if err := s.run(); err != nil {
			t.Errorf("seed %d at %v: %v\n%s", seed, s.Now(), err, s.history())
		}
		s.Close()
	}
}

// simulation is a shop with one topic, and one group that commits after the work.
type simulation struct {
	*Playground
	random     *rand.Rand
	watch      *watch
	protocol   string
	partitions int
	sent       int
	started    int
}

func (s *simulation) run() error {
	const strategy = "-X partition.assignment.strategy=org.apache.kafka.clients.consumer."
	s.protocol = pick(s.random, "", strategy+"RoundRobinAssignor", strategy+"StickyAssignor", strategy+"CooperativeStickyAssignor",
		"-X group.protocol=consumer", "-X group.protocol=consumer -X group.remote.assignor=range")
	s.partitions = 1 + s.random.IntN(4)
	s.Run("admin", fmt.Sprint("kafka-topics.sh", bootstrap, "--create --topic orders --config segment.ms=20000 --partitions ", s.partitions,
		pick(s.random, "", " --config retention.ms=60000", " --config retention.bytes=400", " --config cleanup.policy=compact")))
	s.typeIn("producer", "kafka-console-producer.sh"+bootstrap+"--topic orders --reader-property parse.key=true")
	for range 40 {
		pick(s.random, s.send, s.send, s.send, s.join, s.join, s.signal, s.signal, s.grow)()
		if err := s.wait(pick(s.random, 0, time.Second, 4*time.Second, 20*time.Second, time.Minute)); err != nil {
			return err
		}
	}
	return s.heal()
}

// heal replaces all consumers with one that commits automatically. Committing
// after the work would not repeat a commit that a rebalance refused.
func (s *simulation) heal() error {
	if err := s.wait(2 * time.Second); err != nil { // for those that are still starting
		return err
	}
	for _, m := range s.running() {
		s.typeIn("admin", fmt.Sprint("kill -CONT ", m.PID, "; kill ", m.PID))
	}
	s.consume("--commit auto")
	if err := s.wait(12 * time.Minute); err != nil {
		return err
	}
	return s.watch.checkHealed(s.Playground)
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (s *simulation) typeIn(terminal, line string) { s.Input(Input{Terminal: terminal, Text: line}) }

// wait checks at uneven times, so that it sees rebalances under way.
func (s *simulation) wait(duration time.Duration) error {
	for until := s.Now() + duration; s.Now() < until; {
		s.Advance(min(until, s.Now()+time.Duration(s.random.Int64N(int64(duration/3)))+1), math.MaxInt64)
		if err := s.watch.check(s.Playground); err != nil {
			return err
		}
	}
	return nil
}

func (s *simulation) send() {
	for range 1 + s.random.IntN(8) {
		s.sent++
		s.typeIn("producer", fmt.Sprintf("key-%d\t%d", s.random.IntN(6), s.sent))
	}
}

func (s *simulation) join() {
	s.consume(fmt.Sprint("--commit after --work ", pick(s.random, "0", "300ms", "3s"), " -X max.poll.records=", pick(s.random, 1, 3, 500),
		pick(s.random, "", "", " -X max.poll.interval.ms=8000"), pick(s.random, "", "", "", fmt.Sprint(" -X group.instance.id=i", s.random.IntN(2)))))
}

func (s *simulation) consume(flags string) {
	s.started++
	s.typeIn(fmt.Sprint("consumer ", s.started), "sim consume --topic orders --group g "+s.protocol+" "+flags)
}

func (s *simulation) running() (members []Member) {
	for _, g := range s.Groups() {
		for _, m := range g.Members {
			if m.PID != 0 {
				members = append(members, m)
			}
		}
	}
	return members
}

func (s *simulation) signal() {
	if members := s.running(); len(members) > 0 {
		s.typeIn("admin", fmt.Sprint("kill ", pick(s.random, "-TERM", "-9", "-STOP", "-CONT", "-CONT"), " ", pick(s.random, members...).PID))
	}
}

func (s *simulation) grow() {
	s.partitions++
	s.typeIn("admin", fmt.Sprint("kafka-topics.sh", bootstrap, "--alter --topic orders --partitions ", s.partitions))
}

func (s *simulation) history() string {
	var lines []string
	for _, e := range s.Journal().Entries {
		if e.Terminal != "producer" {
			lines = append(lines, fmt.Sprintf("%v [%s] %s", e.At, e.Terminal, e.Text))
		}
	}
	return strings.Join(lines, "\n")
}
