package assignor

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/engine/internal/kafka"
)

// The file's first lines explain its format.
//
//go:embed testdata/histories.txt
var histories string

//go:embed testdata/endless.txt
var endless string

type rebalance struct {
	line     int
	members  []Member
	counts   map[string]int
	assigned Assignment
	failed   bool
}

func TestEqualsKafka(t *testing.T) {
	recorded := parseHistories(t, histories)
	for name, a := range everyAssignor() {
		t.Run(name, func(t *testing.T) {
			compared := 0
			for _, r := range recorded[name] {
				got := a.Assign(r.members, r.counts)
				if r.failed {
					continue // There is nothing to equal; returning is enough.
				}
				compared++
				for _, m := range r.members {
					if !slices.Equal(got[m.ID], r.assigned[m.ID]) {
						t.Fatalf("histories.txt:%d: %s gets %v, in Kafka %v", r.line, m.ID, got[m.ID], r.assigned[m.ID])
					}
				}
			}
			t.Logf("%d memberships equal; Kafka failed on %d more", compared, len(recorded[name])-compared)
			if compared < 500 {
				t.Error("want at least 500 memberships")
			}
		})
	}
}

func TestStickyEndsWhereKafkaLoops(t *testing.T) {
	r := parseHistories(t, endless)["client cooperative-sticky"][0]
	var got []kafka.TopicPartition
	for _, share := range assignSticky(r.members, r.counts) {
		got = append(got, share...)
	}
	slices.SortFunc(got, kafka.TopicPartition.Compare)
	if want := partitionsOf(topicNames, r.counts); !slices.Equal(got, want) {
		t.Errorf("assigned %v, want %v", got, want)
	}
}

// everyAssignor names the assignors as the recording does.
func everyAssignor() map[string]Assignor {
	all := map[string]Assignor{}
	for _, a := range ClientSide() {
		all["client "+a.Name] = a
	}
	for _, a := range BrokerSide() {
		all["broker "+a.Name] = a
	}
	return all
}

func parseHistories(t *testing.T, text string) map[string][]*rebalance {
	recorded, known := map[string][]*rebalance{}, map[string]Member{}
	var assignor string
	var r *rebalance
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		switch fields := strings.Fields(line); {
		case len(fields) == 0:
		case fields[0] == "history":
			assignor = strings.Join(fields[1:], " ")
		case fields[0] == "member":
			known[fields[1]] = Member{ID: fields[2], InstanceID: strings.Join(fields[3:], "")}
		case fields[0] == "rebalance":
			r = &rebalance{line: i + 1, counts: map[string]int{}, assigned: Assignment{}}
			for _, field := range fields[1:] {
				topic, count, _ := strings.Cut(field, "=")
				r.counts[topic] = number(t, count)
			}
			recorded[assignor] = append(recorded[assignor], r)
		default:
			m := known[fields[0]]
			m.Topics, m.Generation, m.Owned = list(fields[1]), number(t, fields[2]), parsePartitions(t, fields[3])
			r.members = append(r.members, m)
			r.failed = fields[5] == "?"
			if !r.failed {
				r.assigned[m.ID] = parsePartitions(t, fields[5])
			}
		}
	}
	return recorded
}

// parsePartitions reads "t0-2,u1". A topic's name is one letter.
func parsePartitions(t *testing.T, text string) (partitions []kafka.TopicPartition) {
	for _, run := range list(text) {
		ends := strings.Split(run[1:], "-")
		for p := number(t, ends[0]); p <= number(t, ends[len(ends)-1]); p++ {
			partitions = append(partitions, kafka.TopicPartition{Topic: run[:1], Partition: p})
		}
	}
	return partitions
}

func list(text string) []string {
	if text == "-" {
		return nil
	}
	return strings.Split(text, ",")
}

func number(t *testing.T, text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}
