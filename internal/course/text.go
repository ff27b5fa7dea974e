package course

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

// Encoding is how a file holds its text, so that `kplay check --update` can write it back alike.
// CRLF is no part of it: that stays in the text, since a file may mix its line ends.
type Encoding struct {
	charset encoding.Encoding
	hasMark bool
	// endsWithCR is true if the lines end in a lone CR, as on old Macs.
	endsWithCR bool
}

// Decode reads UTF-8, or the UTF-16 that Windows tools write. Encode gives the same bytes back.
// With an error, the text is as much as could be made of the data.
func Decode(data []byte) (text string, e Encoding, err error) {
	e.charset = charsetOf(data)
	text, _ = e.charset.NewDecoder().String(string(data)) // It replaces what it cannot read, and never fails.
	text, e.hasMark = strings.CutPrefix(text, byteOrderMark)
	e.endsWithCR = strings.Contains(text, "\r") && !strings.Contains(text, "\n")
	if e.endsWithCR {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if !bytes.Equal(e.Encode(text), data) {
		return text, e, errors.New("the file is UTF-16, but has only half of a character")
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			return text, e, NotTextError{Line: number}
		}
		if strings.Contains(line, "\x00") {
			return text, e, NotTextError{Line: number, hasNUL: true}
		}
	}
	return text, e, nil
}

// Encode returns the bytes of a file with this text.
func (e Encoding) Encode(text string) []byte {
	if e.hasMark {
		text = byteOrderMark + text
	}
	if e.endsWithCR {
		text = strings.ReplaceAll(text, "\n", "\r")
	}
	data, _ := e.charset.NewEncoder().Bytes([]byte(text)) // Each of our charsets holds all of Unicode.
	return data
}

// charsetOf knows UTF-16 by its byte order mark, or else by the zero byte of an ASCII first
// character. UTF-8 is left as it is, so that Decode can name a line that is not valid.
func charsetOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

// NotTextError names the first line that is in some other encoding, or is binary.
type NotTextError struct {
	Line   int
	hasNUL bool
}

func (e NotTextError) Error() string {
	if e.hasNUL {
		return fmt.Sprintf("line %d is not UTF-8 text: it has a NUL byte; remove that, or save the file as UTF-8", e.Line)
	}
	return fmt.Sprintf("line %d is not UTF-8 text; save the file as UTF-8", e.Line)
}
