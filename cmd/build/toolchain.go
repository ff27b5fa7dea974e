package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// toolchain is the Go installation that compiles what is shipped.
type toolchain struct{ version, root string }

func findToolchain() (toolchain, error) {
	output, err := goTool(targeting(runtime.GOOS, runtime.GOARCH), "env", "GOVERSION", "GOROOT")
	version, root, _ := strings.Cut(output, "\n")
	return toolchain{version, root}, err
}

// compile returns programs without symbols or paths of this machine, so that every build of them is the same.
// One go command builds them side by side, and compiles the packages that they share once.
func compile(packages, env []string, flags ...string) (programs [][]byte, err error) {
	folder, err := os.MkdirTemp("", "kafka-playground")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", folder}
	if _, err := goTool(env, slices.Concat(args, flags, packages)...); err != nil {
		return nil, err
	}
	for _, name := range packages {
		file := filepath.Join(folder, path.Base(name))
		if slices.Contains(env, "GOOS=windows") {
			file += ".exe"
		}
		program, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		programs = append(programs, program)
	}
	return programs, nil
}

func targeting(goos, goarch string) (env []string) {
	return []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
}

// goTool runs the go command with more in its environment, and returns what it prints.
func goTool(env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	tool := exec.Command("go", args...)
	tool.Env = append(os.Environ(), env...)
	tool.Stderr = &stderr
	output, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("go %s with %s: %w\n%s", args[0], strings.Join(env, " "), err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}
