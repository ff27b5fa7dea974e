package terminal

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell"
)

// open returns a terminal on a machine that has no Kafka.
func open(t *testing.T) *Terminal {
	c := clock.New(1)
	t.Cleanup(c.Close)
	return New(c, shell.NewMachine(c, nil), "main")
}

func pass(term *Terminal, duration time.Duration) {
	for until := term.clock.Now() + duration; term.clock.Now() < until; {
		term.clock.Advance(until, math.MaxInt64)
	}
}

// press enters each line, where ^C and ^D are those keys, and lets a millisecond pass after it.
func press(term *Terminal, lines ...string) {
	for _, line := range lines {
		switch line {
		case "^C":
			term.Interrupt()
		case "^D":
			term.EndOfFile()
		default:
			term.Type(line)
		}
		pass(term, time.Millisecond)
	}
}

func texts(rows []Row) (lines []string) {
	for _, row := range rows {
		lines = append(lines, row.Prompt+row.Text+row.Note.ID)
	}
	return lines
}

func TestWhatTypingShows(t *testing.T) {
	type lines = []string
	for name, c := range map[string]struct{ keys, screen lines }{
		"an unfinished command": {lines{"echo a |", "cat"}, lines{"$ echo a |", "> cat", "a"}},
		"Ctrl-C drops it":       {lines{"echo a |", "^C", "echo $?"}, lines{"$ echo a |", "> ^C", "$ echo $?", "130"}},
		"a paste":               {lines{"echo a\n# why\necho b"}, lines{"$ echo a", "a", "$ echo b", "b"}},
		"a program's prompt":    {lines{"read -p 'x? ' x; echo $x", "a"}, lines{"$ read -p 'x? ' x; echo $x", "x? a", "a"}},
		"Ctrl-D ends input":     {lines{"wc -l", "a", "b", "^D"}, lines{"$ wc -l", "a", "b", "2"}},
		"unread lines run":      {lines{"read x", "a\necho $x"}, lines{"$ read x", "a", "$ echo $x", "a"}},
		"Ctrl-C drops those":    {lines{"sleep 1", "echo a", "^C"}, lines{"$ sleep 1", "^C"}},
	} {
		term := open(t)
		press(term, c.keys...)
		if got := texts(term.Rows(99)); !slices.Equal(got, c.screen) || term.Pace() != AtPrompt {
			t.Errorf("%s: pace %d, screen %q", name, term.Pace(), got)
		}
	}
}

func TestPaces(t *testing.T) {
	for line, want := range map[string]Pace{
		"true": AtPrompt, "sleep 99 &": AtPrompt, "cat": Reading, "sleep 99": Hurried,
		"while sleep 1; do echo; done": Working, "while sleep 1; do :; done": Idle,
	} {
		term := open(t)
		term.Type(line)
		pass(term, 11*time.Second)
		if got := term.Pace(); got != want {
			t.Errorf("%s: got pace %d, want %d", line, got, want)
		}
	}
}

func TestTheThirdInterruptKills(t *testing.T) {
	term := open(t)
	press(term, "trap '' INT; while :; do sleep 1; done", "^C", "^C")
	if term.Pace() == AtPrompt {
		t.Fatal("two were enough")
	}
	press(term, "^C")
	if term.Pace() != AtPrompt || term.ExitCode() != 137 {
		t.Errorf("pace %d, status %d", term.Pace(), term.ExitCode())
	}
}

func TestHangupKillsAStubbornJobAfterAMinute(t *testing.T) {
	term := open(t)
	press(term, "(trap 'echo no' TERM; while :; do sleep 1; done 2> /dev/null) &")
	queued := &Script{Text: "echo never"}
	press(term, "sleep 5")
	term.Run(queued)
	start, took, output := term.clock.Now(), time.Duration(0), ""
	term.Hangup(func(_ Stream, text string, _ note.Note) { output += text }, func() { took = term.clock.Now() - start })
	pass(term, time.Hour)
	if took != time.Minute || !strings.HasPrefix(output, "no\n") || queued.Started || queued.ExitCode != 129 {
		t.Errorf("ended after %v with %q; the queued script is %+v", took, output, queued)
	}
}

func TestLongLinesWrapBetweenCharacters(t *testing.T) {
	almost := strings.Repeat("x", maxRowBytes-1)
	for text, want := range map[string][]string{
		almost + "y":  {almost + "y"},
		almost + "yz": {almost + "y", "z"},
		almost + "語":  {almost, "語"},
	} {
		var written, echoed screen
		written.write(Stdout, []byte(text+"\n"))
		echoed.echo("", text)
		if !slices.Equal(texts(written.rows), want) || !slices.Equal(texts(echoed.rows), want) {
			t.Errorf("…%s: %d rows written and %d echoed", text[len(almost):], len(written.rows), len(echoed.rows))
		}
	}
}

func TestScrollbackKeepsTheLastRowsWithTheirNumbers(t *testing.T) {
	var s screen
	for i := range 9000 {
		s.write(Stdout, fmt.Appendln(nil, i))
	}
	rows := s.last(math.MaxInt)
	if len(rows) != 2000 || rows[0].Number != 7000 || rows[0].Text != "7000" || len(s.rows) > 4000 {
		t.Errorf("%d rows of %d held, from %+v", len(rows), len(s.rows), rows[0])
	}
}
