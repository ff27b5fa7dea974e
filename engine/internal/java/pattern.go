package java

import (
	"strconv"
	"strings"
)

// UnknownSyntax is a part of a valid pattern that Go's expressions have no counterpart for.
type UnknownSyntax string

func (u UnknownSyntax) Error() string { return string(u) }

// TranslatePattern turns a java.util.regex pattern into Go's syntax. The two read the same text differently:
// Go takes q{a} literally where Java refuses it, and [[:alpha:]] is six characters to Java.
// The error is a PatternSyntaxException or an UnknownSyntax.
func TranslatePattern(pattern string) (string, error) {
	t := &translator{text: []rune(pattern)}
	for t.more() {
		t.term()
	}
	if t.depth > 0 {
		t.fail("Unclosed group", t.at)
	}
	return t.out.String(), t.err
}

type translator struct {
	text []rune
	// at is the next character, and start the first of the present term.
	at, start int
	depth     int
	// hasAtom is true if a quantifier would have something to repeat.
	hasAtom bool
	out     strings.Builder
	err     error
}

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// noCharacter stands for the pattern's end, or for an escape that means a set of characters.
	noCharacter rune = -1
)

func (t *translator) more() bool { return t.err == nil && t.at < len(t.text) }

func (t *translator) next() rune {
	t.at++
	if t.at > len(t.text) {
		return noCharacter
	}
	return t.text[t.at-1]
}

// skip consumes an ASCII prefix if it comes next.
func (t *translator) skip(prefix string) bool {
	end := t.at + len(prefix)
	if end > len(t.text) || string(t.text[t.at:end]) != prefix {
		return false
	}
	t.at = end
	return true
}

// span consumes all the next characters that are in a set.
func (t *translator) span(set string) string {
	from := min(t.at, len(t.text))
	for t.more() && strings.ContainsRune(set, t.text[t.at]) {
		t.at++
	}
	return string(t.text[from:min(t.at, len(t.text))])
}

func (t *translator) fail(problem string, index int) {
	if index >= 0 {
		problem += " near index " + strconv.Itoa(index)
	}
	problem += "\n" + string(t.text)
	if index >= 0 && index < len(t.text) {
		problem += "\n" + strings.Repeat(" ", index) + "^"
	}
	if t.err == nil {
		t.err = Throw(PatternSyntaxException, "%s", problem)
	}
}

// lack gives up on the present term.
func (t *translator) lack() {
	if t.err == nil {
		t.err = UnknownSyntax(t.text[t.start:min(t.at, len(t.text))])
	}
}

func (t *translator) emit(expression string) { t.out.WriteString(expression) }

func (t *translator) literal(c rune) {
	if c != noCharacter {
		t.emit(`\x{` + strconv.FormatInt(int64(c), 16) + "}")
	}
}

func (t *translator) term() {
	hadAtom := t.hasAtom
	t.start, t.hasAtom = t.at, true
	switch c := t.next(); c {
	case '\\':
		t.literal(t.escape(false))
	case '[':
		t.emit("[")
		if t.skip("^") {
			t.emit("^")
		}
		t.class()
		t.emit("]")
	case '(':
		t.group()
	case ')':
		if t.depth == 0 {
			t.fail("Unmatched closing ')'", t.start-1)
		}
		t.depth--
		t.emit(")")
	case '|', '.', '^', '$':
		t.hasAtom = c != '|'
		t.emit(string(c))
	case '*', '+', '?':
		if !hadAtom {
			t.fail("Dangling meta character '"+string(c)+"'", t.start)
		}
		t.repeat(string(c))
	case '{':
		if !hadAtom {
			t.emit("(?:)")
		}
		t.repeat(t.counts())
	default:
		t.literal(c)
	}
}

func (t *translator) repeat(quantifier string) {
	t.hasAtom = false
	if t.skip("?") {
		quantifier += "?"
	} else if t.skip("+") {
		t.lack()
	}
	t.emit(quantifier)
}

// counts reads what follows a brace.
func (t *translator) counts() string {
	least, err := strconv.Atoi(t.span(digits))
	if err != nil {
		t.fail("Illegal repetition", t.at)
	}
	counts, most := strconv.Itoa(least), least
	if t.skip(",") {
		counts += ","
		if n, err := strconv.Atoi(t.span(digits)); err == nil {
			counts, most = counts+strconv.Itoa(n), n
		}
	}
	if !t.skip("}") {
		t.fail("Unclosed counted closure", t.at)
	} else if most < least {
		t.fail("Illegal repetition range", t.at-1)
	}
	return "{" + counts + "}"
}

