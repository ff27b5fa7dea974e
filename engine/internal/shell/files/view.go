package files

import (
	"errors"
	"path"

	"kafka-playground/engine/internal/command"
)

// View is the file system as one process sees it, with read-only folders that others make on demand.
// A file that was in such a folder's place before the folder existed stays as it was.
type View struct {
	system *System
	mounts Mounts
}

// Mounts returns what is at a path, or nil. isInside is true at or below a read-only folder, and false for
// the folders that only lead to one.
type Mounts func(path string) (file *command.File, isInside bool)

// With returns a view of the system.
func (s *System) With(mounts Mounts) View { return View{s, mounts} }

// Find returns the file or folder at a path.
func (v View) Find(name string) (*File, error) {
	own, err := v.system.Find(name)
	switch made, _ := v.mounts(name); {
	case made == nil || err == nil && !own.IsDir:
		return own, err
	case err == nil:
		return &File{IsDir: made.Names != nil, made: made, children: own.children}, nil
	default:
		return &File{IsDir: made.Names != nil, made: made}, nil
	}
}

// IsReadOnly reports whether nothing can be written at a path.
func (v View) IsReadOnly(name string) bool {
	_, isInside := v.mounts(name)
	return isInside && v.system.entries[name] == nil
}

// prepare refuses to write at a read-only path. Beside one, it makes the parent folder real.
func (v View) prepare(name string) error {
	if v.IsReadOnly(name) {
		return ErrReadOnly
	}
	if parent, isInside := v.mounts(path.Dir(name)); parent != nil && !isInside {
		return v.system.MkdirAll(path.Dir(name))
	}
	return nil
}

func (v View) isMadeFolder(name string) bool {
	made, _ := v.mounts(name)
	return made != nil && made.Names != nil && v.system.entries[name] == nil
}

// Create opens a file for appending, and empties it unless keep is set.
func (v View) Create(name string, keep bool) (*File, error) {
	if v.isMadeFolder(name) {
		return nil, ErrIsDir
	}
	if err := v.prepare(name); err != nil {
		return nil, err
	}
	return v.system.Create(name, keep)
}

// Mkdir makes one folder. Tutorials make their servers' folders, so one that is there already is no error.
func (v View) Mkdir(name string) error {
	err := v.prepare(name)
	if err == nil {
		return v.system.Mkdir(name)
	} else if errors.Is(err, ErrReadOnly) && v.isMadeFolder(name) {
		return nil
	}
	return err
}

// MkdirAll makes a folder and those above it.
func (v View) MkdirAll(name string) error {
	if v.IsReadOnly(name) {
		return v.Mkdir(name)
	}
	return v.system.MkdirAll(name)
}

// Remove deletes a file, or a folder with all that can be deleted in it.
func (v View) Remove(name string) error {
	v.system.Remove(name)
	if made, _ := v.mounts(name); made != nil {
		return ErrReadOnly
	}
	return nil
}
