// Package command is the contract between the shell and the programs it runs.
package command

import (
	"errors"
	"fmt"
	"io"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

// ErrBrokenPipe is returned by a write that nobody will read.
var ErrBrokenPipe = errors.New("broken pipe")

// Program is a command on the PATH.
type Program struct {
	// Name has no folder and no .sh or .bat suffix; the shell strips them.
	Name string
	// Summary is its line in `help`.
	Summary string
	// Since is the first rules level that has the program. Zero means that every level has it.
	Since rules.Level
	// Run is the body of a process of its own, and returns the exit code.
	Run func(*Env) int
}

// Env is all that a running program sees of its machine. Reads and writes may
// block, and a signal may end the program while they do.
type Env struct {
	*clock.Process
	Host
	// Args are the arguments after the program's name.
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Interactive is true if both Stdin and Stdout are a terminal at which someone types.
	Interactive bool
	// StdinIsTerminal is true unless Stdin is a pipe, a file or a here-document.
	StdinIsTerminal bool
	// Unattended is true in the foreground of a script, outside `timeout`:
	// nobody is there to press Ctrl-C.
	Unattended bool
	// Foreground is false in a job that was started with &.
	Foreground bool
	// Terminal names the terminal that started the program; PID is its $!.
	Terminal string
	PID      int
	// Rules is the level under which the program started. It decides which flags and settings exist.
	Rules rules.Level
}

// Host is what the shell does for a program. No method blocks, so timers may call them too.
type Host interface {
	// Note shows a note in the terminal, whatever the redirections.
	Note(note.Note)
	// Log writes to Stderr without blocking, as a client's background thread does.
	Log(text string)
	// ReadFile returns an in-memory file; a missing one gives fs.ErrNotExist.
	ReadFile(path string) ([]byte, error)
	// Open is for a file that may be too large for ReadFile. Its reads may block.
	Open(path string) (io.Reader, error)
	// AbsolutePath resolves a path against the program's folder.
	AbsolutePath(path string) string
	// Hurry asks the front end to fast-forward a wait, such as a tool's start, until
	// done is called. Calling done again, or never, is harmless.
	Hurry() (done func())
	// Progress says that the program is not idle, though it prints nothing.
	Progress()
	// StartAgain runs the program's command line as a new background process with no input or
	// output, unless its terminal has closed. It may be called after the program has ended.
	StartAgain()
}

// Printf writes to Stdout and, like Java's System.out, ignores a broken pipe.
func (e *Env) Printf(format string, args ...any) { _, _ = fmt.Fprintf(e.Stdout, format, args...) }

// Errorf writes to Stderr.
func (e *Env) Errorf(format string, args ...any) { _, _ = fmt.Fprintf(e.Stderr, format, args...) }
