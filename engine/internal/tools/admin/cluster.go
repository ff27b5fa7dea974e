package admin

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// Cluster is kafka-cluster.sh, with cluster-id and list-endpoints. It does not simulate
// unregister, unregister-controller or api-versions.
func Cluster() tool.Spec {
	common := []string{"bootstrap-server", "bootstrap-controller", "command-config", "config"}
	parse := parseCommand(nil,
		command{"cluster-id", common},
		command{"unregister", append(slices.Clip(common), "id")},
		command{"unregister-controller", append(slices.Clip(common), "id")},
		command{"list-endpoints", append(slices.Clip(common), "include-fenced-brokers")},
		command{"api-versions", common})
	return tool.Spec{
		Name: "kafka-cluster", Class: tool.JavaPackage + "ClusterTool", Since: rules.Release2,
		Summary: "Print the cluster's id, or its brokers",
		Usage:   "cluster-id|list-endpoints --bootstrap-server HOST:PORT [FLAG]…",
		Flags: cli.Table(`
			--bootstrap-server HOST:PORT  required; also -b
			--include-fenced-brokers      list the brokers that are fenced too
			--command-config FILE         read client properties from a file; also -c
			--config FILE                 the old name of --command-config
			--help                        show this list
			--bootstrap-controller HOST:PORT
			--id ID`),
		TakesWords: true,
		Parse:      func(flags cli.Flags, words []string) (*cli.Args, error) { return parse(flags, spellOut(words)) },
		Run:        runCluster, Report: reportCommandError,
	}
}

// spellOut replaces the tool's short flags with the long ones.
func spellOut(words []string) []string {
	long := map[string]string{
		"-b": "--bootstrap-server", "-C": "--bootstrap-controller", "-c": "--command-config", "-i": "--id",
	}
	words = slices.Clone(words)
	for i, word := range words {
		if flag, isShort := long[word]; isShort {
			words[i] = flag
		}
	}
	return words
}

func runCluster(c *tool.Call) error {
	f, action := c.Flags, c.Flags.Words[0]
	switch {
	case !f.Has("bootstrap-server"):
		return cli.Usage("one of the arguments --bootstrap-server/-b --bootstrap-controller/-C is required")
	case action != "cluster-id" && action != "list-endpoints":
		return note.New("not-simulated", action)
	case f.Count("config", "command-config") == 2:
		return cli.Usage("--config and --command-config cannot be specified together.")
	case f.Has("config"):
		c.Printf(deprecatedForCommandConfig, "config")
	}
	if err := c.ConnectAdminOver(nil, "command-config", "config"); err != nil {
		return err
	}
	cluster, err := c.Admin().DescribeRegistrations()
	switch {
	case err != nil:
		return java.FromFuture(err)
	case action == "cluster-id":
		c.Printf("Cluster ID: %s\n", cluster.ID)
	default:
		listEndpoints(c, cluster.Brokers)
	}
	return nil
}

func listEndpoints(c *tool.Call, brokers []protocol.RegisteredBroker) {
	var rows [][]any
	for _, b := range brokers {
		host, port, _ := strings.Cut(kafka.Address(b.ID), ":")
		if !b.Fenced {
			rows = append(rows, []any{b.ID, host, port, "null", "unfenced", "broker"})
		} else if c.Flags.Has("include-fenced-brokers") {
			rows = append(rows, []any{b.ID, host, port, "null", "fenced", "broker"})
		}
	}
	c.PrintTable([]tool.Column{
		tool.Fixed("ID", 10), tool.Growing("HOST", 0), tool.Fixed("PORT", 10), tool.Fixed("RACK", 10),
		tool.Fixed("STATE", 10), tool.Fixed("ENDPOINT_TYPE", 15),
	}, rows)
}
