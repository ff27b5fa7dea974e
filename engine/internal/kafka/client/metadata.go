package client

import (
	"fmt"
	"maps"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/protocol"
)

const (
	retryBackoff    = 100 * time.Millisecond
	maxRetryBackoff = time.Second
)

// metadata is what a producer or a consumer believes of its topics. Growth causes no error, so
// nothing but age makes the client look at the partition counts again.
//
// Looking up leaders does not change the counts, as it would in Java. Old links depend on
// when a client notices that a topic has been created again with another count.
type metadata struct {
	leaders
	log        Logger
	maxAge     time.Duration
	autoCreate bool
	// wanted says which topics to ask for, and changed hears that the counts or err have changed.
	wanted  func() []string
	changed func()
	// refreshed hears of every answer, which may name other leaders.
	refreshed func()
	// allTopics, if set, hears of every topic's name at the start of each refresh.
	allTopics func(names []string)

	counts map[string]int
	err    error
	timer  *clock.Timer
	// wait is the backoff before the next refresh, or 0 if the last one went well.
	wait     time.Duration
	requests int
	// version rises whenever counts may have changed. It is 0 until the first answer.
	version int
}

func (m *metadata) start(c *connection) {
	m.leaders, m.timer = newLeaders(c), c.process.NewTimer(m.refresh)
}

func (m *metadata) refresh() { m.refreshThen(func() {}) }

// refreshThen calls next once the answer is in, or the request has failed.
func (m *metadata) refreshThen(next func()) {
	m.requests++
	m.err = nil
	if m.allTopics == nil {
		m.askForWanted(next)
		return
	}
	request := &protocol.Metadata{AllTopics: true}
	m.network.Send(m.anyBroker(), request, func() {
		if request.Status().Unanswered != nil {
			m.retry()
			next()
			return
		}
		m.allTopics(topicNames(request.Response))
		m.askForWanted(next)
	})
}

func (m *metadata) retry() {
	m.wait = min(max(2*m.wait, retryBackoff), maxRetryBackoff)
	m.timer.After(m.wait)
}

func topicNames(response protocol.MetadataResponse) []string {
	names := make([]string, len(response.Topics))
	for i, topic := range response.Topics {
		names[i] = topic.Name
	}
	return names
}

func (m *metadata) askForWanted(next func()) {
	request := &protocol.Metadata{Topics: m.wanted(), AutoCreate: m.autoCreate}
	m.network.Send(m.anyBroker(), request, func() {
		if request.Status().Unanswered != nil {
			m.retry()
		} else {
			m.update(&request.Response)
		}
		next()
	})
}

func (m *metadata) update(response *protocol.MetadataResponse) {
	clear(m.topics)
	m.store(response)
	m.version++
	before := m.counts
	m.counts = map[string]int{}
	var issues []string
	for _, topic := range response.Topics {
		switch code := protocol.CodeOf(topic.Err); code {
		case protocol.None:
			m.counts[topic.Name] = len(topic.Partitions)
		case protocol.UnknownTopicOrPartition:
			issues = append(issues, topic.Name+"="+code.String())
		case protocol.InvalidTopic:
			issues = append(issues, topic.Name+"="+code.String())
			m.err = code.Errorf("Invalid topics: [%s]", topic.Name)
		default:
			m.err = topic.Err
		}
	}
	m.process.Charge(10 + len(m.counts))
	if len(issues) > 0 {
		m.report(issues)
		m.retry()
	} else {
		m.wait = 0
		m.timer.After(max(m.maxAge, retryBackoff))
	}
	if m.err != nil || !maps.Equal(before, m.counts) {
		m.changed()
	}
	m.refreshed()
}

func (m *metadata) report(issues []string) {
	m.log("WARN", "org.apache.kafka.clients.NetworkClient", fmt.Sprintf(
		"The metadata response from the cluster reported a recoverable issue with correlation id %d : {%s}",
		m.requests, strings.Join(issues, ", ")))
	if protocol.CodeOf(m.err) == protocol.InvalidTopic {
		m.log("ERROR", "org.apache.kafka.clients.Metadata",
			"Metadata response reported invalid topics "+strings.TrimPrefix(java.Message(m.err), "Invalid topics: "))
	}
}

// forget drops a topic that a broker has said is gone.
func (m *metadata) forget(topic string) {
	delete(m.counts, topic)
	delete(m.topics, topic)
	m.version++
}

// refreshSoon brings the next refresh forward, because a partition was not found.
func (m *metadata) refreshSoon() { m.timer.NoLaterThan(m.process.In(max(m.wait, retryBackoff))) }
