package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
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

// compile returns a program without symbols or paths of this machine, so that every build of it is the same.
func compile(program string, env []string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "kafka-playground")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "program")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	if _, err := goTool(env, slices.Concat(args, flags, []string{program})...); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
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
