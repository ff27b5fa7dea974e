package broker

import (
	"time"

	"kafka-playground/engine/internal/kafka/protocol"
)

// State is what a broker's process is doing.
type State string

// The states. A Frozen process keeps its memory and its connections.
const (
	Running    State = "running"
	Starting   State = "starting"
	Stopping   State = "stopping"
	Stopped    State = "stopped"
	Crashed    State = "crashed"
	PoweredOff State = "powered-off"
	Frozen     State = "frozen"
)

// Node is the condition of one broker. After changing it, call ReplicaManager.NodeChanged.
type Node struct {
	ID    int
	State State
	// Since is when State began, and StartedAt when the process did.
	Since, StartedAt time.Duration
	// Fault is the State for which it last ceased to be Running, at FaultAt.
	Fault   State
	FaultAt time.Duration
	// Isolated cuts it off from the other brokers and the controller, since IsolatedAt.
	Isolated   bool
	IsolatedAt time.Duration
	// Slow is how long each of its fetches from a leader takes.
	Slow time.Duration

	// image is the metadata that it last heard, by topic. It is nil while it is in touch.
	image map[string]protocol.TopicMetadata
	// throttledUntil is when its next throttled fetch may leave.
	throttledUntil time.Duration
	// lastInTouch is when it last heard the controller, while isOutOfTouch.
	lastInTouch  time.Duration
	isOutOfTouch bool
}

// IsUp reports whether the broker answers clients.
func (n *Node) IsUp() bool { return n.State == Running || n.State == Stopping }

// HasProcess reports whether the broker is up or frozen.
func (n *Node) HasProcess() bool { return n.IsUp() || n.State == Frozen }

// InTouch reports whether the broker also hears the controller and the other brokers.
func (n *Node) InTouch() bool { return n.IsUp() && !n.Isolated }

// Node returns a broker by its id.
func (m *ReplicaManager) Node(id int) *Node { return &m.nodes[id] }

// NodeChanged brings every partition in line with a broker's new condition.
func (m *ReplicaManager) NodeChanged(id int) {
	n := m.Node(id)
	if !n.isOutOfTouch {
		n.lastInTouch = m.clock.Now()
	}
	n.isOutOfTouch = !n.InTouch()
	if n.InTouch() || !n.HasProcess() {
		n.image = nil
	} else if n.image == nil {
		n.image = map[string]protocol.TopicMetadata{}
		for name, t := range m.topics {
			n.image[name] = t.Metadata.Snapshot()
		}
	}
	m.eachPartitionOfAll(func(p *Partition) {
		if r := p.apart[id]; r != nil {
			r.cancelFetch()
		}
		p.reconcile()
	})
	m.sweeper.Schedule(0)
	m.cleaner.Schedule(0)
}

// knownBy is the partition as a broker believes it to be. It is nil if the broker has not heard of it.
func (p *Partition) knownBy(broker int) *protocol.PartitionMetadata {
	image := p.manager().Node(broker).image
	if image == nil {
		return p.Metadata()
	}
	if t := image[p.Topic]; t.ID == p.TopicID() && p.Partition < len(t.Partitions) {
		return &t.Partitions[p.Partition]
	}
	return nil
}
