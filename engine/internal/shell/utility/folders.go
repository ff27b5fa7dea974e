package utility

import (
	"errors"
	"path"
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

// needsOperands reports whether there are any, and complains if not.
func (e *Env) needsOperands(what string) bool {
	if len(e.operands) == 0 {
		e.misused("missing %s", what)
	}
	return len(e.operands) > 0
}

// skipsInstallation passes over a missing path that a skipped download would have made.
func (e *Env) skipsInstallation(name string, err error) bool {
	skips := errors.Is(err, files.ErrNotExist) && files.IsInstallation(name)
	if skips {
		e.NoteOnce(note.New("shell.skipped", e.name))
	}
	return skips
}

func ls(e *Env) {
	names := slices.Sorted(slices.Values(e.operands))
	if len(names) == 0 {
		names = []string{"."}
	}
	var plain, folders []string
	for _, name := range names {
		switch file, err := e.find(name); {
		case err != nil:
			e.fail("cannot access '%s': %v", name, err)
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
			continue // removed while the output waited
		}
		children := append([]string{".", ".."}, folder.Names()...)
		listNames(e, name+"/", slices.DeleteFunc(children, func(child string) bool { return child[0] == '.' && !e.has("a") }))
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
				e.Printf("%s 1 learner learner %8d Jan  1 00:00 %s\n", mode, len(file.Data), name)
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
		switch file, err := e.find(name); {
		case err != nil && e.has("f") || e.skipsInstallation(name, err):
		case err != nil:
			e.fail("cannot remove '%s': %v", name, err)
		case file.IsDir && !e.has("r"):
			e.fail("cannot remove '%s': %v", name, files.ErrIsDir)
		case files.Resolve(e.Dir, name) == "/":
			e.fail("it is dangerous to operate recursively on '/'")
		default:
			e.Files.Remove(files.Resolve(e.Dir, name))
		}
	}
}

// chmod only checks its operands, as every file may be read, written and run.
func chmod(e *Env) {
	operands := slices.DeleteFunc(slices.Clone(e.operands), func(arg string) bool { return arg == "-R" })
	if len(operands) < 2 {
		e.misused("missing operand")
		return
	}
	for _, name := range operands[1:] {
		if _, err := e.find(name); err != nil && !e.skipsInstallation(name, err) {
			e.fail("cannot access '%s': %v", name, err)
		}
	}
}

// transfer is cp, or with move set mv.
func transfer(e *Env, move bool) {
	if !e.needsOperands("file operand") {
		return
	}
	sources, destination := e.operands[:len(e.operands)-1], e.operands[len(e.operands)-1]
	folder, err := e.find(destination)
	intoFolder := err == nil && folder.IsDir
	if len(sources) == 0 {
		e.misused("missing destination file operand after '%s'", destination)
	} else if len(sources) > 1 && !intoFolder {
		e.fail("target '%s': %v", destination, files.ErrNotDir)
		return
	}
	for _, source := range sources {
		target := destination
		if intoFolder {
			target = path.Join(destination, path.Base(source))
		}
		switch file, err := e.find(source); {
		case e.skipsInstallation(source, err):
		case err != nil:
			e.fail("cannot stat '%s': %v", source, err)
		case file.IsDir:
			e.lacks(source + "/")
		case files.Resolve(e.Dir, source) == files.Resolve(e.Dir, target):
			e.fail("'%s' and '%s' are the same file", source, target)
		default:
			out, err := e.Create(target, false)
			if err == nil {
				_, err = out.Write(file.Data)
			}
			if err != nil {
				e.fail("cannot create regular file '%s': %v", target, err)
			} else if move {
				e.Files.Remove(files.Resolve(e.Dir, source))
			}
		}
	}
}

func basename(e *Env) {
	if !e.needsOperands("operand") {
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
		switch folder = strings.TrimRight(folder, "/"); {
		case folder != "":
		case path.IsAbs(name):
			folder = "/"
		default:
			folder = "."
		}
		e.print(folder + "\n")
	}
}
