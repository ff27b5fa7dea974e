package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/internal/target"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/vdom"
)

// driveFlow runs a script in a paused widget that shows the flow with its controls.
func driveFlow(t *testing.T, script string) driver {
	d := drive(t, Config{View: "flow,controls", Paused: true})
	d.host("run", "", "script", pictureShorthand+script)
	return d
}

func (d driver) runMore(script string) {
	d.Helper()
	d.host("run", "", "script", script)
}

// wantWords is wantAll, without regard to spacing.
func (d driver) wantWords(class, want string) {
	d.Helper()
	var all []string
	for _, found := range d.texts(class) {
		all = append(all, strings.Join(strings.Fields(found), " "))
	}
	if got := strings.Join(all, "|"); got != want {
		d.Errorf(".%s is\n%s, want\n%s", class, got, want)
	}
}

// withClasses returns the view's elements that have all of some classes.
func (d driver) withClasses(classes ...string) (found []*vdom.Node) {
	walk(d.view(), func(n *vdom.Node) {
		own, _ := n.Attr("class")
		if !slices.ContainsFunc(classes, func(c string) bool { return !slices.Contains(strings.Fields(own), c) }) {
			found = append(found, n)
		}
	})
	return found
}

// wantAttrs compares an attribute of the elements that have all of some classes.
func (d driver) wantAttrs(classes, name, want string) {
	d.Helper()
	var values []string
	for _, n := range d.withClasses(strings.Fields(classes)...) {
		value, _ := n.Attr(name)
		values = append(values, value)
	}
	if got := strings.Join(values, "|"); got != want {
		d.Errorf("%s of .%s is\n%s, want\n%s", name, classes, got, want)
	}
}

// wantWires lists the wires of a kind as "GROUP MEMBER TOPIC-PARTITION".
func (d driver) wantWires(kind string, want ...string) {
	d.Helper()
	for i := range want {
		want[i] += " " + kind
	}
	d.wantAttrs("wire "+kind, "data-key", strings.Join(want, "|"))
}

const eightOrders = "topic 1; $produce --entities 8 --count 8; "

func TestTheFlowTellsCommittedProcessedAndFetchedApart(t *testing.T) {
	d := driveFlow(t, eightOrders+"$consume --work 1s --commit after -X max.poll.records=3 & sleep 8.5")
	d.host("slots", "24")
	d.wantWords("words", "committed 3 ↻ a crash repeats 1 record")
	d.wantAttrs("in-hand", "name", "orders 0 4")
	d.wantWords("flags", "↻|c1")
	d.wantWords("doing", "order-5 created P0@4")
	d.wantWords("last-line", "commits after work record 2 of 3")
	d.wantWords("behind-by", "lag 5")
	// A record is 80 wide. The legend's items have no path.
	d.wantAttrs("fetched", "d", "M320 4H640|")
	d.wantText("progress-rail", "c1 fetches next from offset 8")
	if got, _ := d.withClasses("stretch")[0].Children[1].Attr("d"); got != "M240 4H320" {
		t.Errorf("the processed stretch is %s", got)
	}
}

func TestTheFlowSaysWhatACrashRepeats(t *testing.T) {
	d := driveFlow(t, eightOrders+"$consume --work 1s --commit after & sleep 7.5")
	d.wantWords("words", "no commit ↻ a crash repeats 3 records")
	d.wantWords("behind-by", "5 unprocessed")
	d.wantWires("held", "g c1 orders-0")

	d.do("crash-member", "")
	d.wantWords("words", "no commit ↻ 3 will be repeated")
	d.wantWords("doing", "crashed")
	d.wantText("last-line", "times out in 0:4")
	d.wantWords("team-state", "Stable · not timed out yet: c1")
	d.wantAttrs("stored done", "name", "") // what will be repeated is not greyed, and its first record is in view
	d.wantText("stored", "order-1")
	d.wantWires("held")
	d.wantWires("silent", "g c1 orders-0")
	d.wantAttrs("in-hand", "name", "")

	d.do("skip", "")
	d.wantWires("silent")
}

func TestTheFlowCountsDownWhatIsLeftToRepeat(t *testing.T) {
	d := driveFlow(t, eightOrders+`$consume --work 1s --commit after & sleep 7.5; kill -9 $!; sleep 60
		$consume --work 1s --commit after & sleep 5.5`)
	d.wantWords("risk", "2 left to repeat")
	d.runMore("sleep 20")
	d.wantWords("risk", "")
	d.wantAttrs("faulty", "name", "orders 0 0|orders 0 1|orders 0 2")
	d.wantWords("flags", "duplicated|duplicated|duplicated")
}

