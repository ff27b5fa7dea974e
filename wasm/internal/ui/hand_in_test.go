package ui

import (
	"slices"
	"strings"
	"testing"

	"kafka-playground/internal/course"
	"kafka-playground/internal/homework"
	"kafka-playground/internal/link"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
)

const homeworkScript = `#!kafka name=grow
B="--bootstrap-server localhost:9092"
# Make a topic.
kafka-topics.sh $B --create --topic t
#: start

# Send.
sim produce --topic t \
  --count 3

# Look at it.

# Send again.
#: ask How many? | *Six | Three
sim produce --topic t --count 3

# Grow it.
#: goal partitions t = 2 | Two partitions
#: goal records t = 6 | Keep the records
#: hint Alter it.
#: solution
kafka-topics.sh $B --alter --topic t --partitions 2
`

// handIn presses the button, and plays the element's part. It returns the link's fragment.
func (d driver) handIn() string {
	d.Helper()
	d.do("hand-in", "")
	if !slices.Contains(d.m.TakeEffects(), Effect(PageRequest{Name: RequestHandIn})) {
		d.Fatal("the button asked for no link")
	}
	fragment := link.Fragment(d.m.Text(false))
	d.host("handed-in", "true", "link", "index.html"+fragment)
	return fragment
}

// wantGrade hands the work in, and grades it by a teacher's scripts. The row is without the student.
func (d driver) wantGrade(want string, scripts ...string) {
	d.Helper()
	var teacher homework.Course
	var blocks []course.Block
	for _, text := range scripts {
		blocks = append(blocks, course.Block{Line: 1, Script: text})
	}
	teacher.Add("homework.sh", blocks)
	if got := strings.Join(teacher.Grade(d.handIn()).Cells("", "en")[1:], ","); !strings.HasPrefix(got, want) {
		d.Errorf("got the grade %q, want %q", got, want)
	}
}

func TestHandingInSaysWhatTheTeacherSees(t *testing.T) {
	for _, page := range []bool{false, true} {
		d := drive(t, Config{Script: homeworkScript, Page: page})
		d.do("next", "")
		d.do("next", "")
		d.do("answer", "2")
		d.do("next", "")
		d.wantGrade("grow,false,1,2,0,false,", homeworkScript)
		d.wantText("homework", "Copied. Send this link to your teacher.")
		d.wantText("homework", "not solved yet · hints taken: 0 · solution not seen")

		d.do("help", "")
		d.lacksText("homework", "Copied")
		d.do("help", "")
		d.do("reset", "solution")
		d.wantGrade("grow,true,2,2,1,true,", homeworkScript)
		d.wantText("homework", "so far: solved · hints taken: 1 · solution seen")

		teacher := drivePage(t)
		teacher.host("open", "link", "text", d.m.Text(false), "paused", "true")
		teacher.wantText("exercise", "Solved.")
		teacher.wantText("clues", "Alter it.")
	}
}

func TestStepsThatAreTypedOrInterruptAreGraded(t *testing.T) {
	d := drive(t, Config{Script: homeworkScript})
	d.enter("sim produce --topic t --count 3")
	d.do("next", "")
	d.enter("kafka-console-consumer.sh $B --topic t")
	d.do("answer", "1")
	d.do("next", "")
	d.enter("kafka-topics.sh $B --alter --topic t --partitions 2")
	d.wantGrade("grow,true,2,2,0,false,", homeworkScript)
}

func TestTheGradeFollowsThePageThroughStagesAndDrills(t *testing.T) {
	d := driveNights(t)
	nights := d.m.home.Script
	d.typeAnswer("2")
	d.wantGrade("nights,false,1,", nights)
	d.enter(needTwoReplicas)
	d.enter(strings.Replace(needTwoReplicas, "=2", "=1", 1))
	d.wantGrade("nights,false,3,4,", nights)
	d.do("help", "")
	d.do("help", "")
	d.do("reset", "solution")
	d.wantText("outcome", "Solved.")
	d.wantGrade("nights,true,", nights)
}

func TestAnExerciseThatStartsFromAHistoryIsGraded(t *testing.T) {
	const text = `#!kafka name=old
#: history rules=1
#:   0 line "shell" "sim produce --topic t --rate 1"
#:   9 end
#: start
#: goal partitions t = 2 | Grow
#: goal partitions u = 1 | Make a topic
`
	d := drive(t, Config{Script: text})
	d.wantGrade("old,false,0,2,0,false,", text)
	d.host("run", "1", "script", "sim produce --topic u --count 1")
	d.wantGrade("old,false,1,2,0,false,", text)
	d.wantGrade("old,false,,2,0,false,edited setup", strings.Replace(text, "--rate 1", "--rate 2", 1))
}

// The teacher's chain runs the first solution as setup. The handout has to do without it.
func TestWorkOnAHandoutIsGradedByTheOriginal(t *testing.T) {
	const next = "#!kafka name=more after=grow\n#: goal partitions t = 3 | Grow\n#: solution\n" +
		"kafka-topics.sh $B --alter --topic t --partitions 3\n"
	page := "```\n" + homeworkScript + "```\n\n```\n" + next + "```\n"
	handout := course.Scripts(course.Blocks(course.MakeHandout(page, course.Blocks(page, false)).Text, false))
	d := drive(t, Config{Script: handout[1], Named: handout})
	d.enter("kafka-topics.sh $B --alter --topic t --partitions 3")
	d.wantGrade("more,true,1,1,0,false,", homeworkScript, next)
}

func TestALinkIsWithdrawnWhenTheVerdictChanges(t *testing.T) {
	d := drive(t, Config{Script: "#: goal end t = 1 | Send"})
	d.post("line", "", terminal.LineField, "sleep 5; sim produce --topic t --count 1")
	d.post("hand-in", "")
	d.dispatch("handed-in", "false", "link", "index.html#j=1.early")
	d.wantText("homework", "Copy this link")
	d.settle()
	d.wantText("exercise", "Solved.")
	d.lacksText("homework", "Copy this link")

	d.post("hand-in", "")
	d.dispatch("handed-in", "", "link", "")
	d.wantText("homework", "over 2 MiB")
}

func TestHandingInSaysThatADrillIsStillToRun(t *testing.T) {
	d := drive(t, Config{Script: thirdTry})
	d.handIn()
	d.wantText("homework", "grading runs the drill")
	d.do(steps.RunDrills, "")
	d.handIn()
	d.wantText("homework", "not solved yet")
}
