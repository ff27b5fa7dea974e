package paste

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
)

// mayHavePrompt is a quick test that spares most lines the slow regular expressions.
func (r *repairer) mayHavePrompt(line string) bool {
	if strings.HasPrefix(line, "#") {
		return r.rootPrompts
	}
	return strings.ContainsAny(line, "$%#>&!") || !isASCII(line)
}

// cutPrompt splits a line into its prompt and its command.
func (r *repairer) cutPrompt(line string) (prompt, rest string, ok bool) {
	if !r.mayHavePrompt(line) || isKafkaOutput(line) {
		return "", line, false
	}
	end := len(patterns().prompt.FindString(line))
	if end == 0 {
		end = r.weakPromptLength(line)
	}
	switch {
	case end > 0:
	case r.rootPrompts && strings.HasPrefix(line, "#") && r.looksLikeCommand(trimSpace(line[1:])):
		end = 1
	case hasUnspacedPrompt(line):
		end = 1
	default:
		custom := patterns().customPrompt.FindString(line)
		if custom != "" && isKafkaCommand(line[len(custom):]) && !r.looksLikeCommand(line) {
			end = len(custom)
		}
	}
	return strings.TrimSpace(line[:end]), trimSpace(line[end:]), end > 0
}

// weakPromptLength returns the length of a prompt that could also be bash, or 0 if it is bash here.
// For example, `> cat` alone empties a file, and `echo $ ls` and `cat> sh` are commands.
func (r *repairer) weakPromptLength(line string) int {
	prompt := patterns().weakPrompt.FindString(line)
	if prompt == "" {
		return 0
	}
	after := line[len(prompt):]
	if r.looksLikeCommand(strings.TrimRight(prompt, " $#%>❯")+" ") || isVariable(prompt, after) {
		return 0
	}
	rest := trimSpace(after)
	separated := !isLetter(line[0]) || strings.HasPrefix(after, " ")
	isPlainCommand := strings.Contains(rest, " ") && r.looksLikeCommand(rest) && !strings.ContainsAny(rest[:1], `$".`)
	if isKafkaCommand(rest) || separated && isPlainCommand {
		return len(prompt)
	}
	return 0
}

// hasUnspacedPrompt reports whether a command follows a $, or a notebook's !, with no space between.
func hasUnspacedPrompt(line string) bool {
	if strings.HasPrefix(line, "!") || strings.HasPrefix(line, "$kafka-") {
		return isKafkaCommand(line[1:])
	}
	starts := []string{"$./", "$docker exec ", "$docker compose ", "$docker-compose "}
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(line, start) })
}

// afterInterrupt returns the prompt and command that follow a tool's last ">" or "^C" on its line, or "".
func (r *repairer) afterInterrupt(line string) string {
	rest := strings.TrimLeft(line, ">")
	rest, interrupted := strings.CutPrefix(rest, "^C")
	rest = trimSpace(strings.TrimPrefix(rest, "^D"))
	if rest == line {
		return ""
	}
	if _, command, ok := r.cutPrompt(rest); ok && (interrupted || isKafkaCommand(command)) {
		return rest
	}
	return ""
}

// isVariable reports whether what looks like the end of a prompt is the $ of a variable.
func isVariable(before, after string) bool {
	return strings.HasSuffix(before, "$") && !startsWithSpace(after)
}

// usesRootPrompts reports whether "# " is root's prompt in this text. That is so if a Kafka command
// follows one, and the text would run no command of its own if those lines were comments.
func (r *repairer) usesRootPrompts() (found bool) {
	if !r.aboutKafka || strings.HasPrefix(r.lines[0], "#!") {
		return false
	}
	continued := false
	for _, line := range r.lines {
		line = trimSpace(line)
		_, command, prompted := r.cutPrompt(line)
		switch {
		case line == "", isFence(line):
		case line[0] != '#' && patterns().opensShell.MatchString(strings.TrimSpace(command)):
		case line[0] == '#':
			found = found || isKafkaCommand(trimSpace(line[1:]))
		case continued && found:
		case prompted && mentionsKafka(command), !prompted && (!found || r.looksLikeCommand(line)):
			return false
		}
		continued = strings.HasSuffix(line, `\`)
	}
	return found
}

// withoutSecondPrompt strips the "> " that a shell shows before a command's later lines.
func (r *repairer) withoutSecondPrompt(line string) string {
	trimmed := trimSpace(line)
	for _, prompt := range []string{">>", ">", "More?"} {
		rest, ok := strings.CutPrefix(trimmed, prompt+" ")
		if !ok {
			continue
		}
		// Before an option it is always a prompt. Otherwise it may be a redirection, unless it stands at the margin.
		atMargin := r.transcript && strings.HasPrefix(line, prompt)
		if startsWithOption(rest) || atMargin && (r.stage.words == 0 || !looksLikeFile(rest)) {
			r.note(note.New("paste.prompt", prompt))
			return rest
		}
	}
	if rest, ok := strings.CutPrefix(line, "$ "); ok && r.transcript && r.stage.words == 0 {
		return rest
	}
	return line
}
