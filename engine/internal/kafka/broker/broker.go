// Package broker is the three brokers. Each request has a file, which says what of Kafka's
// behaviour it models. Partition, Leadership and replica are how a log is replicated.
package broker

import (
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/kafka/share"
	"kafka-playground/engine/internal/kafka/txn"
)

// Broker answers requests for the partitions that it leads and the groups that it coordinates,
// and passes those that change topics on to the controller.
type Broker struct {
	ID         int
	Controller *controller.Controller
	// The three brokers share these. Each uses only what it leads or coordinates.
	Replicas     *ReplicaManager
	Groups       *group.Coordinator
	Transactions *txn.Coordinator
	Shares       *share.Manager
	// Timers lists the cluster's timers as server.properties would.
	Timers func() map[string]string
}

// Handle implements network.Server.
func (b *Broker) Handle(request protocol.Request, reply network.Reply) {
	if b.node().Isolated {
		if _, forwarded := request.(protocol.Forwarded); forwarded {
			return // it cannot reach the controller, so the client times out
		}
	}
	switch r := request.(type) {
	case *protocol.Produce:
		b.produce(r, &reply)
		return
	case *protocol.Fetch:
		b.fetch(r)
	case *protocol.OpenFetchSession:
		r.Response = b.openFetchSession(r, reply)
	case *protocol.CloseFetchSession:
		b.closeFetchSession(r)
		return
	case *protocol.ListOffsets:
		r.Response = b.listOffsets(r)
	case *protocol.DeleteRecords:
		r.Response.LowWatermark, r.Response.Err = b.deleteRecords(r)

	case *protocol.Metadata:
		r.Response = b.metadata(r)
	case *protocol.DescribeConfigs:
		r.Response = b.describeConfigs(r)
	case *protocol.CreateTopic:
		r.Response.Err = b.Controller.CreateTopic(r.NewTopic)
	case *protocol.CreatePartitions:
		r.Response.Results, r.Response.Err = b.Controller.CreatePartitions(r.Topics)
	case *protocol.DeleteTopics:
		r.Response.Err = b.Controller.DeleteTopics(r.Topics)
	case *protocol.IncrementalAlterConfigs:
		r.Response.Err = b.Controller.AlterConfigs(r.Topic, r.Set, r.Delete)
	case *protocol.ElectLeaders:
		r.Response = b.electLeaders(r)
	case *protocol.AlterPartitionReassignments:
		r.Response = b.alterReassignments(r)
	case *protocol.ListPartitionReassignments:
		r.Response = b.listReassignments()
	case *protocol.DescribeLogDirs:
		r.Response = b.describeLogDirs()
	case *protocol.DescribeCluster:
		r.Response = b.describeCluster()
	case *protocol.DescribeQuorum:
		r.Response = b.describeQuorum()
	case *protocol.DescribeBrokerConfigs:
		r.Response = b.describeBrokerConfigs(r)
	case *protocol.AlterBrokerConfigs:
		r.Response.Err = b.alterBrokerConfigs(r)

	case *protocol.InitProducerID:
		b.initProducerID(r, reply)
		return
	case *protocol.EndTxn:
		b.endTxn(r, reply)
		return
	case *protocol.TxnOffsetCommit:
		b.txnOffsetCommit(r, reply)
		return
	case *protocol.WriteTxnMarker:
		b.writeTxnMarker(r, reply)
		return
	case *protocol.ListTransactions:
		r.Response = b.listTransactions()
	case *protocol.DescribeTransaction:
		r.Response = b.describeTransaction(r)
	case *protocol.DescribeProducers:
		r.Response = b.describeProducers(r)

	case *protocol.FindCoordinator:
		r.Response = b.findCoordinator(r)
	case *protocol.JoinGroup:
		b.joinGroup(r, reply)
		return
	case *protocol.SyncGroup:
		b.syncGroup(r, reply)
		return
	case *protocol.Heartbeat:
		r.Response.Err = b.heartbeat(r)
	case *protocol.LeaveGroup:
		r.Response.Err = b.leaveGroup(r)
	case *protocol.ConsumerGroupHeartbeat:
		r.Response = b.consumerGroupHeartbeat(r)
	case *protocol.OffsetCommit:
		b.offsetCommit(r, reply)
		return
	case *protocol.OffsetFetch:
		r.Response.Commits, r.Response.Err = b.offsetFetch(r)
	case *protocol.OffsetDelete:
		r.Response.Results, r.Response.Err = b.offsetDelete(r)
	case *protocol.ListGroups:
		r.Response = b.listGroups()
	case *protocol.DescribeGroup:
		r.Response = b.describeGroup(r)
	case *protocol.DeleteGroup:
		r.Response.Err = b.deleteGroup(r)
	default:
		b.handleShare(request, reply)
		return
	}
	reply.Send()
}

func (b *Broker) node() *Node { return b.Replicas.Node(b.ID) }

// ledPartition returns a partition, with this broker's leadership of it, if it believes that it has one.
func (b *Broker) ledPartition(id protocol.PartitionID) (*Partition, *Leadership, error) {
	t := b.Replicas.Topic(id.Topic)
	switch {
	case t == nil || t.Metadata.ID != id.TopicID:
		return nil, nil, protocol.UnknownTopicID.Err()
	case id.Partition < 0 || id.Partition >= len(t.Partitions):
		return nil, nil, protocol.UnknownTopicOrPartition.Err()
	}
	p := t.Partitions[id.Partition]
	l := p.leadershipOf(b.ID)
	if l == nil {
		return nil, nil, protocol.NotLeaderOrFollower.Err()
	}
	p.writeCommits()
	return p, l, nil
}

// checkCoordinator refuses a request for a group that another broker coordinates. Even an isolated
// broker knows that here, so a group never has two coordinators.
func (b *Broker) checkCoordinator(groupID string) error {
	if b.Controller.CoordinatorOf(groupID) != b.ID {
		return protocol.NotCoordinator.Err()
	}
	return nil
}
