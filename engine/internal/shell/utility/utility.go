// Package utility has the small programs of a Unix machine, with the everyday
// options and the wording of their GNU originals.
package utility

import (
	"io"
	"slices"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

// System is what the shell does for a utility, beyond what it does for any program.
type System interface {
	Open(name string) (io.Reader, error)
	// Create opens a file for appending, and empties it unless keep is set.
	Create(name string, keep bool) (io.Writer, error)
	// Execute runs a command with no input, and returns its status.
	Execute(args []string) int
	// StdinSize is the size of standard input, if that is a file.
	StdinSize() (int, bool)
	StdoutIsTerminal() bool
	// NoteOnce is like Note, but shows a note only once for each input, so that a loop does not repeat it.
	NoteOnce(note.Note)
}

// Env is all that a running utility sees.
type Env struct {
	*command.Env
	System
	Files files.View
	Dir   string
	// InLoop is true in the body of a shell loop.
	InLoop bool

	name     string
	options  []option
	operands []string
	status   int
	scratch  []byte
}

// Utility is one program.
type Utility struct {
	name     string
	synopsis string
	// options lists the options, as in "n|lines= q". A bar separates the spellings of one option, and
	// the code refers to it by the first. It ends in = if it needs a value, and in ? if it may have one.
	// If options is "-", nothing is parsed and every argument is an operand.
	options string
	run     func(*Env)
}

const (
	cutOptions  = "d|delimiter= f|fields= c|characters|b|bytes= s|only-delimited complement output-delimiter="
	sortOptions = "n|numeric-sort r|reverse u|unique f|ignore-case s|stable V|version-sort b|ignore-leading-blanks " +
		"k|key= t|field-separator="
)

func all() []Utility {
	return []Utility{
		{"base64", "[FILE]", "d|decode w|wrap=", base64Program},
		{"basename", "NAME [SUFFIX]", "", basename},
		{"cat", "[FILE]...", "n|number", cat},
		{"chmod", "MODE FILE...", "-", chmod},
		{"cp", "SOURCE... DESTINATION", "f|force", func(e *Env) { transfer(e, false) }},
		{"cut", "[FILE]...", cutOptions, cut},
		{"date", "[+FORMAT]", "u|utc d|date= I|iso-8601?", date},
		{"dirname", "NAME...", "", dirname},
		{"egrep", "PATTERN [FILE]...", grepOptions, grep},
		{"grep", "PATTERN [FILE]...", grepOptions, grep},
		{"head", "[FILE]...", "n|lines= c|bytes= q|quiet", head},
		{"ls", "[FILE]...", "1 a|all l h|human-readable", ls},
		{"mkdir", "FOLDER...", "p|parents", mkdir},
		{"mv", "SOURCE... DESTINATION", "f|force", func(e *Env) { transfer(e, true) }},
		{"rm", "FILE...", "r|R|recursive f|force", rm},
		{"sed", "SCRIPT [FILE]...", "n|quiet e|expression= E|r|regexp-extended i|in-place u|unbuffered", sed},
		{"seq", "[FIRST [STEP]] LAST", "s|separator= w|equal-width f|format=", seq},
		{"sleep", "DURATION...", "", sleep},
		{"sort", "[FILE]...", sortOptions, sortProgram},
		{"tail", "[FILE]...", "n|lines= c|bytes= q|quiet", tail},
		{"tee", "[FILE]...", "a|append", tee},
		{"touch", "FILE...", "", touch},
		{"tr", "SET1 [SET2]", "d|delete s|squeeze-repeats c|C|complement", tr},
		{"uniq", "[FILE]", "c|count d|repeated u|unique i|ignore-case", uniq},
		{"wc", "[FILE]...", "l|lines w|words c|bytes m|chars", wc},
		{"xargs", "[COMMAND [ARGUMENT]...]", "n|max-args= I= r|no-run-if-empty", xargs},
		{"yes", "[TEXT]...", "", yes},
	}
}

// Find returns the utility with a name, or nil.
func Find(name string) *Utility {
	for _, u := range all() {
		if u.name == name {
			return &u
		}
	}
	return nil
}

// Names lists the utilities.
func Names() (names []string) {
	for _, u := range all() {
		names = append(names, u.name)
	}
	return names
}

// Run runs the utility and returns its exit status.
func (u *Utility) Run(e *Env) int {
	e.name = u.name
	switch {
	case slices.Equal(e.Args, []string{"--help"}):
		e.print(u.usage())
	case u.options == "-":
		e.operands = e.Args
		u.run(e)
	default:
		if ok := u.readOptions(e); ok {
			u.run(e)
		}
	}
	return e.status
}

// fail reports an error and sets the status.
func (e *Env) fail(format string, args ...any) {
	e.Errorf(e.name+": "+format+"\n", args...)
	e.status = 1
	if slices.Contains([]string{"grep", "egrep", "sort", "ls"}, e.name) {
		e.status = 2
	}
}

// usageError is fail, followed by the hint to try --help.
func (e *Env) usageError(format string, args ...any) {
	e.fail(format+"\nTry '"+e.name+" --help' for more information.", args...)
}

// unsupported shows a note that the playground's version of the utility does not support something.
func (e *Env) unsupported(what string) {
	e.NoteOnce(note.New("shell.lacks-option", e.name, what))
	e.status = 2
}

func (e *Env) print(text string) { _, _ = io.WriteString(e.Stdout, text) }

// write ignores errors. A broken pipe or a full disk also sends a signal, which ends the process.
func (e *Env) write(data []byte) { _, _ = e.Stdout.Write(data) }

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
