package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/vdom"
)

// operator breaks and mends a cluster by clicking, on a page whose clock runs. It learns all from the view.
type operator struct{ driver }

func operate(t *testing.T) operator {
	o := operator{drive(t, Config{Script: readLab(t), Page: true})}
	o.post("switch-view", "brokers")
	return o
}

// pass lets at least some simulated time go by, and any skip end.
func (o operator) pass(d time.Duration) {
	for until := o.m.cluster().Now() + d; o.m.cluster().Now() < until || o.m.session.Simulating(); {
		o.m.Tick(50 * time.Millisecond)
	}
}

func (o operator) click(action Action, arg string) {
	o.Helper()
	o.post(action, arg)
	o.pass(200 * time.Millisecond)
}

// fill opens a form, uses one of its buttons, and gives the command time to start.
func (o operator) fill(name form.Name, action Action, changes ...string) {
	o.Helper()
	o.post(form.Open, string(name))
	o.post(action, "", changes...)
	o.pass(3 * time.Second)
}

// create makes a topic of one partition and three replicas, with the next free name.
func (o operator) create(changes ...string) {
	o.Helper()
	name := "t" + strconv.Itoa(len(o.m.cluster().Topics()))
	o.fill(form.CreateTopic, "create", append([]string{"topic", name, "partitions", "1", "replicas", "3"}, changes...)...)
}

func (o operator) stream(changes ...string) {
	o.Helper()
	o.fill(form.MoreSending, "stream", append([]string{"rate", "2"}, changes...)...)
}

func (o operator) fault(verb string, brokers ...string) {
	o.Helper()
	for _, broker := range brokers {
		o.click("broker-fault", broker+" "+verb)
	}
}

func (o operator) slow(delay string, brokers ...string) {
	o.Helper()
	for _, broker := range brokers {
		o.click("slow-broker", broker+" "+delay)
	}
}

// box returns a broker's part of the view.
func (o operator) box(broker string) (box *vdom.Node) {
	walk(o.view(), func(n *vdom.Node) {
		if name, _ := n.Attr("name"); name == "broker-"+broker {
			box = n
		}
	})
	return box
}

// roles names the broker that the view shows as the leader, and then the others.
func (o operator) roles() (leader string, others []string) {
	for _, broker := range []string{"1", "2", "3"} {
		if strings.Contains(textOf(o.box(broker)), "★ leader") {
			leader = broker
		} else {
			others = append(others, broker)
		}
	}
	return leader, others
}

func (o operator) wantBroker(broker, want string) {
	o.Helper()
	if got := textOf(o.box(broker)); !strings.Contains(got, want) {
		o.Errorf("broker %s lacks %q: %s", broker, want, got)
	}
}

func (o operator) wantStatus(want string) {
	o.Helper()
	o.wantText("health", want)
}

// count reads one of the newest producer's counts.
func (o operator) count(label string) int {
	o.Helper()
	for _, line := range slices.Backward(o.texts("tally")) {
		if rest, ok := strings.CutPrefix(line, label+" "); ok {
			n, _ := strconv.Atoi(strings.TrimSpace(rest))
			return n
		}
	}
	o.Fatalf("no producer counts %q", label)
	return 0
}

func (o operator) wantSome(labels ...string) {
	o.Helper()
	for _, label := range labels {
		if o.count(label) == 0 {
			o.Errorf("nothing is %s: %q", label, o.texts("tally"))
		}
	}
}

func (o operator) wantNone(labels ...string) {
	o.Helper()
	for _, label := range labels {
		if o.count(label) != 0 {
			o.Errorf("something is %s: %q", label, o.texts("tally"))
		}
	}
}

// wantFlowing watches the stream for three seconds.
func (o operator) wantFlowing(want bool) {
	o.Helper()
	before := o.count("acknowledged")
	o.pass(3 * time.Second)
	if got := o.count("acknowledged") > before; got != want {
		o.Errorf("writes go on: %v, want %v\n%q\n%s", got, want, o.texts("tally"), o.texts("health"))
	}
}

func (o operator) wantCause(want string) {
	o.Helper()
	o.post(form.Open, string(form.Deliveries))
	o.wantText("causes", want)
	o.post(form.Close, "")
}

// startOver ends the stream, and makes a topic with a stream of other settings.
func (o operator) startOver(changes ...string) {
	o.Helper()
	o.click("stop-producer", "")
	o.pass(15 * time.Second)
	o.create()
	o.stream(changes...)
}

// Each of these breaks the topic in view, and returns the broker that led it.

func (o operator) killLeader() string {
	leader, _ := o.roles()
	o.fault("kill", leader)
	o.pass(15 * time.Second)
	return leader
}

func (o operator) killLeaderOfSlowFollowers() string {
	_, followers := o.roles()
	o.slow("5s", followers...)
	o.pass(8 * time.Second)
	leader, _ := o.roles()
	o.fault("kill", leader)
	o.slow("0s", followers...)
	o.pass(15 * time.Second)
	return leader
}

func (o operator) isolateLeader() string {
	leader, _ := o.roles()
	o.fault("isolate", leader)
	o.pass(12 * time.Second)
	return leader
}

