package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestWasmPastItsLimitFailsTheBuild(t *testing.T) {
	if err := checkWasmSize(2_200_000); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if checkWasmSize(2_200_001) == nil {
		t.Error("past the limit: no error")
	}
}

func TestRebuildingRemovesOnlyTheOldBuild(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "CNAME"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	var wasm string
	for _, contents := range []string{"old", "new"} {
		s := site{}
		wasm = s.addHashed("kafka-playground", "wasm", []byte(contents))
		if err := s.write(folder); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := filepath.Glob(filepath.Join(folder, "*"))
	if want := []string{filepath.Join(folder, "CNAME"), filepath.Join(folder, wasm)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
