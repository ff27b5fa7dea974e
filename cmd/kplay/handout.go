package main

import (
	"flag"
	"io"

	"kafka-playground/internal/course"
)

// handout is `kplay handout`. It prints nothing unless all went well, so that no solution slips out.
func handout(args []string, stdout, stderr io.Writer) int {
	paths, status, ok := parseFlags(flag.NewFlagSet("handout", flag.ContinueOnError), args, stdout, stderr)
	if !ok {
		return status
	}
	if len(paths) != 1 {
		return complain(stderr, statusUsage, "handout takes one Markdown file or script\n\n%s", usage)
	}
	path := paths[0]
	data, err := readPage(path)
	if err != nil {
		return complain(stderr, 1, "%v\n", about(path, err))
	}
	text, encoding, err := course.Decode(data)
	if err != nil {
		return complain(stderr, 1, "%v\n", about(path, err))
	}
	blocks := source{path: path, named: true}.blocks(text)
	if len(blocks) == 0 {
		return complain(stderr, 1, "no script in %s: %s\n", path, whatAScriptIs)
	}
	h := course.MakeHandout(text, blocks)
	for _, m := range h.Mistakes {
		printFinding(stderr, path, "", m)
	}
	if len(h.Mistakes) > 0 {
		return complain(stderr, 1, "there is no handout, since a mistake could leave a solution in it\n")
	}
	for _, w := range h.Warnings {
		printFinding(stderr, path, "warning: ", w)
	}
	if _, err := stdout.Write(encoding.Encode(h.Text)); err != nil {
		return complain(stderr, 1, "%v\n", err)
	}
	return 0
}
