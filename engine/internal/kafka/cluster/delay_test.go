package cluster_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/engine/internal/kafka/protocol"
)

// Every answer may come during the send or long after it. Whichever it does, each record must be
// acknowledged once, each key must keep its order, and a group must process everything and settle.
func TestClientsWorkWhenAnswersComeLate(t *testing.T) {
	protocols := []string{
		"", "partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor", "group.protocol=consumer",
	}
	for seed := range uint64(150) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w, random := newWorld(t, seed), rand.New(rand.NewPCG(seed, 0))
			pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
			w.run("create orders 1 2 3 1")
			w.run("producer p orders linger.ms=" + pick("0", "5", "200"))
			var sent, running []string
			join := func(name string) {
				w.run("consumer " + name + " g orders " + protocols[seed%3] + pick("", "", " group.instance.id="+name))
				running = append(running, name)
			}
			for step := range 80 {
				switch choice := random.IntN(10); {
				case choice < 4:
					key := pick("a", "b", "c", "d", "e")
					sent = append(sent, key+strconv.Itoa(step))
					w.run("send p " + key + ":" + sent[len(sent)-1])
				case choice < 6:
					w.run("delay " + pick("1", "2", "3") + " " + pick("0s", "0s", "3ms", "400ms"))
				case choice < 7:
					join("c" + strconv.Itoa(step))
				case choice < 8 && len(running) > 0:
					w.run(pick("close ", "close ", "kill ") + running[0])
					running = running[1:]
				default:
					w.run("wait " + pick("2ms", "300ms", "4s"))
				}
			}
			join("last")
			w.run("wait 400s")
			w.checkSettled(sent, len(running))
			if t.Failed() {
				t.Log(strings.Join(w.lines, "\n"))
			}
		})
	}
}

func (w *world) checkSettled(sent []string, members int) {
	byKey := func(values []string) []string {
		return slices.SortedStableFunc(slices.Values(values), func(a, b string) int { return int(a[0]) - int(b[0]) })
	}
	var firstTimes []string
	for _, value := range w.processed {
		if !slices.Contains(firstTimes, value) {
			firstTimes = append(firstTimes, value)
		}
	}
	if !slices.Equal(byKey(w.acknowledged), byKey(sent)) || !slices.Equal(byKey(firstTimes), byKey(sent)) {
		w.t.Errorf("sent %v\nacknowledged %v\nprocessed %v", sent, w.acknowledged, w.processed)
	}
	g := w.Groups.Group("g")
	if g.State() != protocol.Stable || len(g.Members) != members {
		w.t.Errorf("the group is %s with %d members, of %d running", g.State(), len(g.Members), members)
	}
	for _, p := range w.Replicas.Topic("orders").Partitions {
		if commit, _ := g.Offset(p.TopicPartition); commit.Next != p.HighWatermark() {
			w.t.Errorf("%s ends at %d, and the commit is %d", p.TopicPartition, p.HighWatermark(), commit.Next)
		}
	}
}
