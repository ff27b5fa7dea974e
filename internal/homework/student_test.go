package homework

import (
	"os"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
)

// The blocks of testdata/course.md.
const (
	billing = iota + 1
	night
	topicT
	topicU
)

const mainShell = "shell"

const consume = "sim consume --topic orders --group billing &\nsleep 10"

func readPage(t testing.TB) string {
	page, err := os.ReadFile("testdata/course.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func courseOf(t testing.TB, page string) *Course {
	c := &Course{}
	if mistakes := c.Add("course.md", course.Blocks(page, false)); mistakes != nil {
		t.Fatal(mistakes)
	}
	return c
}

// student makes a history as the page does. The tests of package ui grade what the page itself makes.
type student struct {
	journal.History
	script     script.Script
	playground *engine.Playground
}

// begin opens a block of a page, after replacing some texts in it, which are given as old, new, old, new…
func begin(t testing.TB, block int, edits ...string) *student {
	return beginIn(t, strings.NewReplacer(edits...).Replace(readPage(t)), block)
}

func beginIn(t testing.TB, page string, block int) *student {
	var named []string
	for _, b := range course.Blocks(page, false) {
		named = append(named, b.Script)
	}
	text, err := script.Resolve(named[block], named)
	parsed, parseErr := script.Parse(text)
	if err != nil || parseErr != nil {
		t.Fatal(err, parseErr)
	}
	s := &student{History: journal.New((&exercise{Script: parsed}).SeedOrDefault(), text), script: parsed}
	s.playground = s.NewPlayground()
	t.Cleanup(s.playground.Close)
	if parsed.Setup != "" {
		s.run(journal.Unmarked, parsed.Setup)
	}
	s.Start = s.Now
	return s
}

func (s *student) record(mark journal.Mark) *student {
	for _, entry := range s.playground.Journal().Entries[len(s.Entries):] {
		mark = s.Append(entry, mark)
	}
	s.End = s.playground.Now()
	s.Now = s.Last()
	return s
}

func (s *student) run(mark journal.Mark, commands string) *student {
	s.playground.Run(mainShell, commands)
	return s.record(mark)
}

func (s *student) types(commands string) *student { return s.run(journal.Action, commands) }

func (s *student) takesSteps() *student {
	for _, step := range s.script.Steps {
		s.run(journal.Step, step.Commands)
	}
	return s
}

func (s *student) claims(bookmarks ...string) *student {
	for _, text := range bookmarks {
		s.playground.Input(journal.Bookmark(text))
	}
	return s.record(journal.Unmarked)
}

// leaves starts a command, and ends the history long after it without running it here.
func (s *student) leaves(commands string, later time.Duration) *student {
	input := engine.Input{Terminal: mainShell, Kind: engine.Line, Text: commands}
	s.Append(engine.Entry{At: s.End, Input: input}, journal.Action)
	s.End += later
	s.Now = s.Last()
	return s
}

func (s *student) forges(edit func(*journal.History)) *student {
	edit(&s.History)
	return s
}

func (s *student) link() string { return link.Fragment(s.Text()) }
