package cli

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/internal/list"
)

// ParseAbbreviated follows argparse4j: a flag may be cut short, and no word may be left over.
func (fs Flags) ParseAbbreviated(words []string) (*Args, error) {
	words = slices.Clone(words)
	for i, word := range words {
		if !looksLikeFlag(word) {
			continue
		}
		name, value, attached := splitFlag(word)
		flag, ok := fs.Find(name)
		longer := list.WithoutFunc(fs, func(f Flag) bool { return !strings.HasPrefix(f.Name, name) })
		if !ok && len(longer) == 1 {
			flag, ok = longer[0], true
		}
		words[i] = flag.Spelling()
		switch {
		case !ok:
			return nil, Usage("unrecognized arguments: '" + word + "'" + fs.didYouMean(name))
		case attached:
			words[i] += "=" + value
		case flag.Value != "" && (i+1 == len(words) || looksLikeFlag(words[i+1])):
			return nil, Usage("argument " + flag.Spelling() + ": expected one argument")
		}
	}
	args, err := fs.Parse(words)
	if err == nil && len(args.Words) > 0 {
		return nil, Usage("unrecognized arguments: '" + strings.Join(args.Words, " ") + "'")
	}
	return args, err
}

// didYouMean names a flag that differs only in dashes and case. argparse4j also names others that are near.
func (fs Flags) didYouMean(name string) string {
	for _, flag := range fs {
		if strings.EqualFold(strings.ReplaceAll(flag.Name, "-", ""), strings.ReplaceAll(name, "-", "")) {
			return "\n\nDid you mean:\n\t" + flag.Spelling()
		}
	}
	return ""
}

// Converted returns a flag's last value as an "Integer" or a "Long". A fault is in argparse4j's words.
func (a *Args) Converted(name, javaType string, fallback int64) int64 {
	text := a.Last(name, strconv.FormatInt(fallback, 10))
	n, err := java.ParseInt(text, map[string]int{"Integer": 32, "Long": 64}[javaType])
	a.Refuse(err != nil, `argument --%s: could not convert '%s' to %s (For input string: "%s")`,
		name, text, javaType, text)
	return n
}

// Justify wraps a message as argparse4j does: lines of 75 columns that break
// after a space or a hyphen, widened from the middle out. It adds a line end.
func Justify(message string) string {
	const width = 75
	if first, rest, found := strings.Cut(message, "\n\n"); found {
		return Justify(first) + "\n" + rest + "\n"
	}
	var lines []string
	for message += "\n"; len(message) > width; {
		end := width
		for end > 0 && !breaksBefore(message, end) {
			end--
		}
		if end == 0 {
			break
		}
		lines = append(lines, widen(strings.Fields(message[:end]), width))
		message = message[end:]
	}
	return strings.Join(append(lines, message), "\n")
}

func breaksBefore(text string, i int) bool {
	return text[i-1] == ' ' || text[i-1] == '-' && text[i] != '-'
}

func widen(words []string, width int) string {
	gaps := len(words) - 1
	if gaps == 0 {
		return words[0]
	}
	spaces := width - len(strings.Join(words, ""))
	wider := spaces % gaps
	firstWider := (gaps - wider + 1) / 2
	line := words[0]
	for i, word := range words[1:] {
		if i >= firstWider && i < firstWider+wider {
			line += " "
		}
		line += strings.Repeat(" ", spaces/gaps) + word
	}
	return line
}