func TestTheFlowWarnsOfSkippedRecords(t *testing.T) {
	d := driveFlow(t, eightOrders+"$consume --work 1s --commit before & sleep 9.5")
	d.wantWords("words", "committed 8 a crash skips 3 records")
	d.do("crash-member", "")
	d.wantWords("words", "committed 8 3 will be skipped")
	d.runMore("$consume & sleep 60")
	d.wantWords("flags", "skipped|skipped|skipped")
}

func TestWhatTheFlowForetellsOfACrashIsWhatTheAuditFinds(t *testing.T) {
	var foretold int64
	for _, options := range []string{"", "--commit after", "--commit before", "-X group.protocol=consumer"} {
		for _, wait := range []string{"4.9", "7.3", "11.1", "16.7", "23.5"} {
			d := driveFlow(t, "topic 3; $produce --count 90; $consume --work 400ms -X max.poll.records=7 "+options+" & sleep "+wait)
			count := func(format string) (sum int64) {
				for _, risk := range d.texts("risk") {
					var n int64
					if _, err := fmt.Sscanf(risk, format, &n); err == nil {
						sum += n
					}
				}
				return sum
			}
			before := [2]int64{count("↻ a crash repeats %d"), count("a crash skips %d")}
			d.runMore("kill -9 $!")
			after := [2]int64{count("↻ %d will be repeated"), count("%d will be skipped")}
			d.runMore("sleep 60; $consume & sleep 20")
			audit := d.playground().Audit("g")
			if found := [2]int64{audit.Duplicated, audit.Skipped}; before != found || after != found {
				t.Errorf("%q at %s s: foretold %v, then %v, but found %v", options, wait, before, after, found)
			}
			foretold += before[0] + before[1]
		}
	}
	if foretold == 0 {
		t.Error("no crash did any harm")
	}
}

func TestAmongSeveralGroupsAFaultIsMarkedOnItsOwnRail(t *testing.T) {
	d := driveFlow(t, `topic 1; $produce --count 2; $consume --count 2
		sim consume --topic orders --group late -X auto.offset.reset=latest & sleep 15`)
	d.wantWords("flags", "")
	d.wantWords("words", "committed 2|committed 2 × skipped")
	d.wantAttrs("crosses", "d", "M37 1l6 6m0-6l-6 6M117 1l6 6m0-6l-6 6")
}

func TestACrashDoesNotRepeatCompactedOffsets(t *testing.T) {
	d := driveFlow(t, `topic 1 --config cleanup.policy=compact --config segment.ms=1000 --config min.cleanable.dirty.ratio=0.01
		printf 'a:1\nb:1\nb:2\nb:3\nb:4\n' | keyed; sleep 5; echo c:1 | keyed; sleep 60
		$consume --work 1s --commit after & sleep 5.5`)
	d.wantWords("removed", "1–3 compacted")
	d.wantWords("words", "no commit ↻ a crash repeats 1 record")
	d.wantWords("doing", "b 4 P0@4")
}

func TestAnEagerMemberLetsGoAndACooperativeOneDoesNot(t *testing.T) {
	for _, c := range []struct {
		assignor, kind, doing string
		held, loose           []string
	}{
		{"Range", "Eager", "gave up P0", nil, []string{"g c1 orders-0"}},
		{"CooperativeSticky", "Cooperative", "keeps reading P0", []string{"g c1 orders-0"}, nil},
	} {
		d := driveFlow(t, `topic 2; consume="$consume -X partition.assignment.strategy=org.apache.kafka.clients.consumer.`+c.assignor+`Assignor"
			$consume & sleep 10; $consume & sleep 15; kill -STOP $!; $consume & sleep 10`)
		d.wantWords("team-state", c.kind+" rebalance: waits for c2")
		d.wantWords("doing", c.doing+"|frozen|waiting for partitions")
		d.wantWires("held", c.held...)
		d.wantWires("loose", c.loose...)
		d.wantWires("silent", "g c2 orders-1")

		d.do("thaw-member", "")
		d.runMore("sleep 15")
		d.wantWords("team-state", "Stable · 3 consumers")
		d.wantText("doing", "idle: no partition")
		d.wantWires("loose")
	}
}

