package console

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

const lineReaderClass = "org.apache.kafka.tools.LineMessageReader"

// lineReader turns the console producer's input into records.
type lineReader struct {
	call  *tool.Call
	input *bufio.Scanner
	// afterReturn is true if the last line ended in CR, so that an LF next is no line.
	afterReturn bool
	// searched is how much of an unfinished line is known to have no end.
	searched int
	number   int
	record   log.Record

	parseKey, parseHeaders, ignoreErrors               bool
	keySeparator                                       string
	headersDelimiter, headersSeparator, headersKeyMark string
	nullMarker                                         *string
	// splitHeaders takes headersSeparator as a regular expression. The other separators are plain text.
	splitHeaders func(string) []string
}

func readerDefaults() map[string]string {
	return map[string]string{
		"parse.key": "false", "parse.headers": "false", "ignore.error": "false", "key.separator": "\t",
		"headers.delimiter": "\t", "headers.separator": ",", "headers.key.separator": ":",
	}
}

func isReaderProperty(name string) bool {
	_, ok := readerDefaults()[name]
	return ok || name == "null.marker" || name == "topic"
}

func isTrue(value string) bool { return strings.EqualFold(java.Trim(value), "true") }

func newLineReader(c *tool.Call, given map[string]string) (*lineReader, error) {
	c.NoteUnknown(slices.DeleteFunc(order.Keys(given), isReaderProperty))
	p := readerDefaults()
	maps.Copy(p, given)
	r := &lineReader{
		call: c, input: bufio.NewScanner(c.Stdin),
		parseKey: isTrue(p["parse.key"]), parseHeaders: isTrue(p["parse.headers"]), ignoreErrors: isTrue(p["ignore.error"]),
		keySeparator: p["key.separator"], headersDelimiter: p["headers.delimiter"],
		headersSeparator: p["headers.separator"], headersKeyMark: p["headers.key.separator"],
	}
	r.input.Buffer(nil, tool.MaxLineBytes)
	r.input.Split(r.splitLine)
	if marker, ok := p["null.marker"]; ok {
		r.nullMarker = &marker
	}
	r.splitHeaders = func(text string) []string { return strings.Split(text, r.headersSeparator) }
	if c.Rules >= rules.Release2 {
		var err error
		r.splitHeaders, err = c.Splitter("headers.separator", r.headersSeparator)
		if err != nil {
			return nil, err
		}
	}
	for _, pair := range [][2]string{
		{"headers.delimiter", "headers.separator"}, {"headers.delimiter", "headers.key.separator"},
		{"headers.separator", "headers.key.separator"},
		{"null.marker", "key.separator"}, {"null.marker", "headers.separator"},
		{"null.marker", "headers.delimiter"}, {"null.marker", "headers.key.separator"},
	} {
		if first, ok := p[pair[0]]; ok && first == p[pair[1]] {
			return nil, kafka.Failure("%s and %s may not be equal", pair[0], pair[1])
		}
	}
	return r, nil
}

// splitLine ends a line at LF, CR or CRLF, as Java does.
func (r *lineReader) splitLine(data []byte, atEnd bool) (advance int, line []byte, err error) {
	start := 0
	if r.afterReturn && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	from := max(start, r.searched)
	r.searched = 0
	if from < len(data) {
		if length := bytes.IndexAny(data[from:], "\r\n"); length >= 0 {
			r.afterReturn = data[from+length] == '\r'
			return from + length + 1, data[start : from+length], nil
		}
	}
	if atEnd && len(data) > start {
		return len(data), data[start:], nil
	}
	r.searched = len(data)
	return 0, nil, nil
}

// next returns the next line's record, which is valid until the next call, or io.EOF.
func (r *lineReader) next() (*log.Record, error) {
	if r.call.Interactive {
		r.call.Printf(">")
	}
	if !r.input.Scan() {
		if r.input.Err() != nil {
			return nil, note.New("limit-line", tool.MaxLineBytes>>20)
		}
		return nil, io.EOF
	}
	r.number++
	line := r.input.Bytes()
	r.call.Charge(len(line) / 16)
	if !utf8.Valid(line) {
		r.call.Charge(len(line))
		line = []byte(string([]rune(string(line))))
	}
	rest := line
	headers, headersErr := r.cut(r.parseHeaders, line, &rest, r.headersDelimiter, "headers delimiter")
	key, keyErr := r.cut(r.parseKey, line, &rest, r.keySeparator, "key separator")
	r.record = log.Record{Key: r.orNull(key), Value: r.orNull(rest)}
	if err := cmp.Or(headersErr, keyErr); err != nil || r.orNull(headers) == nil {
		return &r.record, err
	}
	return &r.record, r.addHeaders(string(headers))
}

// cut takes the text before the first separator off rest.
func (r *lineReader) cut(enabled bool, line []byte, rest *[]byte, separator, name string) ([]byte, error) {
	if !enabled {
		return nil, nil
	}
	before, after, found := bytes.Cut(*rest, []byte(separator))
	switch {
	case found:
		*rest = after
		return before, nil
	case r.ignoreErrors:
		return nil, nil
	}
	return nil, kafka.Failure("No %s found on line number %d: '%s'", name, r.number, line)
}

func (r *lineReader) orNull(field []byte) []byte {
	if r.nullMarker != nil && string(field) == *r.nullMarker {
		return nil
	}
	return field
}

func (r *lineReader) addHeaders(text string) error {
	for _, pair := range java.WithoutEmptyEnd(r.splitHeaders(text)) {
		name, value, found := strings.Cut(pair, r.headersKeyMark)
		header := log.Header{Name: name}
		switch {
		case !found && !r.ignoreErrors:
			return kafka.Failure("No header key separator found in pair '%s' on line number %d", pair, r.number)
		case found && r.orNull([]byte(name)) == nil:
			return kafka.Failure("Header keys should not be equal to the null marker '%s' as they can't be null", name)
		case found:
			header.Value = r.orNull([]byte(value))
		}
		r.record.Headers = append(r.record.Headers, header)
	}
	return nil
}
