package ui

import (
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/vdom"
)

const allAddresses = "localhost:9092,localhost:9093,localhost:9094"

// replicated has the records a and b on brokers 1, 2 and 3, of which the first leads.
const replicated = `B='--bootstrap-server ` + allAddresses + `'
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
put() { printf '%s\n' "$@" | kafka-console-producer.sh $B --topic t --sync --command-property acks=1; }
put a b
`

func driveFaults(t *testing.T, views, faults string) driver {
	return drive(t, Config{Script: "#!kafka view=" + views + "\n" + replicated + faults + "\n#: start", Paused: true})
}

func TestAHealthyClusterAddsNothingToTheFlowOrTheLanes(t *testing.T) {
	o := operate(t)
	o.create()
	o.stream("linger.ms", "1s")
	for _, tab := range []string{"flow", "log"} {
		o.post("switch-view", tab)
		for _, class := range []string{"health", "outage", "unsafe", "tally", "troubles"} {
			if got := o.texts(class); got != nil {
				t.Errorf("%s has .%s: %q", tab, class, got)
			}
		}
	}
}

func TestTheFlowAndTheLanesShowFaults(t *testing.T) {
	for _, view := range []string{"flow", "log"} {
		d := driveFaults(t, view+",controls", "sim broker slow 2 1m; sim broker slow 3 1m; put c d")
		d.wantText("unsafe", "+2")
		d.do("select", "t 0 2")
		d.wantText("inspector", "This record is not yet safe")
		d.wantText("inspector", "still without it: broker 2, broker 3.")

		d.host("run", "", "script", "sim broker kill 1")
		d.wantText("outage", "leader down")
		d.wantText("health", "Broker 1: crashed")
		d.host("run", "", "script", "sleep 12")
		d.wantText("health", "lost 2")
		d.wantText(map[string]string{"flow": "tally", "log": "troubles"}[view], "lost 2")
		if got := d.texts("inspector"); got != nil {
			t.Errorf("%s still explains a record that is gone: %q", view, got)
		}

		d.host("run", "", "script", "sim broker kill 2; sim broker kill 3; sleep 12")
		d.wantText("outage", "offline")
		d.wantText("health", "Offline: P0.")
	}
}

func TestARecordThatWillBeCutOff(t *testing.T) {
	d := driveFaults(t, "brokers,controls", `sim broker slow 2 1m; sim broker slow 3 1m; put c d; sim broker kill 1
sim broker slow 2 0; sim broker slow 3 0; sleep 12; put x`)
	d.wantCount("diverged", 3) // one is in the legend
	d.do("select", "t 0@1 2")
	d.wantText("inspector", "the leader, broker 2, does not. Their logs part at offset 2.")
	d.wantText("inspector", "broker 1null cbroker 2null x")

	d.do("broker-fault", "1 start")
	d.wantCount("diverged", 1)
	if got := d.texts("inspector"); got != nil {
		t.Errorf("the selection has passed to another record: %q", got)
	}
	d.do("select", "t 0@1 2")
	d.wantText("inspector", "valuex")
}

func TestAFaultDoesNotWaitForABlockedButton(t *testing.T) {
	o := operate(t)
	o.create("replicas", "1")
	leader := o.killLeader()
	o.fill(form.MoreSending, "send-burst")
	o.post(form.Open, string(form.TopicSettings))
	o.post("describe-topic", "")
	if !o.m.session.Awaiting() || o.typed("--describe") > 0 {
		t.Fatal("the burst is not blocked")
	}
	o.fault("start", leader)
	o.pass(12 * time.Second)
	if o.count("acknowledged") != 20 || o.typed("--bootstrap-server "+allAddresses+" --describe") != 1 {
		t.Errorf("the counts are %q, after %v", o.texts("tally"), o.playground().Journal().Entries)
	}
}

func TestButtonsWorkWhileTheFirstBrokerIsDown(t *testing.T) {
	o := operate(t)
	o.create()
	o.click("send", "")
	o.fill(form.Consume, "consume", "group", "g")
	o.pass(5 * time.Second)
	o.fault("stop", "1")
	o.pass(5 * time.Second)
	o.click("send", "")
	o.click("start-consumer", "g")
	o.pass(10 * time.Second)
	o.wantText("team-state", "2 consumers")
	if o.count("acknowledged") != 2 {
		t.Errorf("Send's producer has been restarted: %q", o.texts("tally"))
	}
	o.fill(form.GrowTopic, "grow", "partitions", "2")
	o.pass(3 * time.Second)
	o.click("send", "")
	o.fill(form.MoreSending, "send-burst", "client", "kcat", "burst", "5")
	if ends := o.ends(); len(ends) != 2 || ends[0]+ends[1] != 8 || o.texts("failed") != nil {
		t.Errorf("the ends are %v; %q", ends, o.texts("failed"))
	}
}

