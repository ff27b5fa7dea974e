package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/vdom"
)

// named returns the control of the view that has a name, or an empty node.
func (d driver) named(name string) *vdom.Node {
	control := &vdom.Node{}
	walk(d.view(), func(n *vdom.Node) {
		if own, _ := n.Attr("name"); own == name {
			control = n
		}
	})
	return control
}

// refusedAt checks that one alert stands in the view, and that the control which it describes has the focus.
func (c clicker) refusedAt(name, pattern string) {
	c.Helper()
	c.sees("problem", pattern)
	var alerts []string
	walk(c.view(), func(n *vdom.Node) {
		if role, _ := n.Attr("role"); role == "alert" {
			id, _ := n.Attr("id")
			alerts = append(alerts, id)
		}
	})
	control := c.named(name)
	reason, _ := control.Attr("aria-describedby")
	if _, invalid := control.Attr("aria-invalid"); !slices.Equal(alerts, []string{reason}) || invalid == (control.Tag == "button") {
		c.Errorf("the alerts are %q, and the control is %s", alerts, vdom.HTML(vdom.El("p", control)))
	}
	var focus Effect
	for _, e := range c.m.TakeEffects() {
		if _, ok := e.(Focus); ok {
			focus = e
		}
	}
	if focus != (Focus{Name: name}) {
		c.Errorf("the focus went to %v, want %s", focus, name)
	}
}

func TestFormsTakeWhatPeopleType(t *testing.T) {
	for _, each := range []struct {
		form                form.Name
		action              Action
		field, typed, wants string
	}{
		{form.CreateTopic, "create", "partitions", "４", "--partitions 4"},
		{form.GrowTopic, "grow", "partitions", " １２ ", "--partitions 12"},
		{form.TopicSettings, "configure", "retention.ms", "7d", "retention.ms=604800000"},
		{form.TopicSettings, "configure", "retention.ms", "-1", "retention.ms=-1"},
		{form.TopicSettings, "configure", "retention.ms", "9223372036854775807", "=9223372036854775807"},
		{form.TopicSettings, "configure", "segment.ms", "１０秒", "segment.ms=10000"},
		{form.MoreSending, "stream", "rate", "0.5", "--rate 0.5 "},
		{form.MoreSending, "stream", "rate", "2,000/s", "--rate 2000 "},
		{form.MoreSending, "send-burst", "burst", "1,000", "--count 1000 "},
		{form.MoreSending, "send", "linger.ms", "1.5 s", "--timeout 1500 "},
		{form.Consume, "consume", "work", "15", "--work 15ms"},
		{form.Consume, "consume", "work", "0.5", "--work 500us"},
		{form.Consume, "consume", "work", "10초", "--work 10s"},
		{form.Consume, "consume", "work", "0", "kafka-console-consumer.sh"},
		{form.Consume, "consume", "max.poll.interval.ms", "2 min", "max.poll.interval.ms=120000"},
	} {
		c := newClicker(t, "3")
		c.in(each.form, each.action, each.field, each.typed)
		c.wait(2 * time.Second)
		if complaints := append(c.texts("problem"), c.texts("failed")...); c.typed(each.wants) != 1 || complaints != nil {
			t.Errorf("%s %q: %q\n%s", each.field, each.typed, complaints, c.texts("rows"))
		}
	}
}

func TestAFastStreamMeetsAFastConsumer(t *testing.T) {
	for _, client := range []string{"java", "kcat"} {
		c := newClicker(t, "3")
		c.consume("work", "15ms")
		c.in(form.MoreSending, "stream", "rate", "2,000", "client", client)
		c.wait(15 * time.Second)
		if in, out := c.playground().Rates("billing", "orders"); in < 1950 || in > 2050 || out < 65 || out > 68 {
			t.Errorf("%s: %v a second go in, and %v come out", client, in, out)
		}
	}
}

func TestBadInputIsRefusedAtItsField(t *testing.T) {
	for _, each := range []struct {
		form         form.Name
		action       Action
		field, typed string
		reason       string
	}{
		{form.CreateTopic, "create", "topic", "支払い", `A topic's name has`},
		{form.CreateTopic, "create", "topic", "", `A topic's name has`},
		{form.CreateTopic, "create", "topic", "orders", `named orders already`},
		{form.CreateTopic, "create", "partitions", "abc", `from 1 to 10000`},
		{form.CreateTopic, "create", "partitions", "0", `from 1 to 10000`},
		{form.GrowTopic, "grow", "partitions", "3", `can only grow.* the 3 `},
		{form.GrowTopic, "grow", "partitions", "", `from 4 to 10000`},
		{form.TopicSettings, "configure", "retention.ms", "soon", `Enter a time`},
		{form.TopicSettings, "configure", "retention.ms", "0.5", `whole milliseconds`},
		{form.TopicSettings, "configure", "segment.ms", "0", `for segment.ms.*must be at least 1`},
		{form.MoreSending, "stream", "rate", "0", `above 0`},
		{form.MoreSending, "send-burst", "burst", "1.5", `whole number`},
		{form.MoreSending, "send", "batch.size", "-1", `for batch.size.*must be at least 0`},
		{form.Consume, "consume", "work", "slow", `Enter a time`},
		{form.Consume, "consume", "max.poll.records", "0", `must be at least 1`},
		{form.Consume, "consume", "max.poll.interval.ms", "30d", `type INT`},
	} {
		t.Run(each.field+" "+each.typed, func(t *testing.T) {
			c := newClicker(t, "3")
			c.in(each.form, each.action, each.field, each.typed)
			c.refusedAt(each.field, each.reason)
			if inputs := len(c.playground().Journal().Entries); inputs != 1 || c.m.form.Open != each.form {
				t.Errorf("there are %d inputs, and the form %q is open", inputs, c.m.form.Open)
			}
		})
	}
}

