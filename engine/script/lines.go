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
	// isComment is set if the line holds a top-level comment and nothing else.
	isComment bool
}

// splitLines splits text into lines, and asks the parser which are top-level comments. A # in a
// here-document, a string or a loop's body is not one. After a syntax error the parser cannot tell, so
// all lines up to the next directive count as commands. It stops there, or a mistake in a step would
// pull the solution into that step.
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

// normalize undoes what editors and pages do to a script. It removes a byte order mark, carriage
// returns, and the header's indentation from every line. Line numbers stay the same.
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
	// Each further line copies the whole text, so its length needs a limit.
	const mostBytes = 16 << 10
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
