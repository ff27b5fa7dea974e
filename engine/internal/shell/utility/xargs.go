package utility

import (
	"slices"
	"strconv"
	"strings"
)

func xargs(e *Env) {
	command, marker := e.operands, e.value("I", "")
	if len(command) == 0 {
		command = []string{"echo"}
	}
	limit, err := strconv.Atoi(e.value("n", "100000"))
	if err != nil || limit < 1 {
		e.usageError("invalid number \"%s\" for -n option", e.value("n", ""))
		return
	}
	ran := false
	run := func(args []string) {
		ran = true
		if status := e.Execute(args); status == 127 {
			e.status = status
		} else if status != 0 {
			e.status = 123
		}
	}
	var batch []string
	var held heldBytes
	for line := range e.lines(e.Stdin) {
		e.Charge(xargsLineWork)
		items, ok := splitQuoted(string(line), marker != "")
		if !ok {
			e.fail("unmatched quote")
			return
		}
		if fits := held.add(e, line); !fits {
			return
		}
		for _, item := range items {
			if marker != "" {
				args := slices.Clone(command)
				for i := 1; i < len(args); i++ {
					if strings.Count(args[i], marker)*len(item) > maxHeldBytes {
						e.overLimit()
						return
					}
					args[i] = strings.ReplaceAll(args[i], marker, item)
				}
				run(args)
				held = 0
			} else {
				batch = append(batch, item)
			}
			if len(batch) == limit {
				run(slices.Concat(command, batch))
				batch, held = nil, 0
			}
			if e.status == 127 {
				return
			}
		}
	}
	if len(batch) > 0 || !ran && marker == "" && !e.has("r") {
		run(slices.Concat(command, batch))
	}
}

// splitQuoted splits a line at its unquoted blanks, unless whole is set.
func splitQuoted(line string, whole bool) (items []string, ok bool) {
	var item []byte
	var quote byte
	started := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
			item = append(item, c)
		case c == '\'' || c == '"':
			quote, started = c, true
		case c == '\\' && i+1 < len(line):
			i++
			item, started = append(item, line[i]), true
		case c != ' ' && c != '\t' || whole && started:
			item, started = append(item, c), true
		case started:
			items, item, started = append(items, string(item)), nil, false
		}
	}
	if started {
		items = append(items, string(item))
	}
	return items, quote == 0
}
