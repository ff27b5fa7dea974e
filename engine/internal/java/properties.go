package java

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// ParseProperties reads a .properties file.
func ParseProperties(text string) map[string]string {
	const space = " \t\f"
	properties := map[string]string{}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i := 0; i < len(lines); i++ {
		part := strings.TrimLeft(lines[i], space)
		if part == "" || part[0] == '#' || part[0] == '!' {
			continue
		}
		var joined strings.Builder
		for continues(part) && i+1 < len(lines) {
			joined.WriteString(part[:len(part)-1])
			i++
			part = strings.TrimLeft(lines[i], space)
		}
		line := joined.String() + part
		end := 0
		for end < len(line) && !strings.ContainsRune("=:"+space, rune(line[end])) {
			if line[end] == '\\' {
				end++
			}
			end = min(end+1, len(line))
		}
		value := strings.TrimLeft(line[end:], space)
		if value != "" && (value[0] == '=' || value[0] == ':') {
			value = strings.TrimLeft(value[1:], space)
		}
		properties[unescape(line[:end])] = unescape(value)
	}
	return properties
}

func continues(line string) bool { return (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1 }

// unescape also decodes the bytes as ISO 8859-1, as Properties.load does.
func unescape(s string) string {
	var units []uint16
	for i := 0; i < len(s); i++ {
		unit := uint16(s[i])
		if s[i] == '\\' {
			i++
			if i == len(s) {
				break
			}
			unit = uint16(s[i])
			if control := strings.IndexByte("tnrf", s[i]); control >= 0 {
				unit = uint16("\t\n\r\f"[control])
			} else if s[i] == 'u' && i+4 < len(s) {
				if code, err := strconv.ParseUint(s[i+1:i+5], 16, 16); err == nil {
					unit, i = uint16(code), i+4
				}
			}
		}
		units = append(units, unit)
	}
	return string(utf16.Decode(units))
}
