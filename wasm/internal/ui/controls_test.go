package ui

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	"kafka-playground/wasm/internal/vdom"
)

func TestOneProducerSendsKeyedAndKeylessRecords(t *testing.T) {
	d := drive(t, Config{Paused: true})
	d.do("create", "", "topic", "t", "partitions", "1")
	sends := [][2]string{{"a:b", "$(x) 'y'"}, {"", "no:key"}, {"k", ""}, {"", ""}, {" 注文 ", "a\tb\\"}}
	for _, s := range sends {
		d.post("send", "", "key", s[0], "value", s[1])
	}
	d.settle()
	d.wantEnds(int64(len(sends)))
	for i, r := range d.playground().Records("t", 0, 0, len(sends)) {
		if key := sends[i][0]; string(r.Key) != key || (r.Key == nil) != (key == "") || string(r.Value) != sends[i][1] {
			t.Errorf("sent %q, stored %q and %q", sends[i], r.Key, r.Value)
		}
	}
	if got := d.typed("kafka-console-producer"); got != 1 {
		t.Errorf("%d producers were started", got)
	}
}

func TestKeylessSendsStickToOnePartition(t *testing.T) {
	d := drive(t, Config{Paused: true})
	d.do("create", "", "topic", "t", "partitions", "6")
	for range 10 {
		d.send("", "x")
	}
	if ends := d.ends(); slices.Max(ends) != 10 {
		t.Errorf("end offsets are %v", ends)
	}
}

func TestSendRefusesATabThatWouldEndTheKey(t *testing.T) {
	d := driveLab(t)
	d.send("a\tb", "c")
	d.send("", "b\tc")
	d.wantText("notice", "Not sent")
	d.wantEnds(3, 3, 2)
}

func TestSendStartsItsProducerAgain(t *testing.T) {
	d := driveLab(t)
	d.send("order-1", "a")
	d.do("interrupt", "")
	d.send("order-1", "b")
	d.do("end-of-file", "")
	d.enter(command.Consumer{Group: "squatter"}.Consume("orders"))
	d.send("order-1", "c")
	d.do("close-tab", producers.SendTerminal)
	d.send("order-1", "d")
	d.wantEnds(3, 7, 2)
}

func TestGrowthByButtonOrStepRestartsTheProducer(t *testing.T) {
	for name, grow := range map[string]func(driver){
		"button": func(d driver) { d.submit(form.GrowTopic, "grow", "partitions", "6") },
		"step": func(d driver) {
			for range 5 {
				d.do("next", "")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := driveLab(t)
			d.send("order-1", "in P1")
			grow(d)
			d.wantText("notice", "restarted, so that it sees all 6 partitions")
			d.send("order-1", "in P4")
			d.wantEnds(3, 4, 2, 0, 1, 0)
		})
	}
}

func TestTypedGrowthLeavesTheProducerStaleAndSaysSo(t *testing.T) {
	d := driveLab(t)
	d.send("order-1", "in P1")
	d.do("tab", session.MainShell)
	d.enter(command.FirstServer.GrowTopic("orders", "6"))
	d.send("order-1", "still in P1")
	d.submit(form.TopicSettings, "describe-topic")
	d.wantText("stale", "still sees 3 partitions; refreshes in 4:5")
	d.do("restart-producer", "p2")
	d.send("order-1", "in P4")
	d.wantEnds(3, 5, 2, 0, 1, 0)
}

func TestConsumersStartAndStop(t *testing.T) {
	d := driveLab(t)
	d.submit(form.Consume, "consume", "group", "billing")
	d.send("order-1", "live")
	d.wantText("groups", "billingStable · c1 P0–2lag 0")
	d.do("start-consumer", "billing")
	d.wantText("groups", "c2 ")
	d.do("stop-consumer", "billing")
	d.do("stop-consumer", "billing")
	d.send("order-1", "unread")
	d.wantText("groups", "billingEmpty · no consumerlag 1")
}

func TestTheConsumeFormKeepsTheLastGroup(t *testing.T) {
	d := driveLab(t)
	d.submit(form.Consume, "consume", "group", "svc")
	d.submit(form.Consume, "consume")
	d.wantText("groups", "svcStable · c")
	d.wantText("groups", "c2 ")
}

