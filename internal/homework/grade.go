package homework

import (
	"errors"
	"runtime"
	"strings"
	"sync"

	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
)

// Result is what a link comes to.
type Result struct {
	// Exercise is "" if the link is for none of the course's. Goals and Help then say nothing.
	Exercise string
	Goals    int
	Help     journal.Help
	// Judged is true if the link was replayed to its end. Otherwise GoalsMet says nothing.
	Judged, Solved bool
	GoalsMet       int
	// Problem may be nil.
	Problem *Problem
}

// Grade judges the fragment of a link, as a Row has it.
func (c *Course) Grade(fragment string) (r Result) {
	defer func() {
		if cause := recover(); cause != nil {
			r.Judged, r.Solved, r.Problem = false, false, problem("fault", cause)
		}
	}()
	r.Problem = c.grade(fragment, &r)
	return r
}

// grade fills in a result as far as it gets.
func (c *Course) grade(fragment string, r *Result) *Problem {
	history, p := open(fragment)
	if p != nil {
		return p
	}
	theirs, err := script.Parse(history.Script)
	if err != nil {
		theirs, _ = script.ParseHeader(history.Script) // Its name may still say which exercise was edited.
	}
	e, p := c.find(&theirs)
	if p != nil {
		return p
	}
	r.Exercise, r.Help = e.title, history.AllHelp()
	for _, stage := range e.Exercise.Stages() {
		r.Goals += countGoals(stage)
	}
	if p := e.findEdit(&theirs); p != nil {
		return p
	}
	in, p := e.checkInputs(&history)
	if p != nil {
		return p
	}
	j := judge{exercise: e, stages: e.Exercise.Stages(), playground: history.NewPlayground()}
	defer j.playground.Close()
	if p := j.run(in, history.Now.At); p != nil {
		return p
	}
	r.Judged, r.Solved, r.GoalsMet = true, j.isSolved(), j.met+j.stage.met
	if j.stage.claimed {
		return problem("stage.claimed", j.passed+1)
	}
	return nil
}

func open(fragment string) (journal.History, *Problem) {
	wrapped, isHistory := strings.CutPrefix(fragment, "#j=")
	switch history, err := link.History(wrapped); {
	case fragment == "":
		return history, problem("link.none")
	case !isHistory:
		return history, problem("link.script")
	case errors.Is(err, link.ErrLarge):
		return history, problem("link.large", link.MaxBytes>>20)
	case errors.Is(err, journal.ErrNewer):
		return history, problem("link.newer")
	case err != nil:
		return history, problem("link.damaged")
	default:
		return history, nil
	}
}

// GradeAll grades the rows on all processors, and returns their results in order.
func (c *Course) GradeAll(rows []Row) []Result {
	results := make([]Result, len(rows))
	next := make(chan int)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				results[i] = c.Grade(rows[i].Fragment)
			}
		})
	}
	for i := range rows {
		next <- i
	}
	close(next)
	workers.Wait()
	// Another link may have taken the memory, so these get a turn alone.
	for i, r := range results {
		if r.Problem.is("limit.memory") {
			results[i] = c.Grade(rows[i].Fragment)
		}
	}
	return results
}
