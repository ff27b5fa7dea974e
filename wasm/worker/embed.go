//go:build js

package main

import (
	"errors"
	"slices"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
	"kafka-playground/internal/journal"
)

// This file has the calls of the Embed page, apart from the check.

// scriptOf turns a history's stored text into a script that starts where the history ends.
func scriptOf(request struct{ Text, Topic string }) (string, error) {
	history, err := journal.Parse(request.Text)
	if err != nil {
		return "", errors.New("it is " + err.Error())
	}
	return script.FromJournal(history.Journal(), request.Topic), nil
}

// chain is what a script with after= needs.
type chain struct {
	Named []string `json:"named"`
	// Alone is the script with all that it follows. If that cannot be found, it is the script unchanged.
	Alone string `json:"alone"`
}

// follow finds the scripts that a script may follow in a page, which is Markdown or else one script after another.
func follow(request struct{ Script, Page string }) (chain, error) {
	c := chain{Named: []string{}, Alone: request.Script}
	for _, b := range course.Blocks(request.Page, false) {
		c.Named = append(c.Named, b.Script)
	}
	if course.IsScript(request.Page) {
		c.Named = nil
		for _, text := range strings.Split("\n"+strings.TrimSpace(request.Page), "\n#!kafka")[1:] {
			c.Named = append(c.Named, "#!kafka"+text)
		}
	}
	// The page may hold the script itself, as it was before it was edited.
	own, _ := script.ParseHeader(request.Script)
	c.Named = slices.DeleteFunc(c.Named, func(text string) bool {
		other, _ := script.ParseHeader(text)
		return other.Name == own.Name
	})
	if resolved, err := script.Resolve(request.Script, c.Named); err == nil { // the check reports an error
		c.Alone = resolved
	}
	return c, nil
}