func TestAReasonIsInTheReadersLanguageAndGoesWithTheNextKey(t *testing.T) {
	c := clicker{drive(t, Config{Paused: true, Languages: []string{"ja"}})}
	c.click("create", "", "topic", "支払い")
	c.refusedAt("topic", "トピック名に使えるのは")
	c.click("edit-field", "")
	if got := c.texts("problem"); got != nil {
		t.Error(got)
	}
}

func TestWorkNeedsAGroup(t *testing.T) {
	c := newClicker(t, "1")
	c.in(form.Consume, "consume", "group", "", "work", "1s")
	c.refusedAt("group", "Name a group")
}

func TestSendOpensTheFormThatHasTheBadSetting(t *testing.T) {
	c := newClicker(t, "1")
	c.in(form.MoreSending, "remember-sending", "linger.ms", "long", "rate", "beside the point")
	c.click("close-form", "")
	c.click("send", "")
	c.refusedAt("linger.ms", "Enter a time")
	c.click("send", "", "linger.ms", "")
	c.wantEnds(1)
}

func TestAFormComesBackWhenItsToolRefuses(t *testing.T) {
	c := newClicker(t, "1")
	c.in(form.CreateTopic, "create", "topic", "a.b")
	c.in(form.CreateTopic, "create", "topic", "a_b", "partitions", "７")
	c.refusedAt("do-create", `^The command failed. Topic 'a_b' collides with existing topic: a.b$`)
	if kept, _ := c.named("partitions").Attr("value"); kept != "７" {
		t.Errorf("the field holds %q", kept)
	}
	c.click("create", "", "topic", "big", "partitions", "10000")
	c.refusedAt("do-create", `at most 10000 partitions in all`)

	c.consume()
	c.consume("assignor", "RoundRobin")
	c.refusedAt("assignor", `billing turned this consumer away.*protocols are incompatible`)
}

func TestAGroupWithMembersIsNeitherResetNorDeleted(t *testing.T) {
	c := newClicker(t, "1")
	c.click("send", "")
	c.consume()
	for _, action := range []Action{"reset-group", "preview-reset", "delete-group"} {
		c.inGroup("billing", action)
		c.refusedAt(form.ButtonOf(action), "Kafka refused: billing still has members")
	}
	c.stopBilling()
	if got := c.texts("problem"); got != nil {
		t.Errorf("the group is empty, but the form says %q", got)
	}
	c.inGroup("billing", "delete-group")
	if groups := c.playground().Groups(); groups != nil || c.m.form.Open != form.None {
		t.Errorf("the groups are %v, and the form %q is open", groups, c.m.form.Open)
	}
}

func TestAFailureAfterItsFormHasClosedIsToldOnce(t *testing.T) {
	for _, view := range []string{"log,controls", "flow,controls", "log,controls,terminal"} {
		c := clicker{drive(t, Config{Paused: true, View: view})}
		c.click("create", "")
		c.in(form.MoreSending, "stream", "keyed", "none")
		c.wait(10 * time.Second) // until then a failure would bring the form back
		c.in(form.TopicSettings, "configure", "cleanup.policy", "compact")
		c.wait(5 * time.Second)
		if got := c.texts("notice"); len(got) != 1 || !strings.Contains(got[0], "failed. Compacted topic cannot accept") {
			t.Errorf("%s: %q", view, got)
		}
		c.click("send", "", "key", "")
		c.sees("notice", `^Not stored: a compacted topic`)
		c.click("send", "", "key", "k")
		if got := c.texts("notice"); got != nil {
			t.Errorf("%s: %q", view, got)
		}
	}
}

func TestSkipTakesAnyTime(t *testing.T) {
	c := newClicker(t, "1")
	for typed, want := range map[string]time.Duration{"45": 45 * time.Second, "１時間３０分": 90 * time.Minute} {
		before := c.playground().Now()
		c.do("skip-by", "", "skip-time", typed)
		if got := c.playground().Now() - before; got != want {
			t.Errorf("%q skipped %v", typed, got)
		}
	}
	c.click("skip-by", "", "skip-time", "")
	c.refusedAt("skip-time", "Enter a time")
}

func TestATabHasTheNameOfItsClient(t *testing.T) {
	c := newClicker(t, "3")
	c.in(form.MoreSending, "send-burst")
	c.click("send", "")
	c.consume()
	c.stopBilling()
	c.sees("tab", `^shell\nproducer p2×\nbilling c1×$`)
	c.post("start-consumer", "billing")
	c.sees("tab", `\nbilling×$`)
	c.wait(5 * time.Second)
	c.sees("tab", `\nbilling c2×$`)
	if c.m.terminal.Tab != "billing #1" {
		t.Errorf("the terminal is named %q", c.m.terminal.Tab)
	}

	c.consume("group", "other")
	c.inGroup("other", "describe-group")
	looks := map[string]int{}
	walk(c.view(), func(n *vdom.Node) {
		if class, _ := n.Attr("class"); strings.HasPrefix(class, "badge") && textOf(n) == "c1" {
			looks[class]++
		}
	})
	if len(looks) != 1 || looks["badge m4 square"] < 3 { // the picture, the group's form and the tab
		t.Errorf("c1 looks like %v", looks)
	}
}
