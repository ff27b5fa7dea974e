package main

import (
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestWasmPastItsLimitFailsTheBuild(t *testing.T) {
	if err := checkWasmSize(1_975_000, shrinkableGo+".3"); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if checkWasmSize(1_975_001, shrinkableGo+".3") == nil {
		t.Error("past the limit: no error")
	}
}

func TestAnotherGoReleaseBuildsWithItsOwnCode(t *testing.T) {
	wasm := fromHex(t, "0061736d01000000 0a0f 01 0d 01017f 2300 2101 2001 ad a7 1a 0b")
	for release, same := range map[string]bool{shrinkableGo + ".3": false, "go1.99.0": true, "devel": true} {
		if got, err := shrink(wasm, release); err != nil || slices.Equal(got, wasm) != same {
			t.Errorf("%s: got %x, %v", release, got, err)
		}
	}
	if err := checkWasmSize(2_400_000, "go1.99.0"); err != nil {
		t.Error(err)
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
