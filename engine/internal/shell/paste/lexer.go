package paste

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// lexer knows just enough bash to tell code from data. The real parser is of no
// use here, as the text is not bash until it has been repaired.
type lexer struct {
	frames []frame
	// quotes counts the frames that are quotes.
	quotes int
	// depth counts the open loops, conditions and braces, and cases counts the open `case` statements.
	depth, cases int
	// continued is set when a line ends in a backslash or an operator.
	continued bool
	stage     stage
	documents []document
}

// frame is an open quote, substitution or bracket.
type frame struct {
	opener string
	// stage and cases are the lexer's values outside the frame. They come back when it closes.
	stage stage
	cases int
}

// stage is what is known of the simple command being read.
type stage struct {
	command, lastWord string
	words             int
	// tool is the Kafka tool that it runs, directly or through a wrapper.
	tool string
	// wrapped is set if the command is one that runs another, such as sudo or docker.
	wrapped bool
	// args are the first words of such a command.
	args []string
	// produces is set if the tool reads records from its standard input.
	produces bool
	// hasStdin is set if a pipe or a redirection gives it that input.
	hasStdin bool
}

func (s stage) isKafka() bool { return s.tool != "" || s.wrapped }

func (s stage) readsKeyboard() bool { return s.produces && !s.hasStdin }

func (l *lexer) top() string {
	if len(l.frames) == 0 {
		return ""
	}
	return l.frames[len(l.frames)-1].opener
}

func isQuote(opener string) bool {
	return opener != "" && opener != "(" && opener != "$(" && opener != "`"
}

// inQuotes reports whether the innermost frame is a quote, ${…} or arithmetic. Nothing in those is repaired.
func (l *lexer) inQuotes() bool { return isQuote(l.top()) }

func (l *lexer) push(opener string) {
	l.frames = append(l.frames, frame{opener, l.stage, l.cases})
	if isQuote(opener) {
		l.quotes++
	} else {
		l.stage, l.cases = stage{hasStdin: true}, 0
	}
}

func (l *lexer) pop() {
	f := l.frames[len(l.frames)-1]
	l.frames, l.stage, l.cases = l.frames[:len(l.frames)-1], f.stage, f.cases
	if isQuote(f.opener) {
		l.quotes--
	}
}

// endWord updates what is known of the command, now that one more of its words is complete.
func (l *lexer) endWord(word string) {
	s := &l.stage
	if word == "" {
		return
	}
	previous := s.lastWord
	s.lastWord = word
	if s.words == 0 {
		switch word {
		case "if", "while", "until", "{":
			l.depth++
			return
		case "then", "do", "else", "elif", "!", "time":
			return
		case "case":
			l.cases++
			l.depth++
		case "for", "select":
			l.depth++
		case "esac":
			l.cases = max(l.cases-1, 0)
			l.depth = max(l.depth-1, 0)
		case "fi", "done", "}":
			l.depth = max(l.depth-1, 0)
		}
		if name, _, assigns := strings.Cut(word, "="); assigns && !strings.ContainsAny(name, `/"$`) {
			return
		}
		s.command, s.wrapped = word, isWrapper(word)
	} else if s.command == "function" && word == "{" {
		l.depth++
		l.stage = stage{}
		return
	}
	s.words++
	if s.wrapped && s.words <= maxWrappedWords {
		s.args = append(s.args, word)
	}
	switch {
	case s.tool != "" && (!s.wrapped || !isTool(word) || strings.HasPrefix(previous, "-")):
		// The word is an argument of the tool. With -P kcat produces, and with -l it reads a file instead.
		s.produces = s.produces && word != "--help" && word != "-l" || word == "-P" && strings.HasSuffix(s.tool, "cat")
	case s.words == 1 && word == "sim":
		s.tool = word
	case (s.words == 1 || s.wrapped || previous == "sh" || previous == "bash") && isTool(word):
		// A container may be named like a tool, so a later name wins.
		s.tool, s.produces = word, strings.Contains(word, "console-producer")
	case s.wrapped && printsWords(word):
		s.command, s.wrapped = word, false
	}
}

// scanner reads one line.
type scanner struct {
	*repairer
	rest string
	code []byte
	// word is where the present word starts in code.
	word int
	// searched is set once a search for a closing curly quote has failed, so that it is not repeated.
	searched bool
}

func (s *scanner) copy(n int) {
	n = min(n, len(s.rest))
	s.code, s.rest = append(s.code, s.rest[:n]...), s.rest[n:]
}

func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

func (s *scanner) atWordStart() bool { return s.word == len(s.code) }

// separate ends the present word, and copies the n bytes of the separator after it.
func (s *scanner) separate(n int) {
	s.endWord(string(s.code[s.word:]))
	s.copy(n)
	s.word = len(s.code)
}

