package homework

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine"
	"kafka-playground/internal/course"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
	"kafka-playground/internal/target"
)

func rowOf(r Result) string { return strings.Join(r.Cells("", "en")[1:], ",") }

func TestGrades(t *testing.T) {
	const (
		makeU = "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic u --partitions 2"
		skip  = "kafka-consumer-groups.sh $B --group billing --topic orders --reset-offsets --to-latest --execute"
		drain = "sim consume --topic orders --group billing --count 50"
	)
	solved := func(edits ...string) *student { return begin(t, billing, edits...).takesSteps().types(consume) }
	answered := func() *student { return begin(t, night).claims("typed 1 1 50", "passed 1") }
	whole := solved().link()
	for _, c := range []struct{ name, link, want string }{
		{"solved", whole, "billing,true,2,2,0,false,"},
		{"untouched", begin(t, billing).takesSteps().link(), "billing,false,1,2,0,false,"},
		{"a wrong fix", begin(t, billing).takesSteps().types(skip).link(), "billing,false,1,2,0,false,"},
		{"with help", solved().forges(func(h *journal.History) {
			h.Help = []journal.Help{{Hints: 2, SawSolution: true}}
		}).link(), "billing,true,2,2,2,true,"},
		{"a translation", solved("Billing has stopped.", "請求が止まりました。", "Catch up", "追いつく").link(), "billing,true,2,2,0,false,"},
		{"other spaces", solved("--count 30", "\t--count  30 \n").link(), "billing,true,2,2,0,false,"},
		{"renamed", solved("name=billing", "name=old").link(), "billing,true,2,2,0,false,"},
		{"unnamed", begin(t, topicU).types(makeU).link(), "course.md:65,true,1,1,0,false,"},
		{"the other's fix", begin(t, topicT).types(makeU).link(), "course.md:58,false,0,1,0,false,"},
		{"the moment counts, not the future", solved().forges(func(h *journal.History) {
			h.Now = h.MomentBefore(len(h.Entries) - 1)
		}).link(), "billing,false,1,2,0,false,"},

		{"stages and drills", answered().types(consume).claims("drills 2", "passed 2").link(), "night,true,4,4,0,false,"},
		{"drills that were never run", answered().types(consume).link(), "night,true,4,4,0,false,"},
		{"a fix that fails the drill", answered().types(drain).link(), "night,false,3,4,0,false,"},
		{"a fix that is taken back after the drills", answered().types(consume).claims("drills 2", "passed 2").types("kill %1; sleep 5").link(),
			"night,false,3,4,0,false,"},
		{"a look around after the drills", answered().types(consume).claims("drills 2", "passed 2").types("jobs").link(),
			"night,true,4,4,0,false,"},
		{"a wrong answer", begin(t, night).claims("typed 1 1 49").types(consume).link(), "night,false,0,4,0,false,"},
		{"a claimed stage", begin(t, night).claims("passed 1").types(consume).link(), "night,false,0,4,0,false,the link says that stage 1"},
		{"claimed drills", answered().types(drain).claims("drills 2", "passed 2").link(), "night,false,3,4,0,false,"},

		{"easier goals", begin(t, billing, "lag billing = 0", "lag billing > 0").takesSteps().link(), "billing,false,1,2,0,false,"},
		{"an edited setup", solved("--count 30", "--count 6").link(), "billing,false,,2,0,false,edited setup"},
		{"an edited setup under the teacher's script", solved("--count 30", "--count 6").forges(func(h *journal.History) {
			h.Script = solved().Script
		}).link(), "billing,false,,2,0,false,edited setup"},
		{"a setup that is cut short", begin(t, billing).forges(func(h *journal.History) {
			h.Start.At, h.Now.At, h.End = time.Second, time.Second, time.Second
		}).link(), "billing,false,,2,0,false,edited setup"},
		{"a script with a mistake", solved().forges(func(h *journal.History) { h.Script += "#: gaol\n" }).link(),
			"billing,false,,2,0,false,edited setup"},
		{"an edited step", solved("--count 5\n", "--count 30\n").link(), "billing,false,,2,0,false,edited step: step 1"},
		{"an edited step under the teacher's script", solved().forges(func(h *journal.History) { h.Entries[2].Text = "true" }).link(),
			"billing,false,,2,0,false,edited step: step 2"},
		{"a step that is left out", solved().forges(func(h *journal.History) { h.Entries[2].Mark = journal.Action }).link(),
			"billing,false,,2,0,false,the exercise was not reached: 1 of its 2 steps"},
		{"another seed", solved("name=shop", "name=shop seed=2").link(), "billing,false,,2,0,false,edited seed: it is 2, and yours is 1"},
		{"older rules", solved().forges(func(h *journal.History) { h.Rules = 1 }).link(), "billing,false,,2,,,the link runs under rules level 1"},
		{"newer rules", solved().forges(func(h *journal.History) { h.Rules = engine.NewestRules + 1 }).link(), ",false,,,,,the link is from a newer"},
		{"another exercise", solved("name=billing", "name=week-2", "lag billing = 0", "lag billing < 9").link(),
			`,false,,,,,unknown exercise: the link is for "week-2"`},
		{"no exercise", link.Fragment(new(journal.New(1, "echo hello")).Text()), ",false,,,,,unknown exercise: none"},
		{"either of two", begin(t, topicT, "partitions t = 2", "partitions v = 2", "Make a topic", "Do").link(),
			",false,,,,,unknown exercise: the link fits both course.md:58 and course.md:65"},

		{"none", "", ",false,,,,,no link"},
		{"a script", "#s=", ",false,,,,,no work"},
		{"cut short", whole[:len(whole)-20], ",false,,,,,damaged link"},
		{"a text that fails its check", link.Fragment(strings.Replace(solved().Text(), "--count 30", "--count 31", 1)), ",false,,,,,damaged link"},
		{"too large", link.Fragment(strings.Repeat("a", link.MaxBytes+1)), ",false,,,,,the link holds more than 2 MiB"},
	} {
		got := rowOf(courseOf(t, readPage(t)).Grade(c.link))
		if !strings.HasPrefix(got, c.want) || strings.HasSuffix(c.want, ",") && got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestARunawayLinkLeavesTheOtherRowsAlone(t *testing.T) {
	const year = 365 * 24 * time.Hour
	const hoard = `for i in $(seq 1 190); do (printf -v a '%15000000s' a; sleep 99999) & done`
	runaway := func(commands string) Row {
		return Row{Fragment: begin(t, billing).takesSteps().leaves(commands, year).link()}
	}
	good := Row{Fragment: begin(t, billing).takesSteps().types(consume).link()}
	rows := []Row{runaway("while true; do true; done"), good, runaway(hoard), good}
	want := []string{"limit on work", "billing,true", "limit of 256 MiB", "billing,true"}
	for i, r := range courseOf(t, readPage(t)).GradeAll(rows) {
		if got := rowOf(r); !strings.Contains(got, want[i]) {
			t.Errorf("row %d: got %q, want %q", i+1, got, want[i])
		}
	}
}

func TestAMistakeLeavesOutOnlyItsScript(t *testing.T) {
	c := &Course{}
	page := strings.Replace(readPage(t), "#: hint Start", "#: hnit Start", 1)
	mistakes := c.Add("course.md", course.Blocks(page, false))
	if len(mistakes) != 1 || !strings.HasPrefix(mistakes[0].Error(), "course.md:22: ") {
		t.Errorf("got the mistakes %v", mistakes)
	}
	if got, want := c.Titles(), []string{"night", "course.md:58", "course.md:65"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryProblemIsTranslated(t *testing.T) {
	if problems := messages().Problems("ja", "ko"); len(problems) > 0 {
		t.Error(problems)
	}
}

// FuzzHistory changes a history under its checksum, as a forger would.
func FuzzHistory(f *testing.F) {
	c := courseOf(f, readPage(f))
	for _, s := range []*student{
		begin(f, billing).takesSteps().types(consume),
		begin(f, night).claims("typed 1 1 50", "passed 1").types(consume).claims("drills 2", "passed 2"),
	} {
		text := s.Text()
		f.Add(text[:strings.LastIndex(text, "check ")])
	}
	f.Fuzz(func(t *testing.T, body string) {
		r := c.Grade(link.Fragment(fmt.Sprintf("%scheck %016x\n", body, xxhash.Sum64String(body))))
		if r.Problem.is("fault") || r.Solved != (r.Judged && r.GoalsMet == r.Goals) || !r.Judged && r.Problem == nil {
			t.Errorf("got %s", rowOf(r))
		}
	})
}

// BenchmarkAClass grades links that all differ. Each has looked around, and each takes three tries of a drill.
func BenchmarkAClass(b *testing.B) {
	const students = 300
	var rows []Row
	for i := range students {
		s := begin(b, night).types("kafka-consumer-groups.sh $B --describe --group billing").claims("typed 1 1 50", "passed 1")
		s.types(fmt.Sprintf("kafka-topics.sh $B --describe --topic orders; sleep %d.%d", i/10, i%10))
		rows = append(rows, Row{Fragment: s.types(consume).claims("drills 2", "passed 2").link()})
	}
	var took time.Duration
	for b.Loop() {
		start := time.Now()
		for _, r := range courseOf(b, readPage(b)).GradeAll(rows) {
			if !r.Solved {
				b.Fatal(rowOf(r))
			}
		}
		took = time.Since(start)
	}
	target.AtMost("Grading 300 links, with three tries of a drill each", took.Seconds(), 10, " s", "")
}
