package course

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var (
	// indentedOpening starts an admonition or a tab of MkDocs, or a footnote. Its body is indented by four columns.
	indentedOpening = regexp.MustCompile(`^(?:(?:!!!|\?\?\?\+?|===[!+]*)[ \t]+\S|\[\^[^\]]+\]:)`)
	// freeOpening starts a tag, a shortcode or a ::: container, whose body authors indent as they like.
	freeOpening = regexp.MustCompile(`^(?:<[A-Za-z][\w.-]*(?:[\s>]|$)|\{\{[<%]|\{%|:::|///)`)
	// definitionMark starts a definition in a definition list. Its body starts on the same line.
	definitionMark = regexp.MustCompile(`^:(?: {1,4}|\t|$)`)
)

var kindContainer = ast.NewNodeKind("Container")

// container is a block of a site generator's own. It holds the lines that are indented under it.
type container struct {
	ast.BaseBlock
	indent int
	// isFree is true if more indentation inside it does not make code.
	isFree bool
	// isMargin is true if it has no opening line, and only stands for indentation that makes no code.
	isMargin bool
}

func (c *container) Kind() ast.NodeKind            { return kindContainer }
func (c *container) Dump(source []byte, level int) { ast.DumpHelper(c, source, level, nil, nil) }

// containerParser is the goldmark extension for containers.
type containerParser struct{ isMDX bool }

func (containerParser) Trigger() []byte                             { return nil }
func (containerParser) CanInterruptParagraph() bool                 { return true }
func (containerParser) CanAcceptIndentedLine() bool                 { return true }
func (containerParser) Close(ast.Node, text.Reader, parser.Context) {}

func (p containerParser) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	content, indent := peek(reader)
	outer, isInContainer := parent.(*container)
	indentsFreely := p.isMDX || isInContainer && outer.isFree
	switch {
	case len(content) == 0:
	case indent >= codeIndent && indentsFreely:
		skipIndent(reader, indent)
		return &container{indent: indent, isFree: true, isMargin: true}, parser.HasChildren
	case indent >= codeIndent:
	case indentedOpening.Match(content):
		reader.AdvanceToEOL()
		return &container{indent: indent + codeIndent}, parser.HasChildren
	case freeOpening.Match(content):
		reader.AdvanceToEOL()
		return &container{indent: indent + 1, isFree: true}, parser.HasChildren
	case definitionMark.Match(content):
		before := reader.LineOffset()
		skipIndent(reader, indent)
		reader.Advance(len(definitionMark.Find(content)))
		return &container{indent: max(reader.LineOffset()-before, indent+2)}, parser.HasChildren
	}
	return nil, parser.NoChildren
}

func (containerParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	c := node.(*container)
	content, indent := peek(reader)
	// Code may be indented less than the fence or the <pre> that opens it.
	last := pc.LastOpenedBlock().Node
	isInCode := c.isMargin && last.Parent() == node && takesMoreLines(last)
	if len(content) > 0 && indent < c.indent && !isInCode {
		return parser.Close
	}
	skipIndent(reader, c.indent)
	return parser.Continue | parser.HasChildren
}

func takesMoreLines(open ast.Node) bool {
	block, isHTML := open.(*htmlBlock)
	return open.Kind() == ast.KindFencedCodeBlock || isHTML && !block.ended
}
