// Package tool is what all tools share: their description, a running call, error reports,
// settings, and the clients through which they reach the cluster.
package tool

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
)

// JavaPackage starts the class name of most of Kafka's tools.
const JavaPackage = "org.apache.kafka.tools."

// Spec describes a tool. Its program, help, corrections and completion all come from this.
type Spec struct {
	// A tool with no Summary is left out of `help`.
	Name, Summary string
	// Since is the first rules level that has the tool. Zero means that every level has it.
	Since rules.Level
	// Class is the Java class behind one of Kafka's own tools.
	Class string
	// Version is what --version prints, if not just Kafka's version.
	Version string
	// Usage is what follows the name in the first line of --help.
	Usage string
	Flags cli.Flags
	// Release2Flags names those of the Flags that release 1 lacked, or did not simulate.
	Release2Flags []string
	// Subcommands, if any, stand in for Flags and for Run.
	Subcommands []Spec
	// Instant tools only look, and take no time.
	Instant bool
	// TakesWords is true if arguments that belong to no flag have a meaning.
	TakesWords bool
	// Parse reads the command line, if not in the manner of Kafka's tools.
	Parse func(cli.Flags, []string) (*cli.Args, error)
	Run   func(*Call) error
	// Report prints an error of Parse or Run, and returns the exit code. Without it, ReportWithTrace does.
	Report func(*Call, error) int
}

// Services is what a playground lends to its tools. None of it shows the cluster's true state.
type Services struct {
	Clients     Clients
	Hints       Hints
	Invocations *Invocations
	Settings    *Settings
}

// Clients starts Kafka's clients.
type Clients interface {
	NewProducer(*clock.Process, client.ProducerConfig, client.ProducerEvents) *client.Producer
	NewConsumer(*clock.Process, client.ConsumerConfig, client.ConsumerEvents) *client.Consumer
	NewTransactions(*clock.Process, client.ProducerConfig) *client.Transactions
	NewAdmin(*clock.Process, client.ConnectionConfig) *client.Admin
}

// Hints are told what a tool does, and show a note if the learner has probably been surprised.
// They know more than the tool does, and tell it nothing.
type Hints interface {
	// Once shows a note unless one with its id has been shown in this playground.
	Once(*Call, note.Note)
	// BeforeUse returns a function to call after the tool has first used these topics.
	BeforeUse(c *Call, topics ...string) (after func())
	RecordSent(*Producer, *log.Record)
	PartitionNamed(*Call, kafka.TopicPartition)
	TopicGrown(c *Call, topic string, partitionsBefore int)
	Joining(*Consumer)
	Assigned(*Consumer)
	Positioned(*Consumer, kafka.TopicPartition, client.Start)
	// TransactionalRecordRead gets a record that the consumer has processed. Stopping comes before it closes.
	TransactionalRecordRead(*Consumer, *client.Delivery)
	Stopping(*Consumer)
	// AreRecordsHeldBack is true while a transaction that is going to end hides records from the consumer.
	// Only the playground's own Ctrl-C goes by it.
	AreRecordsHeldBack(*Consumer) bool
}

// Program returns the tool as a command for the shell's PATH.
func (s Spec) Program(services Services) command.Program {
	return command.Program{Name: s.Name, Summary: s.Summary, Since: s.Since, Run: func(env *command.Env) int {
		return newCall(s, services, env).main()
	}}
}

// flagsUnder returns the flags as a rules level has them.
func (s Spec) flagsUnder(level rules.Level) (flags cli.Flags) {
	for _, flag := range s.Flags {
		if level >= rules.Release2 || !slices.Contains(s.Release2Flags, flag.Name) {
			flags = append(flags, flag)
		} else if s.Class != "" { // Kafka's tool has it all the same
			flags = append(flags, cli.Flag{Name: flag.Name, Value: flag.Value})
		}
	}
	return flags
}

// TypedName has the suffix that Kafka's distribution gives its tools.
func (s Spec) TypedName() string {
	if s.Class != "" {
		return s.Name + ".sh"
	}
	return s.Name
}

// WithCommonFlags adds the flags that all of Kafka's tools have.
func WithCommonFlags(table string) cli.Flags {
	return cli.Table(`
		--bootstrap-server HOST:PORT  required; localhost:9092 to 9094 are brokers 1 to 3` + table + `
		--command-config FILE  read client properties from a file
		--help                 show this list
		--version              show the version of Kafka that is simulated`)
}
