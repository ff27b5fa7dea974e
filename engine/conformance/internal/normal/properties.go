package normal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Each function here replaces something random by the property that it must
// have. What lacks the property stays as it is, and so shows as a difference.

var (
	placement = re(`(Leader: |leader )(\d+)(\tReplicas: |, replicas: )([\d,]+)(\tIsr: |, isrs: )([\d,]+)`)
	partition = re(`(?:^|\t)Partition:(\d+)\t`)
	offsetRow = re(`(?m)^(\S+ +\S+ +(\d+) +)((\d+) +)((\d+) +)((\d+) +)`)
)

// validPlacement masks a partition's brokers if they are distinct, all in sync, and led by the first.
func validPlacement(text string) string {
	return replace(placement, text, func(g []string) string {
		replicas := strings.Split(g[4], ",")
		unused := func(id string) bool { return !slices.Contains(replicas, id) }
		known := slices.DeleteFunc([]string{"1", "2", "3"}, unused)
		if len(known) != len(replicas) || g[2] != replicas[0] || g[6] != g[4] {
			return g[0]
		}
		return fmt.Sprintf("%sFIRST%s%d BROKERS%sALL", g[1], g[3], len(replicas), g[5])
	})
}

// byPartition orders a consumer's lines by partition, and keeps the order within each.
func byPartition(text string) string {
	lines := slices.Collect(strings.Lines(text))
	slices.SortStableFunc(lines, func(a, b string) int { return partitionOf(a) - partitionOf(b) })
	return strings.Join(lines, "")
}

func partitionOf(line string) int {
	if g := partition.FindStringSubmatch(line); g != nil {
		return number(g[1])
	}
	return -1
}

// byRow sorts a table whose order depends on random member ids, or on a Java map whose order
// changes from one JVM to the next. The two lines above the rows stay in place.
func byRow(text string) string {
	lines := slices.Collect(strings.Lines(text))
	slices.SortStableFunc(lines[min(2, len(lines)):], func(a, b string) int {
		return strings.Compare(ids{}.number(memberID, a), ids{}.number(memberID, b))
	})
	return strings.Join(lines, "")
}

// partialRead is a read that stopped early. It took a prefix of each partition.
type partialRead struct {
	// log holds the values of each partition.
	log    map[int][]string
	values []string
}

// newPartialRead learns the log from whole, the output of a complete read with print.partition=true.
func newPartialRead(whole, partial string) partialRead {
	r := partialRead{log: map[int][]string{}, values: slices.Collect(strings.Lines(partial))}
	for line := range strings.Lines(whole) {
		r.log[partitionOf(line)] = append(r.log[partitionOf(line)], line[strings.LastIndexByte(line, '\t')+1:])
	}
	return r
}

// explains reports whether values are a merge of prefixes whose lengths pass the check.
func (r partialRead) explains(values []string, taken map[int]int, check func(taken map[int]int) bool) bool {
	if len(values) == 0 {
		return check(taken)
	}
	for p, log := range r.log {
		if taken[p] < len(log) && log[taken[p]] == values[0] {
			taken[p]++
			if r.explains(values[1:], taken, check) {
				return true
			}
			taken[p]--
		}
	}
	return false
}

func (r partialRead) total() string {
	if !r.explains(r.values, map[int]int{}, func(map[int]int) bool { return true }) {
		return strings.Join(r.values, "")
	}
	return fmt.Sprintf("%d RECORDS FROM THE STARTS OF THE PARTITIONS\n", len(r.values))
}

// commits masks a group's offsets and lag if the offsets match what was read, and the lag is the rest.
func (r partialRead) commits(table string) string {
	rows := offsetRow.FindAllStringSubmatch(table, -1)
	if !r.explains(r.values, map[int]int{}, func(taken map[int]int) bool {
		return !slices.ContainsFunc(rows, func(g []string) bool {
			return number(g[4]) != taken[number(g[2])] || number(g[8]) != number(g[6])-number(g[4])
		})
	}) {
		return table
	}
	return replace(offsetRow, table, func(g []string) string {
		return fmt.Sprintf("%s%-*s%s%-*s", g[1], len(g[3]), "READ", g[5], len(g[7]), "REST")
	})
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
