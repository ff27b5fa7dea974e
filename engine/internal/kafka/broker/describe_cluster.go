package broker

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// describeCluster includes the fenced brokers (KIP-1073). It does not model racks or the controller's endpoint.
func (b *Broker) describeCluster() protocol.ClusterDescription {
	cluster, unfenced := protocol.ClusterDescription{ID: kafka.ClusterID}, b.metadata(&protocol.Metadata{}).Brokers
	for _, id := range kafka.AllBrokers() {
		cluster.Brokers = append(cluster.Brokers, protocol.RegisteredBroker{ID: id, Fenced: !slices.Contains(unfenced, id)})
	}
	return cluster
}
