package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
)

// ForBash returns commands as a real machine should get them: with a paste
// repaired, and as a comment if bash could not parse them. It puts the word
// playground_only before each command that only the playground can run, and lists
// those, one line each.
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

// isSimulated is true of sim, and of a kill that names a process by its number:
// on a real machine that would be some other process.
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
