// Package homework grades the links that students hand in, for `kplay grade` and for the grading page.
//
// It takes only the student's own inputs from a link. The seed, the setup, the steps and the goals are the
// teacher's, and whatever the link claims to have passed is judged again.
package homework

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

// Course holds a teacher's exercises. Once they are added, it can grade several links at a time.
type Course struct{ exercises []*exercise }

// exercise is a script that ends in one, with its chain resolved.
type exercise struct {
	script.Script
	// title is its name=, or else its file and line.
	title string
	// opening runs the setup when it is first asked for. It is nil if that does not end.
	opening func() *opening
}

// opening is what stands above "#: start", once it has run. Every honest link begins with its journal.
type opening struct {
	engine.Journal
	work int64
}

// Add takes the exercises among the scripts of one file. It returns the mistakes of those that it cannot read.
func (c *Course) Add(path string, blocks []course.Block) (mistakes []error) {
	named := course.Scripts(blocks)
	for _, b := range blocks {
		parsed, err := resolve(b.Script, named)
		if m, ok := errors.AsType[script.Mistake](err); ok {
			mistakes = append(mistakes, fmt.Errorf("%s:%d: %s", path, b.Line+m.Line-1, m.Message))
		}
		if err != nil || parsed.Exercise == nil {
			continue
		}
		e := &exercise{Script: parsed, title: parsed.Name}
		if e.title == "" {
			e.title = fmt.Sprintf("%s:%d", path, b.Line)
		}
		e.opening = sync.OnceValue(e.runOpening)
		c.exercises = append(c.exercises, e)
	}
	return mistakes
}

func resolve(text string, named []string) (script.Script, error) {
	resolved, err := script.Resolve(text, named)
	if err != nil {
		return script.Script{}, err
	}
	return script.Parse(resolved)
}

// Titles lists the exercises as the results name them.
func (c *Course) Titles() (titles []string) {
	for _, e := range c.exercises {
		titles = append(titles, e.title)
	}
	return titles
}

// runOpening gives the same inputs as the page does.
func (e *exercise) runOpening() *opening {
	p, err := e.NewPlayground(e.SeedOrDefault())
	if err != nil {
		return nil
	}
	defer p.Close()
	fromHistory := len(p.Journal().Entries)
	e.RunToStart(p)
	j := p.Journal()
	if slices.ContainsFunc(j.Entries[fromHistory:], func(in engine.Entry) bool { return in.Kind == engine.OverLimit }) {
		return nil
	}
	return &opening{j, p.Work()}
}
