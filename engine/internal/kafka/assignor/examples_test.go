package assignor

import (
	"fmt"
	"strings"
	"testing"
)

// testGroup names its members A, B, C and so on, which is also their hash order.
type testGroup struct {
	assignor Assignor
	counts   map[string]int
	members  []Member
}

func (g *testGroup) join(topics ...string) {
	g.members = append(g.members, Member{ID: string(rune('A' + len(g.members))), Topics: topics, Generation: -1})
}

// rebalance runs one round and returns the members' shares, with slashes between them.
func (g *testGroup) rebalance() string {
	assignment, generation := g.assignor.Assign(g.members, g.counts), g.members[0].Generation+1
	var shares []string
	for i, m := range g.members {
		g.members[i].Owned, g.members[i].Generation = assignment[m.ID], generation
		var names []string
		for _, tp := range assignment[m.ID] {
			names = append(names, fmt.Sprint(tp.Topic, tp.Partition))
		}
		shares = append(shares, strings.Join(names, " "))
	}
	return strings.Join(shares, " / ")
}

func (g *testGroup) expect(t *testing.T, want string) {
	t.Helper()
	if got := g.rebalance(); got != want {
		t.Errorf("%s: got %q, want %q", g.assignor.Name, got, want)
	}
}

func newGroup(assignor string, counts map[string]int) *testGroup {
	return &testGroup{assignor: everyAssignor()[assignor], counts: counts}
}

func TestSevenPartitionsForThreeNewMembers(t *testing.T) {
	for assignor, want := range map[string]string{
		"client range":              "t0 t1 t2 / t3 t4 / t5 t6",
		"client roundrobin":         "t0 t3 t6 / t1 t4 / t2 t5",
		"client sticky":             "t0 t3 t6 / t1 t4 / t2 t5",
		"client cooperative-sticky": "t0 t3 t6 / t1 t4 / t2 t5",
		"broker range":              "t0 t1 t2 / t3 t4 / t5 t6",
		"broker uniform":            "t0 t1 / t2 t3 / t4 t5 t6",
	} {
		g := newGroup(assignor, map[string]int{"t": 7})
		for range 3 {
			g.join("t")
		}
		g.expect(t, want)
	}
}

func TestTwoTopicsForTwoNewMembers(t *testing.T) {
	for assignor, want := range map[string]string{
		"client range":              "t0 t1 u0 u1 / t2 u2",
		"client roundrobin":         "t0 t2 u1 / t1 u0 u2",
		"client sticky":             "t0 t2 u1 / t1 u0 u2",
		"client cooperative-sticky": "t0 t2 u1 / t1 u0 u2",
	} {
		g := newGroup(assignor, map[string]int{"t": 3, "u": 3})
		g.join("t", "u")
		g.join("t", "u")
		g.expect(t, want)
	}
}

func TestMembersJoiningInTurn(t *testing.T) {
	for assignor, roundsOfEachJoin := range map[string][][]string{
		"client sticky": {
			{"t0 t1 t2 t3 t4 t5"},
			{"t0 t1 t2 / t3 t4 t5"},
			{"t0 t1 / t3 t4 / t2 t5"},
		},
		"client cooperative-sticky": {
			{"t0 t1 t2 t3 t4 t5"},
			{"t0 t1 t2 / ", "t0 t1 t2 / t3 t4 t5"},
			{"t0 t1 / t3 t4 / ", "t0 t1 / t3 t4 / t2 t5"},
		},
	} {
		g := newGroup(assignor, map[string]int{"t": 6})
		for _, rounds := range roundsOfEachJoin {
			g.join("t")
			for _, want := range rounds {
				g.expect(t, want)
			}
		}
	}
}

func TestStaticMembersComeFirst(t *testing.T) {
	g := newGroup("client range", map[string]int{"t": 3})
	for range 3 {
		g.join("t")
	}
	g.members[1].InstanceID, g.members[2].InstanceID = "second", "first"
	g.expect(t, "t2 / t1 / t0")
}
