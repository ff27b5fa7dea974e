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

// Servers says which brokers a client first asks. Its methods write the commands that need to know.
type Servers int

// The choices. A client whose only address is down fails, so the buttons list AllServers while any broker is down.
const (
	FirstServer Servers = iota
	AllServers
)

func (s Servers) String() string {
	if s == AllServers {
		return "localhost:9092,localhost:9093,localhost:9094"
	}
	return "localhost:9092"
}

// Widen gives a command that a button typed earlier all the addresses, if those are needed now.
func (s Servers) Widen(line string) string {
	for _, flag := range []string{".sh --bootstrap-server ", "kcat -P -b "} {
		line = strings.Replace(line, flag+FirstServer.String()+" ", flag+s.String()+" ", 1)
	}
	return line
}

// tool starts one of Kafka's tools.
func (s Servers) tool(name string, args ...string) string {
	return name + " --bootstrap-server " + s.String() + words(args...)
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
