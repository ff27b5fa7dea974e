package sim

import (
	"errors"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

func getTool(o *observe.Observer) tool.Spec {
	return tool.Spec{
		Name: "get", Summary: "Print one value, such as a group's lag",
		Usage: "FACT, which is one of:\n  " + strings.Join(observe.FactForms(), "\n  "),
		Flags: flagsWithHelp(""), Instant: true, TakesWords: true,
		Run: func(c *tool.Call) error {
			words := c.Flags.Words
			if len(words) > 0 && observe.IsRelease2Fact(words[0]) && c.Rules < rules.Release2 {
				return cli.Usage("there is no fact '" + words[0] + "'")
			}
			value, err := o.Fact(c.Flags.Words)
			if unknown, ok := errors.AsType[observe.UnknownFact](err); ok {
				return cli.Usage(unknown)
			}
			if err != nil {
				return err
			}
			c.Printf("%s\n", value)
			if words[0] == "lag" && c.Rules >= rules.Release2 {
				hintAtMissingCommits(c, o, words[1])
			}
			return nil
		},
	}
}

// hintAtMissingCommits speaks up when a lag looks better than it is.
func hintAtMissingCommits(c *tool.Call, o *observe.Observer, group string) {
	if records := o.LagLeavesOut(group); records > 0 {
		c.Hint(note.New("hint-lag-without-commit", group, records))
	}
}

func digestTool(o *observe.Observer) tool.Spec {
	return tool.Spec{
		Name: "digest", Summary: "Print a hash of the cluster's state, to compare two runs",
		Flags: flagsWithHelp(""), Instant: true,
		Run: func(c *tool.Call) error {
			c.Printf("%s\n", o.Digest())
			return nil
		},
	}
}
