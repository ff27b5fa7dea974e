// Kplay runs the playground's engine in a terminal.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `Usage: kplay run [--seed N] [FILE]
       kplay replay LINK [FILE]
       kplay check [--update] [--strict] PATH...
       kplay handout PATH
       kplay grade PATH LINKS

run     Runs a script (standard input without FILE) on a fresh simulated Kafka cluster.
        The seed is N, or else that of the script's #!kafka line, or else 1. With vary=, it runs each side in turn.
replay  Replays a playground's link silently, then runs a script (standard input without FILE) in that state.
        LINK is an address, its fragment, or @PATH for a file that holds one. At a terminal, it gives a prompt.
check   Runs the #!kafka scripts in Markdown files, .sh files and folders, as widgets would.
        It compares #> lines with the output, which --update writes there, and proves exercises.
        It warns of a lazy route that solves one. With --strict, a warning fails the check.
handout Prints a Markdown file or a script without its solutions and wrong fixes.
grade   Replays each name,link row of the file LINKS (standard input for -) against the exercises in PATH,
        and prints the grades as CSV.
`

const (
	// statusUsage is the exit status for a wrong command line, as in bash.
	statusUsage = 2
	// statusNoFile is bash's status for a script that it cannot find.
	statusNoFile = 127
	// statusInternal is EX_SOFTWARE of sysexits.h.
	statusInternal = 70
)

const internalError = `internal error: %v
This is a fault of the playground, not of the script or of Kafka.
The same command line and script reproduce it: please report them.
`

func main() { os.Exit(kplay(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func kplay(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			status = complain(stderr, statusInternal, internalError, cause)
		}
	}()
	if len(args) == 0 {
		return complain(stderr, statusUsage, "a command is needed\n\n%s", usage)
	}
	switch args[0] {
	case "run":
		return run(args[1:], stdin, stdout, stderr)
	case "replay":
		return replay(args[1:], stdin, stdout, stderr)
	case "check":
		return check(args[1:], stdout, stderr)
	case "handout":
		return handout(args[1:], stdout, stderr)
	case "grade":
		return grade(args[1:], stdin, stdout, stderr)
	case "help", "-h", "--help":
		_, _ = io.WriteString(stdout, usage)
		return 0
	}
	return complain(stderr, statusUsage, "unknown command %q\n\n%s", args[0], usage)
}

// parseFlags returns the words that are no flags. Unlike flags.Parse, it takes flags after them too.
// If it is not ok, it has printed why, and the command ends with status.
func parseFlags(flags *flag.FlagSet, args []string, stdout, stderr io.Writer) (words []string, status int, ok bool) {
	flags.SetOutput(io.Discard)
	for {
		err := flags.Parse(args)
		switch {
		case errors.Is(err, flag.ErrHelp):
			_, _ = io.WriteString(stdout, usage)
			return nil, 0, false
		case err != nil:
			return nil, complain(stderr, statusUsage, "%v\n\n%s", err, usage), false
		case flags.NArg() == 0:
			return words, 0, true
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
}

func complain(stderr io.Writer, status int, format string, args ...any) int {
	_, _ = fmt.Fprintf(stderr, "kplay: "+format, args...)
	return status
}
