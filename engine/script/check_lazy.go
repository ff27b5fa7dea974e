package script

import (
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
)

// maxLazyWork limits what the lazy routes of one stage may take together.
const maxLazyWork = 200_000_000

// checkLazyRoutes warns of the first lazy route that solves the stage.
func (c stageCheck) checkLazyRoutes() {
	r := c.begin()
	defer r.playground.Close()
	scene := survey(r.playground, c.mentions())
	if len(c.Answers) > 0 && c.solvesLazily(r) {
		return // Only the answers are left to the reader.
	}
	var honest []route
	solution := c.solutionActs(scene)
	var work int64
	for _, route := range scene.routes() {
		// What merely adds to an honest route is no lazier than that.
		if slices.ContainsFunc(honest, route.addsTo) {
			continue
		}
		if work > maxLazyWork {
			c.warn(c.firstGoal, "%s takes so much work that not all the lazy routes were tried", c.name())
			return
		}
		r := c.begin()
		r.runBlock(blockOf(route.commands))
		before := r.playground.Now()
		solved := c.solvesLazily(r)
		waited := int((r.playground.Now() - before).Seconds()) / waitSeconds * waitSeconds
		work += r.playground.Work() + r.drillWork
		r.playground.Close()
		switch {
		case !solved:
		case route.keepsTo(solution):
			honest = append(honest, route)
		default:
			c.warnOf(route, waited)
			return
		}
	}
}

func (c stageCheck) warnOf(route route, waited int) {
	commands := route.commands
	if waited > 0 {
		commands += fmt.Sprint("\nsleep ", waited)
	}
	const format = "a lazy route solves %s: %s. Add a goal or a drill that this fails:\n%s"
	c.warn(c.firstGoal, format, c.name(), route.description(), commands)
}

// solvesLazily is a quicker waitUntilSolved. It runs the drills only when the goals first hold, and after the
// last wait.
func (c stageCheck) solvesLazily(r *runner) bool {
	drilled := false
	for waits := 0; !r.stopped && !r.drillsCut; waits++ {
		if AllMet(JudgeGoals(c.Goals, r.playground)) && (!drilled || waits == maxWaits) {
			if c.firstFailure(r) == nil {
				return true
			}
			drilled = true
		}
		if waits == maxWaits {
			break
		}
		r.runBlock(blockOf(fmt.Sprint("sleep ", waitSeconds)))
	}
	return false
}

// solutionActs returns the lazy acts that the author's own solution does. An exercise may well be about one.
func (c stageCheck) solutionActs(before scene) (acts []act) {
	if c.solution == nil {
		return nil
	}
	r := c.begin()
	defer r.playground.Close()
	r.runBlock(c.solution)
	r.runBlock(blockOf(fmt.Sprint("sleep ", waitSeconds)))
	after := survey(r.playground, c.mentions())
	commands := strings.Split(strings.ReplaceAll(c.outline.withCalledFunctions(c.Solution), "\\\n", " "), "\n")
	runs := func(parts ...string) bool {
		return slices.ContainsFunc(commands, func(command string) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(command, part) })
		})
	}
	for act, does := range map[act]bool{
		stopProducers: len(after.producers) < len(before.producers),
		stopConsumers: len(after.consumers) < len(before.consumers),
		deleteOffsets: runs("-groups", "--delete"),
		skipOffsets:   runs("--to-latest"),
		readIntoNull:  runs("kafka-console-", "consumer", "group") || runs("kcat", "-G"),
		recreateTopic: runs("kafka-topics", "--delete"),
		sendNew:       runs("produce") || runs("kcat", "-P"),
	} {
		if does {
			acts = append(acts, act)
		}
	}
	return acts
}

// withCalledFunctions adds to commands the text of the script's functions that they name.
func (o *outline) withCalledFunctions(commands string) string {
	all := commands
	words := strings.FieldsFunc(commands, func(r rune) bool { return strings.ContainsRune(" \t\n;&|()", r) })
	for _, b := range o.stepBlocks {
		text := b.commands()
		statements, _ := parse.Script(text) // checkBash has already reported any error.
		for _, s := range statements {
			if f, ok := s.Cmd.(*syntax.FuncDecl); ok && f.Name != nil && slices.Contains(words, f.Name.Value) {
				all += "\n" + text[s.Pos().Offset():s.End().Offset()]
			}
		}
	}
	return all
}
