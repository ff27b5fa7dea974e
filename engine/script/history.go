package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
)

// This file reads and writes "#: history". Bash cannot say when each terminal got each input, so a script that is
// to start exactly where a playground was carries that playground's journal:
//
//	#: history rules=2
//	#:   0 script "shell" "the first line of a text"
//	#:     "and its second"
//	#:   4.25 interrupt "shell"
//	#:   9 end

const (
	historyOpening  = "#: history"
	historyWithVary = "a history is what happened on one cluster, so it cannot go with vary="
)

var errMisplacedHistory = errors.New("#: history belongs directly below the #!kafka line: all else follows it")

// readHistory reads the history, if one follows the header. It returns the number of its last line, or else the
// header's.
func (o *outline) readHistory(text string) (last int) {
	lines := strings.Split(text, "\n")
	first := o.headerLine
	for first < len(lines)-1 && strings.TrimSpace(lines[first]) == "" {
		first++
	}
	if first == len(lines) || !strings.HasPrefix(lines[first]+" ", historyOpening+" ") {
		return o.headerLine
	}
	end := first + 1
	for end < len(lines) && strings.HasPrefix(lines[end], "#:  ") {
		end++
	}
	o.historyText, o.historyLine = strings.Join(lines[first:end], "\n")+"\n", first+1
	history, index, problem := parseHistory(lines[first:end])
	if o.After != "" {
		index, problem = 0, "a history starts from an empty cluster, so its script cannot have after="
	} else if o.Vary != nil {
		index, problem = 0, historyWithVary
	}
	if problem != "" {
		o.fail(o.historyLine+index, problem)
	}
	o.History = history
	return end
}

// parseHistory returns the history, or else a problem with the index of its line.
func parseHistory(lines []string) (history *engine.Journal, index int, problem string) {
	rules, _ := strconv.Atoi(strings.TrimPrefix(strings.TrimSpace(lines[0]), historyOpening+" rules="))
	if !isKnownLevel(rules) {
		return nil, 0, unknownLevel
	}
	history = &engine.Journal{Rules: rules}
	for index = 1; index < len(lines); {
		seconds, rest := cutWord(lines[index][len("#:"):])
		kind, rest := cutWord(rest)
		at, err := time.ParseDuration(seconds + "s")
		if err != nil || at < history.Now || at > journal.Horizon {
			return nil, index, "a line of a history starts with its time in seconds, and times never go back"
		}
		history.Now = at
		if kind == "end" && index == len(lines)-1 {
			return history, 0, ""
		}
		in, used := parseInput(kind, rest, lines[index+1:])
		if used == 0 {
			return nil, index, `a line of a history looks like this: 1.5 line "shell" "echo hello"`
		}
		if level, _ := strconv.Atoi(in.Text); in.Kind == engine.Upgrade && !isKnownLevel(level) {
			return nil, index, unknownLevel
		}
		history.Entries, index = append(history.Entries, engine.Entry{At: at, Input: in}), index+used
	}
	return nil, index - 1, `this history is cut short: its last line is a time and "end"`
}

const unknownLevel = "this history has no rules level, or one from a newer version"

func isKnownLevel(level int) bool { return 1 <= level && level <= engine.NewestRules }

// parseInput reads an input, whose text may go on in the lines below. It uses no line if it finds a mistake.
func parseInput(kind, rest string, below []string) (in engine.Input, used int) {
	in.Kind = engine.InputKind(slices.Index(journal.KindNames, kind))
	terminal, _ := strconv.QuotedPrefix(rest) // Unquote reports a bad one
	var err error
	in.Terminal, err = strconv.Unquote(terminal)
	rest = strings.TrimSpace(rest[len(terminal):])
	if err != nil || in.Kind < 0 || hasText(in.Kind) != (rest != "") || in.Kind == engine.Upgrade && in.Terminal != "" {
		return in, 0
	}
	var text []string
	for strings.HasPrefix(rest, `"`) {
		piece, err := strconv.Unquote(rest)
		if err != nil {
			return in, 0
		}
		text, rest = append(text, piece), ""
		if len(text) <= len(below) {
			rest = strings.TrimSpace(below[len(text)-1][len("#:"):])
		}
	}
	if !hasText(in.Kind) {
		return in, 1
	}
	in.Text = strings.Join(text, "\n")
	return in, len(text)
}

// hasText is false of a hangup, though a bookmark has a text: that was a place in another script.
func hasText(kind engine.InputKind) bool {
	return kind == engine.Line || kind == engine.Script || kind == engine.Upgrade
}

// FromJournal returns a script that starts exactly where a journal ends. It shows the topic, unless that is "".
func FromJournal(j engine.Journal, topic string) string {
	text := fmt.Appendf(nil, "%s seed=%d\n%s rules=%d\n", shebang, j.Seed, historyOpening, max(j.Rules, 1))
	for _, e := range j.Entries {
		text = fmt.Appendf(text, "#:   %s %s %s", inSeconds(e.At), journal.KindNames[e.Kind], literal(e.Terminal))
		if hasText(e.Kind) {
			lines := strings.Split(e.Text, "\n")
			for i := range lines {
				lines[i] = literal(lines[i])
			}
			text = append(text, " "+strings.Join(lines, "\n#:     ")...)
		}
		text = append(text, '\n')
	}
	text = fmt.Appendf(text, "#:   %s end\n", inSeconds(j.Now))
	if topic != "" && !strings.ContainsFunc(topic, unicode.IsSpace) {
		text = fmt.Appendf(text, "#: show topic=%s\n", topic)
	}
	return string(text) + "#: start\n"
}

func inSeconds(at time.Duration) string {
	exact := fmt.Sprintf("%d.%09d", at/time.Second, at%time.Second)
	return strings.TrimSuffix(strings.TrimRight(exact, "0"), ".")
}

// literal quotes a text, and also escapes what site generators act on even inside a code block, such as {{.
func literal(text string) string {
	quoted := []byte(strconv.Quote(text))
	var safe []byte
	for i, c := range quoted {
		if i > 0 && slices.Contains([]string{"{{", "{%", "{#", "[!", "<!"}, string(quoted[i-1:i+1])) {
			safe = fmt.Appendf(safe, `\x%x`, c)
		} else {
			safe = append(safe, c)
		}
	}
	return string(safe)
}
