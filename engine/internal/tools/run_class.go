package tools

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
)

// runClassTool is how older tutorials reach tools that now have scripts of their own.
func runClassTool() tool {
	return tool{
		name: "kafka-run-class", usage: "CLASS [FLAG]…", instant: true, takesWords: true,
		parse: func(flags cli.Flags, _ []string) (*cli.Args, error) { return flags.Parse(nil) },
		run:   runClass, report: reportWithTrace,
	}
}

func runClass(c *call) error {
	if len(c.Args) == 0 {
		return cli.Usage("Name the class to run, such as org.apache.kafka.tools.GetOffsetShell.")
	}
	class, all := c.Args[0], table()
	i := slices.IndexFunc(all, func(t tool) bool {
		return t.class != "" && t.class[strings.LastIndex(t.class, "."):] == class[max(strings.LastIndex(class, "."), 0):]
	})
	if i < 0 {
		return note.New("not-simulated", class)
	}
	c.tool, c.Args = all[i], c.Args[1:]
	if class == c.tool.class {
		return c.execute()
	}
	c.Errorf("Error: Could not find or load main class %s\nCaused by: java.lang.ClassNotFoundException: %s\n", class, class)
	words := c.Args
	if fix, ok := c.tool.flags.Correct(words); ok {
		words = fix.Words
	}
	c.Note(note.New("flag-removed", class, c.tool.typedName()+" "+cli.Join(words)))
	return exitCode(1)
}
