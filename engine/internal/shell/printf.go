package shell

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/utility"
)

func (sh *shell) echo(args []string) int {
	end, escapes := "\n", false
	for ; len(args) > 0 && isEchoOption(args[0]); args = args[1:] {
		for _, letter := range args[0][1:] {
			if letter == 'n' {
				end = ""
			} else {
				escapes = letter == 'e'
			}
		}
	}
	line := strings.Join(args, " ")
	if escapes {
		var stopped bool
		line, stopped = unescapeArgument(line)
		if stopped {
			end = ""
		}
	}
	return sh.print(line + end)
}

func isEchoOption(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && strings.Trim(arg[1:], "neE") == ""
}

// unescapeArgument reads the escapes of echo -e and %b. If it meets \c, it stops and says so.
func unescapeArgument(text string) (result string, stopped bool) {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(before)
		switch {
		case !found || strings.HasPrefix(after, "c"):
			return out.String(), found
		case after == "" || strings.ContainsAny(after[:1], `1234567'"?`):
			out.WriteByte('\\')
			text = after
		case after[0] == '0':
			value, rest := leadingNumber(after[1:], 8, 3)
			out.WriteByte(byte(value))
			text = rest
		default:
			text = unescapeOne(&out, after)
		}
	}
}

// unescapeOne writes the escape that follows a backslash, and returns the rest.
func unescapeOne(out *strings.Builder, text string) string {
	if text == "" {
		out.WriteByte('\\')
		return ""
	}
	if i := strings.IndexByte(`abeEfnrtv\'"?`, text[0]); i >= 0 {
		out.WriteByte("\a\b\x1b\x1b\f\n\r\t\v\\'\"?"[i])
		return text[1:]
	}
	if value, rest := leadingNumber(text, 8, 3); rest != text {
		out.WriteByte(byte(value))
		return rest
	}
	if i := strings.IndexByte("xuU", text[0]); i >= 0 { // These take up to 2, 4 and 8 hex digits.
		if value, rest := leadingNumber(text[1:], 16, 2<<i); rest != text[1:] {
			if i == 0 {
				out.WriteByte(byte(value))
			} else {
				out.WriteRune(rune(value))
			}
			return rest
		}
	}
	out.WriteByte('\\')
	return text
}

func leadingNumber(text string, base, maxDigits int) (value uint64, rest string) {
	for n := min(len(text), maxDigits); n > 0; n-- {
		if value, err := strconv.ParseUint(text[:n], base, 32); err == nil {
			return value, text[n:]
		}
	}
	return 0, text
}

func (sh *shell) printf(args []string) int {
	flags, args, ok := sh.flags("printf", "v:", args)
	if !ok {
		return 2
	}
	if len(args) == 0 {
		return sh.toolError(2, "printf: usage: printf [-v var] format [arguments]")
	}
	if flags.has('v') && !syntax.ValidName(flags['v']) {
		return sh.lacks("printf -v " + flags['v'])
	}
	f := formatter{sh: sh, args: args[1:]}
	// The format is used again for as long as it consumes arguments.
	for {
		before := len(f.args)
		f.format(args[0])
		if f.stopped || len(f.args) == 0 || len(f.args) == before {
			break
		}
	}
	sh.task.Charge(f.out.Len() / scannedPerWork)
	switch {
	case sh.flow != proceeding:
	case flags.has('v'):
		sh.assignString(flags['v'], f.out.String())
	default:
		f.status |= sh.print(f.out.String())
	}
	return f.status
}

// formatter is one run of printf.
type formatter struct {
	sh      *shell
	args    []string
	out     strings.Builder
	status  int
	stopped bool
}

func (f *formatter) next() (arg string) {
	if len(f.args) > 0 {
		arg, f.args = f.args[0], f.args[1:]
	}
	return arg
}

func (f *formatter) format(format string) {
	for format != "" && f.fits(0) && !f.stopped {
		i := strings.IndexAny(format, `\%`)
		switch {
		case i < 0:
			f.out.WriteString(format)
			return
		case i > 0:
			f.out.WriteString(format[:i])
			format = format[i:]
		case format[0] == '\\':
			format = unescapeOne(&f.out, format[1:])
		case strings.HasPrefix(format, "%%"):
			f.out.WriteByte('%')
			format = format[2:]
		default:
			format = f.directive(format[1:])
		}
	}
}

// fits reports whether the output has room for so many more bytes. If not, it stops printf with an error.
func (f *formatter) fits(bytes int) bool {
	if bytes > maxValueBytes-f.out.Len() {
		f.sh.expansionFailed(guard.ErrTooLarge)
		f.stopped = true
	}
	return !f.stopped
}

// size reads a width or a precision.
func (f *formatter) size(format string) (n int, rest string) {
	if rest, ok := strings.CutPrefix(format, "*"); ok {
		return max(int(f.integer()), -maxValueBytes-1), rest
	}
	rest = strings.TrimLeft(format, "0123456789")
	n, _ = strconv.Atoi(format[:len(format)-len(rest)]) // No digits give 0, and too many the largest int.
	return n, rest
}

