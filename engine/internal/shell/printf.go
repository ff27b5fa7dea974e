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

func (sh *shell) printf(args []string) int {
	flags, args, ok := sh.flags("printf", "v:", args)
	if !ok {
		return 2
	}
	if len(args) == 0 {
		return sh.toolError(2, "printf: usage: printf [-v var] format [arguments]")
	}
	if flags.has('v') && !syntax.ValidName(flags['v']) {
		return sh.unsupported("printf -v " + flags['v'])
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
	// Package fmt refuses a width of more than a million, so the zeros are added here.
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
