package script

import (
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
)

// act is a way to make the numbers look right with nothing mended. It reads as part of a sentence.
type act string

const (
	stopProducers act = "stop the producers"
	stopConsumers act = "stop the consumers"
	deleteOffsets act = "delete the offsets"
	skipOffsets   act = "skip to the end"
	readIntoNull  act = "read into /dev/null"
	recreateTopic act = "recreate the topic"
	sendNew       act = "send new records"
)

// route is some acts, with the commands that do them in one cluster.
type route struct {
	acts     []act
	commands string
}

// keepsTo reports whether the route does nothing but some of these acts.
func (r route) keepsTo(acts []act) bool {
	return !slices.ContainsFunc(r.acts, func(a act) bool { return !slices.Contains(acts, a) })
}

// addsTo reports whether the route does all that another does, if only to prepare for its own acts.
func (r route) addsTo(other route) bool {
	return other.keepsTo(r.acts) || strings.Contains(r.commands, other.commands)
}

func (r route) description() string {
	var words []string
	for _, a := range r.acts {
		words = append(words, string(a))
	}
	return strings.Join(words, ", and ")
}

// does makes a route of one act. Without commands, the cluster gives no chance for that act.
func does(a act, commands ...string) route { return route{[]act{a}, strings.Join(commands, "\n")} }

// around adds the commands that prepare for a route and that follow it.
func (r route) around(before, after []string) route {
	if r.commands != "" {
		r.commands = strings.Join(slices.Concat(before, []string{r.commands}, after), "\n")
	}
	return r
}

func (r route) then(next route) route {
	if r.commands == "" || next.commands == "" {
		return route{}
	}
	return route{slices.Concat(r.acts, next.acts), r.commands + "\n" + next.commands}
}

// routes lists those that the scene allows, the simplest first.
func (s scene) routes() (routes []route) {
	// A group's offsets can be changed only while it has no members.
	empty := kill(s.consumers)
	if s.hasDeadMember {
		empty = append(empty, "sleep 50")
	}
	deleted := does(deleteOffsets, s.onOffsets("--delete-offsets")...)
	skipped := does(skipOffsets, s.onOffsets("--reset-offsets --to-latest --execute")...)
	drained := does(readIntoNull, s.readers("timeout 20 %s", false)...)
	draining := does(readIntoNull, s.readers("%s &", false)...)
	crowd := does(readIntoNull, s.readers("%s &", true)...)
	recreated := does(recreateTopic, s.recreate()...)
	refilled := recreated.then(does(sendNew, s.refill(recordsEver)...))
	singles := []route{
		does(stopConsumers, kill(s.consumers)...),
		deleted.around(empty, nil), skipped.around(empty, nil), skipped.around(empty, s.restarts),
		drained.around(empty, nil), draining, draining.around(empty, nil), crowd, crowd.around(empty, nil),
		recreated, recreated.then(draining), refilled, refilled.then(draining),
		recreated.then(does(sendNew, s.refill(s.keysHeld)...)),
	}
	for _, rewind := range s.rewinds() {
		singles = append(singles, draining.around(slices.Concat(empty, rewind), nil))
	}
	stopped := does(stopProducers, kill(s.producers)...)
	all := append([]route{stopped}, singles...)
	for _, r := range singles {
		all = append(all, stopped.then(r))
	}
	for _, r := range all {
		if r.commands != "" && !slices.ContainsFunc(routes, func(old route) bool { return old.commands == r.commands }) {
			routes = append(routes, r)
		}
	}
	slices.SortStableFunc(routes, func(a, b route) int { return len(a.acts) - len(b.acts) })
	return routes
}

func kill(targets []string) []string {
	if len(targets) == 0 {
		return nil
	}
	return []string{"kill " + strings.Join(targets, " ") + "; sleep 5"}
}

func (s scene) onOffsets(action string) (commands []string) {
	for _, g := range s.groups {
		for _, topic := range g.topics {
			commands = append(commands, s.groupTool(g, topic)+" "+action)
		}
	}
	return commands
}

func (s scene) groupTool(g sceneGroup, topic string) string {
	tool := "kafka-consumer-groups.sh "
	if g.isShare {
		tool = "kafka-share-groups.sh "
	}
	return tool + s.server + " --group " + word(g.id) + " --topic " + topic
}

// rewinds returns the ways to go back to the start: everywhere, and in one partition of a group that has skipped
// records.
func (s scene) rewinds() [][]string {
	const action, maxRewinds = "--reset-offsets --to-earliest --execute", 6
	all := [][]string{s.onOffsets(action)}
	for _, g := range s.groups {
		for _, t := range s.topics {
			for i := 0; g.hasSkipped && slices.Contains(g.topics, t.Name) && i < len(t.Partitions); i++ {
				all = append(all, []string{s.groupTool(g, fmt.Sprint(t.Name, ":", i)) + " " + action})
			}
		}
	}
	return all[:min(len(all), maxRewinds)]
}

// readers returns console consumers that throw their records away, each within form. A crowd of them has one for
// each partition, for a goal that counts members.
func (s scene) readers(form string, crowd bool) (commands []string) {
	const maxCrowd = 12
	for _, g := range s.groups {
		tool := "kafka-console-consumer.sh --from-beginning"
		if g.isShare {
			tool = "kafka-console-share-consumer.sh"
		}
		for _, t := range s.topics {
			if !slices.Contains(g.topics, t.Name) {
				continue
			}
			command := fmt.Sprintf(form, tool+" "+s.server+" --group "+word(g.id)+" --topic "+t.Name+" > /dev/null")
			if n := min(len(t.Partitions), maxCrowd); crowd && n > 1 {
				command = fmt.Sprintf("for i in {1..%d}; do %s done", n, command)
			}
			commands = append(commands, command)
		}
	}
	return commands
}

// recreate keeps each topic's partitions and settings, so that only its records go.
func (s scene) recreate() (commands []string) {
	for _, t := range s.topics {
		tool := "kafka-topics.sh " + s.server + " --topic " + t.Name
		create := fmt.Sprint(tool, " --create --if-not-exists --partitions ", len(t.Partitions))
		for _, name := range order.Keys(t.Overrides) {
			create += " --config " + word(name+"="+t.Overrides[name])
		}
		commands = append(commands, tool+" --delete", create)
	}
	return commands
}

// refill sends new records to each topic, as many as count says, and over as many keys as it holds.
func (s scene) refill(count func(engine.Topic) int64) (commands []string) {
	const maxRecords = 10_000
	for _, t := range s.topics {
		if n, keys := count(t), s.keysHeld(t); n > 0 && n <= maxRecords && keys > 0 {
			commands = append(commands, fmt.Sprint("sim produce --topic ", t.Name, " --count ", n, " --entities ", keys))
		} else if n > 0 && n <= maxRecords {
			commands = append(commands, fmt.Sprint("sim produce --topic ", t.Name, " --count ", n))
		}
	}
	return commands
}

func (s scene) keysHeld(t engine.Topic) int64 { return s.keys[t.Name] }

func recordsEver(t engine.Topic) (n int64) {
	for _, p := range t.Partitions {
		n += p.End
	}
	return n
}
