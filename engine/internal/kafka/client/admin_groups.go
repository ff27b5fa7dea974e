package client

import (
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// FindCoordinator returns the broker that coordinates a group, whether or not the group exists.
func (a *Admin) FindCoordinator(group string) int {
	if a.coordinators[group] == 0 {
		request := &protocol.FindCoordinator{Group: group}
		a.callAny(request)
		a.coordinators[group] = request.Response.Coordinator
	}
	return a.coordinators[group]
}

// ListGroups lists every group, in the order of the Java client's map.
func (a *Admin) ListGroups() []protocol.GroupListing {
	request := &protocol.ListGroups{}
	a.callAny(request)
	return java.HashOrder(request.Response.Groups, func(g protocol.GroupListing) int32 { return java.StringHash(g.ID) })
}

// DescribeGroup fails with GroupIDNotFound for a group that does not exist.
func (a *Admin) DescribeGroup(group string) (protocol.GroupDescription, error) {
	request := &protocol.DescribeGroup{Group: group}
	_ = a.network.Call(max(a.FindCoordinator(group), 1), request, a.deadline())
	return request.Response.GroupDescription, request.Response.Err
}

// DeleteGroup removes a group that has no members.
func (a *Admin) DeleteGroup(group string) error {
	request := &protocol.DeleteGroup{Group: group}
	_ = a.network.Call(max(a.FindCoordinator(group), 1), request, a.deadline())
	return request.Response.Err
}

// ListGroupOffsets returns a group's commits, sorted by partition.
func (a *Admin) ListGroupOffsets(group string) ([]protocol.Commit, error) {
	request := &protocol.OffsetFetch{Group: group}
	_ = a.network.Call(max(a.FindCoordinator(group), 1), request, a.deadline())
	return request.Response.Commits, request.Response.Err
}

// AlterGroupOffsets commits for a group that has no members, and creates it if need be.
func (a *Admin) AlterGroupOffsets(group string, commits []protocol.Commit) error {
	request := &protocol.OffsetCommit{Identity: protocol.Identity{Group: group}, Commits: commits}
	_ = a.network.Call(max(a.FindCoordinator(group), 1), request, a.deadline())
	return request.Response.Err
}

// DeleteGroupOffsets removes commits. It fails as a whole, or returns a result for each partition.
func (a *Admin) DeleteGroupOffsets(group string, partitions []kafka.TopicPartition) (results []error, err error) {
	request := &protocol.OffsetDelete{Group: group, Partitions: partitions}
	_ = a.network.Call(max(a.FindCoordinator(group), 1), request, a.deadline())
	return request.Response.Results, request.Response.Err
}
