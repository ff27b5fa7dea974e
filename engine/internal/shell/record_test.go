//go:build !js

package shell_test

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "rewrite testdata/*.txt from this machine's bash and GNU utilities")

func TestRecord(t *testing.T) {
	if !*record {
		t.Skip("runs only with -record")
	}
	for _, path := range scriptFiles(t) {
		all := transcripts(t, path, func(script string) outcome { return realBash(t, script) })
		if err := os.WriteFile(recordingOf(path), []byte(strings.Join(all, "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// realBash runs a script in an empty folder.
func realBash(t *testing.T, script string) outcome {
	path := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	bash := exec.CommandContext(t.Context(), "bash", "-O", "expand_aliases", path)
	bash.Dir, bash.Stdout, bash.Stderr = t.TempDir(), &stdout, &stderr
	bash.Env = []string{"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "TZ=UTC", "HOME=" + bash.Dir}
	if err := bash.Run(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			t.Fatal(err)
		}
	}
	// The playground's scripts have no file name.
	return outcome{stdout.String(), strings.ReplaceAll(stderr.String(), path, "bash"), bash.ProcessState.ExitCode()}
}
