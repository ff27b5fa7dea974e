package admin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/jsontext"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// anyFolder leaves the choice of a replica's folder to its broker.
const anyFolder = "any"

// plan is a reassignment file.
type plan struct {
	// targets are sorted.
	targets []protocol.Reassignment
	// folders has the replicas for which the file names a folder.
	folders map[replica]string
}

func readPlan(c *tool.Call) (p plan, err error) {
	notJSON := java.Throw("com.fasterxml.jackson.core.JsonParseException", invalidJSON)
	root, err := readJSON(c, c.Flags.String("reassignment-json-file"), errOperation("%v", notJSON).Because(notJSON))
	if err != nil {
		return p, err
	}
	var d jsonDecoder
	p.folders = map[replica]string{}
	for _, item := range versionedList(&d, root, "partitions") {
		target := protocol.Reassignment{TopicPartition: d.partition(item)}
		for _, id := range d.items(d.field(item, "replicas")) {
			target.Replicas = append(target.Replicas, d.integer(id))
		}
		if list, found := d.optional(item, "log_dirs"); found {
			p.addFolders(&d, target, list)
		}
		p.targets = append(p.targets, target)
	}
	order.Sort(p.targets, func(a, b protocol.Reassignment) int { return a.Compare(b.TopicPartition) })
	return p, d.err
}

// versionedList returns the items of the one list that a file has, or none if that is missing.
func versionedList(d *jsonDecoder, root jsontext.Value, name string) []jsontext.Value {
	if version, found := d.optional(root, "version"); found && d.integer(version) != 1 {
		d.fail(errOperation("Not supported version field value %s", version.Text))
	}
	if list, found := d.optional(root, name); found {
		return d.items(list)
	}
	return nil
}

func (p *plan) addFolders(d *jsonDecoder, target protocol.Reassignment, list jsontext.Value) {
	var folders []string
	for _, item := range d.items(list) {
		folders = append(folders, d.text(item))
	}
	if len(folders) != len(target.Replicas) {
		d.fail(errCommandFailed("Size of replicas list [%s] is different from size of log dirs list [%s] for partition %s",
			tool.JoinInts(target.Replicas, ", "), strings.Join(folders, ", "), target.TopicPartition))
		return
	}
	for i, folder := range folders {
		if folder != anyFolder {
			p.folders[replica{target.TopicPartition, target.Replicas[i]}] = folder
		}
	}
}

// check refuses a plan that cannot be carried out on any cluster.
func (p *plan) check() error {
	var repeats []string
	for _, target := range p.targets {
		if len(target.Replicas) == 0 {
			return errCommandFailed("Partition replica list cannot be empty")
		}
		if twice := repeated(target.Replicas); len(twice) > 0 {
			repeats = append(repeats, target.String()+" contains multiple entries for "+tool.JoinInts(twice, ","))
		}
	}
	switch twice := repeated(p.partitions()); {
	case len(p.targets) == 0:
		return errCommandFailed("Partition reassignment list cannot be empty")
	case len(twice) > 0:
		return errCommandFailed("Partition reassignment contains duplicate topic partitions: %s", joinPartitions(twice, ","))
	case len(repeats) > 0:
		return errCommandFailed("Partition replica lists may not contain duplicate entries: %s", strings.Join(repeats, ". "))
	}
	return nil
}

func (p *plan) partitions() (partitions []kafka.TopicPartition) {
	for _, target := range p.targets {
		partitions = append(partitions, target.TopicPartition)
	}
	return partitions
}

func (p *plan) brokers() []int { return brokersOf(p.targets) }

// brokersOf lists the brokers that an assignment names, in order.
func brokersOf(assignment []protocol.Reassignment) []int {
	named := map[int]bool{}
	for _, each := range assignment {
		for _, id := range each.Replicas {
			named[id] = true
		}
	}
	return order.Keys(named)
}

func brokersAmong(assignment []protocol.Reassignment, live []int) []int {
	return slices.DeleteFunc(brokersOf(assignment), func(id int) bool { return !slices.Contains(live, id) })
}

