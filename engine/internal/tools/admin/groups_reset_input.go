package admin

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/list"
)

// parseDateTime is as lenient as Java's SimpleDateFormat: a month may be 13. No zone means UTC.
func parseDateTime(text string) (int64, error) {
	_, clockPart, found := strings.Cut(text, "T")
	if !found {
		return 0, java.Unchecked(java.Throw("java.text.ParseException",
			"Error parsing timestamp. It does not contain a 'T' according to ISO8601 format"))
	}
	if !strings.ContainsAny(clockPart, "+-Z") {
		text += "Z"
	}
	const field, zone = `(\d{1,9})`, `(?:Z|([-+])(\d\d)(?::(\d\d))?)`
	m := regexp.MustCompile(strings.ReplaceAll(`^#-#-#T#:#:#\.#`, "#", field) + zone).FindStringSubmatch(text)
	if m == nil {
		return 0, java.Unchecked(java.Throw("java.text.ParseException", `Unparseable date: "%s"`, text))
	}
	n := func(i int) int {
		value, _ := strconv.Atoi(m[i]) // digits, or nothing
		return value
	}
	zoneMinutes := n(9)*60 + n(10)
	if m[8] == "-" {
		zoneMinutes = -zoneMinutes
	}
	date := time.Date(n(1), time.Month(n(2)), n(3), n(4), n(5)-zoneMinutes, n(6), 0, time.UTC)
	return date.UnixMilli() + int64(n(7)), nil
}

// planFromFile reads what --export writes.
func planFromFile(c *tool.Call, id string) ([]protocol.Commit, error) {
	path := c.Flags.String("from-file")
	text, err := c.ReadText(path)
	if err != nil {
		return nil, java.Unchecked(errUnreadable(path, err))
	}
	read := readResetFile
	if c.Rules < rules.Release2 {
		read = readResetFileLoosely
	}
	rows, err := read(c, path, text, id)
	if err != nil {
		return nil, err
	}
	var partitions []kafka.TopicPartition
	offsets := map[kafka.TopicPartition]int64{}
	for _, row := range rows {
		if _, repeated := offsets[row.TopicPartition]; !repeated {
			partitions = append(partitions, row.TopicPartition)
		}
		offsets[row.TopicPartition] = row.Next
	}
	if len(partitions) == 0 {
		c.Printf("\nError: No reset plan for group %s found.\n", id)
	}
	if err := checkPartitionsAreLed(c, partitions); err != nil {
		return nil, err
	}
	return clampedRule(c, func(tp kafka.TopicPartition) int64 { return offsets[tp] }).plan(c, partitions)
}

// readResetFileLoosely is release 1's reader, which passes over the lines that it does not understand.
func readResetFileLoosely(c *tool.Call, path, text, id string) (rows []protocol.Commit, err error) {
	for _, line := range java.Split(text, "\n") {
		fields := strings.Split(java.Trim(line), ",")
		if len(fields) == 3 && len(c.Flags.All("group")) == 1 {
			fields = list.Insert(fields, 0, id)
		}
		if len(fields) != 4 || strings.Trim(fields[0], `"`) != id {
			continue
		}
		partition, partitionErr := java.ParseInt(java.Trim(fields[2]), 32)
		offset, offsetErr := java.ParseInt(java.Trim(fields[3]), 64)
		if partitionErr != nil || offsetErr != nil {
			return nil, note.New("reset-file-line", path, java.Trim(line))
		}
		tp := kafka.TopicPartition{Topic: strings.Trim(fields[1], `"`), Partition: int(partition)}
		rows = append(rows, protocol.Commit{TopicPartition: tp, Next: offset})
	}
	return rows, nil
}
