package script

import (
	"errors"
	"fmt"
	"strings"

	"kafka-playground/engine/internal/spelling"
)

// readDirective reads the "#:" line that lines start with, and those that continue
// it: they are indented at least two spaces further, or start with a bar.
func readDirective(lines []line) (name, text string, used int) {
	text, indent, _ := directiveText(lines[0])
	for used = 1; used < len(lines); used++ {
		more, deeper, ok := directiveText(lines[used])
		if !ok || deeper < indent+2 && !strings.HasPrefix(more, "|") {
			break
		}
		text = join(text, more)
	}
	name, text = cutWord(text)
	return name, text, used
}

func directiveText(l line) (text string, indent int, ok bool) {
	rest, ok := strings.CutPrefix(strings.TrimSpace(l.text), "#:")
	rest = strings.ReplaceAll(rest, "\t", "    ")
	text = strings.TrimSpace(rest)
	return text, len(rest) - len(text), ok && l.isComment
}

func parseQuestion(text string) (*Question, error) {
	parts := splitAtBars(text)
	q, marked := &Question{Text: parts[0]}, 0
	for i, choice := range parts[1:] {
		if rest, isRight := strings.CutPrefix(choice, "*"); isRight {
			q.Right, choice = i, strings.TrimSpace(rest)
			marked++
		} else if strings.HasPrefix(choice, `\*`) {
			choice = choice[1:]
		}
		if choice == "" {
			return q, errors.New(`a choice is empty; write \| for a bar in the text`)
		}
		q.Choices = append(q.Choices, choice)
	}
	switch {
	case q.Text == "" || len(q.Choices) < 2:
		return q, errors.New("a question needs its text and at least two choices, as in: #: ask How many? | One | *Three")
	case marked != 1:
		return q, fmt.Errorf("put * before exactly one choice, the right one; %d have it", marked)
	}
	return q, nil
}

// splitAtBars splits text at each |, except between backticks or after a backslash.
func splitAtBars(text string) (parts []string) {
	from, inCode := 0, false
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == '|' && !inCode && !strings.HasSuffix(text[:i], `\`):
			parts = append(parts, strings.ReplaceAll(strings.TrimSpace(text[from:i]), `\|`, "|"))
			from = i + 1
		case text[i] == '`':
			inCode = !inCode && strings.Contains(text[i+1:], "`")
		}
	}
	return parts
}

// parseFocus adds what text names to f.
func parseFocus(f *Focus, text string) error {
	const form = "#: show takes topic=, key= or group=, each with a value"
	if text == "" {
		return errors.New(form)
	}
	for text != "" {
		name, rest, _ := strings.Cut(text, "=")
		value, after := cutWord(rest)
		if rest != "" && (rest[0] == '"' || rest[0] == '\'') {
			value, after, _ = strings.Cut(rest[1:], rest[:1])
		}
		text = strings.TrimSpace(after)
		if value == "" || rest[0] == ' ' {
			return errors.New(form)
		}
		switch name {
		case "topic":
			f.Topic = value
		case "key":
			f.Key = value
		case "group":
			f.Group = value
		default:
			return errors.New(spelling.Unknown("thing to show", name, []string{"topic", "key", "group"}))
		}
	}
	return nil
}
