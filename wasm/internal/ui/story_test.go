package ui

import (
	"testing"
	"time"
)

const (
	storyChanged = "The story has changed"
	deadMember   = "#!kafka\n" + topics + `--create --partitions 1
sim produce --topic orders --count 3
sim consume --topic orders --group shipping &
sleep 10
kill -9 $!
#: start
# Look.
sim get members shipping
# Wait for it.
#: ask What is the cause? | *It has died | It is slow
until [ "$(sim get members shipping)" = 0 ]; do sleep 1; done
#: then Its session has timed out.
`
)

func TestLookingAroundLeavesTheStoryAlone(t *testing.T) {
	d := drive(t, Config{Script: question})
	d.enter(topics + "--describe")
	d.enter("sleep 30")
	d.do("answer", "1")
	d.lacksText("guide", storyChanged)
	d.wantText("outcome", "Not quite")
}

func TestAPredictionIsNotWrongInAChangedStory(t *testing.T) {
	d := drive(t, Config{Script: question})
	d.enter("sim produce --topic orders --count 9")
	d.wantText("story-note", storyChanged)
	d.do("answer", "1")
	page := driveLab(t)
	page.host("open", "link", "text", d.m.Text(false), "paused", "true")
	for _, each := range []driver{d, page} {
		each.wantText("story-note", storyChanged)
		each.wantText("outcome", "Without your own commands, the answer is: One partition")
		each.lacksText("guide", "(wrong)")

		each.do("reset", "step")
		each.wantEnds(0, 0, 0)
		each.lacksText("guide", storyChanged)
		each.do("answer", "1")
		each.wantText("outcome", "Not quite")
	}
}

func TestAChangeAfterTheOutcomeExcusesNoPrediction(t *testing.T) {
	d := drive(t, Config{Script: question, View: "timeline,terminal"})
	d.do("answer", "1")
	d.enter("sim produce --topic orders --count 9")
	d.wantText("story-note", storyChanged)
	d.wantText("outcome", "Not quite")
	d.do("undo", "")
	d.lacksText("guide", storyChanged)
}

func TestTimeThatChangesTheClusterChangesTheStory(t *testing.T) {
	d := drive(t, Config{Script: deadMember})
	d.do("next", "")
	d.enter("sleep 60")
	d.wantText("story-note", storyChanged)
	d.do("reset", "step")
	d.wantText("caption", "Wait for it.")
	d.do("answer", "1")
	d.wantText("outcome", "You predicted it.")
	d.lacksText("guide", "still running")
}

func TestAStepThatNeverEndsSaysSo(t *testing.T) {
	d := drive(t, Config{Script: deadMember})
	d.do("next", "")
	d.enter("sim consume --topic orders --group shipping &")
	d.post("answer", "1")
	d.tickFor(time.Second)
	d.lacksText("guide", "still running")
	d.tickFor(3 * time.Second)
	d.wantText("story-note", "This step is still running. "+storyChanged)

	d.do("reset", "step")
	d.do("answer", "1")
	d.wantText("outcome", "You predicted it.")

	own := drive(t, Config{Script: "#!kafka\n# Wait.\nuntil false; do sleep 1; done"})
	own.post("next", "")
	own.tickFor(4 * time.Second)
	own.wantText("story-note", "It may be waiting for something that will never happen.Stop and go back")
	own.do("reset", "step")
	own.lacksText("guide", "still running")
}

func (d driver) tickFor(total time.Duration) {
	for range total / Frame {
		d.m.Tick(Frame)
	}
}

func TestTheLabInvitesDetours(t *testing.T) {
	d := driveLab(t)
	d.send("key", "value")
	d.lacksText("guide", storyChanged)
}

func TestOnlyAWholeHistoryOfTheSameScriptIsResumed(t *testing.T) {
	d := drive(t, Config{Script: question})
	stored := d.m.Text(true)
	edited := drive(t, Config{Script: question + "echo\n"})
	if !d.m.CanResume(stored) || d.m.CanResume(stored[1:]) || d.m.CanResume("") || edited.m.CanResume(stored) {
		t.Error("the wrong texts are resumed")
	}
}
