package paste

import (
	"slices"
	"strings"
)

// producerInput takes the lines that the author typed into a producer.
func (r *repairer) producerInput() (input []string) {
	r.skipLogLines()
	gap := r.emptyLines()
	if gap == len(r.lines) {
		return nil
	}
	prompted := strings.HasPrefix(trimSpace(r.lines[gap]), ">")
	if gap > 0 && !prompted || !r.isInput(r.lines[gap], prompted) {
		return nil
	}
	spaced := prompted // It stays set if every line has a space after its ">".
	r.lines = r.lines[gap:]
	for len(r.lines) > 0 && r.isInput(r.lines[0], prompted) {
		line := r.take()
		if prompted {
			line = trimSpace(line)[1:]
		}
		if isEndOfInput(line) {
			r.outputLines++
			break
		}
		spaced = spaced && (line == "" || line[0] == ' ')
		input = append(input, line)
		r.skipLogLines()
		gap = r.emptyLines()
		if prompted && gap < len(r.lines) && r.isInput(r.lines[gap], true) {
			r.lines = r.lines[gap:] // Some blogs put a blank line after every line.
		}
	}
	for len(input) > 0 && strings.TrimSpace(input[len(input)-1]) == "" {
		input = input[:len(input)-1] // This is the empty prompt at which the author pressed Ctrl-C.
		r.outputLines++
	}
	for i := 0; spaced && i < len(input); i++ {
		input[i] = strings.TrimPrefix(input[i], " ")
	}
	return input
}

func (r *repairer) emptyLines() (n int) {
	for n < len(r.lines) && trimSpace(r.lines[n]) == "" {
		n++
	}
	return n
}

func (r *repairer) isInput(line string, prompted bool) bool {
	trimmed := trimSpace(line)
	if prompted {
		rest, ok := strings.CutPrefix(trimmed, ">")
		return ok && !isKafkaCommand(trimSpace(rest)) && r.afterInterrupt(trimmed) == ""
	}
	_, _, hasPrompt := r.cutPrompt(trimmed)
	return trimmed != "" && trimmed[0] != '#' && !hasPrompt && !isFence(trimmed) && !isKafkaOutput(trimmed) &&
		!r.isUnpromptedCommand(trimmed) && (r.transcript || !r.looksLikeCommand(trimmed))
}

// skipLogLines drops what was printed between the lines typed at a producer's prompt.
func (r *repairer) skipLogLines() {
	n := 0
	for n < len(r.lines) && isKafkaOutput(r.lines[n]) && !strings.HasPrefix(r.lines[n], "^C") {
		n++
	}
	if n < len(r.lines) && strings.HasPrefix(r.lines[n], ">") {
		r.lines, r.outputLines = r.lines[n:], r.outputLines+n
	}
}

func isEndOfInput(line string) bool {
	key := strings.ToUpper(strings.Trim(line, " <>()[]%"))
	endKeys := []string{"^C", "^D", "^Z", "CTRL+C", "CTRL-C", "CTRL+D", "CTRL-D"}
	return strings.HasPrefix(line, "^C") || slices.Contains(endKeys, key)
}

// feed gives a command its input as a here-document.
func (r *repairer) feed(code, comment string, input []string) {
	delimiter := "EOF"
	for body := strings.Join(input, "\n"); strings.Contains(body, delimiter); {
		delimiter += "_" + delimiter
	}
	r.out = append(r.out, strings.TrimRight(strings.TrimRight(code, " \t")+" <<'"+delimiter+"' "+comment, " "))
	r.out = append(append(r.out, input...), delimiter)
	r.inputLines += len(input)
}
