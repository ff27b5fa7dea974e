package normal

import (
	"fmt"
	"slices"
	"strings"
)

// The metadata log grows twice a second, and a broker may be one record behind. The controller lists the brokers
// in an order that follows their random directory ids.
var (
	quorumEnd = re(`(?m)^(HighWatermark: +)\d+$`)
	observers = re(`(?m)^(CurrentObservers: +\[\{)(.*)(\}\])$`)
	// A row of --replication: node, directory, log end, lag, two times, status.
	quorumRow = re(`(?m)^(\d+ *\t)([\w-]{22})\t(\d+ *)\t([01] *)\t` +
		`((?:\d{13}|\d+ ms ago) *)\t((?:\d{13}|\d+ ms ago) *)\t(Leader|Observer)`)
	observerRows = re(`(?m)(?:^\d+ *\t.*\tObserver\t\n)+`)
)

// noDirectory is what a voter of a static quorum has for its directory's id.
const noDirectory = "AAAAAAAAAAAAAAAAAAAAAA"

func maskQuorum(text string) string {
	text = quorumEnd.ReplaceAllString(text, "${1}END")
	text = replace(observers, text, func(g []string) string {
		return g[1] + strings.Join(slices.Sorted(strings.SplitSeq(g[2], "}, {")), "}, {") + g[3]
	})
	text = replace(quorumRow, text, func(g []string) string {
		directory := g[2]
		if directory != noDirectory {
			directory = "DIRECTORY"
		}
		return g[1] + strings.Join([]string{
			directory, cell("END", g[3]), cell("LAG", g[4]), timeCell(g[5]), timeCell(g[6]), g[7],
		}, "\t")
	})
	return replace(observerRows, text, func(g []string) string {
		return strings.Join(slices.Sorted(strings.Lines(g[0])), "")
	})
}

func cell(name, old string) string { return fmt.Sprintf("%-*s", len(old), name) }

func timeCell(old string) string {
	if strings.Contains(old, "ago") {
		return cell("AGO", old)
	}
	return cell("TIME", old)
}
