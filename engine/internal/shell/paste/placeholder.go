package paste

import (
	"slices"
	"strings"
)

// Placeholder returns the first <placeholder> in a line, and where it starts, or -1.
func Placeholder(line string) (text string, at int) {
	for _, found := range patterns().placeholder.FindAllStringIndex(line, -1) {
		text = line[found[0]:found[1]]
		if !strings.HasSuffix(text, " 2>") && !strings.HasSuffix(text, " 1>") {
			return text, found[0]
		}
	}
	return "", -1
}

// PlaceholderValue returns the first option value that is a tutorial's placeholder, or "". Bash
// refuses a bare <name>, but lets "<name>", {name} and [name] through.
func PlaceholderValue(args []string) string {
	options := []string{"--topic", "--group", "--bootstrap-server", "--entity-name", "--partitions", "-t", "-b"}
	for i := 1; i < len(args); i++ {
		if slices.Contains(options, args[i-1]) && patterns().bracketed.MatchString(args[i]) {
			return args[i]
		}
	}
	return ""
}
