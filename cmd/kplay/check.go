package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

// checking is one `kplay check`, with its counts.
type checking struct {
	update                   bool
	stdout                   io.Writer
	scripts, files, failures int
}

func check(args []string, stdout, stderr io.Writer) int {
	c := checking{stdout: stdout}
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	flags.BoolVar(&c.update, "update", false, "")
	paths, status, ok := parseFlags(flags, args, stdout, stderr)
	if !ok {
		return status
	}
	if len(paths) == 0 {
		return complain(stderr, statusUsage, "check needs a file or a folder\n\n%s", usage)
	}
	sources, problems := findSources(paths)
	for _, s := range sources {
		if err := c.checkFile(s); err != nil {
			problems = append(problems, about(s.path, err))
		}
	}
	for _, err := range problems {
		status = complain(stderr, 1, "%v\n", err)
	}
	switch {
	case c.failures > 0:
		return complain(stderr, 1, "%s in %s\n", count(c.failures, "failure"), count(c.scripts, "script"))
	case status != 0:
		return status
	case c.scripts == 0:
		return complain(stderr, 1, "no script in %s: a script is a code block or a .sh file whose first line is #!kafka\n", strings.Join(paths, ", "))
	}
	_, _ = fmt.Fprintf(stdout, "ok: %s in %s\n", count(c.scripts, "script"), count(c.files, "file"))
	return 0
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func (c *checking) checkFile(s source) error {
	data, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	text, encoding, err := course.Decode(data)
	blocks := s.blocks(text)
	if len(blocks) == 0 && (err == nil || !s.named) {
		return nil
	}
	c.scripts, c.files = c.scripts+len(blocks), c.files+1
	if notText, ok := errors.AsType[course.NotTextError](err); ok {
		c.report(s.path, script.Mistake{Line: notText.Line, Message: err.Error()})
		return nil
	} else if err != nil {
		return err
	}
	failures := checkPage(blocks)
	if updated := updateOutput(text, failures); c.update && updated != text {
		if err = replaceUnchanged(s.path, data, encoding.Encode(updated)); err == nil {
			_, _ = fmt.Fprintf(c.stdout, "updated %s\n", s.path)
			failures = checkPage(s.blocks(updated)) // their lines have moved
		}
	}
	for _, f := range failures {
		c.report(s.path, f.Mistake)
	}
	return err
}

func (c *checking) report(path string, m script.Mistake) {
	c.failures++
	_, _ = fmt.Fprintf(c.stdout, "%s:%d: %s\n", path, m.Line, strings.ReplaceAll(m.Message, "\n", "\n    "))
}

// blocks takes a .sh file without a header only if it is named: a folder may hold any shell script.
func (s source) blocks(text string) []course.Block {
	switch {
	case isMarkdown(s.path):
		return course.Blocks(text, extension(s.path) == ".mdx")
	case course.IsScript(text), s.named && extension(s.path) == ".sh" && strings.TrimSpace(text) != "":
		return []course.Block{{Line: 1, Script: text}}
	case s.named:
		return course.Blocks(text, false)
	}
	return nil
}

type failure struct {
	script.Failure
	inHTML bool
}

// checkPage puts the failures in the page's terms: its line numbers, and its entities.
func checkPage(blocks []course.Block) (failures []failure) {
	var scripts []string
	for _, b := range blocks {
		scripts = append(scripts, b.Script)
	}
	for _, b := range blocks {
		for _, f := range script.Check(b.Script, scripts) {
			f.Line += b.Line - 1
			for i := range f.Stale {
				f.Stale[i] += b.Line - 1
			}
			if b.IsHTML {
				for i, line := range f.Fresh {
					f.Fresh[i] = strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(line)
				}
			}
			failures = append(failures, failure{f, b.IsHTML})
		}
	}
	return failures
}
