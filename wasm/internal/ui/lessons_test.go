package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/session"
)

// kplay check runs a solution as a script. A reader types it, under other rules for the clock.
func TestEachLessonsSolutionWorksWhenTyped(t *testing.T) {
	files, _ := filepath.Glob("../../../site/lessons/en/*.md")
	solved := 0
	for _, file := range files {
		page, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var named []string
		for _, block := range course.Blocks(string(page), false) {
			named = append(named, block.Script)
		}
		for _, text := range named {
			if d := drive(t, Config{Script: text, Named: named}); d.m.script.Exercise != nil {
				t.Run(d.m.script.Name, func(t *testing.T) {
					student := driver{t, d.m}
					student.typeSolution()
					student.wantGrade(d.m.script.Name+",true,", named...)
				})
				solved++
			}
		}
	}
	if solved == 0 {
		t.Error("found no exercise")
	}
}

func (d driver) typeSolution() {
	for range 2 * len(d.m.script.Steps) {
		if p := d.m.guide.Position(); p.AwaitsAnswer() {
			d.do("answer", "1")
		} else if p.OffersNext() {
			d.do("next", "")
		}
	}
	for index, stage := range d.m.script.Exercise.Stages() {
		d.lacksText("outcome", "Solved")
		if at := d.m.guide.Position().Stage; at != index {
			d.Fatalf("the reader is at stage %d, not %d:\n%s", at+1, index+1, d.texts("exercise"))
		}
		d.typeAnswers(stage)
		d.typeLines(stage.Solution)
		if d.m.guide.Position().Stage == index {
			d.typeAnswers(stage)
		}
		if len(stage.Drills) > 0 {
			d.do(steps.RunDrills, "")
		}
	}
	d.wantText("exercise", "Solved.")
}

// typeAnswers types those that are still open, and whose fact has a value.
func (d driver) typeAnswers(stage *script.Exercise) {
	for i, answer := range stage.Answers {
		_, isRight := d.m.guide.Standing().Typed[i]
		if value, err := d.playground().Fact(answer.Fact); err == nil && !isRight {
			d.do(steps.TypeAnswer, strconv.Itoa(i), steps.AnswerField, value)
		}
	}
}

func (d driver) typeLines(commands string) {
	for line := range strings.Lines(command.JoinLines(commands)) {
		d.post("line", "", terminal.LineField, strings.TrimSpace(line))
		if took := d.settle(); took > 15*time.Second {
			d.Errorf("the reader waits %v for %s", took, line)
		}
		if slices.Contains([]engine.Pace{engine.Idle, engine.Reading}, d.m.cluster().Terminal(session.MainShell).Pace) {
			d.do("interrupt", "")
		}
	}
}
