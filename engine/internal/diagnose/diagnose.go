// Package diagnose says what is wrong in a real cluster's --describe output. It knows nothing but the text, so each
// finding keeps what the table shows apart from what it cannot prove. docs/diagnose.md lists the thresholds.
package diagnose

import (
	"cmp"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/order"
	"kafka-playground/internal/quote"
)

// Section is the diagnosis of one group, or of all the topics together.
type Section struct {
	Title, Summary note.Note
	Charts         []Chart
	Findings       []Finding
	// Remarks are worth knowing, but nothing is wrong in them. They name no partition.
	Remarks []note.Note
}

// Finding is something that is wrong.
type Finding struct {
	// Kind is a fixed name, such as "no-consumer".
	Kind string
	// What is the fact, Why its usual causes, and Unproven what the table leaves open.
	What, Why, Unproven note.Note
	// Next is a command for the real cluster.
	Next string
	// Lesson is the name of a page of the course, or "".
	Lesson string
}

// Chart has a bar for each partition, member or broker. If there are too many, it has the longest.
type Chart struct {
	Title note.Note
	Bars  []Bar
	// Most is the greatest of all values, and Hidden counts the bars that are left out.
	Most   int64
	Hidden int
}

// Bar is one value of a Chart.
type Bar struct {
	// Label is short, and Topic is that of a partition's bar.
	Label, Topic string
	// Detail is a partition's member, or a member's host and count of partitions.
	Detail note.Note
	// Value counts only if it is Known, and Before, its value in the table before, only if it is Compared.
	Value, Before   int64
	Known, Compared bool
	// Marked is true if a finding is about it.
	Marked bool
}

// The lessons that findings lead to.
const (
	hotKeysLesson = "03-no-key"
	offsetsLesson = "04-groups"
	sharingLesson = "05-sharing"
	onCallLesson  = "09-on-call"
	copiesLesson  = "10-copies"
	acksLesson    = "11-acknowledgements"
)

const (
	maxBars = 24
	// maxNamed is the most partitions that one finding lists.
	maxNamed = 24
)

// Text diagnoses the groups and topics in some texts, oldest first. Groups without findings come last.
func Text(texts ...string) ([]Section, *describe.Refusal) {
	read, refusal := describe.Read(texts...)
	if refusal != nil {
		return nil, refusal
	}
	server := " --bootstrap-server " + shellWord(cmp.Or(read.Server, "localhost:9092"))
	var unwell, well []Section
	for _, g := range read.Groups {
		if s := diagnoseGroup(g, server); len(s.Findings) > 0 {
			unwell = append(unwell, s)
		} else {
			well = append(well, s)
		}
	}
	if len(read.Topics) > 0 {
		unwell = append(unwell, diagnoseTopics(read, server))
	}
	return append(unwell, well...), nil
}

func shellWord(text string) string { return quote.Unless(text, "-_.,:") }

// flag keeps a name that starts with a dash from being read as another flag.
func flag(name, value string) string {
	if strings.HasPrefix(value, "-") {
		return " " + name + "=" + shellWord(value)
	}
	return " " + name + " " + shellWord(value)
}

// partitionName is TOPIC-N, or PN in a table without topics.
func partitionName(topic string, number int) string {
	if topic == "" {
		return "P" + strconv.Itoa(number)
	}
	return topic + "-" + strconv.Itoa(number)
}

// list joins names, and counts those past the limit.
func list(names []string) string {
	const maxBytes = 3000 // within what a note holds
	text := ""
	for i, name := range names {
		if i > 0 && (i == maxNamed || len(text)+len(name) > maxBytes) {
			return text + "… (+" + strconv.Itoa(len(names)-i) + ")"
		}
		text += name
		if i < len(names)-1 {
			text += ", "
		}
	}
	return text
}

// newChart keeps the bars' order, unless it must leave some out. It then puts marked and long ones first.
func newChart(title note.Note, bars []Bar) Chart {
	c := Chart{Title: title, Bars: bars, Hidden: max(len(bars)-maxBars, 0)}
	for i := range bars {
		c.Most = max(c.Most, bars[i].Value, bars[i].Before)
	}
	if c.Hidden == 0 {
		return c
	}
	places := make([]int, len(bars))
	for i := range places {
		places[i] = i
	}
	order.Sort(places, func(a, b int) int {
		if bars[a].Marked == bars[b].Marked {
			return cmp.Compare(bars[b].Value, bars[a].Value)
		}
		if bars[a].Marked {
			return -1
		}
		return 1
	})
	c.Bars = nil
	for _, i := range places[:maxBars] {
		c.Bars = append(c.Bars, bars[i])
	}
	return c
}

// median is the lower one of an even count, so that half of the values can stand out from it. It sorts them.
func median(values []int64) int64 {
	if len(values) == 0 {
		return 0
	}
	order.Sort(values, cmp.Compare[int64])
	return values[(len(values)-1)/2]
}

// add keeps a sum of offsets from overflowing.
func add(sum, n int64) int64 {
	const most = 1e18
	return max(min(sum+n, most), -most)
}
