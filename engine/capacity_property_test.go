package engine_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sort"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/sample"
)

var capacitySeeds = flag.Uint64("capacity-seeds", 80, "how many random groups the verdicts are checked on")

// streamAndGroup is a random stream, and a group that reads it.
type streamAndGroup struct {
	partitions, members int
	rate                float64
	producer, consumer  string
	// spread is how far chance can move a partition's count of records from its mean, in standard deviations of one record.
	spread float64
}

func randomStreamAndGroup(seed uint64) streamAndGroup {
	r := rand.New(rand.NewPCG(seed, 16))
	choose := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	w := streamAndGroup{partitions: 1 + r.IntN(8), members: 1 + r.IntN(5), rate: []float64{0.5, 1, 2, 5, 10, 20, 50}[r.IntN(7)]}
	w.producer = fmt.Sprint("$produce --rate ", w.rate, " ")
	switch r.IntN(8) {
	case 0, 1:
		w.spread = 2 // the three events of an order go together
	case 2:
		w.producer += fmt.Sprint("--entities ", 1+r.IntN(30))
	case 3:
		w.producer += "--key type"
	case 4:
		w.producer, w.spread = w.producer+"--hot "+choose("30", "60", "90", "100"), 2
	case 5:
		w.producer, w.spread = w.producer+"--key none "+choose("", "-X batch.size=200"), 30
	case 6: // a producer that the audit can only measure
		w.producer = fmt.Sprint(`i=0; while true; do i=$((i+1)); echo "k$((i % `, choose("1", "2", "5"), `)):v"; sleep `, 1/w.rate,
			`; done | kcat -b localhost:9092 -P -t orders -K:`)
	case 7:
		w.rate, w.spread = math.Ceil(w.rate), 30
		w.producer = fmt.Sprint("kafka-producer-perf-test.sh --topic orders --num-records 999999 --record-size 100 --throughput ",
			w.rate, " --producer-props bootstrap.servers=localhost:9092 >/dev/null")
	}
	load := []float64{0.2, 0.5, 0.8, 1, 1, 1.3, 2}[r.IntN(7)]
	work := load * float64(min(w.members, w.partitions)) / w.rate
	w.consumer = fmt.Sprintf("$consume --work %.6fs -X max.poll.records=%s --commit %s %s", work,
		choose("1", "10", "500"), choose("auto", "after"), choose("", "", "-X group.protocol=consumer",
			"-X partition.assignment.strategy=org.apache.kafka.clients.consumer.RoundRobinAssignor",
			fmt.Sprintf("--slow 0=%.6fs", 3*work)))
	return w
}

// measured is 1 for a stream whose rate the audit does not know exactly.
func (w streamAndGroup) measured() float64 { return float64(strings.Count(w.producer, "localhost")) }

// start leaves the group at work, with a head start for the producer.
func (w streamAndGroup) start(t *testing.T, seed uint64, members int) learner {
	l := newLearner(t, seed)
	l.does(fmt.Sprintf("topic %d; { %s; } & sleep %d; for i in $(seq %d); do %s >/dev/null 2>&1 & done; sleep 45",
		w.partitions, w.producer, []int{0, 20, 100}[seed%3], members, w.consumer))
	return l
}

// backlogs counts, by partition, the records that the group has yet to process. It goes by the records' own marks.
func (l learner) backlogs() []float64 {
	var all []float64
	for i, p := range l.Topics()[0].Partitions {
		reached := sort.Search(int(p.End), func(offset int) bool { return !l.RecordStatus("g", "orders", i, int64(offset)).Processed })
		all = append(all, float64(int(p.End)-reached))
	}
	return all
}

// ownedBy adds up a figure over a member's partitions.
func ownedBy(g engine.Group, name string, figures []float64) (sum float64) {
	for _, m := range g.Members {
		for _, place := range g.Places {
			if m.Name == name && m.ID != "" && place.Owner == m.ID {
				sum += figures[place.Partition]
			}
		}
	}
	return sum
}

func TestTheVerdictAgreesWithTheNextTenMinutes(t *testing.T) {
	seen, seeds := map[string]int{}, sample.Seeds(*capacitySeeds)
	if runtime.GOOS == "js" {
		seeds = 10
	}
	for seed := uint64(1); seed <= seeds; seed++ {
		w := randomStreamAndGroup(seed)
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			l := w.start(t, seed, w.members)
			said, _ := l.Capacity("g")
			for ; said.Pace == "rebalancing" && l.Now() < 20*time.Minute; said, _ = l.Capacity("g") {
				l.does("sleep 10")
			}
			seen[said.Pace]++
			for _, link := range said.Bottleneck.Args {
				if strings.HasPrefix(link, "bottleneck-") {
					seen[link]++
				}
			}
			checkAuditSays(l, said)
			checkPace(l, w, said)
			checkBottleneck(t, seed, w, said)
			if t.Failed() {
				t.Logf("%+v\n%s %s\n%+v", w, said.Verdict.Text("en"), said.Bottleneck.Text("en"), said.Members)
			}
		})
	}
	t.Log(seen)
	for _, name := range []string{
		"keeping-pace", "catching-up", "only-keeping-pace", "falling-behind", "bottleneck-hot-key", "bottleneck-assignment",
		"bottleneck-members", "bottleneck-few-partitions",
	} {
		if seen[name] == 0 && seeds >= 80 {
			t.Errorf("no seed has given %s", name)
		}
	}
}

