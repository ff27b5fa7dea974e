package describe

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
)

// The columns that are read. Any other is passed over.
const (
	groupColumn     = "GROUP"
	topicColumn     = "TOPIC"
	partitionColumn = "PARTITION"
	epochColumn     = "LEADER-EPOCH"
	commitColumn    = "CURRENT-OFFSET"
	endColumn       = "LOG-END-OFFSET"
	lagColumn       = "LAG"
	ownerColumn     = "CONSUMER-ID"
	hostColumn      = "HOST"
	clientColumn    = "CLIENT-ID"
	countColumn     = "#PARTITIONS"
)

type tableKind int

const (
	offsetsTable tableKind = iota
	membersTable
	stateTable
	// otherTable is one whose rows are passed over, such as that of --reset-offsets or --delete-offsets.
	otherTable
	// pieceOfHeader has some of the columns, but not enough.
	pieceOfHeader
)

type header struct {
	kind    tableKind
	columns []string
	// separator is "," or ";" in a table that a spreadsheet has saved, and otherwise "".
	separator string
	// assumed is true if the columns were worked out from a row.
	assumed bool
	rows    int
	// group is that of the latest row.
	group string
}

func (h *header) has(column string) bool { return slices.Contains(h.columns, column) }

// split cuts a line into words. A nil header has no separator.
func (h *header) split(line string) []string {
	if h != nil && h.separator != "" {
		line = strings.ReplaceAll(line, h.separator, " ")
	}
	words := strings.Fields(line)
	for i, word := range words {
		if word[0] == '"' || word[0] == '`' || word[len(word)-1] == '"' || word[len(word)-1] == '`' {
			words[i] = strings.Trim(word, "\"`")
		}
	}
	return list.Remove(words, "")
}

// parseHeader returns nil unless the line is a header, or a piece of one.
func parseHeader(line string) *header {
	upper := strings.ToUpper(line)
	if !strings.Contains(upper, "PARTITION") && !strings.Contains(upper, "-OFFSET") &&
		!strings.Contains(upper, clientColumn) && !strings.Contains(upper, "#MEMBERS") {
		return nil
	}
	h := &header{}
	for _, separator := range []string{",", ";"} {
		if strings.Count(line, separator) > 1 {
			h.separator = separator
		}
	}
	h.columns = h.split(upper)
	known := 0
	for _, column := range h.columns {
		switch column {
		case groupColumn, topicColumn, partitionColumn, commitColumn, endColumn, lagColumn, ownerColumn, hostColumn,
			clientColumn, countColumn, "STATE", "#MEMBERS", "NEW-OFFSET", "START-OFFSET":
			known++
		}
	}
	// A sentence may name a column or two, and a command may have one in a pattern.
	if known < 2 || known <= len(h.columns)/3 || cellRun(h.columns) > 1 || isChatter(strings.Fields(line)) ||
		upper != line && !h.has(commitColumn) && !h.has(ownerColumn) && known < len(h.columns) {
		return nil
	}
	switch {
	case h.has("NEW-OFFSET") || h.has("STATUS") && !h.has(lagColumn):
		h.kind = otherTable
	case h.has("STATE") && h.has("#MEMBERS"):
		h.kind = stateTable
	case h.has(countColumn) && h.has(ownerColumn) && h.has(hostColumn):
		h.kind = membersTable
	case !h.has(partitionColumn) || !h.has(lagColumn) && (!h.has(commitColumn) || !h.has(endColumn)):
		h.kind = pieceOfHeader
		if known < len(h.columns)-1 {
			return nil
		}
	}
	return h
}

func (r *reader) checkHeader(h *header) *Refusal {
	if h.has("START-OFFSET") {
		return r.refuse(note.New("describe.share-group"))
	}
	if h.kind == pieceOfHeader {
		return r.refuse(note.New("describe.header"))
	}
	for _, column := range []string{groupColumn, topicColumn, partitionColumn, commitColumn, endColumn, lagColumn} {
		if i := slices.Index(h.columns, column); i >= 0 && slices.Contains(h.columns[i+1:], column) {
			return r.refuse(note.New("describe.joined"))
		}
	}
	return nil
}

// usualHeaders are the columns that Kafka prints: with --verbose in 4.x, as a rule, and in early 2.x.
// Each is followed by the same without the consumer, as `cut` and `awk` often leave it.
var usualHeaders = [...]header{
	{assumed: true, columns: verboseColumns}, {assumed: true, columns: verboseColumns[:7]},
	{assumed: true, columns: plainColumns}, {assumed: true, columns: plainColumns[:6]},
	{assumed: true, columns: plainColumns[1:]}, {assumed: true, columns: plainColumns[1:6]},
}

var (
	plainColumns = []string{
		groupColumn, topicColumn, partitionColumn, commitColumn, endColumn, lagColumn, ownerColumn, hostColumn, clientColumn,
	}
	verboseColumns = []string{
		groupColumn, topicColumn, partitionColumn, epochColumn, commitColumn, endColumn, lagColumn, ownerColumn,
		hostColumn, clientColumn,
	}
)

// readHeadless tries a row under each of the usual headers, and counts the ways in which it can be read.
func readHeadless(words []string) (fitting *header, row namedRow, ways int) {
	for i := range usualHeaders {
		h := &usualHeaders[i]
		if read, why := h.readRow(words, 0); why == nil {
			fitting, row, ways = h, read, ways+1
		}
	}
	return fitting, row, ways
}
