package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/wasm/internal/ui/panel/keys/traffic"
	"kafka-playground/wasm/internal/vdom"
)

func driveKeys(t *testing.T) driver {
	d := driveLab(t)
	d.do("switch-view", "keys")
	return d
}

func (d driver) explore(keys, before, after string) {
	d.Helper()
	d.do("explore", "", "keys", keys, "before", before, "after", after)
}

// savedKeys presses the explorer's Save, and returns the file.
func (d driver) savedKeys() string {
	d.Helper()
	d.m.effects.Take()
	d.post("explore-save", "")
	return d.m.effects.Take()[0].(Download).Text
}

func TestKeyExplorer(t *testing.T) {
	d := driveKeys(t)
	d.wantAll("verdict", "Java: growth moves 3 of 5 (60%)")
	d.wantAll("labelled", "2P01P12P2|0P00P12P22P31P40P5")
	for _, class := range []string{"format", "reading", "nearby", "meaning"} {
		if d.texts(class) != nil {
			t.Errorf("the first sight has .%s", class)
		}
	}

	d.explore("order-3\n\n", "3", "6")
	d.do("explore-client", "1")
	d.wantAll("verdict", "librdkafka: growth moves 1 of 1 (100%)")
	d.wantText("placed", "order-3P0 → P3P2 → P5P0 → P3")

	var many strings.Builder
	for i := range traffic.MaxLines {
		fmt.Fprintln(&many, i)
	}
	d.explore(many.String(), "10000", "10000")
	d.wantAll("verdict", "librdkafka: growth moves 0 of 250000 (0%)")
	for want, fields := range map[string][3]string{
		"at most 250000": {many.String() + "more", "3", "6"}, "Type or paste": {"\n", "3", "6"},
		"from 1 to 10000": {"a", "0", "6"}, "whole number": {"a", "3", "99999999999999999999"},
	} {
		d.explore(fields[0], fields[1], fields[2])
		d.wantText("blank", want)
	}
}

// Java moves order-1 from P1 to P4, and order-2 and order-3 from P0 to P3. The other two stay in P2.
func TestAKeyThatIsHalfOfTheLinesIsHalfOfTheTraffic(t *testing.T) {
	d := driveKeys(t)
	d.explore("order-1\norder-2\norder-3\norder-4\n"+strings.Repeat("order-5\n", 4), "3", "6")
	d.wantAll("labelled", "2P01P15P2|0P00P15P22P31P40P5")
	d.wantAll("verdict", "Java: growth moves 38% of the traffic (3 of 5 keys)")
	d.wantText("read", "Read 8 lines: 5 different keys, 8 records · each line is one record · no header")
	d.wantText("plotted", "3 partitions · the busiest, P2, gets 63%: 1.88× an even share")
	d.wantText("meaning", "at least 63% of the records with 3 partitions, and 63% with 6")
	d.wantText("bound", "“order-5” alone is 50% of the traffic")
	d.wantText("placed", "order-550%P2")
	d.wantText("nearby", "partitions (Java)34567812")

	d.explore(strings.Repeat("order-1\norder-2\norder-3\norder-4\n", 2), "2", "4")
	if d.texts("bound") != nil {
		t.Error("a key with just an even share is called a bound")
	}
	d.explore("a", "6", "3")
	d.wantText("meaning", "Kafka cannot take partitions away")
}

func TestCountsAreNeverGuessed(t *testing.T) {
	d := driveKeys(t)
	d.explore("     90 order-1\n     10 order-4\n", "3", "6")
	d.wantText("read", "2 records")
	d.wantText("doubt", "look like keys with counts")
	d.do("explore-hint", "")
	d.wantAll("verdict", "Java: growth moves 90% of the traffic (1 of 2 keys)")

	d.do("explore", "", "keys", "n;customer\n80;order-1\n20;order-4\n100;Total", "layout", ";")
	d.wantText("read", "3 records · keys from column 2 (customer) · each line is one record · header skipped")
	d.wantText("doubt", "Column 1 (n) looks like counts")
	d.do("explore", "", "count-column", "1")
	d.wantText("doubt", "Line 4, “Total”")
	d.do("explore-omit", "4")
	d.wantAll("verdict", "Java: growth moves 80% of the traffic (1 of 2 keys)")
	d.do("explore", "", "header", "")
	d.wantText("blank", "Line 1: “n” is not a count")
	d.wantText("keys", "80;order-1")
}

