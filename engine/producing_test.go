package engine_test

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/engine"
)

func TestTwentyKeylessRecordsFillOnePartition(t *testing.T) {
	chosen := map[string]bool{}
	for seed := range uint64(20) {
		l := newLearner(t, seed+1)
		l.does(`topic 3; seq 20 | send`)
		l.sees(`ends`, `^(20 0 0|0 20 0|0 0 20) $`)
		chosen[l.does(`ends`)] = true
	}
	if len(chosen) != 3 {
		t.Errorf("twenty seeds drew only %v", chosen)
	}
}

// The recording has, for each size of value and batch, what the Java client did.
func TestStickyDrawsComeAsOftenAsInTheJavaClient(t *testing.T) {
	data, err := os.ReadFile("conformance/recordings/sticky.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		var valueBytes, batchSize, perDraw int64
		if _, err := fmt.Sscan(row, &valueBytes, &batchSize, &perDraw); err != nil {
			t.Fatal(err)
		}
		l := newLearner(t, 1)
		l.does(fmt.Sprintf(`topic 500; v=$(printf '%%%d.%ds' x); for i in $(seq %d); do echo "$v"; done | send --timeout 0 --batch-size %d`,
			valueBytes, valueBytes, 3*perDraw+1, batchSize))
		var longest, total int64
		for _, p := range l.Topics()[0].Partitions {
			longest, total = max(longest, p.End), total+p.End
			if p.End > 1 && p.End != perDraw {
				t.Errorf("%s: a partition got %d records", row, p.End)
			}
		}
		if longest != perDraw || total != 3*perDraw+1 {
			t.Errorf("%s: the longest run is %d of %d records", row, longest, total)
		}
	}
}

func TestABurstSwitchesAfterTwoFullBatches(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`topic 500; $produce --count 297 --key none --size 100`)
	l.gets(`ends | tr ' ' '\n' | grep -v '^0$' | sort -n`, "1\n296")
}

func TestAKilledProducerLosesItsUnsentBatch(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`topic 1; $produce --rate 10 -X linger.ms=60000 & sleep 1.95`)
	if got := l.Producers()[0].Unsent; len(got) != 1 || got[0].Records != 10 {
		t.Errorf("unsent: %+v", got)
	}
	l.gets(`kill -9 $!; wait; ends`, "0")
	l.gets(`$produce --rate 10 -X linger.ms=60000 & sleep 1.95; kill $!; wait; ends`, "10")
}

func TestAnIdleProducerForgetsTheTopicAndSoLearnsOfGrowth(t *testing.T) {
	l := newLearner(t, 1)
	l.gets(`topic 3; { echo order-1:a; sleep 620; grow 6; echo order-1:b; } | keyed; ends`, "0 1 0 0 1 0")
}

func TestTheOrderService(t *testing.T) {
	for flags, want := range map[string]string{
		"--count 4":                                "order-1 created,order-2 created,order-1 paid,order-2 paid",
		"--count 5 --entities 2 --events a,b":      "order-1 a,order-2 a,order-1 b,order-2 b,order-1 a",
		"--count 7 --events new":                   "order-1 new,order-2 new,order-3 new,order-4 new,order-5 new,order-6 new,order-7 new",
		"--count 1 --size 18":                      "order-1 created...",
		"--count 2 --rate 0.5 --key type --size 1": "order-1 created,order-1 paid",
	} {
		newLearner(t, 1).gets(`topic 1; $produce `+flags+`; console --from-beginning | tr '\n' ,`, want+",")
	}
}

func TestTheCustomPartitionerAgreesWithSimHash(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`topic 50; echo order-1:x | keyed --command-property partitioner.class=playground.XxHashPartitioner`)
	partition := engine.PlaceKey([]byte("order-1"), 50)[3].Partition
	if got := l.Records("orders", partition, 0, math.MaxInt); len(got) != 1 || partition == 26 {
		t.Errorf("partition %d holds %v", partition, got)
	}
	l.sees(`sim hash --partitions 50 order-1`, `^order-1 +26 .* `+strconv.Itoa(partition)+`$`)
	l.gets(`seq 5 | sed s/^/order-/ | sim hash --to 6 | tr -s ' ' | cut -d' ' -f1,2`,
		"KEY JAVA\norder-1 1->4\norder-2 0->3\norder-3 0->3\norder-4 2\norder-5 2\nmoved 3/5")
}
