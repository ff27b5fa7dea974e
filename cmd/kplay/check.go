package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

// checker holds the options and the counts of one `kplay check`.
type checker struct {
	update, strict                     bool
	stdout                             io.Writer
	scripts, files, failures, warnings int
}

const whatAScriptIs = "a script is a code block or a .sh file whose first line is #!kafka"

// check is `kplay check`.
func check(args []string, stdout, stderr io.Writer) int {
	c := checker{stdout: stdout}
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	flags.BoolVar(&c.update, "update", false, "")
	flags.BoolVar(&c.strict, "strict", false, "")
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
	case c.warnings > 0 && c.strict:
		return complain(stderr, 1, "%s in %s\n", count(c.warnings, "warning"), count(c.scripts, "script"))
	case status != 0:
		return status
	case c.scripts == 0:
		return complain(stderr, 1, "no script in %s: %s\n", strings.Join(paths, ", "), whatAScriptIs)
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

func (c *checker) checkFile(s source) error {
	data, err := readPage(s.path)
	if err != nil {
		return err
	}
	text, encoding, err := course.Decode(data)
	blocks := s.blocks(text)
	// A file in a folder that has no script is none of our business, whatever its encoding.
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
	failures, warnings := checkPage(blocks)
	if updated := updateOutput(text, failures); c.update && updated != text {
		err = replaceUnchanged(s.path, data, encoding.Encode(updated))
		if err == nil {
			_, _ = fmt.Fprintf(c.stdout, "updated %s\n", s.path)
			failures, warnings = checkPage(s.blocks(updated)) // The other failures may be on other lines now.
		}
	}
	for _, f := range failures {
		c.report(s.path, f.Mistake)
	}
	for _, w := range warnings {
		c.warnings++
		printFinding(c.stdout, s.path, "warning: ", w)
	}
	return err
}

func (c *checker) report(path string, m script.Mistake) {
	c.failures++
	printFinding(c.stdout, path, "", m)
}

func printFinding(out io.Writer, path, label string, m script.Mistake) {
	_, _ = fmt.Fprintf(out, "%s:%d: %s%s\n", path, m.Line, label, strings.ReplaceAll(m.Message, "\n", "\n    "))
}

type failure struct {
	script.Failure
	inHTML bool
}

// checkPage checks a page's scripts. Its failures and warnings have the page's line numbers, and
// their fresh output is escaped where the script is in HTML.
func checkPage(blocks []course.Block) (failures []failure, warnings []script.Mistake) {
	scripts := course.Scripts(blocks)
	for _, b := range blocks {
		failed, warned := script.Review(b.Script, scripts)
		for _, w := range warned {
			warnings = append(warnings, script.Mistake{Line: w.Line + b.Line - 1, Message: w.Message})
		}
		for _, f := range failed {
			f.Line += b.Line - 1
			for i := range f.Stale {
				f.Stale[i] += b.Line - 1
			}
			if b.IsHTML {
				for i, line := range f.Fresh {
					f.Fresh[i] = course.EscapeHTML(line)
				}
			}
			failures = append(failures, failure{f, b.IsHTML})
		}
	}
	return failures, warnings
}
