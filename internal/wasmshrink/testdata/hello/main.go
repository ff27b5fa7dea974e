// Command hello is a small program for the passes to work on.
package main

import "fmt"

func main() { fmt.Println("hello") }
