package wasmshrink

import (
	"bytes"
	"testing"
)

func TestTheRuntimeKeepsOnlyWhatTheModuleCalls(t *testing.T) {
	runtime := installedRuntime(t)
	imports := []byte("\x04gojs\x13syscall/js.valueGet\x00syscall/js.valueSet")
	trimmed, err := Shrink(Program{imports, runtime}, TrimRuntime)
	if err != nil {
		t.Fatal(err)
	}
	for text, wantKept := range map[string]bool{
		`"syscall/js.valueGet":`: true, "writeSync(fd, buf) {": true,
		`"syscall/js.valueSet":`: false, "_gotest": false, "chmod(": false, "if (!globalThis.crypto)": false,
	} {
		if !bytes.Contains(runtime, []byte(text)) {
			t.Errorf("wasm_exec.js has no %s", text)
		}
		if kept := bytes.Contains(trimmed.Runtime, []byte(text)); kept != wantKept {
			t.Errorf("%s kept: %v", text, kept)
		}
	}
}
