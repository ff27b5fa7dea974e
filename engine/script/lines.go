package script

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
)

// line is a line of a script, without its end.
type line struct {
	text   string
	number int
	// isComment is true of a top-level comment that has the line to itself.
	isComment bool
}

// splitLines asks bash's grammar which lines are top-level comments: a # in a
// here-document, a string or a loop's body is not one. Faulty bash reaches as far
// as the next directive, so that it cannot draw a solution into a step.
func splitLines(text string) []line {
	inStatement := make([]bool, len(text)+1)
	statements, err := parse.Script(text)
	parsedTo := 0
	for _, statement := range statements {
		from, to := int(statement.Pos().Offset()), min(lastOffset(statement), len(text))
		for i := max(from, parsedTo); i < to; i++ {
			inStatement[i] = true
		}
		parsedTo = max(parsedTo, to)
	}

	var lines []line
	offset, faulty, pastFault := 0, false, false
	for l := range strings.Lines(text) {
		content := strings.TrimSpace(l)
		if faulty && strings.HasPrefix(content, "#:") {
			faulty, pastFault = false, true
		}
		isComment := !faulty && !inStatement[offset] && strings.HasPrefix(content, "#")
		if err != nil && !pastFault && offset >= parsedTo && !isComment && content != "" {
			faulty = true
		}
		lines = append(lines, line{text: strings.TrimSuffix(l, "\n"), number: len(lines) + 1, isComment: isComment})
		offset += len(l)
	}
	return lines
}

// normalize undoes what editors and pages do to a script, and keeps its line
// numbers: a byte order mark, CRLF, and indenting all of it as far as its header.
func normalize(text string) string {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	if _, _, ok := findHeader(text); !ok {
		return text
	}
	before := text[:strings.Index(text, shebang)]
	indent := before[strings.LastIndexByte(before, '\n')+1:]
	return strings.ReplaceAll("\n"+text, "\n"+indent, "\n")[1:]
}

// join continues a text with its next line. Japanese has no spaces between words.
func join(text, more string) string {
	const mostBytes = 16 << 10 // a text that has reached it takes no more lines, each of which would copy it
	if len(text) >= mostBytes {
		return text
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	first, _ := utf8.DecodeRuneInString(more)
	if text == "" || more == "" || isJapanese(last) && isJapanese(first) {
		return text + more
	}
	return text + " " + more
}

func isJapanese(r rune) bool {
	return 0x3000 <= r && r <= 0x30ff || 0x4e00 <= r && r <= 0x9fff || 0xff01 <= r && r <= 0xff9f
}

// cutWord splits text after its first word.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// lastOffset is where a statement ends, with its here-documents.
func lastOffset(statement *syntax.Stmt) int {
	end := statement.End().Offset()
	syntax.Walk(statement, func(node syntax.Node) bool {
		if redirect, ok := node.(*syntax.Redirect); ok && redirect.Hdoc != nil {
			end = max(end, redirect.Hdoc.End().Offset())
		}
		return true
	})
	return int(end)
}
