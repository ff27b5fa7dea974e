package course

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Encoding is how a file holds its text, apart from CRLF, which stays in the text.
type Encoding struct {
	// utf16 is nil for UTF-8.
	utf16   byteOrder
	hasMark bool
	// endsWithCR is true of lines that end as on old Macs.
	endsWithCR bool
}

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// Decode reads UTF-8, or the UTF-16 that Windows tools write. Encode gives the same bytes back.
// With an error, the text is as much as could be made of the data.
func Decode(data []byte) (text string, e Encoding, err error) {
	text = string(data)
	if e.utf16 = utf16Order(data); e.utf16 != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = e.utf16.Uint16(data[2*i:])
		}
		runes := utf16.Decode(units)
		if text = string(runes); len(data)%2 != 0 || !slices.Equal(utf16.Encode(runes), units) {
			return text, e, errors.New("the file is UTF-16, but has only half of a character")
		}
	}
	if e.endsWithCR = !strings.Contains(text, "\n") && strings.Contains(text, "\r"); e.endsWithCR {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	text, e.hasMark = strings.CutPrefix(text, byteOrderMark)
	number := 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return text, e, NotTextError{number}
		}
	}
	return text, e, nil
}

// NotTextError names the first line that is in some other encoding.
type NotTextError struct{ Line int }

func (e NotTextError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8 text; save the file as UTF-8", e.Line)
}

// Encode returns the bytes of a file with this text.
func (e Encoding) Encode(text string) (data []byte) {
	if e.hasMark {
		text = byteOrderMark + text
	}
	if e.endsWithCR {
		text = strings.ReplaceAll(text, "\n", "\r")
	}
	if e.utf16 == nil {
		return []byte(text)
	}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = e.utf16.AppendUint16(data, unit)
	}
	return data
}

// utf16Order goes by the byte order mark, or else by the zero beside an ASCII first character.
func utf16Order(data []byte) byteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}
