package ui

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/vdom"
)

const (
	// thirdTry fails its third try after a minute, until the reader has written a file.
	thirdTry = "#!kafka name=third view=log,timeline,terminal\n" + topics + `--create --partitions 1
#: start
# Keep the topic empty.
#: drill tries=4 A quiet night
sleep 60
if [ $TRY = 3 ] && ! cat fixed; then sim produce --topic orders --count 2; fi
sleep 60
#: goal end orders = 0 | Nothing arrives
#: solution
echo yes > fixed
#: then Quiet at last.
`
	needTwoReplicas = "kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic orders " +
		"--add-config min.insync.replicas=2"
)

func driveNights(t *testing.T) driver {
	nights, err := os.ReadFile("testdata/nights.sh")
	if err != nil {
		t.Fatal(err)
	}
	return drive(t, Config{Script: string(nights), View: "brokers,timeline,terminal"})
}

func (d driver) typeAnswer(typed string) {
	d.Helper()
	d.do(steps.TypeAnswer, "", steps.AnswerField, typed)
}

func (d driver) wantTries(want string) {
	d.Helper()
	if got := strings.Join(d.texts("try"), ","); got != want {
		d.Errorf("the tries are %q, want %q", got, want)
	}
}

// openOnPage opens a widget's link on the main page.
func (d driver) openOnPage() driver {
	page := driveLab(d.T)
	page.host("open", "link", "text", d.m.Text(false), "paused", "true")
	return page
}

func TestStagesArePassedInTurnAndStayPassed(t *testing.T) {
	d := driveNights(t)
	d.wantText("progress", "Stage 1 of 3")
	d.lacksText("guide", "two replicas")
	d.typeAnswer("3")
	d.wantText("typed-answer", "“3” is not it.")
	d.do("help", "")
	d.wantEvents()

	d.typeAnswer(" ２ ")
	d.wantText("passed", "Stage 1 is passed.Each has its own leader.")
	d.wantText("caption", "Two replicas must")
	d.lacksText("clues", "Describe it.")
	d.wantEvents("kafka-goal[goal:1 goals:3 met:true name:nights text:How many partitions does `orders` have?]")

	d.enter(needTwoReplicas)
	d.enter(strings.Replace(needTwoReplicas, "=2", "=1", 1))
	d.wantText("progress", "Stage 3 of 3")
	d.wantEvents("kafka-goal[goal:2 goals:3 met:true name:nights text:The topic needs two replicas in sync]")
	d.openOnPage().wantText("progress", "Stage 3 of 3")

	d.do(steps.RedoStage, "")
	d.wantText("progress", "Stage 3 of 3")
	if d.typed("replicas=1") != 0 || d.typed("replicas=2") != 1 {
		t.Error("Redo has not gone back to the stage's start")
	}
	d.do("undo", "")
	d.wantText("progress", "Stage 2 of 3")
	d.do("reset", "exercise")
	d.wantText("progress", "Stage 1 of 3")
	d.wantText("clues", "Describe it.")
}

func TestLookingAtThePastPassesNoStage(t *testing.T) {
	d := driveNights(t)
	d.typeAnswer("2")
	d.enter(needTwoReplicas)
	d.enter("sleep 10")
	inputs := len(d.m.session.History().Entries)
	for _, step := range []string{"0", "10", "40", "200"} {
		d.do("scrub", "", timeline.ScrubberField, step)
	}
	if got := len(d.m.session.History().Entries); got != inputs {
		t.Errorf("the history has %d inputs, and had %d", got, inputs)
	}
	d.wantText("progress", "Stage 3 of 3")
}

func TestRunningTheSolutionGoesThroughTheStages(t *testing.T) {
	d := driveNights(t)
	for stage, want := range []string{"sim get partitions orders", "min.insync.replicas=2", "echo all"} {
		d.lacksText("app", "Solved.")
		d.do("help", "")
		d.do("help", "")
		d.wantText("solution", want)
		d.m.TakeEffects()
		d.do("reset", "solution")
		if got := d.m.guide.Position().Stage; got != min(stage+1, 2) {
			t.Fatalf("the solution of stage %d leads to stage %d", stage+1, got+1)
		}
	}
	d.wantText("trial", "Your fix survived all 20 tries.")
	d.wantText("outcome", "Solved.Now an order")
	d.wantHelp(journal.Help{Hints: 3, SawSolution: true})
}