func TestAFileLeavesTheTypedKeysAlone(t *testing.T) {
	d := driveKeys(t)
	d.explore("order-4", "3", "6")
	d.host("explore-file", "", "name", "secret.csv", "text", "key,count\r\norder-1,3\r\nsecret-2,1\r\n")
	d.do("explore-hint", "")
	d.do("explore", "", "after", "3")
	d.wantAll("verdict", "Java: growth moves 0% of the traffic (0 of 2 keys)")
	if kept := d.m.Text(true) + d.m.SavedView(); strings.Contains(kept, "secret") {
		t.Errorf("the keys are in %s", kept)
	}
	for arg, want := range map[string]string{"large": "at most 20 MB", "unreadable": "could not read", "": "has no keys"} {
		d.host("explore-file", arg, "name", "other.csv")
		d.wantText("blank", want)
	}
	d.do("explore-typed", "")
	d.wantText("keys", "order-4")
	d.wantAll("verdict", "Java: growth moves 0 of 1 (0%)")
}

func TestTheSavedTableReadsBack(t *testing.T) {
	d := driveKeys(t)
	d.explore("order-3\norder-3\n=1+1\n007\n'q\n주문 \"1\", 注文\n", "3", "6")
	saved := d.savedKeys()
	for _, want := range []string{
		",count,percent,Java partition of 3,Java partition of 6,librdkafka partition of 3,",
		"\r\n\"order-3\",2,33.3333,0,3,2,5,0,3,", "\r\n\"'=1+1\",1,", "\r\n\"'007\",1,", "\r\n\"주문 \"\"1\"\", 注文\",1,",
	} {
		if !strings.Contains(saved, want) {
			t.Errorf("%q is not in\n%s", want, saved)
		}
	}
	d.host("explore-file", "", "name", "kafka-keys.csv", "text", saved)
	d.wantText("doubt", "counts in column 2 (count)")
	d.do("explore-hint", "")
	if again := d.savedKeys(); again != saved {
		t.Errorf("it came back as\n%s", again)
	}
}

func TestTheExplorerAgreesWithTheProducers(t *testing.T) {
	var lines []string
	for i := range 60 {
		lines = append(lines, []string{"hot", "注文 " + strconv.Itoa(i%7), "00" + strconv.Itoa(i), "주문,a"}[i*i%7%4])
	}
	const java = "kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:"
	for client, producer := range []string{
		java, "kcat -P -b localhost -t orders -K:", "kcat -P -b localhost -t orders -K: -X partitioner=fnv1a",
		java + " --command-property partitioner.class=playground.XxHashPartitioner",
	} {
		for _, partitions := range []string{"5", "12"} {
			d := drive(t, Config{Paused: true, Script: "#!kafka view=log,keys\n" +
				"kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions " + partitions + "\n" +
				producer + " <<EOF\n" + strings.Join(lines, ":v\n") + ":v\nEOF\n#: start"})
			d.settle()
			d.explore(strings.Join(lines, "\n"), "5", partitions)
			d.do("explore-client", strconv.Itoa(client))
			var plotted []int64
			walk(d.view(), func(n *vdom.Node) {
				if class, _ := n.Attr("class"); class == "bars labelled" {
					plotted = nil
					for _, bar := range n.Children {
						count, _ := strconv.ParseInt(textOf(bar.Children[0]), 10, 64)
						plotted = append(plotted, count)
					}
				}
			})
			if sent := d.ends(); len(sent) == 0 || !slices.Equal(plotted, sent) {
				t.Errorf("%s: plotted %v, sent %v", producer, plotted, sent)
			}
		}
	}
}
