package guide

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/cluster"
)

// Standing is how far the reader is with the stage in view.
type Standing struct {
	// Met says which of the stage's goals hold, then which answers are right, and then which drills have passed.
	Met []bool
	// Typed has the right answers, by their index. Wrong is the last one that was not, until a right one follows.
	Typed map[int]string
	Wrong script.Bookmark
	// Hopeless is a goal that can never hold again in this history, or nil.
	Hopeless *script.GoalResult
	Verdict  Verdict
	// isRecorded is true if the history ends by saying that the stage is passed.
	isRecorded bool
}

// Solved reports whether all of the stage is met together.
func (s Standing) Solved() bool { return len(s.Met) > 0 && !slices.Contains(s.Met, false) }

// Solved reports whether the whole exercise is solved.
func (g *Guide) Solved() bool { return g.Position().Stage == len(g.stages)-1 && g.Standing().Solved() }

// Standing returns the latest judgement of the goals, with what the history says of the answers and the drills.
func (g *Guide) Standing() Standing {
	p := g.Position()
	stage, s := p.Exercise(), Standing{Typed: map[int]string{}}
	if stage == nil {
		return s
	}
	for _, landmark := range g.session.Landmarks(g.session.History().Now) {
		switch b, ok := g.readBookmark(landmark.Input); {
		case !ok || b.Stage != p.Stage:
		case b.Kind == script.AnswerTyped:
			s.Typed[b.Answer] = b.Typed
		case b.Kind == script.StagePassed:
			s.isRecorded = g.isLatest(landmark.Index)
		}
	}
	if g.wrong.Stage == p.Stage {
		s.Wrong = g.wrong
	}
	isJudged := g.goals.stage == stage
	for i := range stage.Goals {
		s.Met = append(s.Met, isJudged && g.goals.results[i].Met)
	}
	if isJudged {
		s.Hopeless = g.goals.hopeless
	}
	for i := range stage.Answers {
		_, isRight := s.Typed[i]
		s.Met = append(s.Met, isRight)
	}
	s.Verdict = g.verdict(p.Stage, s.isRecorded)
	for i, drill := range stage.Drills {
		s.Met = append(s.Met, !s.Verdict.Stale && s.Verdict.survived(i) == drill.Tries)
	}
	return s
}

func (g *Guide) readBookmark(in engine.Input) (b script.Bookmark, ok bool) {
	if !journal.IsBookmark(in) {
		return b, false
	}
	return g.script.Exercise.ReadBookmark(in.Text)
}

// isLatest reports whether the reader has come to an input, and nothing but bookmarks has followed it.
func (g *Guide) isLatest(input int) bool {
	history := g.session.History()
	return input < history.Now.Inputs && !slices.ContainsFunc(history.Entries[input:history.Now.Inputs],
		func(e journal.Entry) bool { return !journal.IsBookmark(e.Input) })
}

// TypeAnswer queues what the reader has typed for one of the stage's answers.
func (g *Guide) TypeAnswer(answer int, typed string) {
	stage := g.Position().Stage
	g.session.Enqueue(func() { g.takeAnswer(stage, answer, typed) })
}

// takeAnswer puts only a right answer into the history, so a replay need not judge it again.
func (g *Guide) takeAnswer(stage, answer int, typed string) {
	p := g.Position()
	if _, isRight := g.Standing().Typed[answer]; isRight || !p.InExercise() || p.Stage != stage {
		return
	}
	answers := p.Exercise().Answers
	b := script.Bookmark{Kind: script.AnswerTyped, Stage: stage, Answer: answer, Typed: typed}
	if answer < 0 || answer >= len(answers) || !answers[answer].Accepts(typed, g.session.Cluster()) {
		g.wrong = b
		return
	}
	g.wrong = script.Bookmark{}
	g.session.Bookmark(journal.Action, b.String())
}

// RedoStage goes back to where the reader passed the stage before.
func (g *Guide) RedoStage() {
	if start := g.Position().stageStart; start > 0 && start < g.session.History().Now.Inputs {
		g.session.GoBack(start, g.options.BackKeepsWork)
	}
}

// judgeExercise brings the goals up to date, passes each stage that is solved, and reports whether the last is.
func (g *Guide) judgeExercise() (solved bool) {
	p := g.Position()
	stage := p.Exercise()
	g.judgeGoals(stage)
	standing, isLast := g.Standing(), stage.Next == nil
	if !standing.Solved() {
		return false
	}
	// A bookmark in the past would cut off the future. The last stage needs one only to remember its drills.
	if !p.InExercise() || g.session.InPast() || standing.isRecorded || isLast && len(stage.Drills) == 0 {
		return isLast
	}
	g.session.Bookmark(journal.Unmarked, script.Bookmark{Kind: script.StagePassed, Stage: p.Stage}.String())
	if p.Stage < g.solvesUpTo {
		g.solve(p.Stage+1, g.solvesUpTo)
	}
	return isLast || g.judgeExercise()
}

// judgement stands until an input or the engine's next event, since nothing else changes a fact.
type judgement struct {
	results  []script.GoalResult
	hopeless *script.GoalResult
	// These say what was judged.
	stage      *script.Exercise
	playground cluster.Queries
	inputs     int
	until      time.Duration
}

// isSettled is false while a step or a hurried command runs. Goals wait for that, so that pacing never decides
// which moments they see.
func (g *Guide) isSettled() bool {
	isHurried := func(t engine.Terminal) bool { return t.Pace == engine.Hurried }
	return !g.session.StepRuns() && !slices.ContainsFunc(g.session.Cluster().Terminals(), isHurried)
}

func (g *Guide) judgeGoals(stage *script.Exercise) {
	j, c, now := &g.goals, g.session.Cluster(), g.session.History().Now
	if j.stage == stage && j.playground == c.Queries && j.inputs == now.Inputs && now.At < j.until {
		return
	}
	*j = judgement{stage: stage, playground: c.Queries, inputs: now.Inputs, until: journal.Horizon}
	if at, ok := c.NextEvent(); ok {
		j.until = at
	}
	j.results = script.JudgeGoals(stage.Goals, c)
	// A try starts from this cluster, so what is beyond repair here is so there.
	all := j.results
	for _, drill := range stage.Drills {
		all = slices.Concat(all, script.JudgeGoals(drill.Goals, c))
	}
	if i := slices.IndexFunc(all, isHopeless); i >= 0 {
		j.hopeless = &all[i]
	}
}

// isHopeless knows the facts that move only one way, even if their topic or group is deleted. Others, such as
// "skipped" and "end", can come back.
func isHopeless(r script.GoalResult) bool {
	have, err := strconv.Atoi(r.Value)
	want, _ := strconv.Atoi(r.Goal.Value) // the parser has seen to that
	if r.Met || err != nil {
		return false
	}
	switch sign := r.Goal.Operator[0]; r.Goal.Fact[0] {
	case "duplicated", "reordered":
		return sign == '<' || sign == '=' && have > want
	case "work":
		return sign == '>' || sign == '=' && have < want
	}
	return false
}
