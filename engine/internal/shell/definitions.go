package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/internal/order"
	"kafka-playground/internal/quote"
)

// Definitions returns commands that give a new shell this one's folder, variables, functions and aliases.
func (s *Session) Definitions() string {
	sh := s.root
	lines := []string{"cd " + quote.Always(sh.dir)}
	for _, name := range order.Keys(sh.values) {
		if v := sh.values[name]; v.Set {
			lines = append(lines, v.declaration(name))
		}
	}
	for _, name := range order.Keys(sh.functions) {
		f := sh.functions[name]
		body := spanOf(f.body)
		lines = append(lines, name+"() "+f.source[body.start:body.end])
	}
	for _, name := range order.Keys(sh.aliases) {
		lines = append(lines, "alias "+quote.Always(name+"="+sh.aliases[name]))
	}
	return strings.Join(lines, "\n")
}

func (v variable) declaration(name string) string {
	flags, value := "-g", quote.Always(v.Str)
	if v.Exported {
		flags += "x"
	}
	if v.integer {
		flags += "i"
	}
	var elements []string
	for i, element := range v.List {
		elements = append(elements, "["+strconv.Itoa(i)+"]="+quote.Always(element))
	}
	for _, key := range order.Keys(v.Map) {
		elements = append(elements, "["+quote.Always(key)+"]="+quote.Always(v.Map[key]))
	}
	if v.Kind == expand.Associative {
		flags += "A"
	}
	if v.Kind != expand.String {
		value = "(" + strings.Join(elements, " ") + ")"
	}
	return "declare " + flags + " " + name + "=" + value
}
