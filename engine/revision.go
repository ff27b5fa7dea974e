package engine

import (
	"reflect"
	"slices"

	"kafka-playground/engine/internal/kafka/broker"
)

// visibleState is what a picture of the playground can show, apart from timers.
type visibleState struct {
	topics       []Topic
	groups       []Group
	producers    []Producer
	brokers      []Broker
	network      Network
	transactions []Transaction
	// replication is left out while it follows from the topics.
	replication [][]Replication
	// shareChanges stands for the states of share groups' records.
	shareGroups  []ShareGroup
	shareChanges int
	// busy names the terminals that run a command.
	busy []string
}

// Revision returns a number that has risen if Topics, Groups, Producers, Brokers, Replication or Network
// would answer differently than at the last call, or if a command has started or ended. Timers do not count,
// so neither does a heartbeat. Unlike Digest, it costs nothing for each record.
func (p *Playground) Revision() uint64 {
	// Comparing whole answers means that a field added to them later counts too.
	if state := p.visibleState(); !reflect.DeepEqual(state, p.lastVisible) {
		p.lastVisible = state
		p.revision++
	}
	if p.twin != nil {
		return p.revision + p.twin.Revision()
	}
	return p.revision
}

func (p *Playground) visibleState() visibleState {
	state := visibleState{topics: p.Topics(), groups: p.Groups(), producers: p.Producers()}
	state.brokers, state.network, state.transactions = p.Brokers(), p.Network(), p.Transactions()
	for _, t := range p.observer.Cluster.Replicas.Topics() {
		if slices.ContainsFunc(t.Partitions, (*broker.Partition).HasChanged) {
			state.replication = append(state.replication, p.Replication(t.Name))
		}
	}
	for _, g := range state.groups {
		for i := range g.Members {
			g.Members[i].SessionEnds = 0
		}
	}
	state.shareGroups, state.shareChanges = p.ShareGroups(), p.observer.Cluster.Shares.Changes
	for _, g := range state.shareGroups {
		for i := range g.Members {
			g.Members[i].SessionEnds = 0
		}
	}
	for i := range state.producers {
		state.producers[i].NextRefresh = 0
	}
	for _, t := range p.Terminals() {
		if t.Pace != AtPrompt {
			state.busy = append(state.busy, t.Name)
		}
	}
	return state
}
