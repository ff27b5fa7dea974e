package admin

import (
	"fmt"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// MetadataQuorum is kafka-metadata-quorum.sh describe. It does not simulate adding or removing a controller.
func MetadataQuorum() tool.Spec {
	return tool.Spec{
		Name: "kafka-metadata-quorum", Class: tool.JavaPackage + "MetadataQuorumCommand", Since: rules.Release2,
		Summary: "Show the controller, and which brokers follow its metadata log",
		Usage:   "--bootstrap-server HOST:PORT describe --status|--replication [--human-readable]",
		Flags: cli.Table(`
			--bootstrap-server HOST:PORT  required, before describe
			--command-config FILE         read client properties from a file
			--status                      print a summary
			--replication                 print how far each node has copied the log
			--human-readable              with --replication, print ages and not timestamps
			--help                        show this list
			--bootstrap-controller HOST:PORT
			--controller-id ID
			--controller-directory-id ID
			--dry-run
			--unregister`),
		TakesWords: true,
		Parse: parseCommand([]string{"bootstrap-server", "bootstrap-controller", "command-config"},
			command{"describe", []string{"status", "replication", "human-readable"}},
			command{"add-controller", []string{"dry-run"}},
			command{"remove-controller", []string{"controller-id", "controller-directory-id", "dry-run", "unregister"}}),
		Run: runMetadataQuorum, Report: reportCommandError,
	}
}

func runMetadataQuorum(c *tool.Call) error {
	f := c.Flags
	switch action := f.Words[0]; {
	case !f.Has("bootstrap-server"):
		return cli.Usage("one of the arguments --bootstrap-server --bootstrap-controller is required")
	case action != "describe":
		return note.New("not-simulated", action)
	case f.Count("status", "replication") == 2:
		return tool.PlainError("Only one of --status or --replication should be specified with describe sub-command")
	case !f.Has("status", "replication"):
		return tool.PlainError("One of --status or --replication must be specified with describe sub-command")
	case f.Has("status") && f.Has("human-readable"):
		return tool.PlainError("The option --human-readable is only supported along with --replication")
	}
	if err := c.ConnectAdmin(); err != nil {
		return err
	}
	describe := describeQuorumReplication
	if f.Has("status") {
		describe = describeQuorumStatus
	}
	if err := describe(c); err != nil {
		return java.FromFuture(err)
	}
	c.Note(note.New("simulated-metadata-log"))
	return nil
}

// describeQuorumStatus shows no lag, since only voters count as followers.
func describeQuorumStatus(c *tool.Call) error {
	cluster, err := c.Admin().DescribeRegistrations()
	if err != nil {
		return err
	}
	q, err := c.Admin().DescribeQuorum()
	if err != nil {
		return err
	}
	var observers []string
	for _, r := range q.Observers {
		observers = append(observers, fmt.Sprintf(`{"id": %d, "directoryId": "%s"}`, r.ID, r.DirectoryID))
	}
	line := func(name string, value any) { c.Printf("%-24s%v\n", name+":", value) }
	line("ClusterId", cluster.ID)
	line("LeaderId", q.Leader.ID)
	line("LeaderEpoch", q.LeaderEpoch)
	line("HighWatermark", q.Leader.LogEnd)
	line("MaxFollowerLag", 0)
	line("MaxFollowerLagTimeMs", 0)
	line("CurrentVoters", fmt.Sprintf(`[{"id": %d, "endpoints": ["%s"]}]`, q.Leader.ID, q.Endpoint))
	line("CurrentObservers", "["+strings.Join(observers, ", ")+"]")
	return nil
}

func describeQuorumReplication(c *tool.Call) error {
	q, err := c.Admin().DescribeQuorum()
	if err != nil {
		return err
	}
	rows := [][]string{
		{"NodeId", "DirectoryId", "LogEndOffset", "Lag", "LastFetchTimestamp", "LastCaughtUpTimestamp", "Status"},
	}
	addRow := func(r protocol.QuorumReplica, status string) {
		when := strconv.FormatInt(r.LastFetch, 10)
		if c.Flags.Has("human-readable") {
			when = fmt.Sprint(c.UnixMilli()-r.LastFetch, " ms ago")
		}
		rows = append(rows, []string{
			fmt.Sprint(r.ID), r.DirectoryID, fmt.Sprint(r.LogEnd), fmt.Sprint(q.Leader.LogEnd - r.LogEnd), when, when, status,
		})
	}
	addRow(q.Leader, "Leader")
	for _, r := range q.Observers {
		addRow(r, "Observer")
	}
	printWithTabs(c, rows)
	return nil
}

// printWithTabs pads each cell to the width of its column, and ends it with a tab.
func printWithTabs(c *tool.Call, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], len(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			fmt.Fprintf(&line, "%-*s\t", widths[i], cell)
		}
		c.Printf("%s\n", line.String())
	}
}
