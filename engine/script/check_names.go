package script

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/spelling"
)

// mention is a topic or a group that a goal or an answer names.
type mention struct {
	// kind is "topic" or "group".
	kind, name string
	line       int
}

// mentions lists what the stage's goals, answers and drills name.
func (s *stage) mentions() (all []mention) {
	for i, g := range s.Goals {
		all = append(all, mentionsIn(g.Fact, s.goalLines[i])...)
	}
	for i, a := range s.Answers {
		all = append(all, mentionsIn(a.Fact, s.answerLines[i])...)
	}
	for i, d := range s.Drills {
		for j, g := range d.Goals {
			all = append(all, mentionsIn(g.Fact, s.drills[i].goalLines[j])...)
		}
	}
	return all
}

func mentionsIn(fact []string, number int) (found []mention) {
	for _, form := range observe.FactForms() {
		words := strings.Fields(form)
		if words[0] != fact[0] {
			continue
		}
		for i, name := range fact {
			if kind := strings.Trim(words[i], "[]"); kind == "TOPIC" || kind == "GROUP" {
				found = append(found, mention{strings.ToLower(kind), name, number})
			}
		}
	}
	return found
}

func (m mention) existsIn(p *engine.Playground) bool {
	has := func(fact string) bool {
		_, err := p.Fact([]string{fact, m.name})
		return err == nil
	}
	if m.kind == "topic" {
		return has("partitions")
	}
	return has("state") || has("processed") // The audit knows a group that has been deleted.
}

// checkNames warns of a topic or a group that exists neither at the stage's start, nor after its solution, nor
// after a drill. It reports whether all exist.
func (c stageCheck) checkNames() (ok bool) {
	missing, known := c.mentions(), map[string][]string{}
	look := func(p *engine.Playground) {
		missing = slices.DeleteFunc(missing, func(m mention) bool { return m.existsIn(p) })
		for _, t := range p.Topics() {
			known["topic"] = append(known["topic"], t.Name)
		}
		for _, g := range groupsOf(p) {
			known["group"] = append(known["group"], g.id)
		}
	}
	r := c.begin()
	defer r.playground.Close()
	look(r.playground)
	if len(missing) > 0 && c.solution != nil {
		r.runBlock(c.solution)
		r.runBlock(blockOf(fmt.Sprint("sleep ", waitSeconds)))
		look(r.playground)
	}
	if len(missing) > 0 && !r.stopped {
		drills := c.outline.StartDrills(c.index, r.playground.Journal())
		drills.Continue(math.MaxInt64)
		for _, t := range drills.Tries {
			if t.Number == 1 && t.Fault != HistoryTooLong {
				p := engine.Replay(t.Journal)
				look(p)
				p.Close()
			}
		}
	}
	for _, m := range missing {
		c.warn(m.line, "the %s %q never exists%s", m.kind, m.name, suggestion(m.name, known[m.kind]))
	}
	return len(missing) == 0
}

func suggestion(name string, known []string) string {
	const maxListed = 8
	slices.Sort(known)
	known = slices.Compact(known)
	switch meant := spelling.Nearest(name, known); {
	case meant != "":
		return fmt.Sprintf(": did you mean %q?", meant)
	case len(known) > 0 && len(known) <= maxListed:
		return ", only: " + strings.Join(known, ", ")
	}
	return ""
}