func (o operator) cutPowerOfLoneLeader() {
	leader, followers := o.roles()
	o.fault("stop", followers...)
	o.pass(8 * time.Second)
	o.fault("powercut", leader)
	o.pass(12 * time.Second)
	o.fault("start", leader)
	o.fault("start", followers...)
	o.pass(15 * time.Second)
}

// leaveOnlyAStaleReplica returns that replica's broker too.
func (o operator) leaveOnlyAStaleReplica() (leader, stale string) {
	leader, followers := o.roles()
	o.fault("stop", followers...)
	o.pass(8 * time.Second)
	o.fault("kill", leader)
	o.pass(12 * time.Second)
	o.fault("start", followers[0])
	o.pass(12 * time.Second)
	return leader, followers[0]
}

// Each scenario is set up, broken and remedied by clicks alone.
var failureScenarios = map[string]func(o operator){
	"one replica": func(o operator) {
		o.create("replicas", "1")
		o.wantStatus("Each partition has only one replica.")
		o.stream()
		leader := o.killLeader()
		o.wantStatus("Offline: P0.")
		o.wantSome("waiting")
		o.click("skip", "300000")
		o.wantSome("failed")
		o.wantCause("delivery.timeout.ms")

		o.fault("start", leader)
		o.pass(12 * time.Second)
		o.click("replicate-topic", "")
		o.pass(5 * time.Second)
		o.wantText("topic", "1 partition × 3 replicas")
		o.stream() // the first one has ended with its failures
		o.killLeader()
		o.wantFlowing(true)
	},
	"a leader is stopped cleanly": func(o operator) {
		o.create()
		o.stream()
		for range 3 {
			leader, _ := o.roles()
			o.fault("stop", leader)
			o.wantFlowing(true)
			o.wantBroker(leader, "stopped")
			o.fault("start", leader)
			o.pass(time.Second)
			o.wantBroker(leader, "ready in 0:0")
			o.pass(12 * time.Second)
			o.wantBroker(leader, "in sync")
		}
		o.wantNone("failed", "lost", "written twice")
	},
	"acks=all, and the leader is killed": func(o operator) {
		o.create()
		o.stream()
		leader, _ := o.roles()
		o.fault("kill", leader)
		o.wantBroker(leader, "crashed fenced in 0:")
		o.wantFlowing(false)
		o.pass(8 * time.Second)
		o.wantFlowing(true)
		o.wantNone("failed", "lost", "written twice")

		o.fault("start", leader)
		o.startOver("retries", "0")
		o.killLeaderOfSlowFollowers() // only a request that is on its way needs a retry
		o.wantSome("failed")
		o.click("dismiss-failure", "") // that has ended the stream
	},
	"acks=all, and a follower is killed": func(o operator) {
		o.create()
		o.click("send", "")
		o.pass(2 * time.Second)
		_, followers := o.roles()
		o.fault("kill", followers[0])
		o.click("send", "")
		o.wantStatus("Broker " + followers[0] + " still counts as in sync: P0.")
		o.wantText("remark", "1 not yet safe")
		o.pass(12 * time.Second)
		o.wantSome("failed") // the console producer is less patient than the controller

		o.stream()
		o.fault("kill", followers[1])
		o.wantFlowing(false)
		o.click("skip", "")
		o.wantFlowing(true)
		o.wantNone("failed")
	},
	"acks=all, and a follower hangs": func(o operator) {
		o.create()
		o.stream()
		_, followers := o.roles()
		o.slow("1m0s", followers[0])
		o.pass(time.Second)
		o.wantFlowing(false)
		o.wantBroker(followers[0], "out in 0:")
		o.click("skip", "")
		o.wantStatus("Under-replicated: P0.")
		o.wantFlowing(true)

		o.slow("0s", followers[0])
		o.pass(2 * time.Second)
		o.wantStatus("All replicas are in sync.")
	},
	"acks=0, and the leader is killed": func(o operator) {
		o.create()
		o.stream("acks", "0")
		leader := o.killLeaderOfSlowFollowers()
		o.wantSome("lost")
		o.wantNone("failed")
		o.wantCause("acks=0")

		o.fault("start", leader)
		o.startOver("acks", "")
		o.killLeaderOfSlowFollowers()
		o.wantNone("lost")
	},
	"acks=1, and the leader of lagging followers is killed": func(o operator) {
		o.create()
		o.stream("acks", "1")
		leader := o.killLeaderOfSlowFollowers()
		o.wantSome("lost")
		o.wantBroker(leader, "will be cut off")
		o.wantCause("acks=1")
		o.fault("start", leader)
		o.pass(5 * time.Second)
		o.wantBroker(leader, "in sync")

		o.startOver("acks", "")
		o.killLeaderOfSlowFollowers()
		o.wantNone("lost")
	},
	"acks=1, and the leader is isolated": func(o operator) {
		o.create()
		o.stream("acks", "1")
		leader := o.isolateLeader()
		o.wantStatus("Broker " + leader + " still believes that it leads P0.")
		o.wantFlowing(true)
		o.wantBroker(leader, "will be cut off")
		o.fault("reconnect", leader)
		o.pass(5 * time.Second)
		o.wantSome("lost")
		o.wantCause("acks=1")

		o.startOver("acks", "")
		o.fault("reconnect", o.isolateLeader())
		o.pass(40 * time.Second)
		o.wantNone("lost")
		o.wantFlowing(true)
	},
	"one replica is in sync, and loses power": func(o operator) {
		o.create()
		o.stream()
		o.cutPowerOfLoneLeader()
		o.wantSome("lost")
		o.wantCause("power")

		o.startOver()
		o.fill(form.TopicSettings, "configure", "min.insync.replicas", "2")
		o.cutPowerOfLoneLeader()
		o.wantNone("lost")
	},
	"a minimum of two, and two brokers are down": func(o operator) {
		o.create("min.insync.replicas", "2")
		o.stream()
		leader, followers := o.roles()
		o.fault("stop", followers...)
		o.pass(5 * time.Second)
		o.wantStatus("Fewer than 2 in sync: P0.")
		o.wantBroker(followers[1], "eligible")
		o.wantFlowing(false)
		o.fill(form.MoreSending, "send-burst", "acks", "1", "burst", "3")
		o.wantSome("acknowledged")
		o.wantBroker(leader, "3 not yet safe")

		o.fault("start", followers[0])
		o.pass(15 * time.Second)
		o.wantStatus("Under-replicated: P0.")
		if len(o.texts("unsafe")) != 1 { // the legend has one
			o.Errorf("some records are still not safe: %q", o.texts("remark"))
		}
	},
	"a minimum of three, and one restart": func(o operator) {
		o.create("min.insync.replicas", "3")
		o.stream()
		o.fault("stop", "1")
		o.pass(5 * time.Second)
		o.wantStatus("Fewer than 3 in sync: P0.")
		o.wantFlowing(false)

		o.fill(form.TopicSettings, "configure", "min.insync.replicas", "2")
		o.wantFlowing(true)
	},
	"only a stale replica is alive, and the reader waits": func(o operator) {
		o.create()
		o.stream()
		leader, _ := o.leaveOnlyAStaleReplica()
		o.wantStatus("Offline: P0. The running replicas may lack records.")

		o.fault("start", leader)
		o.pass(5 * time.Second)
		o.wantFlowing(true)
		o.wantNone("lost")
	},
	"only a stale replica is alive, and the reader elects it": func(o operator) {
		o.create()
		o.stream()
		leader, stale := o.leaveOnlyAStaleReplica()
		o.click("elect", "unclean")
		o.pass(3 * time.Second)
		o.wantBroker(stale, "★ leader")
		o.wantBroker(leader, "will be cut off")
		o.wantFlowing(true)
		o.wantCause("unclean")
	},
	"only a stale replica is alive, and unclean election is on": func(o operator) {
		o.create("unclean.leader.election.enable", "true")
		o.stream()
		_, stale := o.leaveOnlyAStaleReplica()
		o.wantBroker(stale, "★ leader")
		o.wantSome("lost")
	},
	"an acknowledgement is lost": func(o operator) {
		o.create()
		o.stream("enable.idempotence", "false")
		o.click("drop-ack", "")
		o.pass(35 * time.Second)
		o.wantSome("written twice")
		o.wantCause("idempoten")

		o.startOver("enable.idempotence", "true")
		o.click("drop-ack", "")
		o.pass(35 * time.Second)
		o.wantNone("written twice", "failed")
	},
	"a broker returns": func(o operator) {
		o.create()
		leader := o.killLeader()
		o.fault("start", leader)
		o.pass(5 * time.Second)
		o.wantStatus("Not led by the preferred replica: P0.")

		o.click("elect", "preferred")
		o.pass(2 * time.Second)
		o.wantBroker(leader, "★ leader")
		o.wantStatus("All replicas are in sync.")
	},
	"a group's coordinator dies": func(o operator) {
		o.create()
		o.stream("acks", "1")
		o.fill(form.Consume, "consume", "group", "billing")
		o.pass(15 * time.Second)
		coordinates := func(broker string) bool { return strings.Contains(textOf(o.box(broker)), "coordinates billing") }
		brokers := []string{"1", "2", "3"}
		first := brokers[slices.IndexFunc(brokers, coordinates)]
		o.fault("kill", first)
		o.wantText("team-state", "no coordinator: commits wait")

		o.pass(30 * time.Second)
		o.wantText("team-state", "Stable")
		o.click("stop-producer", "")
		o.pass(10 * time.Second)
		o.wantText("team", "lag 0")
		if coordinates(first) || !slices.ContainsFunc(brokers, coordinates) {
			o.Errorf("the coordinator has not moved: %q", o.texts("duties"))
		}
	},
}

func TestFailuresByClicking(t *testing.T) {
	for name, scenario := range failureScenarios {
		t.Run(name, func(t *testing.T) {
			o := operate(t)
			scenario(o)
			if failures := o.texts("failed"); failures != nil {
				t.Errorf("a button has failed: %q", failures)
			}
		})
	}
}
