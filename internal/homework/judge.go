package homework

import (
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
)

// judge replays one link, and takes it through the stages of its exercise.
type judge struct {
	exercise   *exercise
	stages     []*script.Exercise
	playground *engine.Playground
	drillWork  int64

	// passed counts the stages that were passed, and met their goals.
	passed, met int
	stage       stageState
}

// stageState is what the student has done in the stage that they are in.
type stageState struct {
	// answered has the index of each answer that was right when it was typed.
	answered []int
	// drillsAt is the history on which they last ran the drills. It is nil if they have typed a command since.
	drillsAt *engine.Journal
	// claimed is true once the link has said that the stage was passed.
	claimed bool
	// met counts the goals that held when the stage was last judged.
	met int
}

// run replays the inputs up to a time, and judges what is left of the exercise there.
func (j *judge) run(in inputs, now time.Duration) *Problem {
	for i, entry := range in.entries {
		if p := j.advance(entry.At); p != nil {
			return p
		}
		if i < len(j.exercise.opening().Entries) {
			j.playground.Apply(entry.Input)
		} else {
			j.playground.Input(entry.Input) // This raises older rules, even if the link has left that out.
		}
		if i < in.exerciseFrom {
			continue
		}
		if p := j.follow(entry.Input); p != nil {
			return p
		}
	}
	p := j.advance(now)
	for before := -1; p == nil && before < j.passed && !j.isSolved(); {
		before, p = j.passed, j.judgeStage()
	}
	return p
}

func (j *judge) isSolved() bool { return j.passed == len(j.stages) }

// advance moves the clock. It looks at the limits even if no time is to pass, since inputs take work too.
func (j *judge) advance(until time.Duration) *Problem {
	for {
		if j.playground.Work() > j.exercise.opening().work+maxReplayWork {
			return problem("limit.work")
		}
		if p := checkMemory(); p != nil || j.playground.Now() >= until {
			return p
		}
		j.playground.Advance(until, sliceWork)
	}
}

// follow takes note of an input. A bookmark only says when to judge.
func (j *judge) follow(in engine.Input) *Problem {
	if !journal.IsBookmark(in) {
		j.stage.drillsAt = nil
		return nil
	}
	b, ok := j.exercise.Exercise.ReadBookmark(in.Text)
	if !ok || b.Stage != j.passed {
		return nil
	}
	switch b.Kind {
	case script.AnswerTyped:
		answer := j.stages[b.Stage].Answers[b.Answer]
		if !slices.Contains(j.stage.answered, b.Answer) && answer.Accepts(b.Typed, j.playground) {
			j.stage.answered = append(j.stage.answered, b.Answer)
		}
	case script.DrillsRun:
		j.stage.drillsAt = new(j.playground.Journal())
	case script.StagePassed:
		// The page claims a stage once. The last is solved only while its goals hold, so it is judged at the end.
		if !j.stage.claimed && b.Stage < len(j.stages)-1 {
			j.stage.claimed = true
			return j.judgeStage()
		}
	}
	return nil
}

// judgeStage judges the present stage now, and goes on to the next if all its goals are met.
func (j *judge) judgeStage() *Problem {
	stage := j.stages[j.passed]
	met, p := j.runDrills(stage)
	met += len(j.stage.answered)
	for _, result := range script.JudgeGoals(stage.Goals, j.playground) {
		if result.Met {
			met++
		}
	}
	j.stage.met = met
	if p == nil && met == countGoals(stage) {
		j.passed, j.met, j.stage = j.passed+1, j.met+met, stageState{}
	}
	return p
}

// runDrills counts the drills' goals that hold after every try. It tries the history that the student tried, so that
// the tries are the ones that they saw. If they did not run the drills after their last command, it tries the present.
func (j *judge) runDrills(stage *script.Exercise) (met int, p *Problem) {
	history := j.playground.Journal()
	if j.stage.drillsAt != nil {
		history = *j.stage.drillsAt
	}
	run := j.exercise.StartDrills(j.passed, history)
	defer run.Close()
	for !run.Continue(sliceWork) {
		j.drillWork += sliceWork
		if j.drillWork > maxDrillWork {
			return 0, problem("limit.drill")
		}
		if p := checkMemory(); p != nil {
			return 0, p
		}
	}
	type goal struct{ drill, index int }
	failed := map[goal]bool{}
	for _, try := range run.Tries {
		if try.Fault == script.OverLimit || try.Fault == script.HistoryTooLong {
			return 0, problem("limit.drill")
		}
		for i, result := range try.Goals {
			if !result.Met || try.Fault != script.NoFault {
				failed[goal{try.Drill, i}] = true
			}
		}
	}
	for _, drill := range stage.Drills {
		met += len(drill.Goals)
	}
	return met - len(failed), nil
}

// countGoals counts a stage's goals and answers, with the goals of its drills.
func countGoals(stage *script.Exercise) int {
	count := len(stage.Goals) + len(stage.Answers)
	for _, drill := range stage.Drills {
		count += len(drill.Goals)
	}
	return count
}
