package shell

import (
	"strconv"
	"strings"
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
