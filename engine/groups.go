package engine

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/client"
	"kafka-playground/engine/internal/group"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/internal/order"
)

// NoOffset stands for an offset that is not known.
const NoOffset = kafka.NoOffset

// Group is a consumer group.
type Group struct {
	ID string
	// State is Kafka's own word: Empty, PreparingRebalance, Stable and so on.
	State string
	// Members are those that the coordinator counts, and then the running consumers that it has dropped.
	Members []Member
	// Places has an entry for each partition that is committed or owned, in order.
	Places []Place
}

// Member is a consumer of a group.
type Member struct {
	// ID is Kafka's member id, or "" for a running consumer that has been dropped.
	ID string
	// Name is c1, c2… in the order in which the group's consumers started.
	Name string
	// Terminal is where it was started.
	Terminal string
	// PID is what `kill` takes, or 0 if the process has ended.
	PID    int
	Frozen bool
	// SessionEnds is when the coordinator drops it unless it heartbeats first.
	SessionEnds time.Duration
}

// Place is where a group stands in one partition.
type Place struct {
	Topic     string
	Partition int
	// Committed is the next offset that the group will read, or NoOffset.
	Committed int64
	// Lag is the log's end minus Committed, or 0 without a commit.
	Lag int64
	// Owner is the ID of the member that holds the partition, or "".
	Owner string
	// Position follows the last record that the owner has polled, or is NoOffset.
	Position int64
}

// Groups lists the consumer groups that have members or offsets, oldest first.
func (p *Playground) Groups() []Group {
	running := map[string][]*client.Consumer{}
	for _, c := range p.kafka.Consumers {
		if c.Name() != "" {
			running[c.Config.Group] = append(running[c.Config.Group], c)
		}
	}
	var groups []Group
	for _, g := range p.kafka.Cluster.Groups.Groups() {
		shown := Group{ID: g.ID, State: string(g.State()), Members: members(g, running[g.ID]), Places: p.places(g, running[g.ID])}
		if len(shown.Members)+len(shown.Places) > 0 {
			groups = append(groups, shown)
		}
	}
	return groups
}

func members(g *group.Group, running []*client.Consumer) []Member {
	var all []Member
	for _, m := range g.Members {
		all = append(all, Member{ID: m.ID, Name: m.Client.Name, Terminal: m.Client.Terminal, SessionEnds: m.SessionEnds()})
	}
	for _, c := range running {
		i := slices.IndexFunc(all, func(m Member) bool { return m.Name == c.Name() })
		if i < 0 {
			i, all = len(all), append(all, Member{Name: c.Name(), Terminal: c.Config.Terminal})
		}
		all[i].PID, all[i].Frozen = c.Config.PID, c.Process.Frozen()
	}
	return all
}

func (p *Playground) places(g *group.Group, running []*client.Consumer) []Place {
	consumers := map[string]*client.Consumer{}
	for _, c := range running {
		consumers[c.Name()] = c
	}
	owners := g.Owners()
	partitions := slices.AppendSeq(g.Committed(), maps.Keys(owners))
	order.Sort(partitions, kafka.TopicPartition.Compare)
	var places []Place
	for _, tp := range slices.Compact(partitions) {
		source := p.kafka.Cluster.Partition(tp)
		if source == nil {
			continue
		}
		place := Place{Topic: tp.Topic, Partition: tp.Partition, Committed: NoOffset, Position: NoOffset}
		if offset, ok := g.Offset(tp); ok {
			place.Committed, place.Lag = offset.Next, source.HighWatermark()-offset.Next
		}
		if owner := owners[tp]; owner != nil {
			place.Owner = owner.ID
			if c := consumers[owner.Client.Name]; c != nil {
				place.Position = c.Position(tp)
			}
		}
		places = append(places, place)
	}
	return places
}
