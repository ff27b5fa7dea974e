package paste

import "strings"

// Commands returns the lines of a text that look like commands, repaired and each on one line. What Repair would
// leave for bash to refuse, such as a sentence, is none.
func Commands(text string) (commands []string) {
	text, _ = Repair(text)
	var r repairer
	for _, line := range strings.Split(strings.ReplaceAll(text, "\\\n", " "), "\n") {
		line = trimSpace(line)
		if r.looksLikeCommand(line) {
			commands = append(commands, line)
		}
	}
	return commands
}
