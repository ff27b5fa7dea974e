package tools

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
)

// simTool is all that real Kafka has no tool for.
func simTool() tool {
	return tool{
		name: "sim", summary: "The playground's own tools: an order service, its consumers, and explanations",
		subcommands: []tool{
			simProduceTool(), simConsumeTool(), simAuditTool(), simWhyTool(), simHashTool(), simGetTool(), simDigestTool(),
		},
		report: reportSimError,
	}
}

func reportSimError(c *call, err error) int {
	if isUsage(err) || !java.IsException(err) {
		c.Errorf("%s: %s\n", c.tool.name, java.Message(err))
	} else {
		c.Errorf("%s: %s", c.tool.name, java.Trace(err))
	}
	return 1
}

// chooseSubcommand makes the call one of the tool that its first word names.
func (c *call) chooseSubcommand() error {
	all := c.tool.subcommands
	if len(c.Args) == 0 || slices.Contains([]string{"help", "--help", "-h"}, c.Args[0]) {
		c.Printf("Usage: %s COMMAND [--help]\n", c.tool.name)
		for _, t := range all {
			c.Printf("  %-8s %s\n", t.name, t.summary)
		}
		return exitCode(0)
	}
	i := slices.IndexFunc(all, func(t tool) bool { return t.name == c.Args[0] })
	if i < 0 {
		return cli.Usage("there is no command '" + c.Args[0] + "'")
	}
	chosen := all[i]
	chosen.name, chosen.report = c.tool.name+" "+chosen.name, c.tool.report
	c.tool, c.Args = chosen, c.Args[1:]
	return nil
}

func simFlags(table string) cli.Flags { return cli.Table(table + "\n--help  show this list") }

// The functions below read sim's values. A fault goes to f.

func required(f *cli.Args, names ...string) {
	for _, name := range names {
		f.Refuse(f.StringOr(name, "") == "", "--%s is required", name)
	}
}

func wholeNumber(f *cli.Args, name string, fallback, least, most int64) int64 {
	if !f.Has(name) {
		return fallback
	}
	n, err := strconv.ParseInt(f.String(name), 10, 64)
	f.Refuse(err != nil || n < least || n > most, "--%s takes a whole number from %d to %d, not '%s'", name, least, most, f.String(name))
	return n
}

func choice(f *cli.Args, name string, choices ...string) string {
	value := f.StringOr(name, choices[0])
	f.Refuse(!slices.Contains(choices, value), "--%s takes one of %v, not '%s'", name, choices, value)
	return value
}

func duration(f *cli.Args, name, text string) time.Duration {
	d, err := time.ParseDuration(text)
	f.Refuse(err != nil || d < 0, "--%s takes a duration with a unit, such as 200ms, 2s or 1m, not '%s'", name, text)
	return d
}

// printNote writes a finding as tool output, which is never translated.
func (c *call) printNote(prefix string, notes ...note.Note) {
	for _, n := range notes {
		prefix += n.Text("en") + " "
	}
	c.Printf("%s\n", prefix[:len(prefix)-1])
}
