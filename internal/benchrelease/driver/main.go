// Command driver runs the script on standard input in a new playground, and prints its output.
// It is compiled against this checkout and against release 1, so it may use only release 1's public API.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"kafka-playground/engine"
)

func main() {
	script, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	result := engine.New(engine.DefaultSeed).Run("main", string(script))
	fmt.Print(result.Stdout)
	fmt.Fprint(os.Stderr, result.Stderr)
	os.Exit(result.ExitCode)
}
