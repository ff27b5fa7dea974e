package form

import (
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/amount"
	"kafka-playground/wasm/internal/ui/text"
)

// Input turns the text of a form's fields into what a tool takes, and remembers the first field that is wrong.
// An empty field is never wrong, and gives "".
type Input struct {
	action.Message
	problem *Problem
}

// Read begins to read a form's fields.
func Read(fields map[string]string) *Input { return &Input{Message: action.Message{Fields: fields}} }

// IsWrong reports whether anything that has been read is wrong.
func (in *Input) IsWrong() bool { return in.problem != nil }

// Require says what is wrong with a control, unless a condition holds.
func (in *Input) Require(condition bool, at string, say text.Phrase) {
	if !condition && in.problem == nil {
		in.problem = &Problem{At: at, Say: say}
	}
}

// Check is Require for the engine's answer, which it quotes.
func (in *Input) Check(err error, at string, say text.Phrase) {
	if err != nil && in.problem == nil {
		in.problem = &Problem{At: at, Say: say, Quote: engine.Row{Text: err.Error()}}
	}
}

// Count reads a whole number from 1 up.
func (in *Input) Count(name string) string {
	if in.Field(name) == "" {
		return ""
	}
	n, ok := amount.Whole(in.Field(name))
	in.Require(ok && n > 0, name, text.Say("problem.count"))
	return text.Int(n)
}

// Rate reads a number of records a second.
func (in *Input) Rate(name string) string {
	if in.Field(name) == "" {
		return ""
	}
	n, ok := amount.Number(strings.TrimSuffix(in.Field(name), "/s"))
	in.Require(ok && n > 0, name, text.Say("problem.rate"))
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// Duration reads a time, in which a number alone counts in bareUnit. An empty field gives 0.
func (in *Input) Duration(name string, bareUnit time.Duration) time.Duration {
	if in.Field(name) == "" {
		return 0
	}
	d, ok := amount.Duration(in.Field(name), bareUnit)
	in.Require(ok, name, text.Say("problem.duration"))
	return d
}

// Setting reads the field that is named after one of Kafka's numeric settings. If that is in milliseconds, the field
// takes any unit. check is the engine's judge of the value.
func (in *Input) Setting(name string, check func(name, value string) error) string {
	if in.Field(name) == "" {
		return ""
	}
	n, isWhole := amount.Whole(in.Field(name))
	if !isWhole && strings.HasSuffix(name, ".ms") {
		d := in.Duration(name, time.Millisecond)
		in.Require(d%time.Millisecond == 0, name, text.Say("problem.milliseconds", name))
		n = d.Milliseconds()
	} else {
		in.Require(isWhole, name, text.Say("problem.whole"))
	}
	in.Check(check(name, text.Int(n)), name, text.Say("problem.setting", name))
	return text.Int(n)
}
