package homework

import (
	"regexp"
	"strings"
	"unicode"
)

// This file finds the links in a cell. Mail and chat put punctuation around a link, escape it or wrap it, and a
// history has a checksum, so a guess at its end can do no harm.

// linkStart matches the start of a link's fragment.
var linkStart = regexp.MustCompile(`(?:#|%23)([js])(?:=|%3[dD])|^(j)=`)

func hasLink(cell string) bool { return linkStart.MatchString(cell) }

// textBeforeLink is the name in a line such as "student-1: https://…".
func textBeforeLink(cell string) string {
	address := cell[:linkStart.FindStringIndex(cell)[0]]
	before := strings.TrimRightFunc(address, func(r rune) bool { return !unicode.IsSpace(r) && r != ',' && r != ';' })
	if at := strings.Index(address, "http"); before == "" && at > 0 {
		before = address[:at]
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
			if at := strings.LastIndexByte(cell[start[1]:end], '\n'); at >= 0 { // The next address starts its line.
				end = start[1] + at
			}
		}
		fragment := "#s="
		if start[2] < 0 || cell[start[2]] == 'j' {
			fragment = "#j=" + wrappedIn(cell[start[1]:end])
		}
		// A Markdown link has the same address twice.
		if len(fragments) == 0 || fragments[len(fragments)-1] != fragment {
			fragments = append(fragments, fragment)
		}
	}
	return fragments
}

// wrapped matches a version and base64url, which may go on over the ends of lines.
var wrapped = regexp.MustCompile(`^\d*\.?[\w-]*(?:\s*\n[\s>]*[\w-]+)*`)

func wrappedIn(text string) string {
	found := strings.Join(strings.Fields(strings.ReplaceAll(wrapped.FindString(text), ">", "")), "")
	// A word on the next line may have been taken too. Deflate knows its own end, but base64 needs a whole byte.
	if _, encoded, _ := strings.Cut(found, "."); len(encoded)%4 == 1 {
		return found[:len(found)-1]
	}
	return found
}
