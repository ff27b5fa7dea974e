// Package paste repairs what copying from a tutorial does to commands: prompts,
// pasted output, broken continuations and typographic characters. Quoted text
// and here-documents pass through unchanged, except that CRLF becomes LF.
package paste

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/parse"
)

// Repair returns text as bash should see it, with a note for each kind of change.
func Repair(text string) (string, []note.Note) { return RepairUnder(rules.Newest, text) }

// RepairUnder is Repair for the input of a history, which has a rules level.
func RepairUnder(level rules.Level, text string) (string, []note.Note) {
	if len(text) > parse.MaxBytes {
		return text, nil // The shell will refuse it.
	}
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	if !strings.Contains(text, "\n") && strings.HasSuffix(text, "\r") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	r := &repairer{lines: strings.Split(text, "\n"), aboutKafka: mentionsKafka(text), level: level}
	r.defined, r.read = definedNames(text), variablesRead(text)
	r.rootPrompts = r.usesRootPrompts()
	for len(r.lines) > 0 {
		r.repairLine(r.take())
	}
	if r.outputLines > 0 {
		r.note(note.New("paste.output", r.outputLines))
	}
	if r.inputLines > 0 {
		r.note(note.New("paste.input", r.inputLines))
	}
	return strings.Join(r.out, "\n"), r.notes
}

// repairer moves lines to out, one at a time. A line that it leaves out becomes
// an empty one, so that bash's messages still give the right line numbers.
type repairer struct {
	lines, out []string
	notes      []note.Note
	lexer

	level      rules.Level
	aboutKafka bool
	// defined holds the text's functions and aliases, and read the variables that it expands.
	defined, read map[string]bool
	// rootPrompts is set if "# " is root's prompt in this text, and does not start a comment.
	rootPrompts bool
	// transcript is set once a prompt has shown that output may stand between the commands.
	transcript bool
	// paddedEnds is set once a here-document has no exact last line. From then on, a delimiter
	// with spaces around it ends a here-document too.
	paddedEnds bool
	// showsText is set after a command, such as cat, whose output may look like commands.
	showsText bool
	// prompted is set if the present command had a prompt.
	prompted bool
	// showsRecords is set after a producer or consumer with a prompt. Its records may look like commands.
	showsRecords bool
	// These count the lines that were left out as output, and those given to a producer.
	outputLines, inputLines int
}

func (r *repairer) take() (line string) {
	line, r.lines = r.lines[0], r.lines[1:]
	return line
}

func (r *repairer) note(n note.Note) {
	if !slices.ContainsFunc(r.notes, func(other note.Note) bool { return other.ID == n.ID }) {
		r.notes = append(r.notes, n)
	}
}

func (r *repairer) repairLine(line string) {
	switch {
	case r.quotes > 0:
	case r.continued || r.depth > 0 || len(r.frames) > 0:
		line = r.withoutSecondPrompt(line)
	default:
		line = r.atCommandStart(line)
	}
	code, comment := r.scan(line)
	if r.quotes == 0 && !r.continued && r.stage.isKafka() && r.nextIsStrayOption() {
		r.note(note.New("paste.joined", strings.Fields(r.lines[0])[0]))
		code, comment, r.continued = strings.TrimRight(code, " \t")+` \`, "", true
	}
	if continues := r.inQuotes() || r.escapedNewline(code); continues {
		r.out = append(r.out, code+comment)
		return
	}
	if r.stage.wrapped && !r.continued && r.level >= rules.Release2 {
		r.stage.findWrappedTool()
	}
	if r.stage.command != "" {
		r.showsRecords = r.prompted && (r.stage.readsKeyboard() || strings.Contains(r.stage.tool, "console-consumer"))
	}
	var input []string
	if !r.continued && r.depth == 0 && len(r.frames) == 0 && r.stage.readsKeyboard() {
		input = r.producerInput()
	}
	if len(input) > 0 {
		r.feed(code, comment, input)
	} else {
		r.out = append(r.out, code+comment)
	}
	r.copyDocuments()
	if r.stage.command != "" {
		printsText := slices.Contains([]string{"cat", "history", "head", "tail", "grep"}, r.stage.command)
		r.showsText = printsText && !r.stage.isKafka()
	}
	if !r.continued {
		r.stage = stage{}
	}
}

// escapedNewline reports whether the command goes on after a backslash, and
// drops the blank and comment lines that would wrongly end it.
func (r *repairer) escapedNewline(code string) bool {
	if !r.continued || !strings.HasSuffix(code, `\`) {
		return false
	}
	gap := r.gap()
	optionAfterGap := gap > 0 && gap < len(r.lines) && startsWithOption(r.lines[gap])
	if optionAfterGap && r.quotes == 0 && r.stage.isKafka() {
		r.note(note.New("paste.after-backslash"))
		r.lines = r.lines[gap:]
	}
	return true
}

// gap counts the blank and comment lines that come next.
func (r *repairer) gap() (n int) {
	const maxGap = 8
	for n < min(len(r.lines), maxGap) {
		if line := trimSpace(r.lines[n]); line != "" && line[0] != '#' {
			break
		}
		n++
	}
	return n
}

func (r *repairer) nextIsOption() bool { return len(r.lines) > 0 && startsWithOption(r.lines[0]) }

// nextIsStrayOption reports whether the next line is options that lost the
// backslash above them, and not prose that explains an option.
func (r *repairer) nextIsStrayOption() bool {
	if len(r.documents) > 0 || !r.nextIsOption() {
		return false
	}
	words := strings.Fields(r.lines[0])
	// An explanation has a colon after the option, or a Japanese or Korean word.
	proseFollows := len(words) > 1 && (words[1] == ":" || words[1][0] >= 0x80 && len(words[1]) > 3)
	return !strings.HasSuffix(words[0], ":") && !proseFollows
}

// atCommandStart strips a prompt, or blanks a line that is no command.
func (r *repairer) atCommandStart(line string) string {
	trimmed := trimSpace(line)
	if rest := r.afterInterrupt(trimmed); rest != "" {
		trimmed = rest
	}
	prompt, rest, ok := r.cutPrompt(trimmed)
	r.prompted = ok
	if ok {
		r.note(note.New("paste.prompt", prompt))
		r.transcript, r.showsRecords = true, false
		if trimSpace(rest) == "^C" {
			return ""
		}
		if _, command, twice := r.cutPrompt(rest); twice && isKafkaCommand(command) {
			return command
		}
		return rest
	}
	switch marker := foreignComment(trimmed); {
	case trimmed == "" || trimmed[0] == '#':
		return line
	case isFence(trimmed):
		r.note(note.New("paste.fence"))
		return ""
	case marker != "":
		r.note(note.New("paste.comment", marker))
		return "#" + trimmed[len(marker):]
	case strings.Trim(trimmed, "> ") == "": // These are a console producer's prompts.
	case isKafkaOutput(trimmed):
		r.transcript = true
	case !r.transcript || !r.showsText && r.isUnpromptedCommand(trimmed):
		return line
	}
	r.outputLines++
	return ""
}
