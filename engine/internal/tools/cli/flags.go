// Package cli reads command lines as Kafka's tools do, and derives help and
// corrections from the same tables of flags.
package cli

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
)

// Flag is one option of a tool.
type Flag struct {
	// Name has no dashes.
	Name string
	// Value names the argument. It is empty for a switch, in [brackets] if the
	// argument is optional, and ends in … if it takes all words up to the next flag.
	Value string
	// Help is empty for a flag that real Kafka has and that is not simulated.
	Help string
}

// Flags is all the options of a tool.
type Flags []Flag

// Table reads flags written one to a line as "--name VALUE", two spaces, and the help.
func Table(text string) (flags Flags) {
	for line := range strings.Lines(text) {
		form, help, _ := strings.Cut(strings.TrimSpace(line), "  ")
		if name, value, _ := strings.Cut(strings.TrimLeft(form, "-"), " "); name != "" {
			flags = append(flags, Flag{name, value, strings.TrimSpace(help)})
		}
	}
	return flags
}

// Find returns the flag with this name.
func (fs Flags) Find(name string) (Flag, bool) {
	i := slices.IndexFunc(fs, func(f Flag) bool { return f.Name == name })
	if i < 0 {
		return Flag{}, false
	}
	return fs[i], true
}

// Spelling is the flag as it is typed.
func (f Flag) Spelling() string {
	if len(f.Name) == 1 {
		return "-" + f.Name
	}
	return "--" + f.Name
}

// Parse follows JOpt Simple with abbreviations off: one dash serves as two, and
// a flag takes the next word whatever it looks like.
func (fs Flags) Parse(words []string) (*Args, error) {
	args := newArgs()
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		if word == "--" {
			args.Words = append(args.Words, words...)
			break
		}
		if !looksLikeFlag(word) {
			args.Words = append(args.Words, word)
			continue
		}
		name, value, attached := splitFlag(word)
		flag, ok := fs.Find(name)
		if !ok {
			if !strings.HasPrefix(word, "--") && name != "" {
				name = string([]rune(name)[0])
			}
			return nil, java.Throw(java.UnrecognizedOptionException, "%s is not a recognized option", name)
		}
		args.add(flag)
		switch {
		case flag.Value == "":
		case attached:
			args.add(flag, value)
		case len(words) > 0 && (flag.Value[0] != '[' || !looksLikeFlag(words[0])):
			args.add(flag, words[0])
			words = words[1:]
		case flag.Value[0] != '[':
			return nil, java.Throw(java.MissingArgumentException, "Option %s requires an argument", name)
		}
		for strings.HasSuffix(flag.Value, "…") && len(words) > 0 && !looksLikeFlag(words[0]) {
			args.add(flag, words[0])
			words = words[1:]
		}
	}
	return args, nil
}

// looksLikeFlag is false for a negative number.
func looksLikeFlag(word string) bool {
	return len(word) > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')
}

func splitFlag(word string) (name, value string, attached bool) {
	return strings.Cut(strings.TrimPrefix(word[1:], "-"), "=")
}

// Help lays the flags out, one to a line.
func (fs Flags) Help() string {
	var out strings.Builder
	var lacking []string
	width := 0
	for _, f := range fs {
		if f.Help != "" {
			width = max(width, len([]rune(f.Spelling()+f.Value)))
		}
	}
	for _, f := range fs {
		if f.Help == "" {
			lacking = append(lacking, f.Spelling())
			continue
		}
		padding := strings.Repeat(" ", width-len([]rune(f.Spelling()+f.Value)))
		out.WriteString("  " + f.Spelling() + " " + f.Value + padding + "  " + f.Help + "\n")
	}
	if len(lacking) > 0 {
		out.WriteString("Not simulated: " + strings.Join(lacking, " ") + "\n")
	}
	return out.String()
}