func TestASlowMemberShowsItsPollTimerAndThenThatItIsOut(t *testing.T) {
	d := driveFlow(t, eightOrders+"$consume --work 5s -X max.poll.interval.ms=20000 & sleep 10")
	d.wantText("last-line", "must poll in 0:1")
	d.runMore("sleep 20")
	d.wantText("last-line", "out of the group")
	d.wantWires("lost", "g c1 orders-0")
	d.wantWires("held")
}

func TestANewConsumerIsNeverShownAsDropped(t *testing.T) {
	d := driveFlow(t, "topic 2; $consume & sleep 10; $consume &")
	for range 100 {
		d.runMore("sleep 0.05")
		d.wantWords("down", "")
	}
	d.wantWires("held", "g c1 orders-0", "g c2 orders-1")
}

func TestALongBacklogFoldsAndStaysLegible(t *testing.T) {
	d := driveFlow(t, "topic 1; $produce --count 20000; $consume --count 100")
	d.wantAttrs("cell", "name", "orders 0 99|orders 0 100|orders 0 101|orders 0 102|orders 0 19998|orders 0 19999|orders 0 20000")
	d.wantText("fold", "+19k 19896 folded: offsets 102–19997")
	newest := d.playground().Records("orders", 0, 19999, 1)[0]
	// The key is whole, in a box that the stylesheet cuts at its start. The value does not repeat it.
	if tails := d.texts("tail"); !slices.Contains(tails, string(newest.Key)) {
		t.Errorf("%s is not among %q", newest.Key, tails)
	}
	d.lacksText("value", "order-")

	d.do("select", "orders 0 102")
	d.wantText("inspector", "offset 102")
	d.wantAttrs("stored kin", "name", "orders 0 102")
}

func TestTheFlowSummarisesALargeCluster(t *testing.T) {
	d := driveFlow(t, `topic 20; for g in a b c; do sim consume --topic orders --group $g & done; sleep 5
		for i in {1..9}; do $consume & done; last=$!; for i in {1..5}; do $produce --rate 1 & done; sleep 20; kill -9 $last`)
	d.wantWords("team-name", "b|c|g")
	d.wantText("pager", "3 of 4 groups")
	d.wantText("pager", "P0–P11 of 20")
	d.wantText("sources", "1 more")
	d.wantText("consumers", "3 more")
	d.wantText("doing", "crashed")
	if lanes, cards := len(d.texts("lane")), len(d.texts("doing")); lanes != 12 || cards != 1+1+6 {
		t.Errorf("%d lanes and %d members are drawn", lanes, cards)
	}
	d.do("lanes", "12")
	d.wantWords("lane-name", "P12|P13|P14|P15|P16|P17|P18|P19")
	d.wantText("pager", "abcg")
	d.host("audited", "", "audited", "a")
	d.wantWords("team-name", "a|b|c")
}

func TestAProducerShowsItsRuleItsBatchAndItsStaleMetadata(t *testing.T) {
	d := driveFlow(t, "topic 2; $produce --rate 1 --key none -X linger.ms=60000 & sleep 4.5")
	d.wantText("source", "no key → P")
	d.wantText("source", "/16384 B")
	d.wantText("source", "4 unsent → P")
	d.runMore("kafka-topics.sh $B --alter --topic orders --partitions 3")
	d.wantText("source", "sees only 2 of 3refresh in 4:5")
	d.wantAttrs("wire", "data-key", "p1 orders-0|p1 orders-1")

	d.send("order-1", "paid")
	d.wantText("source", "murmur2(key) % 3")
	d.wantText("stored", "order-1paid")
}

func TestAProducerThatIgnoresKeysIsNotSaidToHaveNone(t *testing.T) {
	d := driveFlow(t, "topic 2; $produce --rate 1 -X partitioner.ignore.keys=true & sleep 3")
	d.wantText("source", "key ignored → P")
	d.lacksText("source", "no key")
}

func TestTheFlowCountsDownToASweepThatDeletes(t *testing.T) {
	d := driveFlow(t, "topic 1; $produce --count 3; sleep 40")
	d.lacksText("partitions", "retention")
	d.runMore("kafka-configs.sh $B --alter --topic orders --add-config retention.ms=10000")
	d.wantText("partitions", "retention deletes in 4:")
	d.runMore("sleep 300")
	d.wantWords("removed", "0–2 deleted")
	d.lacksText("partitions", "retention")
}

