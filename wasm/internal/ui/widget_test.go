package ui

import (
	"testing"
)

const shop = topics + `--create --partitions 3
sim produce --topic orders --count 9
sim consume --topic orders --group billing --count 4
`

func TestEachViewDrawsItsPartAndNoOther(t *testing.T) {
	classes := map[string]string{
		"log": "lanes", "groups": "crews", "producers": "senders", "processed": "processed", "lag": "graphs",
		"flow": "flow", "keys": "explorer", "queue": "queue", "controls": "send", "timeline": "timeline", "terminal": "terminal",
	}
	d := drive(t, Config{Script: "#!kafka view=lag,keys\n" + shop + "#: start"})
	for view := range classes {
		d.dispatch("view", view)
		for other, class := range classes {
			if drawn := len(d.texts(class)) > 0; drawn != (other == view) {
				t.Errorf("view=%s: %s drawn: %v", view, other, drawn)
			}
		}
	}
}

func TestTheQueueLosesWhatTheLogKeeps(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka view=log,queue\n" + shop + "#: start"})
	d.wantText("queue", "Kafka does not work this way")
	d.wantText("queue", "5 waiting · 4 read and gone")
	d.host("run", "1", "script", "sim consume --topic orders --group other --count 9")
	d.wantText("queue", "All 9 read and gone")
	d.wantEnds(6, 3, 0)
}

func TestTheLagChartOpensWithTheSetupsHistory(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka view=lag\n" + shop + "sim produce --topic orders --rate 1 --count 60\n#: start"})
	d.wantText("times", "00:0")
	d.wantText("heights", "65")
}

func TestAWidgetWithoutATerminalSaysWhyACommandFailed(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka view=log\necho fine\nnope\n#: start\n# A\n" + shop + "# B\n" + topics + "--create\n# C\n! false\n# D\ntimeout 1 sleep 2"})
	d.wantText("setup-failure", "\nbash: line 2: nope: command not found")
	for step, want := range []string{"", "Topic 'orders' already exists", "", ""} {
		d.do("next", "")
		if want != "" {
			d.wantText("failure", want)
		} else if got := d.texts("failure"); got != nil {
			t.Errorf("after step %d: %q", step+1, got)
		}
	}
	d.host("run", "1", "script", "false")
	if d.texts("failure") != nil {
		t.Error("the reader is shown a failure of the run method")
	}
}

func TestASetupThatEndsByTimeoutStaysHidden(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka\ntimeout 1 sleep 2\n#: start"})
	if rows := d.texts("echo"); rows != nil {
		t.Errorf("%q", rows)
	}
}
