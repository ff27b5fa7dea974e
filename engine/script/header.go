package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/spelling"
)

const shebang = "#!kafka"

// findHeader returns the number and the options of the #!kafka line. It must be the first that is not blank.
func findHeader(text string) (number int, options []string, ok bool) {
	for l := range strings.Lines(text) {
		number++
		if words := strings.Fields(l); len(words) > 0 {
			return number, words[1:], words[0] == shebang
		}
	}
	return 0, nil, false
}

func (o *outline) readHeader(number int, options []string) {
	o.headerLine = number
	if len(strings.Join(options, " ")) > maxHeaderBytes {
		o.fail(number, fmt.Sprintf("the #!kafka line has a limit of %d KiB", maxHeaderBytes>>10))
		return
	}
	var seen []string
	for _, option := range joinLists(options) {
		name, _, _ := strings.Cut(option, "=")
		if err := o.setOption(option); err != nil {
			o.fail(number, err.Error())
		} else if slices.Contains(seen, name) {
			o.fail(number, name+"= is given twice")
		}
		seen = append(seen, name)
	}
}

var optionNames = []string{"view", "seed", "notes", "name", "after", "vary"}

// joinLists drops a space after a comma, so that "view=log, groups" is one option. A list may end in an empty
// value, so it does not run on into the next option.
func joinLists(words []string) (options []string) {
	for i, word := range words {
		name, _, hasValue := strings.Cut(word, "=")
		if i > 0 && strings.HasSuffix(words[i-1], ",") && (!hasValue || !slices.Contains(optionNames, name)) {
			options[len(options)-1] += word
		} else {
			options = append(options, word)
		}
	}
	return options
}

func (s *Script) setOption(option string) (err error) {
	name, value, _ := strings.Cut(option, "=")
	value = unquote(value)
	switch name {
	case "view":
		s.Views, err = ParseViews(value)
		if err == nil && s.Views == nil {
			return errors.New("view= takes a list such as view=log,terminal")
		}
	case "seed":
		s.Seed, err = strconv.ParseUint(value, 10, 64)
		if err != nil {
			return fmt.Errorf("seed= takes a whole number from 0 to 2^64-1, not %q", value)
		}
		s.HasSeed = true
	case "notes":
		if value != "on" && value != "off" {
			return fmt.Errorf("notes= takes on or off, not %q", value)
		}
		s.HideHints = value == "off"
	case "vary":
		s.Vary, err = parseVary(value)
	case "name", "after":
		if value == "" || strings.ContainsAny(value, `"',`) {
			return fmt.Errorf("%s= takes one word, such as %[1]s=first-orders", name)
		}
		if name == "name" {
			s.Name = value
		} else {
			s.After = value
		}
	default:
		if meant := spelling.Nearest(name, optionNames); meant != "" {
			return fmt.Errorf("unknown option %q: did you mean %s=?", option, meant)
		}
		return fmt.Errorf("unknown option %q: the options are view=, seed=, notes=, name=, after= and vary=", option)
	}
	return err
}

func unquote(value string) string {
	if n := len(value); n >= 2 && value[0] == value[n-1] && (value[0] == '"' || value[0] == '\'') {
		return value[1 : n-1]
	}
	return value
}

// ParseViews reads a list such as "log,terminal". An empty list gives nil.
func ParseViews(list string) (views []string, err error) {
	known := strings.Fields(
		"flow brokers log groups producers processed lag events code keys queue controls timeline terminal")
	for _, view := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		if !slices.Contains(known, view) {
			return nil, errors.New(spelling.Unknown("view", view, known))
		}
		if !slices.Contains(views, view) {
			views = append(views, view)
		}
	}
	return views, nil
}