func TestRecordsTravelOneByOneOrAsAStream(t *testing.T) {
	for rate, want := range map[string]string{"0.5": "one", "50": "many"} {
		d := driveFlow(t, "topic 1; $consume & $produce --rate "+rate+" & sleep 10")
		d.dispatch("paused", "false")
		d.play(time.Second)
		most := map[string]int{}
		for range 20 {
			d.play(100 * time.Millisecond)
			most["one"], most["many"] = max(most["one"], len(d.texts("one"))), max(most["many"], len(d.texts("many")))
		}
		if most[want] != 2 || most["one"]+most["many"] != 2 {
			t.Errorf("at %s a second, the two wires carry %v", rate, most)
		}
	}
}

func TestTheFlowAsksForFramesOnlyWhileSomethingMoves(t *testing.T) {
	d := driveFlow(t, "topic 1; $produce --count 1; $consume --work 20s --count 1 & sleep 6")
	if _, ok := d.m.Wake(); ok {
		t.Error("a paused picture asks for a frame")
	}
	d.dispatch("paused", "false")
	d.play(Frame)
	if delay, ok := d.m.Wake(); !ok || delay > 100*time.Millisecond {
		t.Errorf("a progress bar waits %v for its next frame", delay)
	}
	d.play(30 * time.Second)
	if _, moves := d.m.flow.NextFrame(); moves {
		t.Error("an idle picture asks for a frame")
	}
}

func TestTheMainPageHasAFlowTab(t *testing.T) {
	d := drivePicture(t, eightOrders)
	d.wantWords("lane-name", "")
	d.do("switch-view", "flow")
	d.submit(form.Consume, "consume")
	d.wantWires("held", "billing c1 orders-0")
	d.do("start-consumer", "billing")
	d.runMore("sleep 10")
	d.wantWords("team-state", "Stable · 2 consumers")
	d.do("open-group", "billing")
	d.wantText("roster", "c2 idle")
}

func TestTheFlowBesideTheLogLeavesItTheMeasuring(t *testing.T) {
	d := drive(t, Config{View: "flow,log", Script: "#!kafka\n" + pictureShorthand + eightOrders + "\n#: start"})
	d.dispatch("slots", "20")
	d.wantAttrs("lane", "class", "lane u11")
	if _, measured := d.withClasses("strip")[0].Attr("data-slots"); measured || len(d.texts("record")) != 8 {
		t.Errorf("the log shows %q", d.texts("record"))
	}
}

func TestAFrameOfTheFlowBuildsLittle(t *testing.T) {
	s := openStream(t, "topic 6; sim consume --topic stream --group slow --work 50ms &", 60)
	d := driver{t, s.m}
	var built []int
	for range 60 {
		before := d.view()
		s.m.Tick(Frame)
		built = append(built, countNew(before, d.view()))
	}
	if all := countNew(&vdom.Node{}, d.view()); target.Median(built) > all/3 {
		t.Errorf("a frame builds %d of %d nodes", target.Median(built), all)
	}
}

const twoTopics = `topic 2; kafka-topics.sh $B --create --topic payments --partitions 1
	$produce --count 4; sim produce --topic payments --count 3; `

func TestOneMemberHasWiresToSeveralTopics(t *testing.T) {
	d := driveFlow(t, twoTopics+`kafka-console-consumer.sh $B --include 'orders|payments' --group g --from-beginning &
		sim consume --topic payments --group bank --count 1; sim produce --topic orders --rate 1 & sleep 20`)
	d.wantWords("topic-title", "payments|orders")
	d.wantWires("held", "g c1 payments-0", "g c1 orders-0", "g c1 orders-1")
	d.wantWords("holds", "3 partitions")
	d.wantWords("doing", "orders P0–1 · payments P0")
	d.wantWords("whose", "g|bank") // it reads only one of them
	d.wantText("source", "orders")

	d.do("topic", "orders")
	d.wantWords("topic-title", "orders|payments")
	d.do("topic-alone", "true")
	d.wantWords("topic-title", "orders")
	d.wantWords("team-name", "g")
	d.do("topic-alone", "false")
	d.wantWords("topic-title", "orders|payments")
}

func TestOfTooManyTopicsTheFlowKeepsThoseThatShareAGroup(t *testing.T) {
	d := driveFlow(t, `for t in a b c d e; do kafka-topics.sh $B --create --topic $t; done
		kafka-console-consumer.sh $B --include 'b|e' --group g & sleep 10`)
	d.wantWords("topic-title", "e|b")
}

