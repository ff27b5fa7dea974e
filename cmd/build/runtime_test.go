package main

import (
	"strings"
	"testing"
)

func TestTheRuntimeKeepsOnlyTheImportsThatTheProgramHas(t *testing.T) {
	runtime, err := wasmExec()
	if err != nil {
		t.Fatal(err)
	}
	trimmed := trimRuntime(runtime, []byte("\x04gojs\x13syscall/js.valueGet\x00syscall/js.valueSet"))
	for name, want := range map[string]bool{`"syscall/js.valueGet":`: true, `"syscall/js.valueSet":`: false, "_gotest": false} {
		if got := strings.Contains(trimmed, name); got != want {
			t.Errorf("%s kept: %v", name, got)
		}
	}
}
