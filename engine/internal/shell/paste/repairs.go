package paste

import (
	"slices"
	"strings"
	"unicode/utf8"

	"kafka-playground/engine/internal/note"
)

// maxWordBytes bounds how far a repair looks ahead within a line.
const maxWordBytes = 1024

// mayNeedRepair is a quick test that spares most lines the slower search for repairs.
func mayNeedRepair(line string) bool { return !isASCII(line) || strings.ContainsAny(line, "\\^`") }

// repairHere makes one repair at the present, unquoted position, and reports whether it did.
func (s *scanner) repairHere() bool {
	c, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case isOddSpace(c) || isInvisible(c):
		return s.repairSpace(c, size)
	case strings.ContainsRune("\\^`¥₩￥＼", c) && s.top() != "`":
		return s.repairContinuation(s.rest[:size])
	case strings.ContainsRune(curlyQuotes, c):
		return s.repairQuotes()
	case c == '｜' && isKafkaCommand(trimSpace(s.rest[size:min(len(s.rest), maxWordBytes)])):
		s.note(note.New("paste.dash", "｜", "|"))
		s.rest = s.rest[size:]
		s.separate(0)
		s.code, s.stage = append(s.code, '|'), stage{hasStdin: true}
		s.word = len(s.code)
		return true
	case s.atWordStart() && c != ' ':
		return s.repairPath() || s.repairDashes()
	}
	return false
}

// isData reports whether the present word may be a record's key or value, which must not be changed.
func (s *scanner) isData() bool {
	word := s.code[s.word:]
	switch {
	case s.stage.lastWord == "<<<",
		s.stage.tool == "sim" && !strings.HasPrefix(s.stage.lastWord, "-") && s.stage.words > 1:
		return true
	case s.stage.words == 0:
		return slices.Contains(word[:min(len(word), maxWordBytes)], '=')
	}
	return !s.stage.isKafka()
}

// repairSpace turns an unusual space into a plain one, and drops an invisible character.
// It leaves both alone within a word that may be data, such as a Japanese sentence.
func (s *scanner) repairSpace(c rune, size int) bool {
	after := s.rest[size:]
	endsWord := after == "" || strings.ContainsAny(after[:1], " \t|&;<>#\\") || startsWithSpace(after)
	inWord := !s.atWordStart() && !endsWord
	prose := c == '\u3000' || isInvisible(c) || s.stage.words == 0 ||
		slices.Contains([]string{"echo", "printf", "grep"}, s.stage.command) || s.stage.isKafka()
	if inWord && s.isData() && prose && !startsWithOption(after) && !s.afterOption() {
		return false
	}
	// A space right after = is a value, as when key.separator is a full-width space.
	if !s.atWordStart() && s.code[len(s.code)-1] == '=' {
		return false
	}
	s.note(note.New("paste.space"))
	s.rest = after
	if !isInvisible(c) {
		s.separate(0)
		s.code = append(s.code, ' ')
		s.word = len(s.code)
	}
	return true
}

// afterOption reports whether the word so far is an option or ends in a quote.
func (s *scanner) afterOption() bool {
	last := s.code[len(s.code)-1]
	return s.code[s.word] == '-' || last == '"' || last == '\''
}

