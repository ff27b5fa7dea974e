package client

import (
	"cmp"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/order"
)

// ConnectionConfig is how any client reaches the brokers.
type ConnectionConfig struct {
	// Bootstrap is the brokers whose addresses it is given. Nil means all.
	Bootstrap []int
	// APITimeout bounds a blocking call with all its retries.
	RequestTimeout, APITimeout    time.Duration
	RetryBackoff, MaxRetryBackoff time.Duration
	// OnlyBootstrap keeps the requests that any broker can answer from going to others.
	OnlyBootstrap bool
	// OnRefused, if set, hears of each failed attempt to connect.
	OnRefused func(Refusal)
	// Settings is all of the client's settings by name, as its library has them. They are only shown.
	Settings config.Values
}

// Setting returns one of the Settings, or "". librdkafka keeps some under "topic.".
func (c *ConnectionConfig) Setting(name string) string {
	return cmp.Or(c.Settings[name], c.Settings["topic."+name])
}

// Refusal is a failed attempt to connect.
type Refusal struct {
	Broker int
	// Node is the broker's id. Before the client has any metadata, it is -1 for the first address, -2 for the second…
	Node int
	// AllDown is the number of brokers that the client knows of if all are down, or else 0.
	AllDown int
}

// ConnectionConfigFrom reads the settings that all Java clients have.
func ConnectionConfigFrom(v config.Values) ConnectionConfig {
	return ConnectionConfig{
		RequestTimeout: v.Duration("request.timeout.ms"), APITimeout: v.Duration("default.api.timeout.ms"),
		RetryBackoff: v.Duration("retry.backoff.ms"), MaxRetryBackoff: v.Duration("retry.backoff.max.ms"),
	}
}

// backoff is the wait after some failures in a row. It is never 0, so that retries let time pass.
func (c *ConnectionConfig) backoff(failures int) time.Duration {
	wait := c.RetryBackoff
	for ; failures > 1 && wait > 0 && wait < c.MaxRetryBackoff; failures-- {
		wait *= 2
	}
	return max(min(wait, c.MaxRetryBackoff), time.Millisecond)
}

// connection is a client's way to the cluster, and the brokers that it knows of.
type connection struct {
	ConnectionConfig
	process *clock.Process
	network *network.Client
	// known is nil until a broker has named the others.
	known []int
}

func (r *Registry) connect(process *clock.Process, clientID string, config ConnectionConfig) *connection {
	if config.Bootstrap == nil {
		config.Bootstrap = kafka.AllBrokers()
	}
	c := &connection{ConnectionConfig: config, process: process, network: r.network.Connect(process, clientID)}
	c.network.RequestTimeout, c.network.OnRefused = max(config.RequestTimeout, time.Millisecond), c.refused
	return c
}

func (c *connection) refused(broker int) {
	refusal := Refusal{Broker: broker, Node: broker}
	if c.known == nil {
		refusal.Node = -1 - max(slices.Index(c.Bootstrap, broker), 0)
	}
	if c.network.Refuses(c.anyBroker()) {
		refusal.AllDown = len(c.candidates())
	}
	if c.OnRefused != nil {
		c.OnRefused(refusal)
	}
}

// anyBroker gets the requests that any broker can answer.
func (c *connection) anyBroker() int { return c.network.Pick(c.candidates()) }

func (c *connection) candidates() []int {
	if c.known == nil || c.OnlyBootstrap {
		return c.Bootstrap
	}
	return c.known
}

// learnBrokers keeps the bootstrap addresses too, to which a real client goes back when all others fail.
func (c *connection) learnBrokers(brokers []int) {
	if len(c.known) < kafka.Brokers {
		c.known = slices.Compact(order.Sorted(slices.Concat(c.known, c.Bootstrap, brokers)))
	}
}

// retryUntil calls try again after each error that mayPass, and blocks between the tries. If the
// deadline comes first, it returns the last error and reports that it timed out.
func (c *connection) retryUntil(
	deadline time.Duration, mayPass func(error) bool, try func() error,
) (timedOut bool, err error) {
	for failures := 1; ; failures++ {
		err = try()
		if err == nil || !mayPass(err) {
			return false, err
		}
		c.process.Sleep(min(c.backoff(failures), deadline-c.process.Now()))
		if c.process.Now() >= deadline {
			return true, err
		}
	}
}

// isUnavailable is true of the errors that come from a broker that is down, or a leader or coordinator that has moved.
func isUnavailable(err error) bool {
	code := protocol.CodeOf(err)
	return code.Retriable() && code != protocol.UnstableOffsetCommit && !protocol.IsUnknownPartition(err)
}
