package wasmshrink

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestOnlyCheckedReleasesAreSupported(t *testing.T) {
	for goVersion, want := range map[string]bool{
		"go1.26.0": true, "go1.27.3": true, "go1.25.9": false, "go1.99.0": false, "devel go1.27-abcdef": false, "": false,
	} {
		if got := Supports(goVersion); got != want {
			t.Errorf("Supports(%q) = %v", goVersion, got)
		}
	}
}

// A pass leaves alone what it does not recognise, so a new Go release could turn one off without any other test failing.
// The browser tests show that the result still runs, and BenchmarkWeights shows what each pass saves.
func TestEachPassRecognisesWhatThisGoBuilds(t *testing.T) {
	p := Program{Runtime: installedRuntime(t)}
	file := filepath.Join(t.TempDir(), "hello.wasm")
	goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", "-ldflags=-s -w", "-o", file, "./testdata/hello")
	p.Wasm = readFile(t, file)
	for _, pass := range All {
		before := bytes.Clone(p.Wasm)
		smaller, err := Shrink(p, pass)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(p.Wasm, before) {
			t.Errorf("%s changed its input", pass.Name)
		}
		if bytes.Equal(smaller.Wasm, p.Wasm) && bytes.Equal(smaller.Runtime, p.Runtime) {
			t.Errorf("%s did nothing", pass.Name)
		}
		p = smaller
	}
}

// installedRuntime returns wasm_exec.js. It skips the test on a Go release for which the build runs no pass.
func installedRuntime(t testing.TB) []byte {
	if !Supports(runtime.Version()) {
		t.Skip("the passes are not used with " + runtime.Version())
	}
	return readFile(t, filepath.Join(goTool(t, nil, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"))
}

func goTool(t testing.TB, environment []string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return strings.TrimSpace(string(output))
}

func readFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
