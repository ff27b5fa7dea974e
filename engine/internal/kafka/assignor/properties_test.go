package assignor

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kafka-playground/engine/internal/kafka"
)

var topicNames = []string{"t", "u", "v", "w"}

func drawTopics(t *rapid.T, atLeast int) []string {
	topics := rapid.SliceOfNDistinct(rapid.SampledFrom(topicNames), atLeast, len(topicNames), rapid.ID).Draw(t, "topics")
	slices.Sort(topics)
	return topics
}

func drawCounts(t *rapid.T) map[string]int {
	return rapid.MapOf(rapid.SampledFrom(topicNames), rapid.IntRange(1, 20)).Draw(t, "counts")
}

func drawMembers(t *rapid.T, topics func() []string) (members []Member) {
	for _, id := range rapid.SliceOfNDistinct(rapid.StringMatching(`[a-z]{3}`), 1, 8, rapid.ID).Draw(t, "ids") {
		members = append(members, Member{ID: id, Topics: topics(), Generation: -1})
	}
	return members
}

// drawHistory gives each partition to one of the members, or to none.
func drawHistory(t *rapid.T, members []Member, counts map[string]int) {
	for _, tp := range partitionsOf(topicNames, counts) {
		if i := rapid.IntRange(-1, len(members)-1).Draw(t, "owner"); i >= 0 {
			members[i].Owned, members[i].Generation = append(members[i].Owned, tp), 1
		}
	}
}

func partitionsOf(topics []string, counts map[string]int) (all []kafka.TopicPartition) {
	for _, topic := range topics {
		for p := range counts[topic] {
			all = append(all, kafka.TopicPartition{Topic: topic, Partition: p})
		}
	}
	return all
}

func holding(members []Member, assignment Assignment) []Member {
	members = slices.Clone(members)
	for i, m := range members {
		members[i].Owned, members[i].Generation = assignment[m.ID], 2
	}
	return members
}

// settle runs both rounds of a cooperative rebalance, and the one round of any other.
func settle(a Assignor, members []Member, counts map[string]int) Assignment {
	if a.Cooperative {
		members = holding(members, a.Assign(members, counts))
	}
	return a.Assign(members, counts)
}

func TestEveryPartitionGoesToOneSubscriber(t *testing.T) {
	for name, a := range everyAssignor() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			members, counts := drawMembers(t, func() []string { return drawTopics(t, 1) }), drawCounts(t)
			if !a.Cooperative { // With differing subscriptions, two rounds may not be enough.
				drawHistory(t, members, counts)
			}
			assignment := a.Assign(members, counts)
			wanted, owners := map[kafka.TopicPartition]int{}, map[kafka.TopicPartition]int{}
			for _, m := range members {
				for _, tp := range partitionsOf(m.Topics, counts) {
					wanted[tp] = 1
				}
				for _, tp := range assignment[m.ID] {
					owners[tp]++
					if !slices.Contains(m.Topics, tp.Topic) {
						t.Fatalf("%s got %v without subscribing", m.ID, tp)
					}
				}
			}
			if !maps.Equal(owners, wanted) {
				t.Fatalf("owners %v, want %v", owners, wanted)
			}
		}))
	}
}

func TestEqualSubscribersAreBalancedWithTheFewestMoves(t *testing.T) {
	for _, name := range []string{"client sticky", "client cooperative-sticky", "broker uniform"} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			members, counts := drawMembers(t, func() []string { return topicNames }), drawCounts(t)
			drawHistory(t, members, counts)
			assignment, total := settle(everyAssignor()[name], members, counts), len(partitionsOf(topicNames, counts))
			quota, kept, keepable, over, given := total/len(members), 0, 0, 0, 0
			for _, m := range members {
				got := assignment[m.ID]
				if len(got) != quota && len(got) != quota+1 {
					t.Fatalf("%s has %d partitions; the quota is %d", m.ID, len(got), quota)
				}
				given += len(got)
				kept += len(kafka.Common(m.Owned, got))
				keepable += min(len(m.Owned), quota)
				if len(m.Owned) > quota {
					over++
				}
			}
			keepable += min(over, total%len(members))
			if kept != keepable || given != total {
				t.Fatalf("kept %d of a possible %d; assigned %d of %d", kept, keepable, given, total)
			}
		}))
	}
}

func TestUniformLeavesNoPartitionWithAMuchHeavierReader(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		members, counts := drawMembers(t, func() []string { return drawTopics(t, 0) }), drawCounts(t)
		drawHistory(t, members, counts)
		assignment := assignUniformly(members, counts)
		for _, heavy := range members {
			for _, light := range members {
				movable := kafka.Common(assignment[heavy.ID], partitionsOf(light.Topics, counts))
				if len(movable) > 0 && len(assignment[heavy.ID]) > len(assignment[light.ID])+1 {
					t.Fatalf("%s could take %v from %s: %v", light.ID, movable, heavy.ID, assignment)
				}
			}
		}
		if again := assignUniformly(holding(members, assignment), counts); !maps.EqualFunc(again, assignment, slices.Equal) {
			t.Fatalf("%v became %v for no reason", assignment, again)
		}
	})
}

func TestCooperativeNeverHandsOverAnOwnedPartition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		members, counts := drawMembers(t, func() []string { return drawTopics(t, 1) }), drawCounts(t)
		drawHistory(t, members, counts)
		assignment := assignCooperatively(members, counts)
		for _, owner := range members {
			for _, m := range members {
				if both := kafka.Common(owner.Owned, assignment[m.ID]); m.ID != owner.ID && len(both) > 0 {
					t.Fatalf("%s got %v while %s owns it", m.ID, both, owner.ID)
				}
			}
		}
	})
}

// The inputs here may have no members, no subscriptions, missing topics, and
// claims that are stale, double or beyond a topic's end.
func TestAnyInputGivesASortedResultOfItsOwn(t *testing.T) {
	for name, a := range everyAssignor() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			members, counts := drawMembers(t, func() []string { return drawTopics(t, 0) })[1:], drawCounts(t)
			for i := range members {
				members[i].Owned = partitionsOf(topicNames, drawCounts(t))
				members[i].Generation = rapid.IntRange(-1, 3).Draw(t, "generation")
			}
			before := fmt.Sprint(members, counts)
			for _, got := range a.Assign(members, counts) {
				if !slices.IsSortedFunc(got, kafka.TopicPartition.Compare) || len(kafka.Without(got, partitionsOf(topicNames, counts))) > 0 {
					t.Fatalf("%v is unsorted or does not exist", got)
				}
				clear(got)
			}
			if after := fmt.Sprint(members, counts); after != before {
				t.Fatalf("the input changed from %s to %s", before, after)
			}
		}))
	}
}

// BenchmarkAssign shares 10,000 partitions when a group grows from 20 members to 200.
func BenchmarkAssign(b *testing.B) {
	counts := map[string]int{"t": 4000, "u": 3000, "v": 2000, "w": 1000}
	for _, subscriptions := range []string{"equal", "differing"} {
		members := make([]Member, 200)
		for i := range members {
			members[i] = Member{ID: fmt.Sprint("consumer-", i), Topics: topicNames, Generation: -1}
			if subscriptions == "differing" {
				members[i].Topics = topicNames[i%3 : i%3+2]
			}
		}
		for name, a := range everyAssignor() {
			grown := append(holding(members[:20], a.Assign(members[:20], counts)), members[20:]...)
			b.Run(subscriptions+"/"+name, func(b *testing.B) {
				for b.Loop() {
					a.Assign(grown, counts)
				}
			})
		}
	}
}
