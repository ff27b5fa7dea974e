package note

import "strings"

// isPlain is true of ASCII that has no line ends or other characters below the space.
func isPlain(data []byte) bool {
	for _, b := range data {
		if b < ' ' || b > '~' {
			return false
		}
	}
	return true
}

// Excerpt shortens a key or a value for one line of a message.
func Excerpt(data []byte) string {
	const maxRunes = 40
	if data == nil {
		return "null"
	}
	if len(data) <= maxRunes && isPlain(data) {
		return string(data)
	}
	runes := []rune(string(data[:min(len(data), 4*maxRunes+1)]))
	for i, r := range runes {
		if r < ' ' {
			runes[i] = ' '
		}
	}
	if len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "…"
	}
	return string(runes)
}

// List joins names for one line of a message, and cuts a long list short.
func List(names []string) string {
	const most = 6
	if len(names) > most {
		return strings.Join(names[:most], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
