// Package client is producers, consumers and admin clients. Each lives in a process that can
// be frozen or killed, and knows of the cluster only what brokers have told it, which may be stale.
//
// Methods that block must be called from that process. Timers and answers stand for a
// client's background threads, and never block.
package client

import (
	"time"

	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/internal/list"
)

// endedProducersKept is how many ended producers stay on view.
const endedProducersKept = 4

// Registry starts the clients of one cluster, and lists them for those who observe it.
type Registry struct {
	// Producers holds the running ones and the last few that ended, oldest first.
	Producers []*Producer
	// Consumers holds the running ones, oldest first.
	Consumers []*Consumer
	// Latest has, for each terminal, the last producer or group member that was started there.
	Latest map[string]*Started
	// EndedConsumers holds the last few members of groups that ended, oldest first.
	EndedConsumers []ConsumerSnapshot
	// Revoked counts, for each group, the partitions that its members have given up in rebalances.
	Revoked map[string]int64

	// ProducerObserver must be set before a producer starts.
	ProducerObserver ProducerObserver

	network             *network.Network
	observer            Observer
	producersStarted    int
	recordsSent         int64
	idempotentProducers int64
}

// Started is what is remembered of a client after it has ended.
type Started struct {
	// Group is "" for a producer.
	Group, Name string
	At          time.Duration
	// Failed is true of a consumer that has ended on a fatal error.
	Failed bool
}

// NewRegistry returns a registry with no clients.
func NewRegistry(n *network.Network, observer Observer) *Registry {
	return &Registry{Latest: map[string]*Started{}, Revoked: map[string]int64{}, network: n, observer: observer}
}

func (r *Registry) pruneProducers() {
	ended := 0
	for i := len(r.Producers) - 1; i >= 0; i-- {
		p := r.Producers[i]
		if p.Process.Done() {
			ended++
			if ended > endedProducersKept {
				r.Producers = list.RemoveAt(r.Producers, i)
			}
		}
	}
}

// Logger receives the lines that a Java client would log. It must not block.
type Logger func(level, class, message string)