// repairContinuation repairs a mark that continues a line: a backslash, the ^ of cmd.exe, the backtick
// of PowerShell, or the ¥ or ₩ that Japanese and Korean fonts show for a backslash.
func (s *scanner) repairContinuation(mark string) bool {
	if mark == `\` && strings.HasPrefix(s.rest, `\\`) && s.atWordStart() {
		mark = `\\` // Markdown's escaping doubles it.
	}
	after := s.rest[len(mark):]
	next := trimSpace(after)
	// In `kcat -K ^` or `key.separator=\ `, the mark is a value.
	afterDelimiterOption := slices.Contains([]string{"-K", "-D", "-d", "-F", "-t"}, s.stage.lastWord)
	isValue := !s.atWordStart() && (mark != `\` || s.code[len(s.code)-1] == '=') ||
		s.atWordStart() && afterDelimiterOption && !s.stage.wrapped
	switch {
	case s.rest == `\`:
		return s.repairLastBackslash()
	case isValue:
		return false
	case next == "", s.onlyCommentFollows(after):
		if !s.expectsMore() {
			return false
		}
		if mark == `\` {
			s.note(note.New("paste.after-backslash"))
		} else {
			s.note(note.New("paste.continuation", mark))
		}
		s.rest = `\`
		s.scanCode()
		return true
	case next != after && s.isStray(mark, next):
		s.note(note.New("paste.stray-backslash"))
		s.rest = next
		if !s.atWordStart() {
			s.rest = after
		}
		return true
	}
	return false
}

// onlyCommentFollows reports whether the text after a mark is a comment. With no space before it, it
// counts as one only in a Kafka command that goes on with an option on the next line.
func (s *scanner) onlyCommentFollows(after string) bool {
	next := trimSpace(after)
	isComment := strings.HasPrefix(next, "#") || foreignComment(next) != ""
	return isComment && (next != after || s.atWordStart() && s.stage.isKafka() && s.nextIsOption())
}

// isStray reports whether a mark in mid-line was left behind when two lines were joined.
func (s *scanner) isStray(mark, next string) bool {
	next = next[:min(len(next), maxWordBytes)]
	if mark != `\` {
		return s.stage.isKafka() && strings.HasPrefix(next, "--")
	}
	if !s.atWordStart() {
		return (s.stage.isKafka() || isTool(string(s.code[s.word:]))) && strings.HasPrefix(next, "--")
	}
	if s.stage.isKafka() && s.stage.lastWord != "<<<" {
		return true
	}
	return isKafkaCommand(strings.TrimLeft(next, "| ")) && (s.stage.words == 0 || next[0] == '|')
}

// expectsMore reports whether the line was meant to go on.
func (s *scanner) expectsMore() bool {
	kafka := s.stage.isKafka() || isTool(string(s.code[s.word:]))
	gap := s.gap()
	if gap == len(s.lines) {
		return kafka || s.continued
	}
	next := trimSpace(s.lines[gap])
	next = trimSpace(strings.TrimLeft(strings.TrimPrefix(next, "More?"), ">"))
	switch {
	case startsWithOption(next) || strings.HasPrefix(next, "|") || strings.HasPrefix(next, "&&") || s.continued:
		return true
	case gap > 0 || !kafka:
		return false
	}
	return s.stage.tool == "" && s.stage.wrapped || !s.looksLikeCommand(next)
}

// repairLastBackslash drops a backslash that would swallow the next command.
func (s *scanner) repairLastBackslash() bool {
	if s.stage.tool == "" || s.stage.wrapped || len(s.lines) == 0 || !s.atWordStart() {
		return false
	}
	next := s.lines[0]
	nextIsCommand := !startsWithSpace(next) && isKafkaCommand(strings.TrimPrefix(next, "$ "))
	if strings.HasPrefix(s.stage.lastWord, "-") || !nextIsCommand {
		return false
	}
	s.note(note.New("paste.stray-backslash"))
	s.rest = ""
	return true
}

const (
	curlySingles = "‘’‚′＇"
	curlyDoubles = "“”„″＂"
	curlyQuotes  = curlySingles + curlyDoubles
)

// repairQuotes straightens a pair of curly quotes around a whole word or after an =.
func (s *scanner) repairQuotes() bool {
	c, size := utf8.DecodeRuneInString(s.rest)
	straight, closers := `"`, curlyDoubles+`"`
	if strings.ContainsRune(curlySingles, c) {
		straight, closers = "'", curlySingles+"'"
	}
	opens := s.atWordStart() || s.code[len(s.code)-1] == '=' || s.code[s.word] == '-'
	// In `echo she said “yes”` they are part of the text.
	afterText := !s.atWordStart() || s.stage.words > 1 && !strings.HasPrefix(s.stage.lastWord, "-")
	inText := s.stage.command == "echo" && !s.stage.wrapped && afterText
	if !strings.ContainsRune(curlyQuotes, c) || !s.aboutKafka || !opens || inText || s.searched {
		return false
	}
	body := s.rest[size:]
	for i, c := range body {
		if !strings.ContainsRune(closers, c) {
			continue
		}
		after := body[i+utf8.RuneLen(c):]
		if after == "" || startsWithSpace(after) || strings.ContainsAny(after[:1], "|&;<>)") {
			s.note(note.New("paste.quotes"))
			s.put(s.rest[:len(s.rest)-len(after)], straight+body[:i]+straight)
			return true
		}
		if c < utf8.RuneSelf {
			break
		}
	}
	s.searched = true
	return false
}

// nextWord returns the unquoted start of the word ahead.
func (s *scanner) nextWord() string {
	ahead := s.rest[:min(len(s.rest), maxWordBytes)]
	end := strings.IndexFunc(ahead, func(c rune) bool {
		return strings.ContainsRune(" \t|&;<>()'\"`="+curlyQuotes, c) || isOddSpace(c)
	})
	if end < 0 {
		return ahead
	}
	return ahead[:end]
}

