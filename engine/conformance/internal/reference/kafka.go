//go:build unix

// Package reference drives a real Kafka on loopback. Its paths are relative to
// the root of the repository.
package reference

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"kafka-playground/engine/conformance/internal/transcript"
)

// Dir holds the cases, the recordings and the launcher.
const Dir = "engine/conformance"

// Kafka is a running cluster, and a resident JVM that runs tools without the cost of starting Java.
type Kafka struct {
	home     string
	stop     context.CancelFunc
	children []*exec.Cmd
	requests io.Writer
	answers  *bufio.Reader
	// startResident waits for the first call, since cases that each get a new cluster make none.
	startResident func() error
	// used means that the cluster has run commands, and disturbed that emptying it would not undo them.
	used, disturbed bool
}

// Open starts a cluster with the given timers in the folder home or, if
// running is set, attaches to the one that runs there. Close it after use.
func Open(ctx context.Context, home string, timers []string, running bool) (*Kafka, error) {
	home, err := filepath.Abs(home)
	if err != nil {
		return nil, err
	}
	k := &Kafka{home: home, used: running, disturbed: running}
	ctx, k.stop = context.WithCancel(ctx)
	if running {
		err = k.checkTimers(timers)
	} else {
		err = k.startCluster(ctx, timers)
	}
	k.startResident = sync.OnceValue(func() (err error) {
		k.requests, k.answers, err = k.start(ctx, home+"/java", home+"/Resident.java", home+"/tools.txt")
		return err
	})
	if err != nil {
		k.Close()
		return nil, err
	}
	return k, nil
}

func (k *Kafka) checkTimers(timers []string) error {
	data, err := os.ReadFile(k.home + "/data/timers")
	if err != nil {
		return fmt.Errorf("no cluster runs: %w", err)
	}
	if has, want := strings.TrimSpace(string(data)), strings.Join(timers, " "); has != want {
		return fmt.Errorf("the running cluster has the timers %q, not %q", has, want)
	}
	return nil
}

func (k *Kafka) startCluster(ctx context.Context, timers []string) error {
	_, output, err := k.start(ctx, Dir+"/kafka/cluster.sh", append([]string{k.home}, timers...)...)
	if err != nil {
		return err
	}
	for {
		line, err := output.ReadString('\n')
		if strings.HasPrefix(line, "Kafka is ready") {
			return nil
		}
		if err != nil {
			return errors.New("the cluster did not start")
		}
		fmt.Fprint(os.Stderr, line)
	}
}

func (k *Kafka) start(ctx context.Context, program string, args ...string) (io.Writer, *bufio.Reader, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, nil, err
	}
	k.children = append(k.children, cmd)
	return stdin, bufio.NewReader(stdout), nil
}

// Close ends what Open started.
func (k *Kafka) Close() {
	k.stop()
	for _, child := range k.children {
		_ = child.Wait() // Its error only names the signal that stop sent.
	}
}

// Sim runs the reference's sim command.
func (k *Kafka) Sim(ctx context.Context, args ...string) error {
	if output, err := exec.CommandContext(ctx, k.home+"/bin/sim", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s%w", output, err)
	}
	return nil
}

// empty deletes every topic and group.
func (k *Kafka) empty() error {
	outcome, err := k.ask("empty")
	if err == nil && outcome.Status != 0 {
		err = fmt.Errorf("the cluster did not become empty: %s", outcome.Stderr)
	}
	return err
}

// Call runs a tool in the resident JVM, which adds broker 1's address unless args have one.
func (k *Kafka) Call(tool, stdin string, args []string) (transcript.Outcome, error) {
	return k.ask(append([]string{tool, stdin}, args...)...)
}

func (k *Kafka) ask(words ...string) (transcript.Outcome, error) {
	if err := k.startResident(); err != nil {
		return transcript.Outcome{}, err
	}
	for i, word := range words {
		words[i] = url.QueryEscape(word)
	}
	if _, err := fmt.Fprintln(k.requests, strings.Join(words, " ")); err != nil {
		return transcript.Outcome{}, fmt.Errorf("the resident JVM ended: %w", err)
	}
	line, err := k.answers.ReadString('\n')
	fields := strings.Split(strings.TrimSuffix(line, "\n"), " ")
	if err != nil || len(fields) != 3 {
		return transcript.Outcome{}, fmt.Errorf("the resident JVM answered %q", line)
	}
	status, statusErr := strconv.Atoi(fields[0])
	stdout, stdoutErr := url.QueryUnescape(fields[1])
	stderr, stderrErr := url.QueryUnescape(fields[2])
	outcome := transcript.Outcome{Stdout: stdout, Stderr: stderr, Status: status}
	return outcome.Meaningful(), errors.Join(statusErr, stdoutErr, stderrErr)
}
