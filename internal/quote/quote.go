// Package quote writes any text as one word of bash, or as a here-document.
package quote

import "strings"

// Always puts text in single quotes.
func Always(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// Unless leaves a text bare if it has only ASCII letters, digits and the given marks.
// It quotes anything else, so that paste repair cannot take it for a word processor's dash or quotation mark.
func Unless(text, marks string) string {
	if text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"+marks) == "" {
		return text
	}
	return Always(text)
}

// AsTrace quotes only what is special to bash, as set -x does.
func AsTrace(text string) string {
	if text != "" && !strings.ContainsAny(text, " \t\n'\"\\|&;()<>!{}*[?]^$`#~") {
		return text
	}
	return Always(text)
}

// HereDocument returns a redirection that gives a command some lines, with nothing in them expanded.
// The line that ends it starts with name, and has no line end.
func HereDocument(name, lines string) string {
	for strings.Contains(lines, name) {
		name += "_" + name
	}
	return " <<'" + name + "'\n" + lines + "\n" + name
}
