package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
)

// ForBash prepares commands for a real machine. It applies the paste repairs, and turns text that bash
// could not parse into a comment. It puts the word playground_only before each command that only the
// playground can run, and lists those in skipped, one line each.
func ForBash(commands string) (bash string, skipped []string) {
	text, _ := paste.Repair(commands)
	statements, err := parse.Script(text)
	if err != nil || parse.Incomplete(text) {
		return "# Not valid bash:\n# " + strings.ReplaceAll(text, "\n", "\n# "), nil
	}
	marked := map[int]bool{}
	for _, statement := range statements {
		syntax.Walk(statement, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 && isSimulated(call.Args) {
				from := int(call.Args[0].Pos().Offset())
				marked[from] = true
				line := strings.ReplaceAll(text[from:call.End().Offset()], "\\\n", "")
				skipped = append(skipped, strings.Join(strings.Fields(line), " "))
			}
			return true
		})
	}
	var out strings.Builder
	for i := range len(text) {
		if marked[i] {
			out.WriteString("playground_only ")
		}
		out.WriteByte(text[i])
	}
	return out.String(), skipped
}

// isSimulated reports whether a command makes sense only in the playground. That is so for sim, and
// for killing by number or by name, which on a real machine would hit some other process.
func isSimulated(words []*syntax.Word) bool {
	name := words[0].Lit()
	for _, word := range words[1:] {
		text := word.Lit()
		switch name {
		case "kill":
			if text != "" && strings.Trim(text, "0123456789") == "" {
				return true
			}
		case "timeout", "watch", "xargs", "nohup", "env", "command", "exec", "sudo":
			if text == "sim" || text == "kill" {
				return true
			}
		}
	}
	return name == "sim" || name == "pkill" || name == "killall"
}