func TestCallsQueueInOneShellUntilReset(t *testing.T) {
	d := drive(t, Config{Paused: true})
	d.dispatch("run", "1", "script", "x=7; echo out; echo err >&2; false")
	d.host("run", "2", "script", "echo $x")
	d.dispatch("run", "3", "script", "while true; do :; done")
	d.dispatch("run", "4", "script", "true")
	d.do("reset", "")
	got := slices.DeleteFunc(d.m.TakeEffects(), func(e Effect) bool { return e == Effect(ScrollToPrompt{}) })
	want := []Effect{
		Resolve{Call: "1", Stdout: "out\n", Stderr: "err\n", Code: 1}, Resolve{Call: "2", Stdout: "7\n"},
		Reject{Call: "3", Reason: "the playground was reset"}, Reject{Call: "4", Reason: "the playground was reset"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestALargeTopicDrawsASmallWindow(t *testing.T) {
	d := drive(t, Config{Paused: true})
	d.do("create", "", "topic", "t", "partitions", "1000")
	d.host("run", "1", "script", "for i in $(seq 2000); do printf 'order-1\\t%s\\n' $i; done | "+command.Producer{}.Console("t"))
	lane := slices.Index(d.ends(), 2000)
	if lane < 0 {
		t.Fatalf("end offsets are %v", d.ends())
	}
	for page := lanes.PerPage; page <= lane; page += lanes.PerPage {
		d.post("lanes", text.Int(page))
	}
	if size := len(vdom.HTML(d.m.View())); size > 21_000 {
		t.Errorf("the view is %d bytes", size)
	}
	values := func() string { return strings.ReplaceAll(strings.Join(d.texts("record"), " "), "order-1", "") }
	atEnd := values()
	d.do("earlier", text.Int(lane))
	if got, want := values(), "19941995 19951996 19961997"; got != want { // offset, then value
		t.Errorf("after one page back: %q, want %q", got, want)
	}
	d.do("later", text.Int(lane))
	if got := values(); got != atEnd {
		t.Errorf("after one page forward: %q, want %q", got, atEnd)
	}
}

func TestAGroupHasNoLagBeforeItsFirstCommit(t *testing.T) {
	d := driveLab(t)
	d.enter("sim consume --topic orders --group billing --work 5s --commit after & sleep 5")
	d.wantText("groups", "c1 P0–2no commit")
	d.do("skip", "60000")
	d.wantText("groups", "c1 P0–2lag 0")
}

func TestTheDefaultCleanupPolicyIsOfferedOnce(t *testing.T) {
	d := driveLab(t)
	d.do("open-form", string(form.TopicSettings))
	if form := strings.Join(d.texts("form"), ""); strings.Count(form, "delete (default)") != 1 {
		t.Error(form)
	}
}

func TestOnlyAProducerThatRunsAloneOffersRestart(t *testing.T) {
	const stream = "sim produce --topic orders --rate 1"
	for line, want := range map[string]bool{
		stream:                         true,
		stream + " -X 'client.id=a;b'": true,
		"echo before; " + stream:       false,
		stream + " &\ncat":             false,
	} {
		c := clicker{driveLab(t)}
		c.post("line", "", terminal.LineField, line)
		c.wait(5 * time.Second)
		c.in(form.GrowTopic, "grow")
		c.sees("stale", "still sees 3")
		if button, _ := findControl(c.view(), nil, "restart-producer", ""); (button != nil) != want {
			t.Errorf("%q offers Restart: %v", line, button != nil)
		}
	}
}

func TestStartDoesNotRepeatAConsumerThatWasTyped(t *testing.T) {
	d := driveLab(t)
	d.enter("sim consume --topic orders --group g --work 1s --count 1")
	d.do("start-consumer", "g")
	if got := d.m.cluster().Terminal("g #1").Command; !strings.HasPrefix(got, "kafka-console-consumer.sh") {
		t.Errorf("Start ran %q", got)
	}
}

func TestThePageIsAskedForWhatOnlyItCanDo(t *testing.T) {
	d := driveLab(t)
	d.dispatch("earlier-work", "w1\tYesterday\n")
	d.post("share", "")
	d.post("options", "")
	d.post("restore", "")
	d.post("theme", "", "theme", "dark")
	d.post("language", "", "language", "ko")
	d.dispatch("language", "", "language", "ko-KR en") // the element repeats it
	want := []Effect{
		PageRequest{Name: RequestShare}, PageRequest{Name: RequestOptions}, PageRequest{Name: RequestRestore, Arg: "w1"},
		PageRequest{Name: RequestTheme, Arg: "dark"}, PageRequest{Name: RequestLanguage, Arg: "ko"},
	}
	if got := d.m.TakeEffects(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAQuickPlusRepeatsAConsumerThatIsStillStartingUp(t *testing.T) {
	c := newClicker(t, "3")
	c.consume("work", "100ms")
	c.post("open-form", string(form.Consume))
	c.post("consume", "", "work", "5s")
	c.post("start-consumer", "billing")
	if got := c.typed("--work 5s"); got != 2 {
		t.Errorf("%d consumers take 5 s for a record, want 2", got)
	}
}
