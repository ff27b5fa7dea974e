package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// checkComments finds the "#>" lines and directives that stand where nothing reads them.
// It can use the parser directly, because parse.Script has already checked the block's nesting.
func (c *checker) checkComments(b *block) {
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(b.commands()), "")
	if err != nil {
		return
	}
	const where = "counts only on a line of its own, outside any loop, function or other command"
	for node := range syntax.Preorder(file) {
		comment, ok := node.(*syntax.Comment)
		if !ok {
			continue
		}
		switch number := b.lineAt(int(comment.Hash.Line())); {
		case strings.HasPrefix(asMeant(comment.Text), ">"):
			c.fail(number, "#> %s: move it below the whole command", where)
		case strings.HasPrefix(asMeant(comment.Text), ":"):
			c.fail(number, "#: %s: move it above or below the whole command", where)
		}
	}
}
