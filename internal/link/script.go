package link

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"kafka-playground/internal/journal"
)

// A script has no checksum, so the links that we make end with its length in bytes, as in #s=echo%20a/6.end.
// They write > as %3e, which tells it from the %3E that a browser makes of a mail's quote mark.

var (
	marked = regexp.MustCompile(`^([^/]*)/(\d+)\.end`)
	// wraps are what a link may have gained where a line ended. The length tells which one it was.
	wraps = []*regexp.Regexp{
		regexp.MustCompile(`[\s>]+`),
		regexp.MustCompile(`[\s>]+|%20(%3E(%20)?)+`),
		regexp.MustCompile(`[\s>]+|(%3E(%20)?)+`),
	}
)

// ScriptFragment wraps a script, from the # on.
func ScriptFragment(text string) string {
	escaped := strings.ReplaceAll(url.PathEscape(text), "%3E", "%3e")
	return "#s=" + escaped + "/" + strconv.Itoa(len(text)) + ".end"
}

// Script reads what follows #s=. If that does not mark its end, all of it is the script.
// Its error is ErrLarge or journal.ErrDamaged.
func Script(body string) (string, error) {
	text, whole := unescapeScript(body)
	switch {
	case !whole || !utf8.ValidString(text):
		return "", journal.ErrDamaged
	case len(text) > MaxBytes:
		return "", ErrLarge
	}
	return text, nil
}

func unescapeScript(body string) (text string, whole bool) {
	hasMark := false
	for _, wrap := range wraps {
		if !strings.Contains(body, "/") {
			break
		}
		match := marked.FindStringSubmatch(wrap.ReplaceAllString(body, ""))
		if match == nil {
			continue
		}
		hasMark = true
		if text, err := url.PathUnescape(match[1]); err == nil && strconv.Itoa(len(text)) == match[2] {
			return text, true
		}
	}
	text, err := url.PathUnescape(body)
	return text, err == nil && !hasMark
}
