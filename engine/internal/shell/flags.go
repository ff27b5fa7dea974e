package shell

import (
	"strconv"
	"strings"
)

// flagSet holds a builtin's options, with the argument of those that take one.
type flagSet map[byte]string

func (f flagSet) has(letter byte) bool {
	_, ok := f[letter]
	return ok
}

// flags reads leading options. In spec, as for getopt, a colon follows a letter
// that takes an argument.
func (sh *shell) flags(name, spec string, args []string) (flags flagSet, rest []string, ok bool) {
	flags = flagSet{}
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		word := args[0]
		args = args[1:]
		if word == "--" {
			break
		}
		for i := 1; i < len(word); i++ {
			letter := word[i]
			switch {
			case letter == ':' || strings.IndexByte(spec, letter) < 0:
				sh.unsupported(name + " " + word)
				return nil, nil, false
			case !strings.Contains(spec, string(letter)+":"):
				flags[letter] = ""
			case i+1 < len(word):
				flags[letter], i = word[i+1:], len(word)
			case len(args) > 0:
				flags[letter], args = args[0], args[1:]
			default:
				sh.fail(2, "%s: -%c: option requires an argument", name, letter)
				return nil, nil, false
			}
		}
	}
	return flags, args, true
}

// numberArgument reads a builtin's optional number.
func (sh *shell) numberArgument(name string, args []string, otherwise int) (int, bool) {
	if len(args) == 0 {
		return otherwise, true
	}
	n, err := strconv.Atoi(strings.TrimSpace(args[0]))
	if err != nil {
		sh.fail(2, "%s: %s: numeric argument required", name, args[0])
	}
	return n, err == nil
}
