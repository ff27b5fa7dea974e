package command

import (
	"time"

	"kafka-playground/engine/internal/backlog"
)

// Container is something that docker's commands can name.
type Container interface {
	Info() ContainerInfo
	// Control returns an exit code when the action is over.
	Control(*Env, Action) int
}

// ContainerInfo is what `docker ps` and `docker logs` show.
type ContainerInfo struct {
	ID, Name, Image, Ports string
	State                  ContainerState
	// Since is when it started or, if it has Exited, when it ended with ExitCode.
	Since    time.Duration
	ExitCode int
	// Output is nil if that goes to a terminal.
	Output *backlog.Backlog
}

// ContainerState has docker's words.
type ContainerState string

// The states of a container.
const (
	Running ContainerState = "running"
	Paused  ContainerState = "paused"
	Exited  ContainerState = "exited"
)

// Action is something to do to a container.
type Action string

// The actions. Stop is a clean end, and Kill a crash.
const (
	Stop   Action = "stop"
	Kill   Action = "kill"
	Start  Action = "start"
	Freeze Action = "freeze"
	Thaw   Action = "thaw"
)
