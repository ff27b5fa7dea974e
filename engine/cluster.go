package engine

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/client"
	"kafka-playground/engine/internal/group"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/internal/order"
)

// NoOffset stands for an offset that is not known.
const NoOffset int64 = -1

// Topic is a set of append-only logs.
type Topic struct {
	Name       string
	Partitions []Partition
}

// Partition is one log. It holds offsets from Start up to, but not including, End.
type Partition struct {
	Leader     int
	Start, End int64
}

// Record is one entry of a log. A nil Key or Value is null; an empty one is not.
// The bytes belong to the playground and must not be changed.
type Record struct {
	Offset     int64
	UnixMilli  int64
	Key, Value []byte
	Headers    []Header
}

// Header is one of a record's headers.
type Header struct {
	Name  string
	Value []byte
}

// Group is a consumer group.
type Group struct {
	ID string
	// State is Kafka's own word: Empty, PreparingRebalance, Stable and so on.
	State   string
	Members []Member
	// Places has an entry for each partition that is committed or owned, in order.
	Places []Place
}

// Member is a consumer in a group.
type Member struct {
	ID string
	// Terminal is where it was started.
	Terminal string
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
	// Position is the next offset that the owner will read, or NoOffset.
	Position int64
}

// Topics lists the topics by name, without Kafka's internal one.
func (p *Playground) Topics() []Topic {
	var topics []Topic
	for _, t := range p.kafka.Cluster.Topics() {
		topic := Topic{Name: t.Name, Partitions: make([]Partition, len(t.Partitions))}
		for i, each := range t.Partitions {
			topic.Partitions[i] = Partition{Leader: each.Leader(), Start: each.Start(), End: each.HighWatermark()}
		}
		topics = append(topics, topic)
	}
	return topics
}

// shownFiller is how much of a size-only payload a Record holds.
const shownFiller = 1024

// Records returns at most limit records of a partition, from an offset on.
func (p *Playground) Records(topic string, partition int, from int64, limit int) []Record {
	source := p.kafka.Cluster.Partition(kafka.TopicPartition{Topic: topic, Partition: partition})
	if source == nil {
		return nil
	}
	var records []Record
	for r := range source.From(from) {
		if len(records) >= limit {
			break
		}
		record := Record{Offset: r.Offset, UnixMilli: r.Timestamp, Key: r.Key, Value: r.FullValue(len(r.Value) + shownFiller)}
		for _, h := range r.Headers {
			record.Headers = append(record.Headers, Header(h))
		}
		records = append(records, record)
	}
	return records
}

// Groups lists the consumer groups that have members or offsets, oldest first.
func (p *Playground) Groups() []Group {
	var groups []Group
	for _, g := range p.kafka.Cluster.Groups.Groups() {
		shown := Group{ID: g.ID, State: string(g.State()), Places: p.places(g)}
		for _, m := range g.Members {
			shown.Members = append(shown.Members, Member{ID: m.ID, Terminal: m.Client.Terminal})
		}
		if len(shown.Members)+len(shown.Places) > 0 {
			groups = append(groups, shown)
		}
	}
	return groups
}

func (p *Playground) places(g *group.Group) []Place {
	consumers := map[string]*client.Consumer{}
	for _, c := range p.kafka.Consumers {
		if c.Config.Group == g.ID {
			consumers[c.Name()] = c
		}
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

// Digest is what `sim digest` prints.
func (p *Playground) Digest() string { return p.kafka.Digest() }
