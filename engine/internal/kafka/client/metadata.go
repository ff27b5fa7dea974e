package client

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
)

const (
	retryBackoff    = 100 * time.Millisecond
	maxRetryBackoff = time.Second
)

// metadata is a client's cached partition counts. Growth causes no error, so
// nothing but age makes the client look again.
type metadata struct {
	cluster    *broker.Cluster
	log        Logger
	maxAge     time.Duration
	autoCreate bool
	// topics says what to ask for, and changed hears that an answer has come.
	topics  func() []string
	changed func()

	counts   map[string]int
	err      error
	timer    *clock.Timer
	backoff  time.Duration
	requests int
	// version rises whenever counts may have changed.
	version int
}

func (m *metadata) start(p *clock.Process) { m.timer = p.NewTimer(m.refresh) }

func (m *metadata) refresh() {
	m.requests++
	m.version++
	before := m.counts
	m.counts, m.err = map[string]int{}, nil
	var issues []string
	for _, topic := range m.topics() {
		count, err := m.cluster.Metadata(topic, m.autoCreate)
		switch {
		case err == nil:
			m.counts[topic] = count
		case errors.Is(err, broker.ErrUnknownTopic):
			issues = append(issues, topic+"=UNKNOWN_TOPIC_OR_PARTITION")
		case java.Is(err, "InvalidTopic"):
			issues = append(issues, topic+"=INVALID_TOPIC_EXCEPTION")
			m.err = kafka.Error("InvalidTopic", "Invalid topics: [%s]", topic)
		default:
			m.err = err
		}
	}
	m.cluster.Clock.Charge(10 + len(m.counts))
	if len(issues) > 0 {
		m.report(issues)
		m.backoff = min(max(2*m.backoff, retryBackoff), maxRetryBackoff)
		m.timer.After(m.backoff)
	} else {
		m.backoff = 0
		m.timer.After(max(m.maxAge, retryBackoff))
	}
	if m.err != nil || !maps.Equal(before, m.counts) {
		m.changed()
	}
}

func (m *metadata) report(issues []string) {
	m.log("WARN", "org.apache.kafka.clients.NetworkClient", fmt.Sprintf(
		"The metadata response from the cluster reported a recoverable issue with correlation id %d : {%s}",
		m.requests, strings.Join(issues, ", ")))
	if java.Is(m.err, "InvalidTopic") {
		m.log("ERROR", "org.apache.kafka.clients.Metadata",
			"Metadata response reported invalid topics "+strings.TrimPrefix(java.Message(m.err), "Invalid topics: "))
	}
}

func (m *metadata) forget(topic string) {
	delete(m.counts, topic)
	m.version++
}

// refreshSoon is what an error in a request leads to.
func (m *metadata) refreshSoon() {
	m.timer.NoLaterThan(m.cluster.Clock.In(max(m.backoff, retryBackoff)))
}
