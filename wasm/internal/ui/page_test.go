package ui

import (
	"testing"

	"kafka-playground/wasm/internal/ui/panel/form"
)

// wantCount counts the view's elements of a class.
func (d driver) wantCount(class string, want int) {
	d.Helper()
	if got := len(d.withClasses(class)); got != want {
		d.Errorf("the view has %d of .%s, want %d", got, class, want)
	}
}

func TestTheFirstScreenHoldsControlsBackUntilItIsUsed(t *testing.T) {
	d := drive(t, Config{Script: readLab(t), Page: true})
	d.dispatch("slots", "20")
	d.play(Frame)
	d.wantCount("untouched", 1)
	d.wantText("before", "Send keyed events")
	if reset, _ := findControl(d.view(), nil, "reset", ""); reset != nil {
		t.Error("Reset is offered with nothing to reset")
	}
	d.post("next", "")
	d.wantCount("untouched", 0)
	d.do("pause", "")
	d.do("undo", "")
	d.wantCount("untouched", 0) // Undo must not vanish under the pointer
}

func TestThePictureFollowsAStep(t *testing.T) {
	d := drivePage(t)
	for _, step := range []string{"one that names the topic", "one that names only a group"} {
		d.submit(form.CreateTopic, "create", "topic", "payments-"+step[len(step)-1:])
		d.do("switch-view", "keys")
		d.do("next", "")
		if titles := d.texts("topic-title"); len(titles) == 0 || titles[0] != "orders" {
			t.Errorf("after %s, the flow shows %q", step, titles)
		}
	}
}

func TestThePageShowsWhatALinksScriptNames(t *testing.T) {
	const setup = "\nsim produce --topic t --count 3; sim consume --topic t --group g --count 1\n#: start\n"
	d := drivePage(t)
	d.host("open", "script", "text", "#!kafka view=log,groups,lag"+setup)
	for class, want := range map[string]int{"lanes": 1, "crews": 1, "graphs": 1, "flow": 0, "terminal": 1} {
		d.wantCount(class, want)
	}
	d.do("switch-view", "flow")
	d.wantCount("graphs", 0)
	d.do("switch-view", "script")
	d.wantCount("graphs", 1)

	d.host("open", "script", "text", "#!kafka view=log,terminal"+setup)
	d.wantWords("views", "FlowStoredBrokersProcessedLagKeys")
	d.wantCount("lanes", 1)
}

func TestTheDockShowsOneSelectionAndCanBePutAway(t *testing.T) {
	d := drivePage(t)
	d.wantCount("details", 0)
	d.do("select", "orders 0 1")
	d.wantText("details", "Why is this record in P0?")
	d.do("select-client", "p1 ")
	d.wantCount("inspector", 0)
	d.wantCount("selected-code", 1)

	d.do("dock", "")
	d.wantCount("dock", 0)
	d.do("select", "orders 0 1")
	d.wantCount("inspector", 1)
	d.wantCount("terminal", 0)
	d.do("dock", "")
	d.wantCount("terminal", 1)
}

func TestAStepThatFailsSaysSoWhileTheTerminalIsAway(t *testing.T) {
	d := drive(t, Config{Page: true, Paused: true, Script: "#!kafka\n# Fail.\nkafka-topics.sh --nonsense\n"})
	d.do("dock", "")
	d.do("next", "")
	d.wantText("failure", "nonsense is not a recognized option")
}

func TestAPresentationShowsTheTerminalAfterAStepThatOnlyPrints(t *testing.T) {
	d := drivePage(t)
	d.do("present", "")
	d.wantCount("terminal", 0)
	for _, terminals := range []int{0, 1, 0, 1, 0, 0, 1, 1} {
		d.do("next", "")
		d.wantCount("terminal", terminals)
	}
	d.do("dock", "")
	d.do("next", "")
	d.wantCount("terminal", 0)
}

func TestTheGuideComesBackForTheNextStep(t *testing.T) {
	d := drivePage(t)
	d.do("hide-steps", "")
	d.wantCount("guide", 0)
	d.do("show-steps", "")
	d.do("hide-steps", "")
	d.host("next", "") // a presenter's clicker
	d.wantText("progress", "2 of 9")
}
