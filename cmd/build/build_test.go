package main

import (
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestAnotherGoReleaseBuildsWithItsOwnCode(t *testing.T) {
	wasm := fromHex(t, "0061736d01000000 0a0f 01 0d 01017f 2300 2101 2001 ad a7 1a 0b")
	for release, same := range map[string]bool{shrinkableGo + ".3": false, "go1.99.0": true, "devel": true} {
		if got, err := shrink(wasm, release); err != nil || slices.Equal(got, wasm) != same {
			t.Errorf("%s: got %x, %v", release, got, err)
		}
	}
}

func TestRebuildingRemovesOnlyTheOldBuild(t *testing.T) {
	folder := t.TempDir()
	before := fstest.MapFS{"CNAME": {}, "lessons/mine.html": {}, "kafka-playground.0123456789abcdef.wasm": {}}
	if err := os.CopyFS(folder, before); err != nil {
		t.Fatal(err)
	}
	var wasm string
	for _, build := range []string{"old", "new"} {
		s := site{"lessons/" + build + "/log.html": nil}
		wasm = s.addHashed("kafka-playground", "wasm", []byte(build))
		if err := s.write(folder); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		got = append(got, name)
		return err
	})
	want := []string{".", manifest, "CNAME", wasm, "lessons", "lessons/mine.html", "lessons/new", "lessons/new/log.html"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v\nwant %v", got, err, want)
	}
}
