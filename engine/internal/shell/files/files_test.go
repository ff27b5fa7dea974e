package files

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func write(t *testing.T, s *System, name string, data []byte) *File {
	t.Helper()
	f, err := s.Create(name, false)
	if err == nil {
		err = f.Append(data)
	}
	if err != nil {
		t.Fatalf("writing %s: %v", name, err)
	}
	return f
}

func TestResolve(t *testing.T) {
	for name, want := range map[string]string{"f": "/a/b/f", "../f/": "/a/f", "/x//y/.": "/x/y", "../../..": "/", "": ""} {
		if got := Resolve("/a/b", name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	s := New()
	write(t, s, "/tmp/f", nil)
	find := func(name string) error { _, err := s.Find(name); return err }
	create := func(name string) error { _, err := s.Create(name, false); return err }
	for what, c := range map[string]struct{ got, want error }{
		"find a missing file":           {find("/tmp/g"), fs.ErrNotExist},
		"find within a file":            {find("/tmp/f/g"), ErrNotDir},
		"create in a missing folder":    {create("/tmp/d/g"), ErrNotExist},
		"create over a folder":          {create("/tmp"), ErrIsDir},
		"create with a long name":       {create("/tmp/" + strings.Repeat("x", 4096)), ErrLongName},
		"mkdir of an existing folder":   {s.Mkdir("/tmp"), ErrExist},
		"mkdir -p of the same":          {s.MkdirAll("/tmp"), nil},
		"mkdir -p through a file":       {s.MkdirAll("/tmp/f/a/b"), ErrNotDir},
		"mkdir -p of a file's own name": {s.MkdirAll("/tmp/f"), ErrExist},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", what, c.got, c.want)
		}
	}
}

func TestCreateEmptiesAFileUnlessToldToKeepIt(t *testing.T) {
	s := New()
	earlier := write(t, s, "/tmp/f", []byte("old")).Data
	if f, _ := s.Create("/tmp/f", true); string(f.Data) != "old" {
		t.Errorf("kept %q", f.Data)
	}
	if f := write(t, s, "/tmp/f", []byte("new")); string(f.Data) != "new" || string(earlier) != "old" {
		t.Errorf("the file holds %q, and an earlier reader %q", f.Data, earlier)
	}
}

func TestRemoveTakesAFolderWithItsContents(t *testing.T) {
	s := New()
	if err := s.MkdirAll("/tmp/b/c"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"/tmp/z", "/tmp/b/c/f", "/tmp/a"} {
		write(t, s, name, nil)
	}
	s.Remove("/tmp/b")
	tmp, _ := s.Find("/tmp")
	if _, err := s.Find("/tmp/b/c/f"); err == nil || !slices.Equal(tmp.Names(), []string{"a", "z"}) {
		t.Errorf("/tmp lists %v; finding the removed file gives %v", tmp.Names(), err)
	}
}

func TestSpaceIsLimitedAndGivenBack(t *testing.T) {
	s, full := New(), make([]byte, MaxFileBytes)
	first := write(t, s, "/tmp/a", full)
	if err := first.Append([]byte("x")); !errors.Is(err, ErrTooLarge) || len(first.Data) != MaxFileBytes {
		t.Errorf("past the size of a file: %v, %d bytes", err, len(first.Data))
	}
	for _, name := range []string{"/tmp/b", "/tmp/c", "/tmp/d"} {
		write(t, s, name, full)
	}
	if err := write(t, s, "/tmp/e", nil).Append([]byte("x")); !errors.Is(err, ErrNoSpace) {
		t.Errorf("on a full disk: %v", err)
	}
	write(t, s, "/tmp/b", full) // Overwriting a file frees its space first.
	s.Remove("/tmp/a")
	write(t, s, "/tmp/e", full)
	if err := first.Append([]byte("x")); err != nil {
		t.Errorf("a writer whose file was removed gets %v", err)
	}
}

func TestEntriesAreLimited(t *testing.T) {
	s := New()
	for i := range MaxEntries - len(s.entries) {
		write(t, s, "/tmp/"+strconv.Itoa(i), nil)
	}
	if err := s.Mkdir("/tmp/more"); !errors.Is(err, ErrNoSpace) {
		t.Errorf("got %v", err)
	}
}
