package broker

import "kafka-playground/engine/internal/kafka/protocol"

// offsetCommit stores offsets in the coordinator's memory, not as records of the offsets topic.
// It does not model a commit's metadata string.
func (b *Broker) offsetCommit(r *protocol.OffsetCommit) error {
	if err := b.checkCoordinator(r.Group); err != nil {
		return err
	}
	if r.MemberID == "" {
		return b.Groups.CommitFromOutside(r.Group, r.Commits)
	}
	return b.Groups.Commit(r.Identity, r.Commits)
}
