// Package tools is the table of Kafka's command-line tools, kcat and sim. Their output is the
// real tools' output, less stack frames; all else that they say is a note.
//
// Kafka's own tools, in admin, console and kcat, reach the cluster only through clients.
// Only sim and the hints observe its true state.
package tools

import (
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/tools/admin"
	"kafka-playground/engine/internal/tools/console"
	"kafka-playground/engine/internal/tools/hint"
	"kafka-playground/engine/internal/tools/kcat"
	"kafka-playground/engine/internal/tools/sim"
	"kafka-playground/engine/internal/tools/tool"
)

// Toolbox is the tools of one playground.
type Toolbox struct {
	// Invocations remembers how consumers were started.
	Invocations tool.Invocations
	Settings    tool.Settings

	observer *observe.Observer
	specs    []tool.Spec
}

// New returns the tools for the cluster that observer sees.
func New(observer *observe.Observer) *Toolbox {
	specs := []tool.Spec{
		admin.Topics(), console.Producer(), console.Consumer(), admin.ConsumerGroups(), admin.GetOffsets(),
		admin.Configs(), admin.DeleteRecords(), console.ProducerPerfTest(), kcat.Tool("kcat"), kcat.Tool("kafkacat"),
		admin.LeaderElection(), admin.ReassignPartitions(), admin.LogDirs(), admin.Cluster(), admin.MetadataQuorum(),
		console.VerifiableProducer(), console.ConsumerPerfTest(), console.DumpLog(),
		admin.Transactions(), console.ShareConsumer(), admin.ShareGroups(), admin.Groups(),
	}
	return &Toolbox{observer: observer, specs: append(specs, runClassTool(specs), sim.Tool(observer))}
}

// Programs lists the tools for the shell's PATH. They start their clients through clients.
func (t *Toolbox) Programs(clients tool.Clients) []command.Program {
	services := tool.Services{
		Clients: clients, Hints: hint.New(t.observer), Invocations: &t.Invocations, Settings: &t.Settings,
	}
	var programs []command.Program
	for _, spec := range t.specs {
		programs = append(programs, spec.Program(services))
	}
	return programs
}
