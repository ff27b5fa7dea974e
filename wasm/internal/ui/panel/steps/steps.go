// Package steps draws the guide: a bar below a widget's picture, or above the main page's. Package guide holds
// its state.
package steps

import (
	"strings"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	Next action.Action = "next"
	Back action.Action = "back"
	// Answer takes the number of a choice in Arg, counted from 1.
	Answer action.Action = "answer"
	Help   action.Action = "help"
	Wait   action.Action = "wait"
	// TypeAnswer takes the index of one of the stage's answers in Arg, and its text in AnswerField.
	TypeAnswer action.Action = "type-answer"
	RedoStage  action.Action = "redo-stage"
	RunDrills  action.Action = "run-drills"
	StopDrills action.Action = "stop-drills"
	// WatchTry takes an index of the verdict's tries in Arg.
	WatchTry action.Action = "watch-try"
	LeaveTry action.Action = "leave-try"
	// PutAway hides the main page's guide, and BringBack shows it again.
	PutAway   action.Action = "hide-steps"
	BringBack action.Action = "show-steps"
)

// NextButton is the name of the Next button.
const NextButton = "next"

// Props is what the guide shows.
type Props struct {
	Place
	Exercise Exercise
	Homework Homework
}

// Place is all that the guide shows before the exercise.
type Place struct {
	text.Lang
	guide.Position
	Story            guide.Story
	Busy, OffersBack bool
	// IsLab is true of the main page's own script.
	IsLab bool
}

// Bar is the guide of a widget. All that unfolds lies below its buttons, so that they stay under the pointer.
func Bar(p Props) *h.Node {
	steps := p.Script.Steps
	progress, caption := text.Int(p.Step+1)+" / "+text.Int(len(steps)), p.caption()
	detail := viewStepDetail(p.Place)
	switch {
	case p.InExercise():
		progress, detail = p.stageName(), viewExercise(p)
	case p.IsEnd():
		progress, caption = p.T("steps.done"), p.stepCaption(len(steps)-1)
	}
	back := panel.Button(Back, p.T("steps.back"), panel.UnavailableIf(!p.OffersBack))
	return h.El("section.guide", panel.Label(p.T("steps.title")), h.If(p.Busy, h.Class("busy")),
		viewPassedStage(p.Place),
		h.El("div.lead",
			h.El("div.say", panel.Role("status"), news(),
				h.El("span.dim.progress", h.Text(progress)),
				h.El("p.caption", prose(caption)),
				viewSpokenQuestion(p.Place)),
			h.If(len(steps) > p.Script.Start, h.El("div.actions", back, viewNext(p.Place)))),
		detail, viewStory(p.Place),
		h.El("p.working", panel.Role("status"), h.If(p.Busy, panel.Spoken(p.T("guide.running")))))
}

func viewNext(p Place) *h.Node {
	return panel.Button(Next, p.T("steps.next"),
		h.Class("primary"), panel.Name(NextButton), panel.UnavailableIf(!p.OffersNext()))
}

// stepCaption quotes the commands of a step that has neither a caption nor a question.
func (p Place) stepCaption(step int) string {
	s := p.Script.Steps[step]
	if s.Caption == "" && s.Question == nil {
		oneLine := strings.Join(strings.Fields(command.JoinLines(s.Commands)), " ")
		return p.T("guide.uncaptioned", text.Clip(oneLine, 2*text.LabelRunes))
	}
	return p.Caption(s.Caption)
}

func (p Place) caption() string {
	switch {
	case p.Phase != guide.Finished:
		return p.stepCaption(p.Step)
	case p.Script.Vary != nil:
		return p.T("steps.finished.sides")
	case !p.InExercise():
		return p.T("steps.finished")
	case p.Exercise().Task == "":
		return p.T("exercise.task")
	}
	return p.Exercise().Task
}

func (p Place) stageName() string {
	if stages := len(p.Script.Exercise.Stages()); stages > 1 {
		return p.T("stage", text.Int(p.Stage+1), text.Int(stages))
	}
	return p.T("exercise")
}

// prose draws an author's text, in which only `code` is marked up. A lone backtick stays as it is.
func prose(s string) h.Parts { return proseWith(s, viewCode) }

func viewCode(code string) *h.Node { return h.El("code", h.Text(code)) }

func proseWith(s string, view func(code string) *h.Node) (parts h.Parts) {
	for {
		before, rest, _ := strings.Cut(s, "`")
		code, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(parts, h.Text(s))
		}
		parts, s = append(parts, h.Text(before), h.If(code != "", view(code))), after
	}
}

// news marks a part that the browser scrolls to when its text changes. Of several, the first wins.
func news() h.Part { return h.Set("data-news", "") }

func tick(mark string) *h.Node { return h.El("span.tick", panel.Decorative(), h.Text(mark)) }
