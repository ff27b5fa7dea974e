package script

import "strings"

// outline is a Script with what Check needs in addition: the line numbers of its parts, the expected
// output, the wrong fixes, and every mistake.
type outline struct {
	Script
	headerLine int
	hasStart   bool
	// historyText is the lines of "#: history", and historyLine the number of the first.
	historyText string
	historyLine int
	// stepBlocks is the setup, if any, and then each step.
	stepBlocks []*block
	stages     []*stage
	// fixLines are those of the solutions and wrong fixes, with their directives, comments and output.
	fixLines []line
	mistakes []Mistake
	// side is the side of vary= that the check is running.
	side int
}

// stage is a stage of the exercise, with the lines of its parts.
type stage struct {
	*Exercise
	// opening is the line of its first directive, and firstGoal that of its first goal, answer or drill.
	opening, firstGoal     int
	goalLines, answerLines []int
	drills                 []*drillBlock
	solution               *block
	wrong                  []*block
	directives             int
}

type drillBlock struct {
	block
	goalLines []int
}

// block is the commands that a widget gives to the shell in one go.
type block struct {
	// opening is the line of "#: solution", "#: wrong" or "#: drill".
	opening  int
	lines    []line
	expected []expectation
	// lastCommand is the number of the last line that is not blank.
	lastCommand int
}

// expectation is the "#>" lines under one command.
type expectation struct {
	// below is the number of the command's last line.
	below int
	lines []line
}

// blockOf makes a block of commands that stand on no line of a script.
func blockOf(commands string) *block { return &block{lines: []line{{text: commands}}} }

func (b *block) add(l line) {
	if strings.TrimSpace(l.text) != "" {
		b.lastCommand = l.number
	}
	if b.lastCommand > 0 {
		b.lines = append(b.lines, l)
	}
}

// expect attaches a "#>" line to the command above it, and reports whether there is one.
func (b *block) expect(l line) bool {
	if len(b.lines) == 0 {
		return false
	}
	if n := len(b.expected); n == 0 || b.expected[n-1].below != b.lastCommand {
		b.expected = append(b.expected, expectation{below: b.lastCommand})
	}
	e := &b.expected[len(b.expected)-1]
	e.lines = append(e.lines, l)
	return true
}

func (b *block) commands() string {
	if len(b.lines) == 1 { // What blockOf was given keeps even its last line end.
		return b.lines[0].text
	}
	var text strings.Builder
	for _, l := range b.lines {
		text.WriteString(l.text + "\n")
	}
	return strings.TrimRight(text.String(), "\n")
}

func (o *outline) fail(number int, message string) {
	if len(o.mistakes) < maxMistakes {
		o.mistakes = append(o.mistakes, Mistake{number, message})
	}
}

// result returns the script, or its first mistake.
func (o *outline) result() (Script, error) {
	if len(o.mistakes) == 0 {
		return o.Script, nil
	}
	first := o.mistakes[0]
	for _, m := range o.mistakes {
		if m.Line < first.Line {
			first = m
		}
	}
	return Script{}, first
}