func TestAHandoutGivesNoAnswerAway(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka\n" + topics + "--create\n#: start\n#: answer partitions orders | How many?"})
	d.host("help", "")
	d.lacksText("guide", "sim get")
	d.typeAnswer("1")
	d.wantEvents("kafka-goal[goal:1 goals:1 met:true name: text:How many?]", "kafka-complete[hints:0 name: solution:false]")
}

func TestAFailedGoalOfInequalityNamesTheUnwantedValue(t *testing.T) {
	d := drive(t, Config{Script: strings.Replace(thirdTry, "end orders = 0", "end orders != 2", 1)})
	d.do(steps.RunDrills, "")
	d.wantText("trial", "At the end, end orders is 2, which it must not be.")
}

func TestADrillIsPassedOnlyByEveryTry(t *testing.T) {
	d := drive(t, Config{Script: thirdTry})
	d.wantTries(",,,")
	d.do(steps.RunDrills, "")
	d.wantTries("✓,✓,✕,✓")
	d.wantText("trial", "Your fix survived 3 of 4 tries.Try 3: “Nothing arrives” did not hold. "+
		"At the end, end orders is 2; the goal is = 0.Watch the one that failed")
	d.wantEnds(0)
	d.wantEvents()

	d.enter("echo yes > fixed")
	d.wantText("trial", "Run the drill again.")
	d.do(steps.RunDrills, "")
	d.wantText("outcome", "Solved.Quiet at last.")
	d.wantEvents("kafka-goal[goal:1 goals:1 met:true name:third text:A quiet night]",
		"kafka-complete[hints:0 name:third solution:false]")

	page := d.openOnPage()
	page.wantText("outcome", "Solved.")
	page.wantTries("✓,✓,✓,✓")
	page.wantEvents()

	d.enter("rm fixed")
	d.lacksText("guide", "Solved.")
	d.wantEvents("kafka-goal[goal:1 goals:1 met:false name:third text:A quiet night]")
	d.do("undo", "")
	d.wantText("outcome", "Solved.")
}

func TestAVerdictDoesNotOutliveItsHistory(t *testing.T) {
	d := drive(t, Config{Script: thirdTry})
	d.enter("echo yes > fixed")
	d.do(steps.RunDrills, "")
	d.do("undo", "")
	d.wantTries(",,,")
	d.enter("echo no")
	d.lacksText("guide", "Solved.")
	d.enter("echo no")
	d.wantTries(",,,")
}

func TestTriesShowProgressAndCanBeStopped(t *testing.T) {
	d := driveNights(t)
	d.typeAnswer("2")
	d.enter(needTwoReplicas)
	d.enter("echo all > acks.txt")
	untilTheSecondTry := func() {
		d.post(steps.RunDrills, "")
		for len(d.m.guide.Standing().Verdict.Tries) == 0 {
			d.m.Tick(0)
		}
		d.wantText("starter", "StopTry 2 of 20")
	}
	untilTheSecondTry()
	d.do(steps.StopDrills, "")
	d.wantText("trial", "Stopped early. Your fix survived 1 of 1 so far.")
	d.lacksText("guide", "Solved.")

	untilTheSecondTry()
	d.enter("echo 1 > acks.txt")
	d.wantText("trial", "Run the drill again.")
	d.wantTries("✓" + strings.Repeat(",", 19))
}

func TestAFailedTryPlaysOnACopyAndStopsWhereItWentWrong(t *testing.T) {
	widget := drive(t, Config{Script: thirdTry})
	for _, d := range []driver{widget, widget.openOnPage()} {
		d.do(steps.RunDrills, "")
		d.m.TakeEffects()
		before, status, picture := d.m.Text(true), d.m.Status(), vdom.HTML(d.view())

		d.post(steps.WatchTry, "2")
		if took := d.settle(); took < 5*time.Second || took > 15*time.Second {
			t.Errorf("the minute before it went wrong took %v", took)
		}
		d.wantText("copy-of", "Try 3: A quiet nightThis is a copy.")
		d.wantText("broke", "By 01:0")
		d.wantText("watched", "order-1")
		d.do("play", "")
		d.wantText("clock", "02:0")
		d.do("scrub", "", timeline.ScrubberField, "20")
		d.wantText("watched", "Nothing arrives (met)")
		d.lacksText("watched", "gone wrong")
		d.wantEvents()
		if d.m.Text(true) != before || d.m.Status() != status {
			t.Error("watching has changed the reader's history")
		}

		d.do(steps.LeaveTry, "")
		if vdom.HTML(d.view()) != picture {
			t.Error("the reader's own picture has changed")
		}
		d.do(steps.WatchTry, "2")
		d.enter("echo mine")
		d.lacksText("app", "This is a copy.")
	}
}

