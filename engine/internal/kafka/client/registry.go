// Package client is producers and consumers as actors. Each has its own batches,
// positions and possibly stale metadata, and lives in a process that can be
// frozen or killed. Requests take no time.
package client

import (
	"slices"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/observe/audit"
)

// endedProducersKept is how many ended producers stay on view.
const endedProducersKept = 4

// Registry is all the clients of one cluster.
type Registry struct {
	Cluster *broker.Cluster
	Audit   *audit.Audit
	// Producers holds the running ones and the last few that ended, oldest first.
	Producers []*Producer
	// Consumers holds the running ones, oldest first.
	Consumers []*Consumer

	producersStarted int
	recordsSent      int64
}

// NewRegistry returns a registry with no clients.
func NewRegistry(cluster *broker.Cluster) *Registry {
	return &Registry{Cluster: cluster, Audit: audit.New(cluster)}
}

func (r *Registry) pruneProducers() {
	ended := 0
	for i, p := range slices.Backward(r.Producers) {
		if p.Process.Done() {
			if ended++; ended > endedProducersKept {
				r.Producers = slices.Delete(r.Producers, i, i+1)
			}
		}
	}
}

// Logger receives the lines that a Java client would log. It must not block.
type Logger func(level, class, message string)
