// Package cluster puts the controller, the three brokers and their group coordinator on one network.
package cluster

import (
	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/network"
)

// Cluster is the servers' side of Kafka. Clients get only its Network. The rest is for package observe.
type Cluster struct {
	Clock      *clock.Clock
	Network    *network.Network
	Controller *controller.Controller
	Replicas   *broker.ReplicaManager
	Groups     *group.Coordinator
}

// New returns a cluster with no topics.
func New(c *clock.Clock, settings Settings) *Cluster {
	cluster := &Cluster{
		Clock: c, Network: network.New(c), Controller: controller.New(c),
		Replicas: broker.NewReplicaManager(c, settings.Logs),
	}
	cluster.Groups = group.NewCoordinator(c, settings.Groups, cluster.Controller)
	cluster.Controller.Listener = metadataListener{cluster.Replicas, cluster.Groups}
	for id := 1; id <= kafka.Brokers; id++ {
		cluster.Network.Listen(id, &broker.Broker{
			ID: id, Controller: cluster.Controller, Replicas: cluster.Replicas, Groups: cluster.Groups,
		})
	}
	return cluster
}

// metadataListener passes the controller's decisions to the logs. The coordinator needs only deletions.
type metadataListener struct {
	*broker.ReplicaManager
	groups *group.Coordinator
}

func (l metadataListener) TopicDeleted(t *controller.Topic) {
	l.groups.TopicDeleted(t.Name)
	l.ReplicaManager.TopicDeleted(t)
}
