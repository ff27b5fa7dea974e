// Package command turns options into the command lines that the buttons type.
//
// An option holds a value as its tool takes it, and an empty one has its default. Nothing is checked here.
package command

import (
	"strings"

	"kafka-playground/internal/quote"
)

// Signal is the flag that makes kill send a signal.
type Signal string

// The signals that the buttons send.
const (
	Stop   Signal = ""
	Crash  Signal = " -9"
	Freeze Signal = " -STOP"
	Thaw   Signal = " -CONT"
)

// Kill sends a signal to a process.
func Kill(signal Signal, pid string) string { return "kill" + string(signal) + words(pid) }

// JoinLines removes the backslashes that continue a command on the next line.
func JoinLines(commands string) string { return strings.ReplaceAll(commands, "\\\n", "") }

// tool starts one of Kafka's tools.
func tool(name string, args ...string) string {
	return name + " --bootstrap-server localhost:9092" + words(args...)
}

// words quotes each argument, and puts a space before it.
func words(args ...string) (text string) {
	for _, arg := range args {
		text += " " + quote.Unless(arg, "._-=:,")
	}
	return text
}

// option writes a flag with its value, or nothing if the value is empty.
func option(flag, value string) string {
	if value == "" {
		return ""
	}
	return words(flag, value)
}

// property writes a flag with NAME=VALUE, or nothing if the value is empty.
func property(flag, name, value string) string {
	if value == "" {
		return ""
	}
	return words(flag, name+"="+value)
}