func TestTheNetworksButtons(t *testing.T) {
	o := operate(t)
	o.click("network-delay", "1s")
	o.wantStatus("Network delay: 1 s each way.")
	o.click("network-delay", "0s")
	o.click("drop-ack", "")
	o.wantStatus("The next acknowledgement will be lost.")
	o.click("start-chaos", "")
	o.pass(30 * time.Second)
	o.wantStatus("Chaos ends in 1:")
	o.click("end-chaos", "")
	o.pass(15 * time.Second)
	if got := o.texts("broker-state"); got != nil || strings.Contains(o.texts("health")[0], "Chaos") {
		t.Errorf("chaos has left %q and %q", got, o.texts("health"))
	}
}

func TestTheSettingsFormChangesTheReplicas(t *testing.T) {
	o := operate(t)
	o.fill(form.TopicSettings, "configure", "replicas", "3", "min.insync.replicas", "2")
	o.wantStatus("needs at least 2.")
	o.fill(form.TopicSettings, "configure", "replicas", "2")
	if got := o.texts("role"); len(got) != 6 {
		t.Errorf("three partitions have the replicas %q", got)
	}
}

func TestIdempotenceIsRefusedWithoutItsSettings(t *testing.T) {
	o := operate(t)
	o.stream("acks", "1", "enable.idempotence", "true")
	o.wantText("problem", "Idempotence needs acks=all")
}

func TestManyPartitionsAreSummarised(t *testing.T) {
	d := driveFaults(t, "brokers", "kafka-topics.sh $B --create --topic wide --partitions 30 --replication-factor 3; sim broker stop 3")
	d.wantText("duties", "leads 0, in sync 0 of 30")
	d.wantText("health", "Under-replicated: P0–29.")
	d.do("lanes", "12")
	if rows := d.texts("replica"); len(rows) != 36 || !strings.HasPrefix(rows[0], "P12 ") {
		t.Errorf("the rows are %q", rows)
	}
}

func TestTheBrokersBesideTheFlowRepeatNoControl(t *testing.T) {
	seen := map[string]bool{}
	walk(driveFaults(t, "flow,brokers,log,controls", "sim broker kill 2").view(), func(n *vdom.Node) {
		id, _ := n.Attr("id")
		if name, _ := n.Attr("name"); n.Tag == "input" {
			id = name
		}
		if id != "" && seen[id] {
			t.Errorf("there are two of %q", id)
		}
		seen[id] = true
	})
	if !seen["faults-1"] || !seen["key"] {
		t.Errorf("the view has only %v", seen)
	}
}

// Each look checks that nothing stale is drawn, though logs are cut and their offsets used again.
func TestEveryViewFollowsLogsThatAreCut(t *testing.T) {
	const views = "flow,brokers,log,groups,producers,processed,lag,events,code,queue,controls"
	d := driveFaults(t, views, `kafka-configs.sh $B --topic t --alter --add-config unclean.leader.election.enable=true
sim produce --topic t --rate 4 -X acks=1 2>/dev/null & sim consume --topic t --group g --work 100ms 2>/dev/null &`)
	shrank, end := false, int64(0)
	for _, step := range []string{
		"sleep 8; sim broker stop 2; sim broker stop 3", "sleep 9", "sim broker kill 1", "sim broker start 2", "sim broker start 1",
		"sim broker start 3", "sim chaos --for 40s --seed 3 &",
	} {
		d.host("run", "", "script", step)
		for i := range 24 {
			d.host("run", "", "script", "sleep 0.5")
			shrank, end = shrank || d.ends()[0] < end, d.ends()[0]
			if cells := d.withClasses("copy"); i%6 == 0 {
				if ref, ok := cells[len(cells)*i/24].Attr("data-arg"); ok {
					d.do("select", ref)
				}
			}
		}
	}
	if !shrank {
		t.Error("the log's end never went back")
	}
}