func TestNoControlOfACopyReachesTheReadersCluster(t *testing.T) {
	for _, view := range []string{"flow,controls", "brokers,controls", "log,groups,producers,lag,processed,code,queue,keys"} {
		d := driveNights(t)
		d.host("view", view+",terminal")
		d.typeAnswer("2")
		d.enter(needTwoReplicas)
		d.post(steps.RunDrills, "")
		for !slices.ContainsFunc(d.m.guide.Standing().Verdict.Tries, steps.CanWatch) && d.m.guide.DrillRuns() {
			d.m.Tick(0)
		}
		d.host(steps.StopDrills, "")
		d.do(steps.WatchTry, "")
		d.wantText("broke", "“No order is lost” stopped holding.")
		own := []Action{steps.LeaveTry, timeline.Play}
		for step := 0; step <= 200; step += 10 {
			d.do("scrub", "", timeline.ScrubberField, strconv.Itoa(step))
			walk(d.m.newFrame().failedTry(), func(n *vdom.Node) {
				for _, action := range actionsOf(n) {
					if !slices.Contains(copyActions, action) && !slices.Contains(own, action) {
						t.Fatalf("view=%s: %s would act on the reader's cluster", view, action)
					}
				}
			})
		}
	}
}

func TestADrillsOwnFailureIsNamed(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka\n#: drill The shop sends\nbash shop.sh\n#: goal end orders = 1"})
	d.do(steps.RunDrills, "")
	d.wantText("trial", "Your fix did not survive the drill.Try 1: a command of the drill failed. bash shop.sh")
	d.do(steps.WatchTry, "")
	d.wantText("failure", "shop.sh: No such file")
	d.wantText("watched", "end orders has no value")
}

func TestOnlyAGoalBeyondRepairIsCalledSo(t *testing.T) {
	const (
		read   = "sim consume --topic orders --group billing --count 3"
		reset  = "kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders --reset-offsets --execute "
		start  = "#!kafka\n" + topics + "--create\nsim produce --topic orders --count 3\n#: start\n"
		goals  = "#: goal skipped billing = 0 | None skipped\n#: goal duplicated billing = 0 | None twice\n#: goal end orders = 1"
		beyond = "can no longer be met"
	)
	for _, drill := range []string{"", "#: drill Wait\nsleep 1\n"} {
		d := drive(t, Config{Script: start + drill + goals})
		d.enter(reset + "--to-latest")
		d.lacksText("guide", beyond)
		for range 2 {
			d.enter(reset + "--to-earliest")
			d.enter(read)
		}
		d.wantText("setback", "“None twice” "+beyond+": duplicated billing is 3, and nothing takes that back.Start over")

		// The claim holds even against deleting everything.
		d.enter("kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group billing")
		d.enter(topics + "--delete")
		d.enter(topics + "--create; sim produce --topic orders --count 3; " + read)
		d.wantText("setback", "duplicated billing is 3")
		d.do("reset", "exercise")
		d.lacksText("guide", beyond)
	}
}

func TestAnAnswerStandsWhereItsAuthorPutIt(t *testing.T) {
	const answer, goal = "#: answer partitions orders | How many?\n", "#: goal partitions orders = 4 | Grow it\n"
	for demands, want := range map[string]string{answer + goal: "How many?", goal + answer: "Grow it"} {
		d := drive(t, Config{Script: "#!kafka\n" + topics + "--create\n#: start\n" + demands})
		if first := d.texts("goal")[0]; !strings.HasPrefix(first, want) {
			t.Errorf("%sstarts with %q", demands, first)
		}
	}
}
