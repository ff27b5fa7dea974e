package shell_test

import (
	"math"
	"strings"
	"testing"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/terminal"
)

func TestHelpListsOnlyTheProgramsOfTheRulesLevel(t *testing.T) {
	for level, want := range map[rules.Level]bool{rules.Release1: false, rules.Release2: true} {
		c := clock.New(1)
		machine := shell.NewMachine(c, []command.Program{{Name: "kafka-new", Summary: "is new", Since: rules.Release2}})
		machine.Rules = level
		help := ""
		sink := func(_ terminal.Stream, text string, _ note.Note) { help += text }
		terminal.New(c, machine, "main").Run(&terminal.Script{Text: "help", Sink: sink})
		c.RunEvents(math.MaxInt64)
		if help == "" || strings.Contains(help, "kafka-new") != want {
			t.Errorf("under rules %d:\n%s", level, help)
		}
		c.Close()
	}
}
