package cli

import "strings"

// ParseShort follows getopt: flags of one letter that may share a dash, and a
// value that may be attached.
func (fs Flags) ParseShort(words []string) (*Args, error) {
	args := newArgs()
	for ; len(words) > 0; words = words[1:] {
		if words[0] == "--" {
			args.Words = append(args.Words, words[1:]...)
			break
		}
		letters, isFlag := strings.CutPrefix(words[0], "-")
		if !isFlag || letters == "" {
			args.Words = append(args.Words, words[0])
			continue
		}
		if letters == "-help" {
			letters = "h"
		}
		for letters != "" {
			flag, ok := fs.Find(letters[:1])
			if !ok {
				return nil, Usage("invalid option -- '" + string([]rune(letters)[0]) + "'")
			}
			args.add(flag)
			if flag.Value == "" {
				args.Sequence = append(args.Sequence, Use{Name: flag.Name})
				letters = letters[1:]
				continue
			}
			letters = letters[1:]
			if letters == "" {
				words = words[1:]
				if len(words) == 0 {
					return nil, Usage("option requires an argument -- '" + flag.Name + "'")
				}
				letters = words[0]
			}
			args.add(flag, letters)
			args.Sequence = append(args.Sequence, Use{flag.Name, letters})
			break
		}
	}
	return args, nil
}

// Last returns the last value of a flag that may be repeated, or fallback.
func (a *Args) Last(name, fallback string) string {
	if values := a.values[name]; len(values) > 0 {
		return values[len(values)-1]
	}
	return fallback
}
