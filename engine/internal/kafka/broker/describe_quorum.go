package broker

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

const (
	// metadataIdleInterval is metadata.max.idle.interval.ms, after which the controller writes an empty record.
	metadataIdleInterval = 500 * time.Millisecond
	// observerTimeout is how long the controller remembers a broker that has stopped fetching.
	observerTimeout = 5 * time.Minute
	// noDirectory is the id of a voter in a static quorum.
	noDirectory = "AAAAAAAAAAAAAAAAAAAAAA"
)

// describeQuorum models which brokers fetch the metadata log, and since when the others have not (KIP-836).
// The log itself is not modelled: its offsets count only the records that an idle controller writes.
func (b *Broker) describeQuorum() protocol.Quorum {
	c := b.Replicas.clock
	replica := func(id int, directory string, lastFetch time.Duration) protocol.QuorumReplica {
		return protocol.QuorumReplica{
			ID: id, DirectoryID: directory, LogEnd: int64(lastFetch / metadataIdleInterval),
			LastFetch: c.UnixMilli() - (c.Now() - lastFetch).Milliseconds(),
		}
	}
	quorum := protocol.Quorum{
		Leader: replica(kafka.ControllerID, noDirectory, c.Now()), LeaderEpoch: 1,
		Endpoint: "CONTROLLER://" + kafka.ControllerAddress,
	}
	for _, id := range kafka.AllBrokers() {
		lastFetch := c.Now()
		if node := b.Replicas.Node(id); !node.InTouch() {
			lastFetch = node.lastInTouch
		}
		if c.Now()-lastFetch < observerTimeout {
			quorum.Observers = append(quorum.Observers, replica(id, kafka.DirectoryID(id), lastFetch))
		}
	}
	return quorum
}
