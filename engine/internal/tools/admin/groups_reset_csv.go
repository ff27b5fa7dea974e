package admin

import (
	"fmt"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/tool"
)

// This file has the CSV of --export and --from-file, as the Jackson library writes and reads it for Kafka.

const jackson = "com.fasterxml.jackson."

// csvField quotes a name that is long, or has a character that might need it.
func csvField(name string) string {
	const longestUnquoted = 24
	isSpecial := func(c rune) bool { return c <= ',' || c == '\\' }
	if java.Length(name) > longestUnquoted || strings.ContainsFunc(name, isSpecial) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

// readResetFile returns one group's rows. The first line decides whether the file has a column for the group.
func readResetFile(c *tool.Call, path, text, id string) (rows []protocol.Commit, err error) {
	lines, columns, noted := java.Split(text, "\n"), 4, false
	if len(lines) > 0 && len(c.Flags.All("group")) == 1 {
		if _, err := parseResetLine(lines[0], 3); err == nil {
			columns = 3
		}
	}
	for i, line := range lines {
		c.Charge(10)
		row, err := parseResetLine(line, columns)
		if err != nil {
			err = java.Unchecked(err)
		} else if row.Next < 0 {
			err = java.IllegalArgument("Invalid negative offset")
		}
		if err != nil || !noted && row.isOdd {
			noted = true
			c.Note(note.New("reset-file-odd-line", path, i+1, strconv.Quote(line)))
		}
		if err != nil {
			return nil, err
		}
		if columns == 3 || row.group == id {
			rows = append(rows, row.Commit)
		}
	}
	return rows, checkResetTopics(c, rows)
}

// checkResetTopics fails as the admin client does when it looks for the leader of a topic with an illegal name.
func checkResetTopics(c *tool.Call, rows []protocol.Commit) error {
	for _, row := range rows {
		if protocol.CheckTopicName(row.Topic) != nil {
			c.Log4j("ERROR", "org.apache.kafka.clients.admin.internals.PartitionLeaderStrategy",
				"[AdminClient clientId=adminclient-1] Received invalid topic error for topic "+row.Topic+
					" in `Metadata` response", protocol.InvalidTopic.Err())
			return uncheckedFuture(protocol.InvalidTopic.Errorf(
				"Failed to fetch metadata for partition %s due to invalid topic `%s`", row.TopicPartition, row.Topic))
		}
	}
	return nil
}

type resetLine struct {
	group string
	protocol.Commit
	// isOdd is true if Jackson takes the line, but hardly as it was meant.
	isOdd bool
}

// parseResetLine reads the fields from left to right. A number that is missing or empty is 0.
func parseResetLine(line string, columns int) (row resetLine, err error) {
	row.isOdd = strings.HasPrefix(line, "\ufeff") || strings.Contains(strings.TrimSuffix(line, "\r"), "\r")
	if line == "" {
		return row, java.Throw(jackson+"databind.exc.MismatchedInputException",
			"No content to map due to end-of-input\n at [Source: (StringReader); line: UNKNOWN, column: UNKNOWN]")
	}
	line, _, _ = strings.Cut(line, "\r")
	r := csvReader{line: line, class: "CsvRecordNoGroup"}
	if columns == 4 {
		r.class = "CsvRecordWithGroup"
		row.group = r.field()
	}
	row.Topic = r.field()
	row.Partition = int(r.number("partition", "int", 32))
	row.Next, row.LeaderEpoch = r.number("offset", "long", 64), kafka.NoEpoch
	if extra := r.field(); java.Trim(extra) != "" || r.at <= len(line) {
		r.fail("dataformat.csv.CsvReadException", r.start, "",
			"Too many entries: expected at most %d (value #%d (%d chars) \"%s\")", columns, columns, java.Length(extra), extra)
	}
	row.isOdd = row.isOdd || r.lacksNumber
	return row, r.err
}

type csvReader struct {
	line, class string
	// at is the next field's start, and start the last one's. at is past the line's length once that has ended.
	at, start   int
	lacksNumber bool
	err         error
}

func (r *csvReader) fail(class java.Class, at int, suffix, format string, args ...any) {
	if r.err == nil {
		r.err = java.Throw(jackson+class, "%s\n at [Source: (StringReader); line: 1, column: %d]%s",
			fmt.Sprintf(format, args...), java.Length(r.line[:min(at, len(r.line))])+1, suffix)
	}
}

func (r *csvReader) field() string {
	r.start = min(r.at, len(r.line))
	rest, isQuoted := strings.CutPrefix(r.line[r.start:], `"`)
	var value strings.Builder
	for isQuoted {
		part, after, isClosed := strings.Cut(rest, `"`)
		if !isClosed {
			r.fail("core.JsonParseException", len(r.line), "", "Missing closing quote for value")
		}
		value.WriteString(part)
		rest, isQuoted = strings.CutPrefix(after, `"`)
		if isQuoted {
			value.WriteByte('"')
			continue
		}
		rest = strings.TrimLeft(rest, " \t")
		if rest != "" && rest[0] != ',' {
			r.fail("core.JsonParseException", len(r.line)-len(rest)+1, "", "Unexpected character ('%c' (code %[1]d)): "+
				"Expected column separator character (',' (code 44)) or end-of-line", []rune(rest)[0])
		}
	}
	plain, _, _ := strings.Cut(rest, ",")
	r.at = len(r.line) - len(rest) + len(plain) + 1
	return value.String() + plain
}

func (r *csvReader) number(name, kind string, bits int) int64 {
	text := java.Trim(r.field())
	if text == "" || text == "null" {
		r.lacksNumber = true
		return 0
	}
	n, err := strconv.ParseInt(text, 10, bits)
	chain := " (through reference chain: " + tool.JavaPackage + "consumer.group.CsvUtils$" + r.class + `["` + name + `"])`
	if err != nil {
		r.fail("databind.exc.InvalidFormatException", r.start, chain,
			"Cannot deserialize value of type `%s` from String \"%s\": not a valid `%[1]s` value", kind, text)
	}
	return n
}
