package protocol

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
)

// Identity is how a member names itself in a request.
type Identity struct {
	Group, MemberID, InstanceID string
	// Generation is the classic protocol's.
	Generation int
}

// Client is the program behind a member.
type Client struct {
	// ID is client.id.
	ID string
	// Name, such as c2, and Terminal are the playground's own. They are only shown.
	Name, Terminal string
}

// JoinGroup asks for a place in a classic group's next generation. The coordinator
// holds the answer until that generation is complete.
type JoinGroup struct {
	request
	Identity
	Client                           Client
	SessionTimeout, RebalanceTimeout time.Duration
	// Assignors are in order of preference.
	Assignors []string
	Topics    []string
	// Owned is what the member got in OwnedGeneration.
	Owned           []kafka.TopicPartition
	OwnedGeneration int
	Response        JoinGroupResponse
}

// JoinGroupResponse is a place in a generation. A newcomer that is not static first gets
// MemberIDRequired with a MemberID, and joins again with that.
type JoinGroupResponse struct {
	Err        error
	MemberID   string
	Generation int
	Assignor   string
	// Members is given to the group's leader alone, which is to assign.
	Members []assignor.Member
}

// SyncGroup asks for the member's partitions. The coordinator holds the answer until
// the group's leader has sent the Assignment.
type SyncGroup struct {
	request
	Identity
	Assignment assignor.Assignment
	Response   SyncGroupResponse
}

// SyncGroupResponse has a member's partitions, sorted.
type SyncGroupResponse struct {
	Err        error
	Partitions []kafka.TopicPartition
}

// Heartbeat keeps a classic member alive. Its answer is how the member learns of a rebalance.
type Heartbeat struct {
	request
	Identity
	Response Outcome
}

// LeaveGroup takes a classic member out at once.
type LeaveGroup struct {
	request
	Identity
	Response Outcome
}

// The member epochs by which a ConsumerGroupHeartbeat joins or leaves.
const (
	JoinGroupMemberEpoch        = 0
	LeaveGroupMemberEpoch       = -1
	LeaveGroupStaticMemberEpoch = -2
)

// ConsumerGroupHeartbeat is the consumer protocol's only request (KIP-848). A newcomer invents its MemberID.
type ConsumerGroupHeartbeat struct {
	request
	Identity
	MemberEpoch      int
	Client           Client
	RebalanceTimeout time.Duration
	// Assignor is group.remote.assignor, if set.
	Assignor string
	Topics   []string
	Owned    []kafka.TopicPartition
	Response ConsumerGroupHeartbeatResponse
}

// ConsumerGroupHeartbeatResponse says which partitions the member may hold now.
type ConsumerGroupHeartbeatResponse struct {
	Err               error
	MemberEpoch       int
	HeartbeatInterval time.Duration
	Assignment        []kafka.TopicPartition
	// Reconciled says that no more partitions are on their way. Kafka does not send this. The playground
	// needs it to tell a member that waits from one that is idle, before it ends a script's consumer.
	Reconciled bool
}
