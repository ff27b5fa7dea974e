// Kplay runs the playground's engine in a terminal.
package main

import (
	"fmt"
	"io"
	"os"
)

const usage = `Usage: kplay run [--seed N] [FILE]

Runs a script (standard input without FILE) on a fresh simulated Kafka cluster.
The seed is N, or else that of the script's #!kafka line, or else 1.
`

// statusUsage is the exit status for a wrong command line, as in bash.
const statusUsage = 2

func main() { os.Exit(kplay(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func kplay(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		return complain(stderr, statusUsage, "a command is needed\n\n%s", usage)
	}
	switch args[0] {
	case "run":
		return run(args[1:], stdin, stdout, stderr)
	case "help", "-h", "--help":
		_, _ = io.WriteString(stdout, usage)
		return 0
	}
	return complain(stderr, statusUsage, "unknown command %q\n\n%s", args[0], usage)
}

func complain(stderr io.Writer, status int, format string, args ...any) int {
	_, _ = fmt.Fprintf(stderr, "kplay: "+format, args...)
	return status
}
