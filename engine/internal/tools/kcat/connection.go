package kcat

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/tools/tool"
)

// This file is how kcat reaches the brokers, and what it says when it cannot.

func (k *invocation) connectionConfig() client.ConnectionConfig {
	addresses, backoff := k.Flags.Last("b", k.Values["metadata.broker.list"]), k.Duration("retry.backoff.ms")
	k.NoteForeignPort(addresses)
	return client.ConnectionConfig{
		Bootstrap:      tool.Bootstrap(addresses),
		RequestTimeout: k.Duration("topic.request.timeout.ms"), APITimeout: 30 * time.Second,
		RetryBackoff: backoff, MaxRetryBackoff: backoff, OnRefused: k.refused, Settings: k.Values,
	}
}

// metadataConfig is for kcat's own questions, which go to the broker that it has connected to first.
func (k *invocation) metadataConfig() client.ConnectionConfig {
	settings := k.connectionConfig()
	settings.OnlyBootstrap, settings.APITimeout = true, k.metadataTimeout
	return settings
}

// refreshInterval is how old metadata may get. 0 and -1 turn the periodic refresh off. librdkafka still asks
// again when its copy expires, but does not tell its group of the answer.
func (k *invocation) refreshInterval() time.Duration {
	interval, maxAge := k.Duration("topic.metadata.refresh.interval.ms"), k.Duration("metadata.max.age.ms")
	switch {
	case k.isRelease1:
	case k.mode == "G" && interval <= 0:
		return clock.Never
	case k.mode != "G" && (interval <= 0 || k.given["metadata.max.age.ms"] && maxAge < interval):
		return maxAge
	}
	return interval
}

func (k *invocation) refused(refusal client.Refusal) {
	address := kafka.Address(refusal.Broker)
	name := address + "/bootstrap"
	if refusal.Node > 0 && k.mode != "L" {
		name = address + "/" + strconv.Itoa(refusal.Broker)
	}
	failure := name + ": Connect to ipv4#" + strings.Replace(address, "localhost", "127.0.0.1", 1) +
		" failed: Connection refused (after 0ms in state CONNECT)"
	if !k.logged[refusal.Broker] {
		k.logged[refusal.Broker] = true
		k.log(3, "FAIL", name, failure)
		if k.terminate != nil {
			k.remark("ERROR: " + noAnswer + ": " + failure)
		}
	}
	k.NoteRefusal(refusal)
	if n := refusal.AllDown; n > 0 && k.terminate != nil {
		k.terminate(plainError(
			fmt.Sprintf("Local: All broker connections are down: %d/%d brokers are down: terminating", n, n)))
	}
}

// log writes a line as librdkafka does. It takes a level of syslog, in which 0 is the worst.
func (k *invocation) log(level int64, facility, thread, message string) {
	if level > k.Int("log_level") {
		return
	}
	if k.Bool("log.thread.name") {
		message = "[thrd:" + thread + "]: " + message
	}
	now := k.UnixMilli()
	k.Log(fmt.Sprintf("%%%d|%d.%03d|%s|%s#%s-1| %s\n",
		level, now/1000, now%1000, facility, cmp.Or(k.Values["client.id"], "rdkafka"), k.role(), message))
}
