// Package tools is Kafka's command-line tools, kcat and sim. Their output is
// the real tools' output, less stack frames; all else that they say is a note.
package tools

import (
	"errors"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
)

const (
	kafkaVersion = "4.4.0"
	toolsPackage = "org.apache.kafka.tools."
	// startTime is what a tool takes to start. Saved journals depend on it.
	startTime = time.Second
	// startWork is the effort of reading a command line, in the clock's units.
	startWork = 800
)

// Kafka is a cluster with its clients.
type Kafka struct {
	*client.Registry
	hinted      map[string]bool
	invocations []Invocation
}

// New returns an empty cluster.
func New(c *clock.Clock, settings broker.Settings) *Kafka {
	return &Kafka{Registry: client.NewRegistry(broker.New(c, settings)), hinted: map[string]bool{}}
}

// tool is one row of the table that programs, help and completion come from.
type tool struct {
	// A tool with no summary is left out of `help`.
	name, summary string
	// class is the Java class behind one of Kafka's own tools.
	class string
	// usage is what follows the name in the first line of --help.
	usage string
	flags cli.Flags
	// subcommands, if any, stand in for the flags and for run.
	subcommands []tool
	// instant tools only look: they take no time.
	instant bool
	// takesWords is true if arguments that belong to no flag have a meaning.
	takesWords bool
	// parse reads the command line, if not in the manner of Kafka's tools.
	parse func(cli.Flags, []string) (*cli.Args, error)
	run   func(*call) error
	// report prints an error of parse or run, and returns the exit code.
	report func(*call, error) int
}

func table() []tool {
	return []tool{
		topicsTool(), consoleProducerTool(), consoleConsumerTool(), consumerGroupsTool(), getOffsetsTool(),
		configsTool(), deleteRecordsTool(), perfTestTool(), kcatTool("kcat"), kcatTool("kafkacat"), runClassTool(), simTool(),
	}
}

// Programs lists the tools for the shell's PATH.
func (k *Kafka) Programs() []command.Program {
	var programs []command.Program
	for _, t := range table() {
		programs = append(programs, command.Program{Name: t.name, Summary: t.summary, Run: func(env *command.Env) int {
			return (&call{Env: env, Kafka: k, tool: t}).main()
		}})
	}
	return programs
}

// call is one run of a tool.
type call struct {
	*command.Env
	*Kafka
	tool  tool
	flags *cli.Args
}

// exitCode is an outcome that has been reported already.
type exitCode int

func (exitCode) Error() string { return "exit" }

func (c *call) main() int {
	err := c.execute()
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return int(code)
	}
	if refusal, ok := errors.AsType[note.Note](err); ok {
		c.Note(refusal)
		return 1
	}
	code := c.tool.report(c, err)
	if java.Is(err, "UnrecognizedOption") {
		c.suggestFlags()
	} else if _, ok := errors.AsType[cli.Usage](err); ok {
		c.Note(note.New("see-help", c.tool.typedName()))
	}
	return code
}

func (c *call) execute() (err error) {
	if c.tool.subcommands != nil {
		if err := c.chooseSubcommand(); err != nil {
			return err
		}
	}
	c.Charge(startWork)
	if !c.tool.instant {
		c.Charge(3 * startWork) // for its clients and their settings
		done := c.Hurry()
		c.Sleep(startTime)
		done()
	}
	parse := c.tool.parse
	if parse == nil {
		parse = cli.Flags.Parse
	}
	if c.flags, err = parse(c.tool.flags, c.Args); err != nil {
		return err
	}
	if c.flags.Has("help", "h") || len(c.Args) == 0 && c.tool.class != "" {
		return c.printHelp()
	}
	if c.flags.Has("version") {
		c.Printf("%s\n", kafkaVersion)
		return nil
	}
	for _, flag := range c.flags.Given {
		if flag.Help == "" {
			return note.New("not-simulated", flag.Spelling())
		}
	}
	if len(c.flags.Words) > 0 && !c.tool.takesWords {
		if c.tool.class == "" {
			return cli.Usage("these words belong to no flag: " + cli.Join(c.flags.Words))
		}
		c.Note(note.New("stray-words", cli.Join(c.flags.Words)))
	}
	return c.tool.run(c)
}

// printHelp follows the tools that have --version in writing to stderr and failing, and the others in neither.
func (c *call) printHelp() error {
	help := "Usage: " + c.tool.typedName() + " " + c.tool.usage + "\n" + c.tool.summary + ".\n\n" + c.tool.flags.Help()
	if _, hasVersion := c.tool.flags.Find("version"); !hasVersion {
		c.Printf("%s", help)
		return nil
	}
	c.Errorf("%s", help)
	return exitCode(1)
}

// typedName has the suffix that Kafka's distribution gives its tools.
func (t tool) typedName() string {
	if t.class != "" {
		return t.name + ".sh"
	}
	return t.name
}

func (c *call) suggestFlags() {
	fix, ok := c.tool.flags.Correct(c.Args)
	switch corrected := c.tool.typedName() + " " + cli.Join(fix.Words); {
	case !ok:
		c.Note(note.New("see-help", c.tool.typedName()))
	case fix.Removed:
		c.Note(note.New("flag-removed", fix.Wrong, corrected))
	default:
		c.Note(note.New("flag-misspelt", fix.Wrong, corrected))
	}
}

// Printf writes to stdout, and charges for the formatting.
func (c *call) Printf(format string, args ...any) {
	c.Charge(5 + 5*len(args))
	c.Env.Printf(format, args...)
}

// hint shows a note unless one with its id has been shown in this playground.
func (c *call) hint(n note.Note) {
	if !c.hinted[n.ID] {
		c.hinted[n.ID] = true
		c.Note(n)
	}
}

// log writes a line as log4j does. A thrown error follows it.
func (c *call) log(level, class, message string, thrown error) {
	stamp := time.UnixMilli(c.UnixMilli()).UTC().Format("2006-01-02 15:04:05,000")
	line := "[" + stamp + "] " + level + " " + message + " (" + class + ")\n"
	if thrown != nil {
		line += java.Trace(thrown)
	}
	c.Charge(len(line) / 4)
	c.Log(line)
}

// isUsage reports whether err is about the command line's form, before any value is looked at.
func isUsage(err error) bool {
	_, ok := errors.AsType[cli.Usage](err)
	return ok || java.Is(err, "UnrecognizedOption") || java.Is(err, "OptionMissingRequiredArgument")
}

// reportWithTrace is what most of Kafka's tools do with an exception: print its
// message, then its trace.
func reportWithTrace(c *call, err error) int {
	c.Errorf("%s\n", java.Message(err))
	if _, ok := errors.AsType[cli.Usage](err); !ok {
		c.Errorf("%s", java.Trace(err))
	}
	return 1
}

// reportUncaught is what the JVM does with an exception that the tool lets through.
func reportUncaught(c *call, err error) int {
	c.Errorf("Exception in thread \"main\" %s", java.Trace(err))
	return 1
}

// withCommonFlags adds the flags that all of Kafka's tools have.
func withCommonFlags(table string) cli.Flags {
	return cli.Table(`--bootstrap-server HOST:PORT  required; any address reaches the simulated cluster` + table + `
		--command-config FILE  read client properties from a file
		--help                 show this list
		--version              show the version of Kafka that is simulated`)
}
