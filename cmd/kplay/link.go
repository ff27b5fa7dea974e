package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
)

// This file opens a link as the main page does. docs/sharing.md specifies the links.

const maxLinkBytes = link.MaxBytes

var (
	errNoLink  = errors.New("this is not a playground's link: it has no #j= or #s=")
	errDamaged = errors.New("the link is damaged; it may have been cut short when it was copied")
	errNewer   = errors.New("the link is from a newer version of the playground, and needs a newer kplay")
	errLarge   = fmt.Errorf("the link holds more than %d MiB, which is the limit", maxLinkBytes>>20)
)

// openLink takes an address or its fragment, and returns the playground that it shows. Close it after use.
func openLink(address string) (*engine.Playground, error) {
	fragment := strings.TrimSpace(address)
	if !isFragment(fragment) {
		_, fragment, _ = strings.Cut(fragment, "#")
	}
	if !isFragment(fragment) {
		return nil, errNoLink
	}
	kind, escaped, _ := strings.Cut(fragment, "=")
	body, err := url.PathUnescape(escaped)
	if err != nil || !utf8.ValidString(body) {
		return nil, errDamaged
	}
	if kind == "s" {
		return openScript(body)
	}
	return openHistory(body)
}

func isFragment(text string) bool {
	return strings.HasPrefix(text, "j=") || strings.HasPrefix(text, "s=")
}

// openScript runs what stands above the script's "#: start".
func openScript(text string) (*engine.Playground, error) {
	if len(text) > maxLinkBytes {
		return nil, errLarge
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
	switch history, err := link.History(wrapped); {
	case errors.Is(err, link.ErrLarge):
		return nil, errLarge
	case errors.Is(err, journal.ErrNewer):
		return nil, errNewer
	case err != nil:
		return nil, errDamaged
	default:
		return engine.Replay(history.Journal()), nil
	}
}