func checkAuditSays(l learner, said engine.Capacity) {
	if audit := l.does("sim audit --group g"); said.Pace == "catching-up" || said.Pace == "falling-behind" && l.Audit("g").Pending > 50 {
		if !strings.Contains(audit, said.Verdict.Text("en")) {
			l.t.Errorf("the audit says\n%s", audit)
		}
	}
}

func checkPace(l learner, w streamAndGroup, said engine.Capacity) {
	const minutes = 10
	group, before, arrivals := l.Groups()[0], l.backlogs(), w.rate*60*minutes
	chance := 4 + 3*w.spread*math.Sqrt(arrivals/float64(w.partitions))
	least := map[string]float64{}
	for elapsed := 5; elapsed <= 60*minutes; elapsed += 5 {
		l.does("sleep 5")
		now := l.backlogs()
		for _, m := range said.Members {
			if backlog, known := least[m.Name]; !known || ownedBy(group, m.Name, now) < backlog {
				least[m.Name] = ownedBy(group, m.Name, now)
			}
			if m.Pace == "catching-up" && said.Drains && float64(elapsed) >= 1.2*said.Drain.Seconds()+5 && least[m.Name] > chance {
				l.t.Fatalf("%s still has %v after %d s", m.Name, least[m.Name], elapsed)
			}
		}
	}
	if repeats := l.Audit("g").Duplicated; said.Pace == "stuck" && repeats == 0 && l.told("was too slow") == 0 {
		l.t.Errorf("no batch has outlasted its interval")
	} else if l.told("was too slow") > 0 { // the members have changed since
		if said.Pace != "stuck" && said.Pace != "falling-behind" && w.spread < 30 {
			l.t.Errorf("a batch has outlasted its interval")
		}
		return
	}
	after := l.backlogs()
	for _, m := range said.Members {
		was, is := ownedBy(group, m.Name, before), ownedBy(group, m.Name, after)
		slack := chance * math.Sqrt(float64(max(m.Partitions, 1)))
		// Where a member's partitions differ in their work, the order in which it reads them decides how many records wait.
		growth, isExact := m.In*(1-1/m.Load)*60*minutes, !strings.Contains(w.consumer, "--slow")
		// A measured rate may be off by 3%, and by one record in the half minute that it goes by.
		inexact := w.measured() * (0.03*arrivals + 2*minutes)
		if isExact && m.Pace != "keeping-pace" && m.Pace != "in-waves" && math.Abs(is-max(was+growth, 0)) > slack+inexact {
			l.t.Errorf("%s went from %v to %v, and should have grown by %.0f", m.Name, was, is, growth)
		}
		isWrong := map[string]bool{
			"falling-behind":    is <= was-slack+4,
			"only-keeping-pace": math.Abs(is-was) > slack,
			"catching-up":       is >= was+slack-4 && is > 2,
			"keeping-pace":      is > slack,
			"in-waves":          is > slack+2000,
		}
		if isWrong[m.Pace] {
			l.t.Errorf("%s was %s, and its backlog went from %v to %v", m.Name, m.Pace, was, is)
		}
	}
}

// checkBottleneck tries the remedy that it names, or the one that it rules out.
func checkBottleneck(t *testing.T, seed uint64, w streamAndGroup, said engine.Capacity) {
	why := said.Bottleneck.Text("en")
	growth := func(w streamAndGroup, members int) (records float64) {
		w.consumer += " -X max.poll.records=1"
		l := w.start(t, seed, members)
		before := l.backlogs()
		l.does("sleep 600")
		for i, after := range l.backlogs() {
			records = max(records, after-before[i])
		}
		return records
	}
	chance := 4 + 3*w.spread*math.Sqrt(w.rate*600/float64(w.partitions))
	isBehind := said.Pace == "falling-behind" && w.spread < 30
	switch {
	case strings.Contains(why, "would be enough") && growth(w, said.Enough) > chance:
		t.Errorf("%d members are not enough", said.Enough)
	case isBehind && strings.Contains(why, "Neither more members nor more partitions"):
		w.partitions *= 3
		if growth(w, w.partitions) <= 0 {
			t.Error("more members and partitions have helped")
		}
	case isBehind && strings.Contains(why, "more members cannot") && growth(w, w.partitions) <= 0:
		t.Error("more members have helped")
	}
}