// scan repairs a line, and returns its code and its comment.
func (r *repairer) scan(line string) (code, comment string) {
	s := scanner{repairer: r, rest: line}
	if strings.TrimSpace(line) != "" || r.stage.words > 0 {
		r.continued = false
	}
	repairable := mayNeedRepair(line)
	for s.rest != "" {
		switch {
		case s.inQuotes():
			s.scanQuoted()
		case s.at("#") && s.atWordStart():
			return string(s.code), s.rest
		default:
			if repaired := repairable && s.quotes == 0 && s.repairHere(); !repaired {
				s.scanCode()
			}
		}
	}
	if !s.inQuotes() && !s.continued {
		s.separate(0)
	}
	return string(s.code), ""
}

// scanOpener consumes the start of a substitution, if one comes next, and reports whether it did.
func (s *scanner) scanOpener() bool {
	if s.rest[0] != '$' && s.rest[0] != '`' {
		return false
	}
	for _, opener := range []string{"$((", "$(", "${", "`"} {
		if s.at(opener) {
			s.push(opener)
			s.copy(len(opener))
			if !isQuote(opener) {
				s.word = len(s.code)
			}
			return true
		}
	}
	return false
}

func closerOf(opener string) string {
	switch opener {
	case "$'":
		return "'"
	case "${":
		return "}"
	case "$((", "((":
		return "))"
	case "[":
		return ")"
	}
	return opener
}

func (s *scanner) scanQuoted() {
	opener := s.top()
	closer := closerOf(opener)
	arithmetic := strings.HasSuffix(closer, ")")
	switch {
	case s.at(closer):
		s.copy(len(closer))
		s.pop()
	case opener == "'":
		text, _, _ := strings.Cut(s.rest, "'")
		s.copy(len(text))
	case s.at(`\`):
		s.copy(2)
	case opener != "$'" && s.scanOpener():
	case arithmetic && s.at("("):
		s.push("[") // "[" stands for a round bracket within arithmetic, since "(" means a subshell.
		s.copy(1)
	case opener == "${" && (s.at(`"`) || s.at("'") && s.quotes == 1):
		s.push(s.rest[:1])
		s.copy(1)
	default:
		s.copy(1)
	}
}

func (s *scanner) scanCode() {
	if c := s.rest[0]; c != ' ' && c != '\t' {
		s.continued = false
	}
	switch c := s.rest[0]; {
	case s.rest == `\`:
		if !s.atWordStart() {
			s.separate(0)
		}
		s.copy(1)
		s.continued = true
	case c == '\\':
		_, size := utf8.DecodeRuneInString(s.rest[1:])
		s.copy(1 + size)
	case c == '`' && s.top() == "`", c == ')' && s.top() != "" && s.top() != "`" && s.closesBracket():
		s.separate(0)
		s.copy(1)
		if s.top() == "(" {
			s.word = len(s.code)
		}
		s.pop()
	case s.scanOpener():
	case s.at("$'"), s.at("((") && s.atWordStart():
		s.push(s.rest[:2])
		s.copy(2)
	case c == '\'' || c == '"':
		s.push(s.rest[:1])
		s.copy(1)
	case c == '(':
		s.separate(1)
		s.stage = stage{}
		s.push("(")
	case c == '<':
		s.scanInput()
	case s.at(">&"), s.at("&>"):
		s.separate(2)
	case c == '|' || c == '&' || c == ';' || c == ')':
		operator := s.rest[:1]
		if s.at("||") || s.at("&&") || s.at("|&") {
			operator = s.rest[:2]
		}
		s.separate(len(operator))
		s.stage = stage{hasStdin: operator == "|" || operator == "|&"}
		s.continued = c == '|' || operator == "&&"
	case c == ' ' || c == '\t' || c == '>':
		s.separate(1)
	default:
		_, size := utf8.DecodeRuneInString(s.rest)
		s.copy(size)
	}
}

// closesBracket reports whether a ")" closes a bracket. It might instead end a pattern of `case`.
func (s *scanner) closesBracket() bool { return s.cases == 0 || string(s.code[s.word:]) == "esac" }

// scanInput consumes a redirection of input. For a here-document, it notes the delimiter.
func (s *scanner) scanInput() {
	s.stage.hasStdin = true
	if !s.at("<<") || s.at("<<<") {
		operator := s.rest[:max(len(s.rest)-len(strings.TrimLeft(s.rest, "<")), 1)]
		s.separate(len(operator))
		s.stage.lastWord = operator
		return
	}
	s.separate(2)
	d := document{stripsTabs: s.at("-")}
	if d.stripsTabs {
		s.copy(1)
	}
	s.copy(len(s.rest) - len(strings.TrimLeft(s.rest, " \t")))
	s.word = len(s.code)
	var delimiter []byte
	if repaired := s.repairQuotes(); repaired {
		delimiter = slices.Clone(s.code[s.word+1 : len(s.code)-1])
	}
	for quote := byte(0); s.rest != "" && (quote != 0 || !strings.ContainsAny(s.rest[:1], " \t;|&<>()")); s.copy(1) {
		switch c := s.rest[0]; {
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		case c != '\\' || quote != 0:
			delimiter = append(delimiter, c)
		}
	}
	d.delimiter, s.word = string(delimiter), len(s.code)
	s.documents = append(s.documents, d)
}
