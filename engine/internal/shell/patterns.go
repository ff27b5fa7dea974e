package shell

import (
	"errors"
	"io/fs"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/match"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

func (sh *shell) matchesPattern(subject string, word *syntax.Word) bool {
	if !sh.withinBudget(word) {
		return false
	}
	glob := sh.expanded(expand.Pattern(sh.expansion(), word))
	sh.task.Charge(len(glob))
	if subject == glob && !strings.ContainsAny(glob, `\[(`) {
		return true
	}
	if !strings.ContainsAny(glob, `\[(*?`) {
		return false
	}
	expr, err := pattern.Regexp(glob, pattern.EntireString|pattern.ExtendedOperators)
	if err != nil {
		return subject == glob
	}
	compiled := sh.compile(expr, false) // A pattern that does not compile matches nothing.
	return compiled != nil && compiled.Matches(sh.task.Process, []byte(subject))
}

// compile returns nil if a regular expression is invalid or too complex. The latter also ends the shell.
func (sh *shell) compile(expr string, longest bool) *match.Pattern {
	compiled, err := match.Compile(sh.machine.clock, expr, longest)
	if limit, ok := errors.AsType[note.Note](err); ok {
		sh.stopAtLimit(limit)
	}
	return compiled
}

// readDir lists a folder for package expand, which matches file patterns against it.
func (sh *shell) readDir(name string) ([]fs.DirEntry, error) {
	path := files.Resolve(sh.dir, name)
	dir, err := sh.files().Find(path)
	if err != nil {
		return nil, fs.ErrNotExist
	}
	var entries []fs.DirEntry
	for _, name := range dir.Names() {
		file, _ := sh.files().Find(files.Resolve(path, name))
		entries = append(entries, dirEntry{name, file.IsDir})
	}
	sh.task.Charge(folderWork + folderEntryWork*len(entries))
	sh.countSteps(clock.WordSteps * (1 + len(entries)))
	return entries, nil
}

type dirEntry struct {
	name  string
	isDir bool
}

func (e dirEntry) Name() string { return e.name }

func (e dirEntry) IsDir() bool { return e.isDir }

func (e dirEntry) Info() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }

func (e dirEntry) Type() fs.FileMode {
	if e.isDir {
		return fs.ModeDir
	}
	return 0
}
