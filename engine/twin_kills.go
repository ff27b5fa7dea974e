package engine

import (
	"regexp"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/command"
)

// A changed setting changes how long commands take, and so which of them gets which process number.
// This file lets a twin's `kill 1007` reach the same tool as its playground's does.

// toolRuns names each run of a tool by its terminal, its program and how many such runs came before it.
type toolRuns struct {
	// numbers has each program's process numbers in the order of their start, and places leads back.
	numbers map[string][]string
	places  map[string]toolRun
}

type toolRun struct {
	program string
	index   int
}

func newToolRuns() *toolRuns { return &toolRuns{map[string][]string{}, map[string]toolRun{}} }

// notingRuns makes programs enter their runs in toolRuns, while there is one.
func (p *Playground) notingRuns(programs []command.Program) []command.Program {
	for i, program := range programs {
		programs[i].Run = func(env *command.Env) int {
			if p.toolRuns != nil {
				p.toolRuns.add(program.Name, env)
			}
			return program.Run(env)
		}
	}
	return programs
}

func (r *toolRuns) add(name string, env *command.Env) {
	program, pid := env.Terminal+"\n"+name, strconv.Itoa(env.PID)
	if name == "sim" && len(env.Args) > 0 {
		program += " " + env.Args[0]
	}
	r.places[pid] = toolRun{program, len(r.numbers[program])}
	r.numbers[program] = append(r.numbers[program], pid)
}

// redirectKills rewrites the numbers that follow kill. One that has no counterpart must not hit another tool.
func redirectKills(text string, own, twin *toolRuns) string {
	const noProcess = "999999999"
	if !strings.Contains(text, "kill") {
		return text
	}
	return regexp.MustCompile(`\bkill( +[-%\w]+)+`).ReplaceAllStringFunc(text, func(kill string) string {
		words := strings.Split(kill, " ")
		for i, word := range words {
			run, isTool := own.places[word]
			_, isTwinsTool := twin.places[word]
			if numbers := twin.numbers[run.program]; run.index < len(numbers) {
				words[i] = numbers[run.index]
			} else if isTool || isTwinsTool {
				words[i] = noProcess
			}
		}
		return strings.Join(words, " ")
	})
}