// directive prints what follows a %, and returns the rest of the format.
func (f *formatter) directive(format string) string {
	rest := strings.TrimLeft(format, "-+ #0'")
	flags := strings.ReplaceAll(format[:len(format)-len(rest)], "'", "")
	width, rest := f.size(rest)
	if width < 0 {
		width, flags = -width, flags+"-"
	}
	precision := -1
	if strings.HasPrefix(rest, ".") {
		precision, rest = f.size(rest[1:])
	}
	rest = strings.TrimLeft(rest, "lhjzL")
	if rest == "" {
		f.status, f.stopped = f.sh.fail(1, "printf: `%%%s': missing format character", format), true
		return ""
	}
	if !f.fits(width) || !f.fits(precision) {
		return ""
	}
	var text string
	switch verb := rest[0]; verb {
	case 's':
		text = f.next()
	case 'b':
		text, f.stopped = unescapeArgument(f.next())
	case 'c':
		text = (f.next() + "\x00")[:1]
	case 'q':
		text = backslashQuote(f.next())
	case '(':
		layout, after, found := strings.Cut(rest[1:], ")T")
		if !found {
			return f.invalid('(')
		}
		millis := f.sh.task.UnixMilli()
		if given := len(f.args) > 0; given {
			if seconds := f.integer(); seconds >= 0 {
				millis = seconds * 1000
			}
		}
		text, rest = utility.FormatMillis(layout, millis), "T"+after
	case 'd', 'i', 'u', 'o', 'x', 'X', 'f', 'F', 'e', 'E', 'g', 'G':
		text, precision = f.number(verb, flags, width, precision), -1
	default:
		return f.invalid(verb)
	}
	if precision >= 0 {
		text = text[:min(precision, len(text))]
	}
	padding := strings.Repeat(" ", max(width-len(text), 0))
	if strings.Contains(flags, "-") {
		f.out.WriteString(text + padding)
	} else {
		f.out.WriteString(padding + text)
	}
	return rest[1:]
}

func (f *formatter) invalid(verb byte) string {
	f.status, f.stopped = f.sh.fail(1, "printf: `%c': invalid format character", verb), true
	return ""
}

func (f *formatter) number(verb byte, flags string, width, precision int) string {
	if precision < 0 && (verb == 'g' || verb == 'G') {
		precision = 6
	}
	layout := "%" + flags
	if precision >= 0 {
		layout += "." + strconv.Itoa(min(precision, 1e6))
	}
	var text string
	switch verb {
	case 'd', 'i':
		text = fmt.Sprintf(layout+"d", f.integer())
	case 'u':
		text = fmt.Sprintf(layout+"d", uint64(f.integer()))
	case 'o', 'x', 'X':
		text = fmt.Sprintf(layout+string(verb), uint64(f.integer()))
	default:
		text = fmt.Sprintf(layout+string(verb), f.float())
	}
	// fmt gives up on a width past a million, so the zeros are added here.
	if strings.Contains(flags, "0") && !strings.Contains(flags, "-") && width > len(text) {
		digits := strings.TrimLeft(text, "+- ")
		text = text[:len(text)-len(digits)] + strings.Repeat("0", width-len(text)) + digits
	}
	return text
}

func (f *formatter) integer() int64 {
	arg := f.next()
	if len(arg) > 1 && (arg[0] == '\'' || arg[0] == '"') {
		r, _ := utf8.DecodeRuneInString(arg[1:])
		return int64(r)
	}
	text := strings.TrimLeft(arg, " \t")
	for n := min(len(text), 32); n > 0; n-- {
		if value, err := strconv.ParseInt(text[:n], 0, 64); err == nil && !strings.Contains(text[:n], "_") {
			if n < len(text) {
				f.status = f.sh.fail(1, "printf: %s: invalid number", arg)
			}
			return value
		}
	}
	if arg != "" {
		f.status = f.sh.fail(1, "printf: %s: invalid number", arg)
	}
	return 0
}

func (f *formatter) float() float64 {
	arg := f.next()
	value, err := strconv.ParseFloat(strings.TrimSpace(arg), 64)
	if err != nil && arg != "" {
		f.status = f.sh.fail(1, "printf: %s: invalid number", arg)
	}
	return value
}

// backslashQuote quotes as bash's %q does: with backslashes, where package quote uses single quotes.
func backslashQuote(text string) string {
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }) {
		quoted, _ := syntax.Quote(text, syntax.LangBash) // Only a NUL fails, and no argument holds one.
		return quoted
	}
	var out strings.Builder
	for _, c := range []byte(text) {
		if strings.IndexByte(" '\"\\|&;()<>!{}*[?]^$`,", c) >= 0 {
			out.WriteByte('\\')
		}
		out.WriteByte(c)
	}
	return out.String()
}
