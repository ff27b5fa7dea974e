package utility

import (
	"bytes"
	"strconv"
	"strings"
)

func tr(e *Env) {
	deleting, squeezing := e.has("d"), e.has("s")
	needed := 2 - oneIf(deleting != squeezing)
	switch n := len(e.operands); {
	case n == 0:
		e.usageError("missing operand")
	case n < needed:
		e.usageError("missing operand after ‘%s’\nTwo strings must be given when translating.", e.operands[0])
	case n > 2:
		e.usageError("extra operand ‘%s’", e.operands[2])
	case n == 2 && deleting && !squeezing:
		const why = "Only one string may be given when deleting without squeezing repeats."
		e.usageError("extra operand ‘%s’\n"+why, e.operands[1])
	}
	if e.status != 0 {
		return
	}
	from := expandSet(e, e.operands[0])
	if e.has("c") {
		from = bytesWhere(func(c byte) bool { return bytes.IndexByte(from, c) < 0 })
	}
	to := from
	if len(e.operands) == 2 {
		to = expandSet(e, e.operands[1])
	}
	if len(to) == 0 && len(from) > 0 && !deleting {
		e.fail("when not truncating set1, string2 must be non-empty")
	}
	if e.status != 0 {
		return
	}
	var deleted, squeezed [256]bool
	translated := bytesWhere(func(byte) bool { return true })
	for i, c := range from {
		deleted[c] = deleting
		if !deleting {
			translated[c] = to[min(i, len(to)-1)]
		}
	}
	for _, c := range to {
		squeezed[c] = squeezing
	}
	var out []byte
	last := -1
	for piece := range e.pieces(e.Stdin) {
		out = out[:0]
		for _, c := range piece {
			if t := translated[c]; !deleted[c] && (!squeezed[t] || int(t) != last) {
				out, last = append(out, t), int(t)
			}
		}
		e.write(out)
	}
}

func bytesWhere(holds func(byte) bool) (set []byte) {
	for c := range 256 {
		if holds(byte(c)) {
			set = append(set, byte(c))
		}
	}
	return set
}

func characterClass(name string) string {
	return map[string]string{
		"alpha": "A-Za-z", "upper": "A-Z", "lower": "a-z", "digit": "0-9", "xdigit": "0-9A-Fa-f", "alnum": "0-9A-Za-z",
		"space": "\t-\r ", "blank": "\t ", "cntrl": "\x00-\x1f\x7f",
		"punct": "!-/:-@[-`{-~", "print": " -~", "graph": "!-~",
	}[name]
}

func expandSet(e *Env, spec string) (set []byte) {
	const maxSpecBytes = 4096
	if len(spec) > maxSpecBytes || strings.Contains(spec, "*]") {
		e.unsupported(spec[:min(len(spec), 40)])
		return nil
	}
	for spec != "" {
		if name, rest, ok := strings.Cut(spec, ":]"); ok && strings.HasPrefix(name, "[:") {
			class := characterClass(name[2:])
			if class == "" {
				e.fail("invalid character class ‘%s’", name[2:])
			}
			set, spec = append(set, expandSet(e, class)...), rest
			continue
		}
		first, rest := nextCharacter(spec)
		last := first
		if len(rest) > 1 && rest[0] == '-' {
			last, rest = nextCharacter(rest[1:])
			if last < first {
				e.fail("range-endpoints of '%c-%c' are in reverse collating sequence order", first, last)
			}
		}
		for c := int(first); c <= int(last); c++ {
			set = append(set, byte(c))
		}
		spec = rest
	}
	return set
}

func nextCharacter(spec string) (c byte, rest string) {
	if spec[0] != '\\' || len(spec) == 1 {
		return spec[0], spec[1:]
	}
	for n := min(len(spec), 4); n > 1; n-- {
		if value, err := strconv.ParseUint(spec[1:n], 8, 8); err == nil {
			return byte(value), spec[n:]
		}
	}
	if i := strings.IndexByte("abfnrtv", spec[1]); i >= 0 {
		return "\a\b\f\n\r\t\v"[i], spec[2:]
	}
	return spec[1], spec[2:]
}
