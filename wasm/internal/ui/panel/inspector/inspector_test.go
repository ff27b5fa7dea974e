package inspector

import (
	"testing"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
)

func TestARewindIsJudgedByTheGroupsStateAndCommit(t *testing.T) {
	group := func(state string, committed int64) engine.Group {
		return engine.Group{ID: "g", State: state, Places: []engine.GroupPartition{{Topic: "t", Committed: committed}}}
	}
	for name, c := range map[string]struct {
		before, after engine.Group
		refused       bool
	}{
		"an empty group":                {group("Empty", 5), group("Empty", 2), false},
		"a new group":                   {engine.Group{}, group("Empty", 2), false},
		"a live group":                  {group("Stable", 5), group("Stable", 5), true},
		"a live group that got there":   {group("Stable", 1), group("Stable", 2), true},
		"a member joined first":         {group("Empty", 5), group("PreparingRebalance", 5), true},
		"a member joined just too late": {group("Empty", 5), group("PreparingRebalance", 2), false},
	} {
		if got := wasRefused(c.before, c.after, cluster.RecordRef{Topic: "t", Offset: 2}); got != c.refused {
			t.Errorf("%s: refused is %v", name, got)
		}
	}
}