// put consumes word, and writes its repaired form in its place.
func (s *scanner) put(word, repaired string) {
	s.rest, s.code, s.continued = s.rest[len(word):], append(s.code, repaired...), false
}

// repairPath turns the separators of a Windows path into slashes. Bash would take them for escapes.
func (s *scanner) repairPath() bool {
	word := s.nextWord()
	endsInEscape := strings.HasSuffix(word, `\`) && s.stage.command != "cd"
	if !strings.ContainsAny(word, `\¥₩`) || endsInEscape || strings.Contains(word, "${") {
		return false
	}
	repaired := strings.NewReplacer(`\`, "/", "¥", "/", "₩", "/").Replace(word)
	_, afterDrive, hasDrive := strings.Cut(repaired, ":/")
	isAbsolute := hasDrive && len(repaired)-len(afterDrive) == len("C:/")
	isRelative := strings.HasPrefix(strings.TrimPrefix(word, "."), `.\`)
	isPath := isAbsolute || isRelative || strings.HasSuffix(word, ".properties") || strings.HasSuffix(word, ".json")
	isFolder := isPath || strings.Contains(word, "bin") || strings.Contains(word, "kafka")
	switch {
	case (s.stage.words == 0 || s.stage.wrapped) && isTool(repaired) && repaired[0] != '/':
	case s.stage.command == "cd" && isFolder && len(s.rest) == len(word):
	case s.stage.tool != "" && isPath && !strings.ContainsAny(word, "*+["):
	default:
		return false
	}
	s.note(note.New("paste.windows-path", word, repaired))
	s.put(word, repaired)
	return true
}

// repairDashes restores the hyphens of an option, or of a tool's name.
func (s *scanner) repairDashes() bool {
	word := s.nextWord()
	if !strings.ContainsAny(word, dashes[1:]) || strings.ContainsAny(word, `\$`) {
		return false
	}
	repaired := strings.Map(func(c rune) rune {
		if strings.ContainsRune(dashes, c) {
			return '-'
		}
		return c
	}, word)
	name := strings.TrimLeft(repaired, "-")
	isOption := name != repaired && name != "" && isLetter(name[0])
	dockerSwitches := []string{"it", "ti", "itd", "dit"}
	short := len(name) == 1 || len(name) > 1 && !isLetter(name[1]) || slices.Contains(dockerSwitches, name)
	filter := slices.Contains([]string{"wc", "head", "tail", "sort", "uniq", "cut", "tar"}, s.stage.command)
	after := trimSpace(s.rest[len(word):])
	next, _, _ := strings.Cut(after[:min(len(after), maxWordBytes)], " ")
	switch {
	case (s.stage.words == 0 || s.stage.wrapped) && isTool(repaired):
	case name == "" && s.stage.wrapped && (s.stage.tool == "" || isTool(next) || strings.HasSuffix(next, "sh")):
		repaired = "--"
	case name == "" && strings.Contains(s.stage.tool, "kafka-") && next != "" && isLetter(next[0]):
		// Some blogs print "--topic" as "— topic".
		s.note(note.New("paste.dash", word+" "+next, "--"+next))
		s.put(s.rest[:len(s.rest)-len(after)], "--")
		return true
	case !isOption || !s.stage.isKafka() && !filter || s.stage.lastWord == "<<<":
		return false
	case len(repaired)-len(name) == 1 && (short || filter):
		repaired = "-" + name
	default:
		repaired = "--" + name
	}
	s.note(note.New("paste.dash", word, repaired))
	s.put(word, repaired)
	return true
}
