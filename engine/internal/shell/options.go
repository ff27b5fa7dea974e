package shell

import (
	"slices"
	"strings"

	"kafka-playground/internal/quote"
)

type options struct{ errexit, nounset, pipefail, xtrace, noglob, allexport bool }

// named returns the option of `set` that has this letter or name, or nil.
func (o *options) named(name string) *bool {
	switch name {
	case "e", "errexit":
		return &o.errexit
	case "u", "nounset":
		return &o.nounset
	case "x", "xtrace":
		return &o.xtrace
	case "f", "noglob":
		return &o.noglob
	case "a", "allexport":
		return &o.allexport
	case "pipefail":
		return &o.pipefail
	case "m", "monitor":
		return new(bool) // Job control is always on.
	}
	return nil
}

// setOptions applies the leading options of set or bash, and returns the rest.
func (sh *shell) setOptions(command string, args []string) (rest []string, ok bool) {
	for len(args) > 0 && len(args[0]) > 1 && args[0] != "--" && strings.ContainsAny(args[0][:1], "-+") {
		word := args[0]
		args = args[1:]
		for _, name := range strings.Split(word[1:], "") {
			if name == "o" && len(args) > 0 {
				name, word, args = args[0], word+" "+args[0], args[1:]
			}
			option := sh.options.named(name)
			if option == nil {
				sh.unsupported(command + " " + word)
				return nil, false
			}
			*option = word[0] == '-'
		}
	}
	return args, true
}

func (sh *shell) set(args []string) int {
	if len(args) == 0 {
		for name, v := range (*environment)(sh).Each {
			sh.print(name + "=" + quote.AsTrace(v.String()) + "\n")
		}
	}
	rest, ok := sh.setOptions("set", args)
	switch {
	case !ok:
		return 2
	case len(rest) > 0 && rest[0] == "--":
		sh.params = rest[1:]
	case len(rest) > 0:
		sh.params = rest
	}
	return 0
}

func (sh *shell) shopt(args []string) int {
	if slices.Equal(args, []string{"-s", "expand_aliases"}) {
		return 0 // Aliases always expand.
	}
	return sh.unsupported(strings.Join(append([]string{"shopt"}, args...), " "))
}
