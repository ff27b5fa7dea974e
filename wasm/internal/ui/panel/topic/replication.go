package topic

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	h "kafka-playground/wasm/internal/vdom"
)

// This file has the fields that say how a topic is replicated, and changes its number of replicas.

// mostReassigned bounds the plan that a button types, which has an entry for each partition.
const mostReassigned = 100

var (
	replicaCounts  = []panel.Choice{{Value: "1"}, {Value: "2"}, {Value: "3"}}
	minimums       = []panel.Choice{{Label: "min.insync.replicas."}, {Value: "2"}, {Value: "3"}}
	uncleanChoices = []panel.Choice{{Label: "unclean."}, {Value: "true"}}
)

// viewReplication takes the field for the number of replicas, which may be nil.
func viewReplication(f form.Fields, replicas *h.Node, overrides map[string]string) h.Parts {
	return h.Parts{
		f.Row(replicas, settingPicker(f, minInSync, minimums, overrides)),
		f.Row(settingPicker(f, uncleanElection, uncleanChoices, overrides)),
	}
}

func readReplication(msg action.Message) []command.Setting {
	return []command.Setting{
		{Name: minInSync, Value: msg.Field(minInSync)}, {Name: uncleanElection, Value: msg.Field(uncleanElection)},
	}
}

// CanReassign reports whether a button can change a topic's number of replicas.
func CanReassign(t engine.Topic) bool { return len(t.Partitions) <= mostReassigned }

// ReplicateEverywhere applies Replicate.
func ReplicateEverywhere(env panel.Env, topic string) {
	in := env.Session
	in.Enqueue(func() { in.RunCommand(reassignment(env, topic, len(in.Cluster().Brokers()))) })
}

// reassignment gives each partition a number of replicas. It keeps the first ones, and adds the brokers after them.
func reassignment(env panel.Env, topic string, count int) string {
	c := env.Session.Cluster()
	var plan [][]int
	for _, partition := range c.Replication(topic) {
		var ids []int
		for _, replica := range partition.Replicas {
			if !replica.Removing {
				ids = append(ids, replica.Broker)
			}
		}
		for i := range c.Brokers() {
			if next := (ids[0]+i)%len(c.Brokers()) + 1; !slices.Contains(ids, next) {
				ids = append(ids, next)
			}
		}
		plan = append(plan, ids[:min(count, len(ids))])
	}
	return env.Servers().Reassign(topic, plan)
}
