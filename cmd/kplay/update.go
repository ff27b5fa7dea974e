package main

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"

	"kafka-playground/internal/course"
)

// updateOutput replaces the stale "#>" lines of a page. The fresh lines copy the
// indentation and the line end of the first line that they replace.
func updateOutput(page string, failures []failure) string {
	lines := slices.Collect(strings.Lines(page))
	// A last line without an end gets one for now, so that it can grow into several.
	addedEnd := ""
	if last := len(lines) - 1; last > 0 && lineEnd(lines[last]) == "" {
		addedEnd = lineEnd(lines[last-1])
		lines[last] += addedEnd
	}
	for _, f := range failures {
		if len(f.Stale) == 0 {
			continue
		}
		first := lines[f.Stale[0]-1]
		margin, _, _ := strings.Cut(first, "#")
		tags := ""
		if f.inHTML {
			tags = course.ClosingTags.FindString(lines[f.Stale[len(f.Stale)-1]-1])
		}
		for _, number := range f.Stale {
			lines[number-1] = ""
		}
		lines[f.Stale[0]-1] = margin + strings.Join(f.Fresh, lineEnd(first)+margin) + tags + lineEnd(first)
	}
	return strings.TrimSuffix(strings.Join(lines, ""), addedEnd)
}

func lineEnd(line string) string {
	for _, end := range []string{"\r\n", "\n"} {
		if strings.HasSuffix(line, end) {
			return end
		}
	}
	return ""
}

// replaceUnchanged refuses to overwrite what an author saved while the scripts ran.
func replaceUnchanged(path string, old, updated []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("only an ordinary file can be updated")
	}
	now, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !bytes.Equal(now, old) {
		return errors.New("it changed during the check, so it is not updated")
	}
	return replaceFile(path, updated)
}
