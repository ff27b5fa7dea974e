package kcat

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/tools/tool"
)

// link is how one run of kcat reaches the brokers, and what it says when it cannot.
type link struct {
	*tool.Call
	// logged is the brokers whose refusal has been logged. librdkafka suppresses the repeats.
	logged [kafka.Brokers + 1]bool
	// terminate is set once kcat serves librdkafka's errors, and ends it.
	terminate func(error)
}

func (l *link) config(v config.Values) client.ConnectionConfig {
	const defaultTimeout = 30 * time.Second
	addresses := l.Flags.Last("b", v["bootstrap.servers"])
	l.NoteForeignPort(addresses)
	settings := client.ConnectionConfig{
		Bootstrap:      tool.Bootstrap(addresses),
		RequestTimeout: defaultTimeout, APITimeout: defaultTimeout, RetryBackoff: 100 * time.Millisecond,
		OnRefused: l.refused,
	}
	if v["request.timeout.ms"] != "" {
		settings.RequestTimeout, settings.RetryBackoff = v.Duration("request.timeout.ms"), v.Duration("retry.backoff.ms")
	}
	settings.MaxRetryBackoff = settings.RetryBackoff
	return settings
}

// metadataConfig is for kcat's own questions, which go to the broker that it has connected to first.
func (l *link) metadataConfig(v config.Values) client.ConnectionConfig {
	settings := l.config(v)
	settings.OnlyBootstrap, settings.APITimeout = true, 5*time.Second
	if seconds, err := strconv.ParseFloat(l.Flags.Last("m", ""), 64); err == nil && seconds > 0 {
		settings.APITimeout = time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	return settings
}

func (l *link) refused(refusal client.Refusal) {
	address := kafka.Address(refusal.Broker)
	name := address + "/bootstrap"
	if refusal.Node > 0 && !l.Flags.Has("L") {
		name = address + "/" + strconv.Itoa(refusal.Broker)
	}
	failure := name + ": Connect to ipv4#" + strings.Replace(address, "localhost", "127.0.0.1", 1) +
		" failed: Connection refused (after 0ms in state CONNECT)"
	if !l.logged[refusal.Broker] {
		l.logged[refusal.Broker] = true
		logLine(l.Call, "FAIL", name, failure)
		if l.terminate != nil {
			l.Log("% ERROR: " + noAnswer + ": " + failure + "\n")
		}
	}
	l.NoteRefusal(refusal)
	if n := refusal.AllDown; n > 0 && l.terminate != nil {
		l.terminate(tool.PlainError(
			fmt.Sprintf("Local: All broker connections are down: %d/%d brokers are down: terminating", n, n)))
	}
}

// logLine writes an error as librdkafka logs it.
func logLine(c *tool.Call, facility, thread, message string) {
	logAtLevel(c, 3, facility, thread, message)
}

// logAtLevel takes a level of syslog, in which 0 is the worst.
func logAtLevel(c *tool.Call, level int, facility, thread, message string) {
	now, role := c.UnixMilli(), "producer"
	if c.Flags.Has("C", "G") {
		role = "consumer"
	}
	c.Log(fmt.Sprintf("%%%d|%d.%03d|%s|rdkafka#%s-1| [thrd:%s]: %s\n",
		level, now/1000, now%1000, facility, role, thread, message))
}
