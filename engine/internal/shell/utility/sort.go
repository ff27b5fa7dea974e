package utility

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/order"
)

// sortKey is one -k. Fields and characters count from 1; 0 means the end.
type sortKey struct {
	firstField, firstCharacter, lastField, lastCharacter int
	modifiers                                            string
}

func parseSortKey(spec, global string) (key sortKey, ok bool) {
	ok = true
	position := func(text string) (field, character int) {
		digits := strings.TrimRight(text, "nrfVb")
		key.modifiers += text[len(digits):]
		fieldText, characterText, hasCharacter := strings.Cut(digits, ".")
		field, err := strconv.Atoi(fieldText)
		if hasCharacter && err == nil {
			character, err = strconv.Atoi(characterText)
		}
		ok = ok && err == nil && field > 0 && character >= 0
		return field, character
	}
	from, to, hasEnd := strings.Cut(spec, ",")
	key.firstField, key.firstCharacter = position(from)
	if hasEnd {
		key.lastField, key.lastCharacter = position(to)
	}
	key.modifiers = cmp.Or(key.modifiers, global)
	return key, ok
}

// field returns where a field starts and ends. Without a separator, a field
// includes the blanks before it.
func field(line, separator string, number int) (start, end int) {
	for n := 1; ; n++ {
		rest := line[start:]
		var gap int
		if separator == "" {
			rest = strings.TrimLeft(rest, " \t")
			gap = strings.IndexAny(rest, " \t")
		} else {
			gap = strings.Index(rest, separator)
		}
		end = len(line) - len(rest) + gap
		if gap < 0 {
			end = len(line)
		}
		if n == number {
			return start, end
		}
		if end == len(line) {
			return end, end
		}
		start = end + len(separator)
	}
}

// of returns the part of a line that the key covers.
func (k sortKey) of(line, separator string) string {
	start, _ := field(line, separator, k.firstField)
	if strings.Contains(k.modifiers, "b") {
		start = len(line) - len(strings.TrimLeft(line[start:], " \t"))
	}
	start, end := start+min(max(k.firstCharacter-1, 0), len(line)-start), len(line)
	if k.lastField > 0 {
		var from int
		from, end = field(line, separator, k.lastField)
		if k.lastCharacter > 0 {
			end = from + min(k.lastCharacter, len(line)-from)
		}
	}
	return line[start:max(start, end)]
}

// sortValue is what a key picks out of a line.
type sortValue struct {
	text   string
	number float64
}

func (k sortKey) value(line, separator string) sortValue {
	switch text := k.of(line, separator); {
	case strings.Contains(k.modifiers, "n"):
		return sortValue{number: leadingValue(text)}
	case strings.Contains(k.modifiers, "f"):
		return sortValue{text: strings.ToUpper(text)}
	default:
		return sortValue{text: text}
	}
}

func (k sortKey) compare(a, b sortValue) (order int) {
	switch {
	case a.number != b.number:
		order = cmp.Compare(a.number, b.number)
	case strings.Contains(k.modifiers, "V"):
		order = compareVersions(a.text, b.text)
	default:
		order = strings.Compare(a.text, b.text)
	}
	if strings.Contains(k.modifiers, "r") {
		return -order
	}
	return order
}

const digits = "0123456789"

func leadingValue(text string) float64 {
	text = strings.TrimLeft(text, " \t")
	rest := strings.TrimLeft(strings.TrimPrefix(text, "-"), digits)
	rest = strings.TrimLeft(strings.TrimPrefix(rest, "."), digits)
	value, _ := strconv.ParseFloat(text[:len(text)-len(rest)], 64) // Text that is no number sorts as 0.
	return value
}

// compareVersions orders runs of digits by their value, so order-2 precedes order-10.
func compareVersions(a, b string) int {
	for a != "" && b != "" {
		restA, restB := strings.TrimLeft(a, digits), strings.TrimLeft(b, digits)
		order := cmp.Compare(a[0], b[0])
		if restA != a && restB != b {
			order = cmp.Compare(leadingValue(a[:len(a)-len(restA)]), leadingValue(b[:len(b)-len(restB)]))
		} else {
			restA, restB = a[1:], b[1:]
		}
		if order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return cmp.Compare(len(a), len(b))
}

func sortProgram(e *Env) {
	global := ""
	for _, letter := range []string{"n", "r", "f", "V", "b"} {
		global += strings.Repeat(letter, oneIf(e.has(letter)))
	}
	separator := e.value("t", "")
	if len(separator) > 1 {
		e.fail("multi-character tab ‘%s’", separator)
		return
	}
	var keys []sortKey
	for _, spec := range e.values("k") {
		key, ok := parseSortKey(spec, global)
		if !ok {
			e.unsupported("-k " + spec)
			return
		}
		keys = append(keys, key)
	}
	if keys == nil {
		keys = []sortKey{{firstField: 1, modifiers: global}}
	}
	if !e.has("s") && !e.has("u") {
		keys = append(keys, sortKey{firstField: 1, modifiers: strings.Repeat("r", oneIf(e.has("r")))})
	}

	sortLines(e, keys, separator)
}

func sortLines(e *Env, keys []sortKey, separator string) {
	type entry struct {
		line  string
		first sortValue // The first key is kept, because it decides most comparisons.
	}
	var entries []entry
	var held heldBytes
	for _, in := range e.inputs(e.operands, "cannot read: %s: %v") {
		for data := range e.lines(in) {
			if fits := held.add(e, data); !fits {
				return
			}
			line := string(data)
			entries = append(entries, entry{line, keys[0].value(line, separator)})
		}
	}
	if e.status != 0 {
		return
	}
	var preemption clock.Preemption
	compare := func(a, b entry) int {
		steps := clock.FirstSortKeySteps(len(a.line), len(b.line))
		result := keys[0].compare(a.first, b.first)
		for i := 1; i < len(keys) && result == 0; i++ {
			result = keys[i].compare(keys[i].value(a.line, separator), keys[i].value(b.line, separator))
			steps += clock.LaterSortKeySteps(len(a.line), len(b.line))
		}
		e.Charge(steps / sortStepsPerWork)
		preemption.Count(e.Process, steps)
		return result
	}
	order.Sort(entries, compare)
	if e.has("u") {
		entries = slices.CompactFunc(entries, func(a, b entry) bool { return compare(a, b) == 0 })
	}
	for _, sorted := range entries {
		e.writeLine([]byte(sorted.line))
	}
}
