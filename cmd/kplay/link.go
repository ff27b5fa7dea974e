package main

import (
	"errors"
	"fmt"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
)

// This file opens a link as the main page does. docs/formats.md specifies the links.

const maxLinkBytes = link.MaxBytes

var (
	errNoLink  = errors.New("this is not a playground's link: it has no #j= or #s=")
	errDamaged = errors.New("the link is damaged; it may have been cut short when it was copied")
	errNewer   = errors.New("the link is from a newer version of the playground, and needs a newer kplay")
	errLarge   = fmt.Errorf("the link holds more than %d MiB, which is the limit", maxLinkBytes>>20)
)

// openLink takes an address or its fragment, and returns the playground that it shows. Close it after use.
func openLink(address string) (*engine.Playground, error) {
	switch kind, body := link.Cut(strings.TrimSpace(address)); kind {
	case "s":
		return openScript(body)
	case "j":
		return openHistory(body)
	}
	return nil, errNoLink
}

// openScript runs what stands above the script's "#: start".
func openScript(body string) (*engine.Playground, error) {
	text, err := link.Script(body)
	if err != nil {
		return nil, explain(err)
	}
	parsed, err := script.Parse(text)
	if err == nil {
		// A link holds one script, so an after= has nothing to follow.
		_, err = script.Resolve(text, nil)
	}
	if err != nil {
		return nil, fmt.Errorf("the link's script has a mistake: %w", err)
	}
	p, err := parsed.NewPlayground(parsed.SeedOrDefault())
	if err != nil {
		return nil, err
	}
	parsed.Vary.Pair(p, 0)
	parsed.RunToStart(p)
	return p, nil
}

func openHistory(wrapped string) (*engine.Playground, error) {
	history, err := link.History(wrapped)
	if err != nil {
		return nil, explain(err)
	}
	return engine.Replay(history.Journal()), nil
}

// explain words an error of package link.
func explain(err error) error {
	switch {
	case errors.Is(err, link.ErrLarge):
		return errLarge
	case errors.Is(err, journal.ErrNewer):
		return errNewer
	}
	return errDamaged
}
