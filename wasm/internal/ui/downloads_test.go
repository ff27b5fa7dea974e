package ui

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel/form"
)

var downloads = flag.String("downloads", "", "write each clicked history's script and offsets to this `folder`")

// clickedHistories start with the topic orders, of three partitions. Each stops its consumers, so that its script
// ends. The reader is as quick as can be, which is when a real cluster is most likely to fall behind.
var clickedHistories = map[string]func(clicker){
	"send-and-grow": func(c clicker) {
		c.sendOrders(1, 2)
		c.in(form.GrowTopic, "grow-and-keep", "partitions", "6")
		c.sendOrders(3) // by the old number of partitions
		c.in(form.GrowTopic, "grow", "partitions", "7")
		c.sendOrders(1, 2, 3)
		c.in(form.MoreSending, "send-tombstone", "key", "order-1")
		c.in(form.MoreSending, "send-empty-key")
		c.in(form.MoreSending, "send-burst", "client", "kcat", "burst", "20")
	},
	"consume-and-reset": func(c clicker) {
		c.sendOrders(1, 2, 3)
		c.join("group", "billing")
		c.stopBilling()
		c.inGroup("billing", "reset-group", "to", "earliest")
		c.dispatch("rewind", "orders 1 1 billing") // by dragging the marker
		c.finishQueue()
		c.join("group", "audit", "start", "latest")
		c.sendOrders(4, 5)
		c.click("stop-consumer", "audit")
		c.wait(time.Second)
		c.sendOrders(1)
	},
	"two-members": func(c clicker) {
		c.join("group", "billing", "members", "2")
		c.sendOrders(1, 2, 3)
		c.stopBilling()
		c.wait(5 * time.Second) // for the other member to take over
		c.sendOrders(1, 2, 3)
		c.stopBilling()
		c.dispatch("rewind", "orders 1 0 billing")
		c.finishQueue()
	},
}

// `make conformance-downloads` runs the scripts on real Kafka, and compares its offsets with those written here.
func TestAClickedHistoryDownloadsAsAScriptThatEnds(t *testing.T) {
	for name, click := range clickedHistories {
		t.Run(name, func(t *testing.T) {
			c := newClicker(t, "3")
			click(c)
			offsets := offsetsOf(c.playground())
			bash := c.reopen(c.m.Text(false)).download()
			if strings.Contains(bash, "playground_only sim") || strings.Contains(bash, "wait # until Ctrl-C") {
				t.Errorf("the script skips a client, or leaves one running:\n%s", bash)
			}
			if *downloads == "" {
				return
			}
			for file, text := range map[string]string{name + ".sh": bash, name + ".offsets": offsets} {
				if err := os.WriteFile(filepath.Join(*downloads, file), []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestTheScriptStopsSeveralConsumersOnlyWithTheLast(t *testing.T) {
	c := newClicker(t, "3")
	clickedHistories["two-members"](c)
	bash := c.reopen(c.m.Text(false)).download()
	order := `(?s)job1=\$!\nsleep 5 .*\nplayground_only kill .*order-3.*\nkill -TERM .*\|\| true\nsleep 5 .*--reset-offsets`
	if !regexp.MustCompile(order).MatchString(bash) {
		t.Errorf("the script does not match %s:\n%s", order, bash)
	}
}

func (c clicker) sendOrders(numbers ...int) {
	c.Helper()
	for _, n := range numbers {
		c.click("send", "", "key", fmt.Sprint("order-", n))
	}
	c.wait(100 * time.Millisecond) // for a consumer to fetch them
}

// join starts a group's consumers, and waits only until they have their partitions.
func (c clicker) join(changes ...string) {
	c.Helper()
	c.in(form.Consume, "consume", changes...)
	for range 100 {
		if c.m.cluster().Group(changes[1]).State == "Stable" {
			c.wait(100 * time.Millisecond)
			return
		}
		c.wait(100 * time.Millisecond)
	}
	c.Fatal("the group does not settle")
}

// offsetsOf has a line for each end offset and each commit.
func offsetsOf(p *engine.Playground) (lines string) {
	for _, topic := range p.Topics() {
		for n, partition := range topic.Partitions {
			lines += fmt.Sprintln("end", topic.Name, n, partition.End)
		}
	}
	for _, group := range p.Groups() {
		for _, place := range group.Places {
			lines += fmt.Sprintln("commit", group.ID, place.Topic, place.Partition, place.Committed)
		}
	}
	return lines
}
