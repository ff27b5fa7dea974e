package course

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

const (
	// codeIndent is how many columns of indentation make code in CommonMark.
	codeIndent = 4
	// maxDepth limits how deep blocks nest, and so the work for each line of a page.
	maxDepth = 100
)

// newParser returns goldmark's parser for CommonMark's blocks, with two changes for what site
// generators do. It knows their admonitions and tabs, whose fences would otherwise be text or
// indented code. And it looks inside HTML, where CommonMark would see no fence either.
func newParser(isMDX bool) parser.Parser {
	var prioritized []util.PrioritizedValue
	for priority, p := range []parser.BlockParser{
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		shallow{spaced{parser.NewListParser()}},
		parser.NewListItemParser(),
		parser.NewATXHeadingParser(),
		spaced{parser.NewFencedCodeBlockParser()},
		shallow{parser.NewBlockquoteParser()},
		htmlParser{},
		shallow{containerParser{isMDX}},
		parser.NewCodeBlockParser(),
		parser.NewParagraphParser(),
	} {
		prioritized = append(prioritized, util.Prioritized(p, priority))
	}
	return parser.NewParser(parser.WithBlockParsers(prioritized...))
}

// shallow is a parser that opens no block below maxDepth.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if len(pc.OpenedBlocks()) >= maxDepth {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// spaced is a parser that sees a line's indentation as spaces. Where spaces and tabs mix, goldmark
// would otherwise miss a list, or count a tab before a fence as one column.
type spaced struct{ parser.BlockParser }

func (s spaced) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, indent := peek(reader)
	skipIndent(reader, indent)
	reader.SetPadding(indent)
	pc.SetBlockOffset(indent)
	return s.BlockParser.Open(parent, reader, pc)
}

// peek returns the rest of the reader's line without the space around it, and its indentation in columns.
func peek(reader text.Reader) (content []byte, indent int) {
	line, _ := reader.PeekLine()
	indent, _ = util.IndentWidth(line, reader.LineOffset())
	return util.TrimRightSpace(util.TrimLeftSpace(line)), indent
}

// skipIndent passes over as much of the line's indentation as there is, up to some columns.
func skipIndent(reader text.Reader, columns int) {
	line, segment := reader.PeekLine()
	_, indent := peek(reader)
	bytes, padding := util.IndentPositionPadding(line, reader.LineOffset(), segment.Padding, min(columns, indent))
	reader.AdvanceAndSetPadding(bytes+segment.Padding, padding)
}
