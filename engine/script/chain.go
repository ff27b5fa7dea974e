package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/spelling"
)

// Resolve returns text as a script that stands alone. It follows after= back through the scripts in
// named, and puts their setup, steps and solutions before text as its setup. The first script of the
// chain gives the seed. Without after=, text is unchanged. An error is a Mistake in text.
func Resolve(text string, named []string) (string, error) {
	if header, err := ParseHeader(text); err != nil || header.After == "" {
		return text, err
	}
	own := read(text)
	if _, err := own.result(); err != nil {
		return "", err
	}
	resolved, err := own.resolve(normalize(text), named)
	if err != nil {
		return "", Mistake{own.headerLine, err.Error()}
	}
	return resolved, nil
}

var errTooManyScripts = errors.New("a page has a limit of " + strconv.Itoa(maxScripts) + " scripts")

// resolve adds lines only between the header and the rest of text. The checker's line numbers rely on that.
func (o *outline) resolve(text string, named []string) (string, error) {
	if len(named) > maxScripts {
		return "", errTooManyScripts
	}
	first, vary, page, bytes := o, o.Vary, pageOf(named), len(text)
	names, seen := []string{o.Name}, map[string]bool{o.Name: true}
	var inherited []string // the nearest script's commands come first
	for first.After != "" {
		name := first.After
		if seen[name] {
			circle := append(names[slices.Index(names, name):], name)
			return "", fmt.Errorf("after= goes round in a circle: %s", strings.Join(circle, " after "))
		}
		earlier, err := page.find(name)
		if err != nil {
			return "", err
		}
		vary, err = inheritVary(vary, earlier)
		if err != nil {
			return "", err
		}
		commands := earlier.allCommands()
		if _, err := parse.Script(commands); err != nil || parse.Incomplete(commands) {
			return "", fmt.Errorf("the script %q, which this one follows, is not valid bash", name)
		}
		inherited, bytes = append(inherited, commands), bytes+len(commands)
		if bytes > parse.MaxBytes {
			const limit = parse.MaxBytes >> 20
			return "", fmt.Errorf("with the scripts that it follows, this one passes the limit of %d MiB", limit)
		}
		first, names, seen[name] = earlier, append(names, name), true
	}
	if o.HasSeed && (!first.HasSeed && o.Seed != 1 || first.HasSeed && o.Seed != first.Seed) {
		return "", fmt.Errorf("a chain has the seed of its first script: move seed= to %q", first.Name)
	}
	if vary != o.Vary && o.Exercise != nil {
		return "", errors.New("an exercise needs one cluster, so it cannot follow a script with vary=")
	}
	if vary != nil && first.History != nil {
		return "", errors.New(historyWithVary)
	}
	slices.Reverse(inherited)
	setup := first.historyText + strings.Join(inherited, "")
	if !o.hasStart {
		setup += "#: start\n"
	}
	_, options, _ := findHeader(text)
	options = slices.DeleteFunc(options, func(option string) bool {
		return strings.HasPrefix(option, "after=") || strings.HasPrefix(option, "seed=")
	})
	if first.HasSeed {
		options = append(options, "seed="+strconv.FormatUint(first.Seed, 10))
	}
	if o.Vary == nil && vary != nil {
		options = append(options, vary.option())
	}
	_, body, _ := strings.Cut(text[strings.Index(text, shebang):], "\n")
	return strings.Join(append([]string{shebang}, options...), " ") + "\n" + setup + body, nil
}

// page is the scripts that an after= may lead to.
type page struct {
	names   []string
	scripts map[string][]string
}

func pageOf(named []string) page {
	p := page{scripts: map[string][]string{}}
	for _, text := range named {
		name := nameOf(text)
		p.names, p.scripts[name] = append(p.names, name), append(p.scripts[name], text)
	}
	return p
}

func (p page) find(name string) (*outline, error) {
	var found string
	for _, text := range p.scripts[name] {
		if found != "" && found != text {
			return nil, fmt.Errorf("two scripts on this page have name=%s", name)
		}
		found = text
	}
	if found == "" {
		if meant := spelling.Nearest(name, p.names); meant != "" {
			return nil, fmt.Errorf("no script on this page has name=%s: did you mean %q?", name, meant)
		}
		return nil, fmt.Errorf("no script on this page has name=%s", name)
	}
	o := read(found)
	if _, err := o.result(); err != nil {
		return nil, fmt.Errorf("the script %q, which this one follows, has a mistake on its %w", name, err)
	}
	return o, nil
}

// nameOf returns a script's name=, even if another option is faulty.
func nameOf(text string) string {
	var header outline
	if number, options, ok := findHeader(strings.TrimPrefix(text, "\ufeff")); ok {
		header.readHeader(number, options)
	}
	return header.Name
}

// allCommands returns the setup, the steps and each stage's solution as one text.
func (o *outline) allCommands() string {
	var all strings.Builder
	for _, b := range o.blocksBefore(len(o.stages)) {
		if len(b.lines) > 0 {
			all.WriteString(b.commands() + "\n")
		}
	}
	return all.String()
}

// blocksBefore returns what leads to a stage: the setup, the steps and the earlier stages' solutions.
func (o *outline) blocksBefore(stage int) []*block {
	blocks := slices.Clip(o.stepBlocks)
	for _, s := range o.stages[:stage] {
		if s.solution != nil {
			blocks = append(blocks, s.solution)
		}
	}
	return blocks
}
