package broker

import (
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/protocol"
)

// listGroups lists the groups of all brokers. A real client asks each broker for its own, so the
// order of its list depends on which broker answers first.
func (b *Broker) listGroups() (response protocol.ListGroupsResponse) {
	for _, g := range b.Groups.Groups() {
		response.Groups = append(response.Groups, listing(g))
	}
	return response
}

func listing(g *group.Group) protocol.GroupListing {
	return protocol.GroupListing{ID: g.ID, Type: g.Type, State: g.State()}
}
