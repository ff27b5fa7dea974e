package script

import (
	"strconv"
	"strings"
)

// BookmarkKind says what a reader did. It is the first word of a bookmark's text, so links depend on it.
type BookmarkKind string

// The kinds of bookmark.
const (
	// AnswerTyped is a typed answer, right or wrong.
	AnswerTyped BookmarkKind = "typed"
	// DrillsRun stands where the stage's drills were started. Their copies replay the history up to and with it.
	DrillsRun BookmarkKind = "drills"
	// StagePassed stands where the reader passed a stage.
	StagePassed BookmarkKind = "passed"
)

// Bookmark keeps a reader's place in an exercise, as a text in their history. It is only a claim: a grader
// judges again at that moment.
type Bookmark struct {
	Kind BookmarkKind
	// Stage is an index of the exercise's Stages.
	Stage int
	// Answer is an index of the stage's Answers, and Typed what the reader typed. Only AnswerTyped has them.
	Answer int
	Typed  string
}

// String returns a text such as "passed 1", "drills 2" or "typed 1 2 Stable". Its numbers count from 1.
func (b Bookmark) String() string {
	text := string(b.Kind) + " " + strconv.Itoa(b.Stage+1)
	if b.Kind == AnswerTyped {
		text += " " + strconv.Itoa(b.Answer+1) + " " + b.Typed
	}
	return text
}

// ReadBookmark reads what Bookmark.String wrote. It is not ok for any other text, or for a stage or an answer that
// the exercise lacks.
func (e *Exercise) ReadBookmark(text string) (b Bookmark, ok bool) {
	words := append(strings.SplitN(text, " ", 4), "", "", "")
	stage, _ := strconv.Atoi(words[1]) // What is no number gives 0, which is no stage and no answer.
	answer, _ := strconv.Atoi(words[2])
	stages := e.Stages()
	if stage < 1 || stage > len(stages) {
		return b, false
	}
	b = Bookmark{Kind: BookmarkKind(words[0]), Stage: stage - 1}
	if b.Kind == AnswerTyped {
		b.Answer, b.Typed = answer-1, words[3]
		return b, answer >= 1 && answer <= len(stages[b.Stage].Answers)
	}
	return b, (b.Kind == DrillsRun || b.Kind == StagePassed) && text == b.String()
}
