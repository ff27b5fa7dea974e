package command

import "strings"

// Name returns the name of the program that a command's first word means. It strips the folder and a
// suffix such as .sh or .bat, since tutorials for different installations spell the same tool differently.
func Name(word string) string {
	name := word[strings.LastIndexAny(word, `/\`)+1:]
	for _, suffix := range []string{".sh", ".bat", ".exe", ".cmd"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}
