package utility

import (
	"slices"
	"strings"
)

type option struct{ name, value string }

func (u *Utility) usage() string {
	text := "Usage: " + u.name + " [OPTION]... " + u.synopsis + "\n"
	for _, spec := range strings.Fields(strings.TrimPrefix(u.options, "-")) {
		spellings := strings.Split(strings.TrimRight(spec, "=?"), "|")
		for i, spelling := range spellings {
			spellings[i] = "--"[:min(len(spelling), 2)] + spelling
		}
		text += "  " + strings.Join(spellings, ", ")
		if strings.HasSuffix(spec, "=") {
			text += " VALUE"
		}
		text += "\n"
	}
	return text
}

// lookUp returns an option's name and its last character: = if it needs a
// value, ? if it may have one.
func (u *Utility) lookUp(spelling string) (name string, value byte) {
	for _, spec := range strings.Fields(u.options) {
		if spellings := strings.Split(strings.TrimRight(spec, "=?"), "|"); slices.Contains(spellings, spelling) {
			return spellings[0], spec[len(spec)-1]
		}
	}
	return "", 0
}

// readOptions parses as getopt_long does, where options may follow operands.
func (u *Utility) readOptions(e *Env) bool {
	for args := e.Args; len(args) > 0; {
		word := args[0]
		args = args[1:]
		isNumber := len(word) > 1 && word[0] == '-' && strings.Trim(word[1:], "0123456789.") == ""
		switch {
		case word == "--":
			e.operands, args = append(e.operands, args...), nil
			continue
		case isNumber && (u.name == "head" || u.name == "tail"):
			word = "-n" + word[1:]
		case len(word) < 2 || word[0] != '-' || isNumber && u.name == "seq":
			e.operands = append(e.operands, word)
			if u.name == "xargs" || u.name == "tr" {
				e.operands, args = append(e.operands, args...), nil
			}
			continue
		}
		for rest, isLong := word[1:], word[1] == '-'; rest != ""; {
			spelling, attached := rest[:1], len(rest) > 1
			rest = rest[1:]
			if isLong {
				spelling, rest, attached = strings.Cut(rest, "=")
			}
			name, kind := u.lookUp(spelling)
			o := option{name: name}
			switch {
			case name == "" || isLong && attached && kind != '=' && kind != '?':
				e.unsupported(word)
				return false
			case kind == '?' || kind == '=' && attached:
				o.value, rest = rest, ""
			case kind == '=' && len(args) > 0:
				o.value, args = args[0], args[1:]
			case kind == '=':
				e.usageError("option requires an argument -- '%s'", spelling)
				return false
			}
			e.options = append(e.options, o)
		}
	}
	return true
}

func (e *Env) has(name string) bool { return len(e.values(name)) > 0 }

func (e *Env) values(name string) (values []string) {
	for _, o := range e.options {
		if o.name == name {
			values = append(values, o.value)
		}
	}
	return values
}

// value is the last value of an option.
func (e *Env) value(name, otherwise string) string {
	values := append([]string{otherwise}, e.values(name)...)
	return values[len(values)-1]
}
