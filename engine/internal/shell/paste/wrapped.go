package paste

import (
	"slices"

	"kafka-playground/engine/internal/shell/tutorial"
)

// maxWrappedWords bounds the search for the tool inside a wrapper.
const maxWrappedWords = 200

// findWrappedTool replaces the lexer's guess at the tool, once the command is complete. It takes the wrappers
// off as the shell will, so that no pod, container, image or namespace is taken for the tool.
func (s *stage) findWrappedTool() {
	args := s.args
	for len(args) > 0 && !isTool(args[0]) && !printsWords(args[0]) {
		if inner, ok := tutorial.Inside(args); ok {
			args = inner
		} else {
			args = args[1:] // It is timeout, env or sh, or an argument of theirs.
		}
	}
	inner := lexer{}
	for _, word := range args {
		inner.endWord(word)
	}
	s.tool, s.produces = inner.stage.tool, inner.stage.produces
}

// printsWords is true of the commands for which a tool's name is only text.
func printsWords(command string) bool {
	return slices.Contains([]string{"echo", "printf", "grep", "sed"}, command)
}