func formatPlan(assignment []protocol.Reassignment, folders map[replica]string) string {
	var items []string
	for _, each := range assignment {
		var names []string
		for _, id := range each.Replicas {
			names = append(names, cmp.Or(folders[replica{each.TopicPartition, id}], anyFolder))
		}
		items = append(items, `{"topic":"`+each.Topic+`","partition":`+strconv.Itoa(each.Partition)+
			`,"replicas":[`+tool.JoinInts(each.Replicas, ",")+`],"log_dirs":["`+strings.Join(names, `","`)+`"]}`)
	}
	return `{"version":1,"partitions":[` + strings.Join(items, ",") + `]}`
}

func generatePlan(c *tool.Call) error {
	names, wanted, err := readWhatToMove(c)
	if err != nil {
		return err
	}
	topics, err := c.Admin().DescribeTopics(order.Sorted(names)...)
	if err != nil {
		return java.FromFuture(err)
	}
	live, err := c.Admin().LiveBrokers()
	if err != nil {
		return java.FromFuture(err)
	}
	usable := list.WithoutFunc(live, func(id int) bool { return !slices.Contains(wanted, id) })
	var current, proposed []protocol.Reassignment
	for _, t := range topics {
		if t.Err != nil {
			return errTopicNotFound(t)
		}
		for i, tp := range partitionsOf(t) {
			current = append(current, protocol.Reassignment{TopicPartition: tp, Replicas: t.Partitions[i].Replicas})
		}
	}
	random := c.NewRandom("reassignment")
	for _, t := range topics {
		striped, err := stripe(t, usable, random.IntN(max(len(usable), 1)))
		if err != nil {
			return err
		}
		proposed = append(proposed, striped...)
	}
	held, err := findReplicas(c, brokersAmong(current, live))
	if err != nil {
		return err
	}
	c.Printf("Current partition replica assignment\n%s\n\nProposed partition reassignment configuration\n%s\n",
		formatPlan(current, held), formatPlan(proposed, nil))
	return nil
}

func readWhatToMove(c *tool.Call) (topics []string, brokers []int, err error) {
	root, err := readJSON(c, c.Flags.String("topics-to-move-json-file"), errOperation(invalidJSON))
	if err != nil {
		return nil, nil, err
	}
	for _, text := range java.Split(c.Flags.String("broker-list"), ",") {
		id, err := java.ParseInt(text, 32)
		if err != nil {
			return nil, nil, err
		}
		brokers = append(brokers, int(id))
	}
	if twice := repeated(brokers); len(twice) > 0 {
		return nil, nil, errCommandFailed("Broker list contains duplicate entries: [%s]", tool.JoinInts(twice, ", "))
	}
	var d jsonDecoder
	for _, item := range versionedList(&d, root, "topics") {
		topics = append(topics, d.text(d.field(item, "topic")))
	}
	if twice := repeated(topics); len(twice) > 0 {
		d.fail(errCommandFailed("List of topics to reassign contains duplicate entries: [%s]", strings.Join(twice, ", ")))
	}
	return topics, brokers, d.err
}

// stripe places a topic anew, from some broker on. Like the real tool, it ignores where the replicas are now.
func stripe(t protocol.TopicMetadata, brokers []int, start int) (placed []protocol.Reassignment, err error) {
	const cordoned = "have all their log directories cordoned."
	factor := len(t.Partitions[0].Replicas)
	if len(brokers) == 0 {
		return nil, protocol.InvalidReplicationFactor.Errorf("All brokers are currently fenced, or " + cordoned)
	}
	if factor > len(brokers) {
		return nil, protocol.InvalidReplicationFactor.Errorf("The target replication factor of %d cannot be reached "+
			"because only %d broker(s) are registered or some brokers "+cordoned, factor, len(brokers))
	}
	for i, tp := range partitionsOf(t) {
		first := (start + i) % len(brokers)
		replicas := slices.Concat(brokers[first:], brokers[:first])[:factor]
		placed = append(placed, protocol.Reassignment{TopicPartition: tp, Replicas: replicas})
	}
	return placed, nil
}
