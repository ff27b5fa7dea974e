package engine

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/tools/cli"
)

// Complete returns the words that Tab may put in place of line[start:], in
// order and quoted for the shell: tools, their flags, topics and groups.
func (p *Playground) Complete(line string) (start int, words []string) {
	start = strings.LastIndexAny(line, " \t\n|;&(") + 1
	command := strings.ReplaceAll(line[:start], "\\\n", " ")
	command = command[strings.LastIndexAny(command, "\n|;&(")+1:]
	for _, word := range p.tools.Complete(append(strings.Fields(command), strings.TrimLeft(line[start:], `'"`))) {
		words = append(words, cli.Join([]string{word}))
	}
	slices.Sort(words)
	return start, slices.Compact(words)
}
