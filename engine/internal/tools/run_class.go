package tools

import (
	"path"
	"slices"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// runClassTool is how older tutorials reach tools that now have scripts of their own.
func runClassTool(all []tool.Spec) tool.Spec {
	return tool.Spec{
		Name: "kafka-run-class", Usage: "CLASS [FLAG]…", Instant: true, TakesWords: true,
		Parse:  func(flags cli.Flags, _ []string) (*cli.Args, error) { return flags.Parse(nil) },
		Run:    func(c *tool.Call) error { return runClass(c, all) },
		Report: tool.ReportWithTrace,
	}
}

func runClass(c *tool.Call, all []tool.Spec) error {
	if len(c.Args) == 0 {
		return cli.Usage("Name the class to run, such as org.apache.kafka.tools.GetOffsetShell.")
	}
	class := c.Args[0]
	// The class is found by its last part, since most have moved from one Java package to another.
	i := slices.IndexFunc(all, func(t tool.Spec) bool {
		return t.Class != "" && t.Since <= c.Rules && path.Ext(t.Class) == path.Ext(class)
	})
	if i < 0 {
		return note.New("not-simulated", class)
	}
	c.Tool, c.Args = all[i], c.Args[1:]
	if class == c.Tool.Class {
		return c.Execute()
	}
	c.Errorf("Error: Could not find or load main class %s\n", class)
	c.Errorf("Caused by: java.lang.ClassNotFoundException: %s\n", class)
	words := c.Args
	if fix, ok := c.Tool.Flags.Correct(words); ok {
		words = fix.Words
	}
	c.Note(note.New("flag-removed", class, c.Tool.TypedName()+" "+cli.Join(words)))
	return tool.ExitCode(1)
}
