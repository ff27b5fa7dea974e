package kcat

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/tools/jsontext"
)

// parseFormat checks -f, or what stands in for it, and reads the escapes in its text. A % that is text stays doubled.
func (k *invocation) parseFormat() (string, error) {
	format := "%s" + k.delimiter
	if k.Flags.Has("J") {
		format = k.delimiter
	} else if k.Flags.Has("K") {
		format = "%k" + k.keyDelimiter + format
	}
	var parts []string
	for rest := k.Flags.Last("f", format); rest != ""; rest = rest[1:] {
		text, after, found := strings.Cut(rest, "%")
		rest = after
		parts = append(parts, strings.ReplaceAll(unescapeText(text), "%", "%%"))
		if !found {
			break
		} else if rest == "" {
			return "", plainError("Empty formatter")
		} else if !strings.Contains("okKsSRtpTh%", rest[:1]) {
			return "", plainError("Unsupported formatter: %" + rest[:1])
		}
		parts = append(parts, "%"+rest[:1])
	}
	if k.Flags.Has("J") && len(parts) > 1 {
		parts = parts[:1] // only the first text follows each record
	}
	return strings.Join(parts, ""), nil
}

// unescapeText reads \n, \r, \t and the number of a byte. Any other character stands for itself.
func unescapeText(text string) string {
	var out []byte
	for {
		before, rest, _ := strings.Cut(text, `\`)
		if rest == "" {
			return beforeNUL(append(out, text...))
		}
		out = append(out, before...)
		base := 10
		if rest[0] == 'x' && len(rest) > 1 {
			rest, base = rest[1:], 16
		} else if rest[0] == '0' {
			base = 8
		}
		code, length := int64(rest[0]), 1
		if control := strings.IndexByte("nrt", rest[0]); control >= 0 && base != 16 {
			code = int64("\n\r\t"[control])
		} else if countDigits(rest, 10) > 0 {
			length = countDigits(rest, base)
			code, _ = leadingInt(rest[:length], base)
		}
		out, text = append(out, byte(code)), rest[length:]
	}
}

// render returns what is printed for a record.
func (k *invocation) render(d *client.Delivery, asJSON, showsNull bool) (out []byte) {
	if asJSON {
		out = []byte(formatJSON(d))
	}
	for rest := k.format; ; rest = rest[1:] {
		var text string
		text, rest, _ = strings.Cut(rest, "%")
		out = append(out, text...)
		if rest == "" {
			return out
		}
		before := len(out)
		out = appendField(out, rest[0], d)
		isNull := rest[0] == 'k' && d.Key == nil || rest[0] == 's' && d.IsTombstone()
		isEmpty := len(out) == before && (rest[0] == 'k' || rest[0] == 's')
		if showsNull && (isNull || isEmpty && !k.isRelease1) {
			out = append(out, "NULL"...)
		}
	}
}

func appendField(out []byte, letter byte, d *client.Delivery) []byte {
	isNull, length := d.Key == nil, len(d.Key)
	if letter != 'k' && letter != 'K' {
		isNull, length = d.IsTombstone(), len(d.Value)+d.Filler.Length
	}
	if isNull {
		length = -1
	}
	switch letter {
	case 's':
		return append(out, d.FullValue(math.MaxInt)...)
	case 'k':
		return append(out, d.Key...)
	case 'S', 'K':
		return strconv.AppendInt(out, int64(length), 10)
	case 'R':
		return binary.BigEndian.AppendUint32(out, uint32(length))
	case 't':
		return append(out, d.Topic...)
	case 'p':
		return strconv.AppendInt(out, int64(d.Partition), 10)
	case 'o':
		return strconv.AppendInt(out, d.Offset, 10)
	case 'T':
		return strconv.AppendInt(out, d.Timestamp, 10)
	case 'h':
		for i, h := range d.Headers {
			if i > 0 {
				out = append(out, ',')
			}
			out = append(append(out, h.Name+"="...), h.Value...)
			if h.Value == nil {
				out = append(out, "NULL"...)
			}
		}
		return out
	case '%':
		return append(out, '%')
	}
	return append(out, '%', letter)
}

func formatJSON(d *client.Delivery) string {
	kind, headers := "create", ""
	if d.AppendTime {
		kind = "logappend"
	}
	for _, h := range d.Headers {
		headers += "," + jsontext.Quote([]byte(h.Name)) + "," + jsontext.Quote(h.Value)
	}
	if headers != "" {
		headers = `"headers":[` + headers[1:] + "],"
	}
	return fmt.Sprintf(
		`{"topic":"%s","partition":%d,"offset":%d,"tstype":"%s","ts":%d,"broker":%d,%s"key":%s,"payload":%s}`,
		d.Topic, d.Partition, d.Offset, kind, d.Timestamp, d.Leader,
		headers, jsontext.Quote(d.Key), jsontext.Quote(d.FullValue(math.MaxInt)))
}
