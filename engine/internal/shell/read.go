package shell

import (
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/shell/guard"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// readLine reads up to a delimiter, a byte at a time so as to leave the rest
// for the next command. It reports whether the line was complete.
func (sh *shell) readLine(delimiter byte, raw bool, limit int) (string, bool) {
	in, line, next := sh.handle(0), []byte{}, make([]byte, 1)
	for escaped := false; len(line) < limit; {
		sh.task.Charge(1)
		if _, err := in.Read(next); err != nil {
			return string(line), false
		}
		switch c := next[0]; {
		case escaped && c == '\n':
			line = line[:len(line)-1]
		case !escaped && c == delimiter:
			return string(line), true
		case c == 0 || len(line)%clock.ReadBytesPerTick == clock.ReadBytesPerTick-1:
			sh.task.Spend() // Otherwise endless input, such as /dev/zero, could not be interrupted.
			if c != 0 {
				line = append(line, c)
			}
		default:
			line = append(line, c)
		}
		escaped = !raw && !escaped && next[0] == '\\'
	}
	return string(line), true
}

func (sh *shell) read(args []string) int {
	flags, names, ok := sh.flags("read", "rp:a:d:n:", args)
	if !ok {
		return 2
	}
	for _, name := range names {
		if !syntax.ValidName(name) {
			return sh.fail(1, "read: `%s': not a valid identifier", name)
		}
	}
	delimiter, limit := byte('\n'), maxValueBytes+1
	if flags.has('d') {
		delimiter = (flags['d'] + "\x00")[0]
	}
	if flags.has('n') {
		n, err := strconv.Atoi(flags['n'])
		if err != nil || n < 0 {
			return sh.fail(1, "read: %s: invalid number", flags['n'])
		}
		limit = min(n, limit)
	}
	if flags.has('p') && isTTY(sh.fds.get(0)) && sh.session.mode != Script {
		sh.printError(flags['p'])
	}
	raw := flags.has('r')
	line, complete := sh.readLine(delimiter, raw, limit)
	switch {
	case len(line) > maxValueBytes || (len(names) > 0 || flags.has('a')) && sh.hasTooManyFields(line):
		sh.expansionFailed(guard.ErrTooLarge)
	case flags.has('a'):
		sh.expansionFailed(sh.store(flags['a'], array(expand.ReadFields(sh.expansion(), line, -1, raw))))
	case len(names) == 0:
		if !raw {
			line = withoutEscapes(line)
		}
		sh.assignString("REPLY", line)
	default:
		for i, field := range expand.ReadFields(sh.expansion(), line, len(names), raw) {
			sh.assignString(names[i], field)
		}
	}
	return statusOf(complete)
}

// withoutEscapes drops each backslash, and keeps the character after it.
func withoutEscapes(line string) string {
	var plain strings.Builder
	isEscaped := false
	for _, r := range line {
		isEscaped = r == '\\' && !isEscaped
		if !isEscaped {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// hasTooManyFields checks the limit on fields beforehand. Package expand would first split the whole line.
func (sh *shell) hasTooManyFields(line string) bool {
	if len(line) <= maxFields {
		return false
	}
	separators, count := " \t\n", 0
	if ifs := sh.values["IFS"]; ifs.Set {
		separators = ifs.Str
	}
	for i := strings.IndexAny(line, separators); i >= 0 && count <= maxFields; i = strings.IndexAny(line, separators) {
		line, count = line[i+1:], count+1
	}
	return count > maxFields
}

func (sh *shell) mapfile(args []string) int {
	flags, names, ok := sh.flags("mapfile", "t", args)
	if !ok {
		return 2
	}
	data, err := sh.readAll(sh.fds.get(0))
	sh.session.noteFileLimit(err)
	if err != nil {
		return sh.fail(1, "mapfile: %v", err)
	}
	var lines []string
	for line := range strings.Lines(string(data)) {
		if flags.has('t') {
			line = strings.TrimSuffix(line, "\n")
		}
		lines = append(lines, line)
		if len(lines) > maxFields {
			break // That is enough for store to refuse the array.
		}
	}
	sh.expansionFailed(sh.store(append(names, "MAPFILE")[0], array(lines)))
	return 0
}
