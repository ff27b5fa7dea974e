package utility

import (
	"errors"
	"path"
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/tutorial"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// needsOperands reports whether there are any operands, and prints a usage error if not.
func (e *Env) needsOperands(what string) bool {
	if len(e.operands) == 0 {
		e.usageError("missing %s", what)
	}
	return len(e.operands) > 0
}

// skipsInstallation reports whether err only says that a file of a Kafka installation is missing, and
// shows a note if so. The tutorial's download would have made that file, so the command should not fail.
func (e *Env) skipsInstallation(name string, err error) bool {
	skips := errors.Is(err, files.ErrNotExist) && tutorial.IsInstallation(name) &&
		!e.Files.IsReadOnly(files.Resolve(e.Dir, name))
	if skips {
		e.Note(note.New("shell.skipped", e.name+" "+name))
	}
	return skips
}

func ls(e *Env) {
	names := order.Sorted(e.operands)
	if len(names) == 0 {
		names = []string{"."}
	}
	var plain, folders []string
	for _, name := range names {
		switch file, err := e.find(name); {
		case err != nil:
			e.fail("cannot access '%s': %v", name, err)
			if slices.Contains([]string{"bin", "config", "libs"}, path.Base(name)) {
				e.NoteOnce(note.New("shell.no-download"))
			}
		case file.IsDir:
			folders = append(folders, name)
		default:
			plain = append(plain, name)
		}
	}
	listNames(e, "", plain)
	for i, name := range folders {
		if len(names) > 1 {
			e.print(strings.Repeat("\n", oneIf(i > 0 || len(plain) > 0)) + name + ":\n")
		}
		folder, err := e.find(name)
		if err != nil {
			continue // Another process removed it while this one was blocked on its output.
		}
		children := append([]string{".", ".."}, folder.Names()...)
		hidden := func(child string) bool { return child[0] == '.' && !e.has("a") }
		listNames(e, name+"/", slices.DeleteFunc(children, hidden))
	}
}

func listNames(e *Env, prefix string, names []string) {
	e.Charge(len(names))
	switch {
	case len(names) == 0:
	case e.has("l"):
		for _, name := range names {
			if file, err := e.find(prefix + name); err == nil {
				mode := map[bool]string{false: "-rw-r--r--", true: "drwxr-xr-x"}[file.IsDir]
				e.Printf("%s 1 learner learner %8d Jan  1 00:00 %s\n", mode, file.Size(), name)
			}
		}
	case e.StdoutIsTerminal() && !e.has("1"):
		e.print(strings.Join(names, "  ") + "\n")
	default:
		e.print(strings.Join(names, "\n") + "\n")
	}
}

func mkdir(e *Env) {
	e.needsOperands("operand")
	create := e.Files.Mkdir
	if e.has("p") {
		create = e.Files.MkdirAll
	}
	for _, name := range e.operands {
		if err := create(files.Resolve(e.Dir, name)); err != nil {
			e.fail("cannot create directory ‘%s’: %v", name, err)
		}
	}
}

func touch(e *Env) {
	e.needsOperands("file operand")
	for _, name := range e.operands {
		if _, err := e.Create(name, true); err != nil && !errors.Is(err, files.ErrIsDir) {
			e.fail("cannot touch '%s': %v", name, err)
		}
	}
}

func rm(e *Env) {
	if !e.has("f") {
		e.needsOperands("operand")
	}
	for _, name := range e.operands {
		file, err := e.find(name)
		ignored := err != nil && e.has("f") || e.skipsInstallation(name, err)
		switch {
		case ignored:
		case err != nil:
			e.fail("cannot remove '%s': %v", name, err)
		case file.IsDir && !e.has("r"):
			e.fail("cannot remove '%s': %v", name, files.ErrIsDir)
		case files.Resolve(e.Dir, name) == "/":
			e.fail("it is dangerous to operate recursively on '/'")
		default:
			e.remove(name)
		}
	}
}

// remove skips a server's whole folder, since a tutorial's clean-up should not fail.
func (e *Env) remove(name string) {
	path := files.Resolve(e.Dir, name)
	if err := e.Files.Remove(path); err != nil {
		if !tutorial.IsDataFolder(path) {
			e.fail("cannot remove '%s': %v", name, err)
		}
		e.Note(note.New("shell.read-only"))
	}
}

// chmod only checks its operands, as every file may be read, written and run.
func chmod(e *Env) {
	operands := list.Without(e.operands, "-R")
	if len(operands) < 2 {
		e.usageError("missing operand")
		return
	}
	for _, name := range operands[1:] {
		_, err := e.find(name)
		if skipped := e.skipsInstallation(name, err); err != nil && !skipped {
			e.fail("cannot access '%s': %v", name, err)
		} else if path := files.Resolve(e.Dir, name); e.Files.IsReadOnly(path) && !tutorial.IsDataFolder(path) {
			e.fail("changing permissions of '%s': %v", name, files.ErrReadOnly)
		}
	}
}

// transfer runs cp or, if move is set, mv.
func transfer(e *Env, move bool) {
	if ok := e.needsOperands("file operand"); !ok {
		return
	}
	sources, destination := e.operands[:len(e.operands)-1], e.operands[len(e.operands)-1]
	folder, err := e.find(destination)
	intoFolder := err == nil && folder.IsDir
	if len(sources) == 0 {
		e.usageError("missing destination file operand after '%s'", destination)
	} else if len(sources) > 1 && !intoFolder {
		e.fail("target '%s': %v", destination, files.ErrNotDir)
		return
	}
	for _, source := range sources {
		target := destination
		if intoFolder {
			target = path.Join(destination, path.Base(source))
		}
		file, err := e.find(source)
		skipped := e.skipsInstallation(source, err)
		switch {
		case skipped:
		case err != nil:
			e.fail("cannot stat '%s': %v", source, err)
		case file.IsDir:
			e.unsupported(source + "/")
		case files.Resolve(e.Dir, source) == files.Resolve(e.Dir, target):
			e.fail("'%s' and '%s' are the same file", source, target)
		default:
			if err := e.copyTo(target, file); err != nil {
				e.fail("cannot create regular file '%s': %v", target, err)
			} else if move {
				e.remove(source)
			}
		}
	}
}

func (e *Env) copyTo(target string, file *files.File) error {
	out, err := e.Create(target, false)
	if err != nil {
		return err
	}
	data, err := file.Bytes()
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

func basename(e *Env) {
	if ok := e.needsOperands("operand"); !ok {
		return
	}
	name := e.operands[0]
	if name != "" {
		name = path.Base(name)
	}
	if len(e.operands) > 1 && name != e.operands[1] {
		name = strings.TrimSuffix(name, e.operands[1])
	}
	e.print(name + "\n")
}

func dirname(e *Env) {
	e.needsOperands("operand")
	for _, name := range e.operands {
		folder, _ := path.Split(strings.TrimRight(name, "/"))
		folder = strings.TrimRight(folder, "/")
		switch {
		case folder != "":
		case path.IsAbs(name):
			folder = "/"
		default:
			folder = "."
		}
		e.print(folder + "\n")
	}
}
