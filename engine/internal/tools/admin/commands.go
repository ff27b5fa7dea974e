package admin

import (
	"errors"
	"slices"
	"strings"

	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/list"
)

// command is the word that says what an argparse4j tool is to do, with the flags that may follow it.
type command struct {
	name  string
	flags []string
}

// parseCommand returns a Spec's Parse. The leading flags go before the command, which becomes the only one of Words.
func parseCommand(leading []string, commands ...command) func(cli.Flags, []string) (*cli.Args, error) {
	return func(flags cli.Flags, words []string) (*cli.Args, error) {
		only := func(names []string) cli.Flags {
			return list.WithoutFunc(flags, func(f cli.Flag) bool { return !slices.Contains(names, f.Name) })
		}
		if slices.Contains(words, "--help") || slices.Contains(words, "-h") {
			return flags.Parse([]string{"--help"})
		}
		if _, hasVersion := flags.Find("version"); hasVersion && slices.Contains(words, "--version") {
			return flags.Parse([]string{"--version"})
		}
		at := 0
		for at < len(words) && strings.HasPrefix(words[at], "-") {
			at += 2 - min(strings.Count(words[at], "="), 1) // each leading flag has a value
		}
		at = min(at, len(words))
		if _, err := only(leading).ParseAbbreviated(words[:at]); err != nil {
			return nil, err
		}
		chosen, err := chooseCommand(commands, words[at:])
		if err != nil {
			return nil, err
		}
		if _, err := only(chosen.flags).ParseAbbreviated(words[at+1:]); err != nil {
			return nil, err
		}
		args, err := only(slices.Concat(leading, chosen.flags)).ParseAbbreviated(slices.Concat(words[:at], words[at+1:]))
		if err == nil {
			args.Words = []string{chosen.name}
		}
		return args, err
	}
}

func chooseCommand(commands []command, words []string) (command, error) {
	if len(words) == 0 {
		return command{}, cli.Usage("too few arguments")
	}
	var names []string
	for _, each := range commands {
		if each.name == words[0] {
			return each, nil
		}
		names = append(names, each.name)
	}
	return command{}, cli.Usage("invalid choice: '" + words[0] + "' (choose from '" + strings.Join(names, "', '") + "')")
}

func reportCommandError(c *tool.Call, err error) int {
	if _, ok := errors.AsType[cli.Usage](err); ok {
		c.Errorf("%s", cli.Justify(c.Tool.Name+": error: "+err.Error()))
		return 1
	}
	return reportTersely(c, err)
}
