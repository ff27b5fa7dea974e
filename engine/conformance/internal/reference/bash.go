//go:build unix

package reference

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"kafka-playground/engine/conformance/internal/transcript"
)

// caseLimit ends a case on a new cluster before the first of the elections that come every five minutes.
const caseLimit = 4 * time.Minute

// Record empties or renews the cluster and runs a case in one bash, in an empty folder,
// with a new JVM for each tool.
func (k *Kafka) Record(ctx context.Context, t transcript.Transcript) (transcript.Transcript, error) {
	if err := k.Prepare(ctx, needOf(t.Case())); err != nil {
		return t, err
	}
	dir, err := os.MkdirTemp("", "case")
	if err != nil {
		return t, err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	// Each command finds the last one's status in $?, as it would without the recorder's lines between them.
	script := "mkdir work && cd work; _restore() { return ${_status:-0}; }\n"
	for i, step := range t.Steps {
		script += fmt.Sprintf("exec >../%[1]d.out 2>../%[1]d.err; _restore\n%s\n", i, step.Command)
		script += fmt.Sprintf("_status=$?; echo $_status >../%d.status\n", i)
	}
	ended := k.bash(ctx, dir, script)
	t.Steps = slices.Clone(t.Steps)
	for i := range t.Steps {
		t.Steps[i].Outcome, err = readOutcome(dir + "/" + strconv.Itoa(i))
		if err != nil {
			return t, fmt.Errorf("unfinished: %s\n%s%w", t.Steps[i].Command, t.Steps[i].Outcome, cmp.Or(ended, err))
		}
	}
	return t, ended
}

// Run runs one command in bash, on the cluster as it is.
func (k *Kafka) Run(ctx context.Context, command string) (transcript.Outcome, error) {
	dir, err := os.MkdirTemp("", "command")
	if err != nil {
		return transcript.Outcome{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := k.bash(ctx, dir, "exec >0.out 2>0.err\n"+command+"\necho $? >0.status\n"); err != nil {
		return transcript.Outcome{}, fmt.Errorf("%s: %w", command, err)
	}
	return readOutcome(dir + "/0")
}

func (k *Kafka) bash(ctx context.Context, dir, script string) error {
	ctx, cancel := context.WithTimeout(ctx, caseLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bash", "-c", script)
	cmd.Dir = dir
	cmd.Env = []string{"PATH=" + k.home + "/bin:" + os.Getenv("PATH"), "HOME=" + dir, "LC_ALL=C.UTF-8", "TZ=UTC"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	// Jobs that the case left running must not reach the next one.
	defer func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }()
	return errors.Join(cmd.Wait(), ctx.Err())
}

func readOutcome(stem string) (transcript.Outcome, error) {
	stdout, stdoutErr := os.ReadFile(stem + ".out")
	stderr, stderrErr := os.ReadFile(stem + ".err")
	status, statusErr := os.ReadFile(stem + ".status")
	code, codeErr := strconv.Atoi(strings.TrimSpace(string(status)))
	outcome := transcript.Outcome{Stdout: string(stdout), Stderr: string(stderr), Status: code}
	return outcome.Meaningful(), errors.Join(stdoutErr, stderrErr, statusErr, codeErr)
}
