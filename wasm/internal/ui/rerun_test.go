package ui

import (
	"slices"
	"testing"
	"time"
)

// crashedBilling is a history in which a member crashes, with a batch in hand, and another takes over.
func crashedBilling(t *testing.T) driver {
	d := drive(t, Config{Page: true, Paused: true})
	d.enter("sim produce --topic orders --count 6")
	d.enter("sim consume --topic orders --group billing --work 1s --commit after & sleep 7.5")
	d.do("crash-member", "")
	d.enter("sim consume --topic orders --group billing --commit after & sleep 50")
	return d
}

func (d driver) offeredChanges() (args []string) {
	for _, menu := range d.withClasses("changes") {
		for _, row := range menu.Children {
			for _, button := range row.Children {
				_, disabled := button.Attr("disabled")
				if arg, ok := button.Attr("data-arg"); ok && !disabled {
					args = append(args, arg)
				}
			}
		}
	}
	return args
}

func TestCompareOffersOnlyWhatApplies(t *testing.T) {
	d := drivePage(t)
	if got := d.offeredChanges(); got != nil {
		t.Errorf("the first screen offers %q", got)
	}
	d = drive(t, Config{Page: true, Paused: true})
	d.enter("echo a")
	if got := d.offeredChanges(); got != nil {
		t.Errorf("a history with no client offers %q", got)
	}
	d.enter("echo a | kcat -P -b localhost:9092 -t t -X acks=1")
	if got := d.offeredChanges(); !slices.Equal(got, []string{"acks 0", "acks all"}) {
		t.Errorf("kcat's history offers %q", got)
	}
}

func TestARerunLeavesTheWorkUntouched(t *testing.T) {
	d := crashedBilling(t)
	d.do("scrub", "", "moment", "190")
	d.m.TakeEffects()
	stored, view, status, digest := d.m.Text(true), d.m.SavedView(), d.m.Status(), d.playground().Digest()

	d.do("compare", "--commit before")
	d.wantText("rerun", "the same with --commit before. Both get the same inputs at the same times")
	d.wantText("rerun", "sim consume")
	d.wantOutcomes("What differs: after | before", "billing times a record was processed again: 3 | 0",
		"billing records skipped: 0 | 3", "billing records processed: 6 | 3")
	atEnd := digests(d.m.rerun.Model)
	if atEnd[0] != digest {
		t.Error("the first side is not the reader's cluster")
	}
	d.do("scrub", "", "moment", "10")
	d.wantText("outcomes", "the same outcomes")
	d.do("scrub", "", "moment", "200")
	if digests(d.m.rerun.Model) != atEnd {
		t.Error("scrubbing back and forth changes the sides")
	}
	d.do("switch-view", "log")
	d.post("play", "")
	for range 100 {
		d.m.Tick(100 * time.Millisecond)
	}
	if now := d.m.rerun.cluster().Now(); now <= d.m.cluster().Now() || d.m.rerun.cluster().Twin.Now() != now {
		t.Errorf("Play leads to %v", now)
	}
	d.do("compare", "--key none")
	d.wantText("side-label", "--key entity\n--key none")
	d.do("end-compare", "")

	if d.m.Text(true) != stored || d.m.SavedView() != view || d.m.Status() != status || d.playground().Digest() != digest {
		t.Errorf("the work has changed:\n%s", d.m.Text(true))
	}
	var last Effect
	for _, e := range d.m.TakeEffects() {
		if _, ok := e.(SetField); ok {
			last = e
		}
	}
	if last != (SetField{Name: "moment", Text: "190"}) || d.withClasses("side") != nil {
		t.Errorf("the scrubber was last set by %v", last)
	}
}

func TestARerunLetsTheTwinsLastCommandEnd(t *testing.T) {
	d := drive(t, Config{Page: true, Paused: true})
	d.enter("kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1:2:3")
	d.enter("sim broker slow 2 2s; sleep 1; sim produce --topic t --count 5 -X acks=1")
	d.do("compare", "acks all")
	if audit := d.m.rerun.cluster().Twin.TopicAudit("t"); audit.Acknowledged != 5 {
		t.Errorf("the twin has %+v", audit.Deliveries)
	}
}

func TestARerunTellsNoProgressAndGivesWayToTheWork(t *testing.T) {
	d := drivePage(t)
	d.do("next", "")
	d.do("next", "")
	d.m.TakeEffects()
	d.do("compare", "partitioner.ignore.keys true")
	d.do("scrub", "", "moment", "0")
	d.host("language", "", "language", "ja")
	d.wantText("rerun", "自分の作業に戻る")
	if effects := d.m.TakeEffects(); slices.ContainsFunc(effects, func(e Effect) bool { _, ok := e.(Event); return ok }) {
		t.Errorf("the effects are %v", effects)
	}
	d.host("run", "1", "script", "echo a")
	if d.m.rerun != nil || d.typed("echo a") != 1 {
		t.Error("a call of run does not reach the reader's work")
	}
}
