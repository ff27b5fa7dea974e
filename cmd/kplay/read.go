package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

const maxScriptBytes = 2 << 20

// readScript reads UTF-8, or the UTF-16 that Windows tools write.
func readScript(in io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxScriptBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxScriptBytes {
		return "", fmt.Errorf("a script has a limit of %d MiB", maxScriptBytes>>20)
	}
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return "", errors.New("the script is UTF-16, but ends in the middle of a character")
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n")) // as old Macs end lines
	}
	number := 0
	for line := range bytes.Lines(data) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return "", fmt.Errorf("line %d is not UTF-8 text; save the script as UTF-8", number)
		}
	}
	return string(bytes.TrimPrefix(data, []byte("\ufeff"))), nil
}

// utf16Order goes by the byte order mark, or else by the zero beside an ASCII first character.
func utf16Order(data []byte) binary.ByteOrder {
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