func (t *translator) group() {
	t.hasAtom = false
	flags := ""
	switch {
	case !t.skip("?"):
	case t.skip("=") || t.skip("!") || t.skip(">") || t.skip("<=") || t.skip("<!"):
		t.lack()
	case t.skip("<"):
		if t.span(letters) == "" {
			t.fail("capturing group name does not start with a Latin letter", t.at)
		}
		t.span(letters + digits)
		if !t.skip(">") {
			t.fail("named capturing group is missing trailing '>'", t.at)
		}
	default:
		flags = t.span("imsduxcU-")
		if strings.ContainsAny(flags, "dxcU") {
			t.lack()
		}
		flags = strings.TrimSuffix(strings.ReplaceAll(flags, "u", ""), "-")
		if t.skip(")") {
			t.emit("(?" + flags + ")(?:)")
			return
		} else if !t.skip(":") {
			t.fail("Unknown inline modifier", t.at)
		}
	}
	t.depth++
	t.emit("(?" + flags + ":")
}

// class reads up to the closing bracket. A class within a class adds its members.
func (t *translator) class() {
	for depth, first := 1, t.at; depth > 0 && t.err == nil; {
		switch {
		case t.at >= len(t.text):
			t.fail("Unclosed character class", len(t.text)-1)
		case t.skip("&&") || t.skip("[^"):
			t.lack()
		case t.skip("["):
			depth, first = depth+1, t.at
		case t.at > first && t.skip("]"):
			depth--
		default:
			t.classRange()
		}
	}
}

func (t *translator) classRange() {
	low := t.classCharacter()
	t.literal(low)
	if low == noCharacter || t.at+1 < len(t.text) && strings.ContainsRune("[]", t.text[t.at+1]) || !t.skip("-") {
		return
	}
	t.emit("-")
	high := t.classCharacter()
	if high < low {
		t.fail("Illegal character range", t.at-1)
	}
	t.literal(high)
}

func (t *translator) classCharacter() rune {
	if t.skip(`\`) {
		return t.escape(true)
	}
	return t.next()
}

// escape returns the character that follows a backslash. Anything else it writes out itself.
func (t *translator) escape(inClass bool) rune {
	c := t.next()
	among := func(set string) bool { return strings.ContainsRune(set, c) }
	switch {
	case c == noCharacter && inClass:
		t.fail("Unclosed character class", len(t.text))
	case c == noCharacter:
		t.fail("Unexpected internal error", len(t.text))
	case among("tnrfae"):
		return rune("\t\n\r\f\a\x1b"[strings.IndexRune("tnrfae", c)])
	case among("dDsSwW") || !inClass && among("bBAz"):
		t.emit(`\` + string(c))
	case c == 'R' && !inClass:
		t.emit(`(?:\r\n|[\n-\r\x{85}\x{2028}\x{2029}])`)
	case c == 'Q':
		for t.more() && !t.skip(`\E`) {
			t.literal(t.next())
		}
	case among("xu"):
		return t.code(c)
	case among("pP"):
		t.property(c)
	case among("hHvVNc0") || !inClass && among("GXZk"+digits):
		t.lack()
	case among(letters + digits):
		t.fail("Illegal/unsupported escape sequence", t.at-1)
	default:
		return c
	}
	return noCharacter
}

// code reads the digits of \xHH or \uHHHH.
func (t *translator) code(kind rune) rune {
	from := t.at
	t.at = min(from+2+2*strings.IndexRune("xu", kind), len(t.text))
	code, err := strconv.ParseUint(string(t.text[from:t.at]), 16, 16)
	if err != nil || t.at-from != 2+2*strings.IndexRune("xu", kind) {
		t.lack()
	}
	return rune(code)
}

// property reads the name in \p{Upper} or \p{Lu}.
func (t *translator) property(kind rune) {
	const posix = " Lower Upper ASCII Alpha Digit Alnum Punct Graph Print Blank Cntrl XDigit Space "
	name := ""
	if t.skip("{") {
		name = t.span(letters + digits + "=_")
	}
	switch {
	case name == "" || !t.skip("}"):
		t.lack()
	case len(name) <= 2:
		t.emit(`\` + string(kind) + "{" + name + "}")
	case strings.Contains(posix, " "+name+" ") && kind == 'p' && t.text[t.start] == '[':
		t.emit("[:" + strings.ToLower(name) + ":]")
	case strings.Contains(posix, " "+name+" ") && kind == 'p':
		t.emit("[[:" + strings.ToLower(name) + ":]]")
	case strings.Trim(name[1:], letters[:26]) == "" && name[0] != 'I' && kind == 'p' && name != "all":
		t.fail("Unknown character property name {"+name+"}", t.at-1)
	default:
		t.lack()
	}
}