func TestAMemberHasOneColourUnderEveryTopic(t *testing.T) {
	d := driveFlow(t, twoTopics+`$consume --count 1
		kafka-console-consumer.sh $B --include 'orders|payments' --group both & sleep 10`)
	d.do("topic-alone", "true")
	badge := func() string {
		class, _ := d.withClasses("client")[1].Children[0].Attr("class")
		return class
	}
	underPayments := badge()
	d.do("topic", "", "shown", "orders")
	if underOrders := badge(); underOrders != underPayments || !strings.Contains(underOrders, " m") {
		t.Errorf("c1 is %q under one topic and %q under the other", underPayments, underOrders)
	}
}

func TestAmongManyLanesOnlyTheChosenGroupHasRailsAndWires(t *testing.T) {
	d := driveFlow(t, "topic 12; for g in a b c; do sim consume --topic orders --group $g & sleep 1; done; sleep 10")
	d.wantCount("low", 1)
	for _, group := range []string{"a", "c"} {
		d.do("audited", group)
		var want []string
		for partition := range 12 {
			want = append(want, fmt.Sprint(group, " c1 orders-", partition))
		}
		d.wantWires("held", want...)
		d.wantCount("brief", 2)
		d.wantWords("rails-group", "▲ "+group)
		d.wantWords("progress-rail", strings.Repeat("|"+group+" committed 0 lag 0 c1 fetches next from offset 0 c1c1c1", 12)[1:])
	}
}

func TestAGroupThatStartsAfterTheLabGetsTheRails(t *testing.T) {
	d := drivePage(t)
	for range 9 {
		d.do("next", "")
	}
	d.wantCount("thin", 12)
	d.submit(form.Consume, "consume")
	d.wantWords("whose", strings.Repeat("|billing", 6)[1:])
}

func TestACooperativeGroupSaysThatASecondRoundFollows(t *testing.T) {
	d := driveFlow(t, `topic 2; $produce --count 50
		consume="$consume --work 2s -X max.poll.records=5 -X partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor"
		$consume & sleep 10; $consume &`)
	var states []string
	for range 60 {
		d.runMore("sleep 0.5")
		d.lacksText("last-line", "metadata")
		d.lacksText("doing", "idle")
		states = append(states, d.texts("team-state")...)
	}
	if !slices.Contains(states, "Stable · a second round follows") || states[59] != "Stable · 2 consumers" {
		t.Errorf("the group went through %q", slices.Compact(states))
	}
}

func TestAGroupThatHasNotNoticedGrowthShowsItsMetadataTimer(t *testing.T) {
	d := driveFlow(t, `topic 1; $produce --count 1; $consume & sleep 15
		kafka-topics.sh $B --alter --topic orders --partitions 2; $produce --entities 5 --count 5; sleep 10`)
	d.wantText("last-line", "new metadata in 4:")
	d.wantWords("lag", "lag 0+")
	d.runMore("sleep 300")
	d.wantWords("last-line", "auto-commit")
	d.wantWords("lag", "lag 0")
}

func TestAFoldSaysHowManyOfItsRecordsACrashWouldRepeat(t *testing.T) {
	d := driveFlow(t, "topic 1; $produce --count 60; $consume --work 1s --commit after -X max.poll.records=20 & sleep 39.5")
	d.host("slots", "9")
	d.wantWords("risk", "↻ a crash repeats 15 records")
	d.wantWords("again", "↻14|↻")
}

func TestACrashThatCostsNothingSaysWhereTheGroupGoesOn(t *testing.T) {
	d := driveFlow(t, eightOrders+"$consume --commit after & sleep 10; kill -9 $!")
	d.wantWords("words", "committed 8 the next owner starts here")
}

func TestAMemberThatNeverRefreshesShowsNoTimer(t *testing.T) {
	d := driveFlow(t, `topic 1; $produce --count 1; kcat -b localhost:9092 -G g -X topic.metadata.refresh.interval.ms=-1 orders & sleep 15
		kafka-topics.sh $B --alter --topic orders --partitions 2; $produce --entities 5 --count 5; sleep 10`)
	d.wantText("last-line", "metadata refresh is off")
}

func TestAProducerSaysWhetherItEndedOrCrashed(t *testing.T) {
	for _, view := range []string{"flow", "producers"} {
		for signal, want := range map[string]string{"-TERM": "p1 ended", "-9": "p1 crashed"} {
			d := drive(t, Config{View: view, Paused: true})
			d.runMore(pictureShorthand + "topic 1; $produce --rate 1 & sleep 3; kill " + signal + " $!; sleep 1")
			d.wantText("picture", want)
		}
	}
}
