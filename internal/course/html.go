package course

import (
	"bytes"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const attributes = `(?:\s[^>]*)?`

var (
	ignoredTag = regexp.MustCompile(`^<([A-Za-z][\w-]*)\s[^>]*\b` + ignoreClass + `\b`)
	// preStart allows tags before the <pre>, since the Embed page writes them on the same line.
	preStart = regexp.MustCompile(`(?i)^\s*(?:<(?:kafka-playground|div|figure)` + attributes + `>\s*)*` +
		`<pre` + attributes + `>\s*(?:<code` + attributes + `>)?`)
	preEnd = regexp.MustCompile(`(?i)</(?:code|pre)>`)
)

var kindHTMLBlock = ast.NewNodeKind("CourseHTMLBlock")

// htmlBlock is HTML that holds no Markdown for us: a <pre>, a comment, an ignored element or a closing tag.
type htmlBlock struct {
	ast.BaseBlock
	isPre  bool
	indent int
	// endsWith is called with each line, the first included, until it reports the last.
	endsWith func(line []byte) bool
	ended    bool
}

func (b *htmlBlock) Kind() ast.NodeKind            { return kindHTMLBlock }
func (b *htmlBlock) IsRaw() bool                   { return true }
func (b *htmlBlock) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

// htmlParser stands in for goldmark's parser of HTML blocks, which would hide every fence that follows a tag.
type htmlParser struct{}

func (htmlParser) Trigger() []byte                             { return []byte("<{") }
func (htmlParser) CanInterruptParagraph() bool                 { return true }
func (htmlParser) CanAcceptIndentedLine() bool                 { return false }
func (htmlParser) Close(ast.Node, text.Reader, parser.Context) {}

func (p htmlParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	content, indent := peek(reader)
	block := &htmlBlock{indent: indent}
	switch {
	case bytes.HasPrefix(content, []byte("<!--")):
		block.endsWith = contains("-->")
	case bytes.HasPrefix(content, []byte("{/*")):
		block.endsWith = contains("*/")
	case bytes.HasPrefix(content, []byte("</")):
		block.endsWith = contains("</")
	case ignoredTag.Match(content):
		block.endsWith = closesElement(string(ignoredTag.FindSubmatch(content)[1]))
	case preStart.Match(content):
		block.isPre, block.endsWith = true, preEnd.Match
	default:
		return nil, parser.NoChildren
	}
	p.Continue(block, reader, pc)
	return block, parser.NoChildren
}

func (htmlParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	block := node.(*htmlBlock)
	if block.ended {
		return parser.Close
	}
	skipIndent(reader, block.indent)
	line, segment := reader.PeekLine()
	block.Lines().Append(segment)
	block.ended = block.endsWith(line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func contains(end string) func(line []byte) bool {
	return func(line []byte) bool { return bytes.Contains(line, []byte(end)) }
}

// closesElement counts the tags with a name, since such elements may nest.
func closesElement(name string) func(line []byte) bool {
	depth := 0
	return func(line []byte) bool {
		depth += bytes.Count(line, []byte("<"+name)) - bytes.Count(line, []byte("</"+name))
		return depth <= 0
	}
}

// contentOfPre takes the tags off a <pre>, and resolves its entities.
func contentOfPre(pre code) code {
	pre.lines[0] = preStart.ReplaceAllString(strings.TrimRight(pre.lines[0], " \t"), "")
	for i, line := range pre.lines {
		// An entity for a line end would shift the line numbers.
		pre.lines[i] = strings.ReplaceAll(html.UnescapeString(preEnd.Split(line, 2)[0]), "\n", " ")
	}
	return pre
}
