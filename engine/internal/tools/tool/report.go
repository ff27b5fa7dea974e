package tool

import (
	"errors"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
)

// ExitCode is an outcome that has been reported already.
type ExitCode int

func (ExitCode) Error() string { return "exit" }

// PlainError is an error that the tools print without a trace.
type PlainError string

func (e PlainError) Error() string { return string(e) }

// IsUsage reports whether err is about the command line's form, before any value is looked at.
func IsUsage(err error) bool {
	_, ok := errors.AsType[cli.Usage](err)
	return ok || java.Is(err, java.UnrecognizedOptionException, java.MissingArgumentException)
}

// ReportWithTrace is what most of Kafka's tools do with an exception: print its
// message, then its trace.
func ReportWithTrace(c *Call, err error) int {
	c.Errorf("%s\n", java.Message(err))
	if _, ok := errors.AsType[cli.Usage](err); !ok {
		c.Errorf("%s", java.Trace(err))
	}
	return 1
}

// ReportUncaught is what the JVM does with an exception that the tool lets through.
func ReportUncaught(c *Call, err error) int {
	c.Errorf("Exception in thread \"main\" %s", java.Trace(err))
	return 1
}

func (c *Call) suggestFlags() {
	fix, ok := c.Tool.Flags.Correct(c.Args)
	switch corrected := c.Tool.TypedName() + " " + cli.Join(fix.Words); {
	case !ok:
		c.Note(note.New("see-help", c.Tool.TypedName()))
	case fix.Removed:
		c.Note(note.New("flag-removed", fix.Wrong, corrected))
	default:
		c.Note(note.New("flag-misspelt", fix.Wrong, corrected))
	}
}
