package homework

import (
	"regexp"
	"strings"
	"unicode"

	"kafka-playground/internal/link"
)

// This file finds the links in a cell.

// linkStart matches the start of a link's fragment.
var linkStart = regexp.MustCompile(`(?:#|%23)([js])(?:=|%3[dD])|^(j)=`)

func hasLink(cell string) bool { return linkStart.MatchString(cell) }

// textBeforeLink is the name in a line such as "student-1: https://…".
func textBeforeLink(cell string) string {
	address := cell[:linkStart.FindStringIndex(cell)[0]]
	before := strings.TrimRightFunc(address, func(r rune) bool { return !unicode.IsSpace(r) && r != ',' && r != ';' })
	if at := strings.Index(address[len(before):], "http"); at > 0 { // no space follows the name
		before = address[:len(before)+at]
	}
	return strings.TrimRight(before, " \t\n:：,;<([\"\u3000")
}

// fragmentsIn returns each link from its # on. Of a script's link it keeps only that it is one.
func fragmentsIn(cell string) (fragments []string) {
	starts := linkStart.FindAllStringSubmatchIndex(cell, MaxRows+1)
	for i, start := range starts {
		end := len(cell)
		if i+1 < len(starts) {
			end = starts[i+1][0]
			if at := addressStart(cell[start[1]:end]); at >= 0 {
				end = start[1] + at
			}
		}
		fragment := "#s="
		if start[2] < 0 || cell[start[2]] == 'j' {
			fragment = "#j=" + link.Tidy(cell[start[1]:end])
		}
		// A Markdown link has the same address twice.
		if len(fragments) == 0 || fragments[len(fragments)-1] != fragment {
			fragments = append(fragments, fragment)
		}
	}
	return fragments
}

// addressStart finds the address that a text ends with. One with no scheme starts its line.
func addressStart(text string) int {
	if at := strings.LastIndex(text, "://"); at >= 0 {
		return max(strings.LastIndex(text[:at], "http"), strings.LastIndexByte(text[:at], '\n'))
	}
	return strings.LastIndexByte(text, '\n')
}
