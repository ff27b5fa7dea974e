package script

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/quote"
)

// scene is what a lazy reader finds in a cluster, and can act on.
type scene struct {
	// server is the option that leads a tool to a live broker.
	server string
	topics []engine.Topic
	groups []sceneGroup
	// keys counts each topic's distinct keys.
	keys map[string]int64
	// producers and consumers are what `kill` takes to stop those that run.
	producers, consumers []string
	// restarts are the commands that start the consumers again.
	restarts []string
	// hasDeadMember is true while a group still waits for a consumer that has crashed.
	hasDeadMember bool
}

type sceneGroup struct {
	id                  string
	isShare, hasSkipped bool
	topics              []string
	// pids has one for each member, which is 0 if its process has ended.
	pids []int
}

// maxActedOn limits the topics, and the groups, that the routes act on.
const maxActedOn = 5

// survey keeps to the topics and groups that the goals name, since acting on others would only spoil a route.
func survey(p *engine.Playground, mentions []mention) scene {
	named := map[string][]string{}
	for _, m := range mentions {
		named[m.kind] = append(named[m.kind], m.name)
	}
	s := scene{server: "--bootstrap-server localhost:9092", groups: pickGroups(groupsOf(p), named["group"])}
	s.keys = map[string]int64{}
	topics := named["topic"]
	for _, g := range s.groups {
		topics = append(topics, g.topics...)
	}
	for _, t := range p.Topics() {
		if (len(topics) == 0 || slices.Contains(topics, t.Name)) && len(s.topics) < maxActedOn {
			s.topics, s.keys[t.Name] = append(s.topics, t), countOf(p, "keys", t.Name)
		}
	}
	if slices.ContainsFunc(p.Brokers(), func(b engine.Broker) bool { return b.State != engine.BrokerRunning }) {
		s.server += ",localhost:9093,localhost:9094"
	}
	for i := range s.groups {
		s.addConsumers(p, &s.groups[i])
	}
	s.addProducers(p)
	return s
}

// countOf returns a fact that is a number, or 0 if it has no value.
func countOf(p *engine.Playground, fact ...string) int64 {
	value, _ := p.Fact(fact)
	n, _ := strconv.ParseInt(value, 10, 64)
	return n
}

func groupsOf(p *engine.Playground) (groups []sceneGroup) {
	for _, g := range p.Groups() {
		found := sceneGroup{id: g.ID, hasSkipped: countOf(p, "skipped", g.ID) > 0}
		for _, place := range g.Places {
			found.topics = slices.Compact(append(found.topics, place.Topic))
		}
		for _, m := range g.Members {
			found.pids = append(found.pids, m.PID)
		}
		groups = append(groups, found)
	}
	for _, g := range p.ShareGroups() {
		found := sceneGroup{id: g.ID, isShare: true}
		for _, partition := range g.Partitions {
			found.topics = slices.Compact(append(found.topics, partition.Topic))
		}
		for _, m := range g.Members {
			found.pids = append(found.pids, m.PID)
		}
		groups = append(groups, found)
	}
	return groups
}

// pickGroups returns the named groups, which need not exist yet, or all if none is named.
func pickGroups(all []sceneGroup, named []string) []sceneGroup {
	if len(named) == 0 {
		return all[:min(len(all), maxActedOn)]
	}
	var picked []sceneGroup
	for _, id := range slices.Compact(slices.Sorted(slices.Values(named))) {
		g := sceneGroup{id: id}
		if i := slices.IndexFunc(all, func(g sceneGroup) bool { return g.id == id }); i >= 0 {
			g = all[i]
		}
		picked = append(picked, g)
	}
	return picked[:min(len(picked), maxActedOn)]
}

func (s *scene) addConsumers(p *engine.Playground, g *sceneGroup) {
	if len(g.topics) == 0 {
		for _, t := range s.topics {
			g.topics = append(g.topics, t.Name)
		}
	}
	for _, pid := range g.pids {
		if pid == 0 {
			s.hasDeadMember = true
		} else {
			s.consumers = append(s.consumers, strconv.Itoa(pid))
		}
	}
	for _, topic := range g.topics {
		if last, ok := p.LastConsumer(g.id, topic); ok {
			s.restarts = append(s.restarts, slices.Repeat([]string{commandOf(last) + " &"}, max(len(g.pids), 1))...)
			break
		}
	}
}

func commandOf(invocation engine.Invocation) string {
	words := []string{invocation.Program}
	for _, flag := range invocation.Flags {
		words = append(words, flag.Name)
		if flag.HasValue {
			words = append(words, word(flag.Value))
		}
	}
	return strings.Join(words, " ")
}

func word(text string) string { return quote.Unless(text, "-_.,:=/") }

// addProducers also finds a job that starts one producer after another, in a loop.
func (s *scene) addProducers(p *engine.Playground) {
	for _, producer := range p.Producers() {
		pid := strconv.Itoa(producer.PID)
		if producer.PID != 0 && !slices.Contains(s.consumers, pid) && !slices.Contains(s.producers, pid) {
			s.producers = append(s.producers, pid)
		}
	}
	if !isFree(p, mainShell) { // A history has left a command there, so the routes run in another shell.
		return
	}
	for _, job := range strings.Split("\n"+p.Run(mainShell, "jobs -r").Stdout, "\n[")[1:] {
		number, source, _ := strings.Cut(job, "]")
		if strings.Contains(source, "done") && (strings.Contains(source, "produce") || strings.Contains(source, " -P")) {
			s.producers = append(s.producers, "%"+number)
		}
	}
}
