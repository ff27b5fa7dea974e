//go:build unix

package main

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"

	"kafka-playground/engine/conformance/internal/reference"
)

// cluster is the real Kafka, for several cases at once.
type cluster struct {
	// mutex guards the one JVM that runs the tools.
	mutex sync.Mutex
	kafka *reference.Kafka
}

func (c *cluster) call(tool, input string, args ...string) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	outcome, err := c.kafka.Call(tool, input, args)
	if err == nil && outcome.Status != 0 {
		err = fmt.Errorf("%s: %s%s", tool, outcome.Stdout, outcome.Stderr)
	}
	return outcome.Stdout, err
}

// record is one in a log.
type record struct {
	partition int
	// content is the key's length, which is -1 for null, the key and the value.
	content string
	sent    time.Time
}

func contentOf(key, value []byte) string {
	length := len(key)
	if key == nil {
		length = -1
	}
	return fmt.Sprintf("%d %s %s", length, key, value)
}

// records reads a whole topic. Each partition's records are in their order.
func (c *cluster) records(ctx context.Context, topic string) (all []record, err error) {
	args := []string{"-C", "-b", "localhost:9092", "-t", topic, "-e", "-q", "-f", `%p %T %K %k %s\n`}
	output, err := exec.CommandContext(ctx, "kcat", args...).Output()
	if err != nil {
		return nil, fmt.Errorf("kcat: %w", err)
	}
	for line := range strings.Lines(string(output)) {
		fields := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 3)
		partition, _ := strconv.Atoi(fields[0]) // kcat has written both numbers
		millis, _ := strconv.ParseInt(fields[1], 10, 64)
		all = append(all, record{partition, fields[2], time.UnixMilli(millis)})
	}
	return all, nil
}

// until asks the cluster again and again, since it sends no word of a change.
func until(ctx context.Context, what string, holds func() (bool, error)) error {
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	for {
		if ok, err := holds(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("waiting until %s: %w", what, ctx.Err())
		case <-ticker.C:
		}
	}
}
