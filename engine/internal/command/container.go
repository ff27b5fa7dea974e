package command

import (
	"io"
	"time"

	"kafka-playground/engine/internal/backlog"
	"kafka-playground/engine/internal/note"
)

// Container is something that docker's commands can name.
type Container interface {
	Info() ContainerInfo
	// Control returns an exit code when the action is over.
	Control(*Env, Action) int
}

// Server is a container that runs beside the shell from the start, and has a folder of files.
type Server interface {
	Container
	// Find returns what is at a path within its folder, or nil. "" is the folder itself. When a file is
	// used, it may tell what is not simulated about it.
	Find(path string, tell func(note.Note)) *File
	// Defaults has the settings that would change how it behaves, with the values that it keeps.
	Defaults() map[string]string
}

// File is read-only, and made when it is used. A folder has only Names, and any other file only the rest.
type File struct {
	// Names come in no fixed order, and may repeat.
	Names func() []string
	Size  func() int64
	Open  func() io.Reader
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
