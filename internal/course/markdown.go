// Package course reads the pages of a course, and finds the scripts in them.
package course

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"kafka-playground/engine/script"
)

// Block is a script in a page.
type Block struct {
	// Line is the page's line, from 1, on which Script starts. Each further line of Script is the page's next.
	Line   int
	Script string
	// IsHTML is true of a <pre>, in which the page has entities such as &lt;.
	IsHTML bool
}

// ignoreClass makes the loader leave alone the blocks in an element.
const ignoreClass = "kafka-ignore"

var (
	header = regexp.MustCompile(`^[\s\p{Zs}]*#!kafka([\s\p{Zs}]|$)`)
	// Sphinx and Docusaurus have fences that hold Markdown.
	markdownFence = regexp.MustCompile(`^(?:\{[a-z][\w:-]*\}|mdx-code-block)`)
	// Sphinx also has fences that hold options, and then code.
	codeDirective = regexp.MustCompile(`^\{(?:code|code-block|sourcecode)\}`)
)

// IsScript reports whether text starts with #!kafka, as the loader requires of a code block.
func IsScript(text string) bool { return header.MatchString(text) }

// Blocks returns the code blocks of a Markdown page that become widgets. MDX has no indented code.
func Blocks(page string, isMDX bool) []Block { return find(page, isMDX, IsScript) }

// BlocksToCheck is Blocks, with those that are meant to become widgets and have a misspelt header.
func BlocksToCheck(page string, isMDX bool) []Block { return find(page, isMDX, IsMeantAsScript) }

// IsMeantAsScript reports whether text starts with #!kafka, or with something like #!Kafka.
func IsMeantAsScript(text string) bool { return IsScript(text) || script.HasMisspeltHeader(text) }

// Scripts returns the texts of a page's blocks, among which an after= looks.
func Scripts(blocks []Block) (scripts []string) {
	for _, b := range blocks {
		scripts = append(scripts, b.Script)
	}
	return scripts
}

func find(page string, isMDX bool, wanted func(text string) bool) []Block {
	var lines []string
	for line := range strings.Lines(page) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	f := finder{isMDX: isMDX, wanted: wanted}
	f.search(code{start: 1, lines: lines}, 0)
	return f.blocks
}

// code is some lines of a page, without the marks and the indentation of what they stand in.
type code struct {
	// start is the page's line of the first.
	start int
	lines []string
}

func (c code) text() string { return strings.Join(c.lines, "\n") + "\n" }

// finder gathers the scripts of a page.
type finder struct {
	isMDX  bool
	wanted func(text string) bool
	blocks []Block
}

// search parses Markdown that stands in as many fences as depth says.
func (f *finder) search(markdown code, depth int) {
	source := []byte(markdown.text())
	document := newParser(f.isMDX).Parse(text.NewReader(source))

	// The nodes come in the order of the source, so each count of lines goes on from the last.
	line, counted := markdown.start, 0
	codeOf := func(node ast.Node) code {
		start := node.Lines().At(0).Start
		line, counted = line+strings.Count(string(source[counted:start]), "\n"), start
		content := strings.TrimSuffix(string(node.Lines().Value(source)), "\n")
		return code{line, strings.Split(content, "\n")}
	}
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || !node.IsRaw() || node.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			f.addFenced(infoOf(node, source), codeOf(node), depth)
		case *ast.CodeBlock:
			f.add(codeOf(node), false)
		case *htmlBlock:
			if node.isPre {
				f.add(contentOfPre(codeOf(node)), true)
			}
		}
		return ast.WalkContinue, nil
	})
}

// infoOf returns what follows the opening fence.
func infoOf(fence *ast.FencedCodeBlock, source []byte) string {
	if fence.Info == nil {
		return ""
	}
	return string(fence.Info.Segment.Value(source))
}

func (f *finder) addFenced(info string, c code, depth int) {
	switch {
	case strings.Contains(info, ignoreClass):
		return
	case codeDirective.MatchString(info):
		for len(c.lines) > 0 && strings.HasPrefix(c.lines[0], ":") {
			c = code{c.start + 1, c.lines[1:]}
		}
	case markdownFence.MatchString(info) && depth < maxDepth:
		f.search(c, depth+1)
	}
	f.add(c, false)
}

// add keeps code if it is a script. As the loader does, it drops the space before the header.
func (f *finder) add(c code, isHTML bool) {
	if text := c.text(); f.wanted(text) {
		from := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
		f.blocks = append(f.blocks, Block{c.start + strings.Count(text[:from], "\n"), text[from:], isHTML})
	}
}
