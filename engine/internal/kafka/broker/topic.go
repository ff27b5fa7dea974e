package broker

import (
	"maps"
	"slices"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
)

// Topic is a set of logs that can grow and never shrink.
type Topic struct {
	cluster    *Cluster
	Name, ID   string
	Partitions []*Partition
	// Overrides are the settings given for this topic, as typed; Config is all settings.
	Overrides map[string]string
	Config    config.Values

	random        *clock.Random
	logConfig     log.Config
	maxBatchBytes int
	appendTime    bool
}

// NewTopic is a request to create a topic. Replicas, if given, stands in for
// the two counts.
type NewTopic struct {
	Name                          string
	Partitions, ReplicationFactor int
	Replicas                      [][]int
	Config                        map[string]string
}

// CreateTopic makes a topic, or changes nothing.
func (c *Cluster) CreateTopic(request NewTopic) error {
	if err := c.checkNewName(request.Name); err != nil {
		return err
	}
	if _, err := parseConfig(request.Config); err != nil {
		return err
	}
	if request.Replicas != nil {
		request.Partitions = len(request.Replicas)
		if err := checkReplicas(request.Replicas, len(request.Replicas[0])); err != nil {
			return err
		}
	} else if n := request.ReplicationFactor; n > Brokers {
		return kafka.Error("InvalidReplicationFactor", "Unable to replicate the partition %d time(s): The target "+
			"replication factor of %d cannot be reached because only %d broker(s) are registered or some brokers "+
			"have all their log directories cordoned.", n, n, Brokers)
	}
	if len(c.Topics()) >= MaxTopics {
		return note.New("limit-topics", MaxTopics)
	}
	if err := c.CheckRoomFor(request.Partitions); err != nil {
		return err
	}
	t := c.newTopic(request.Name)
	_ = t.configure(request.Config) // checked above
	if request.Replicas == nil {
		request.Replicas = t.place(request.Partitions, request.ReplicationFactor)
	}
	t.extend(request.Replicas)
	c.topics[t.Name] = t
	return nil
}

func (c *Cluster) newTopic(name string) *Topic {
	random := c.Clock.NewRandom("topic/" + name)
	return &Topic{cluster: c, Name: name, ID: random.KafkaID(), random: random}
}

// CheckRoomFor refuses new partitions past the limit.
func (c *Cluster) CheckRoomFor(partitions int) error {
	if partitions > MaxPartitions-c.partitions {
		return note.New("limit-partitions", MaxPartitions, c.partitions)
	}
	return nil
}

// CheckName refuses a name that no topic may have.
func CheckName(name string) error {
	if reason := NameFault(name); reason != "" {
		return kafka.Error("InvalidTopic", "Topic name is invalid: %s", reason)
	}
	return nil
}

// NameFault says what is wrong with a topic's name or a static member's id, if anything.
func NameFault(name string) string {
	const maxLength = 249
	illegal := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("._-", r)
	}
	switch {
	case name == "":
		return "the empty string is not allowed"
	case name == "." || name == "..":
		return "'" + name + "' is not allowed"
	case java.Length(name) > maxLength:
		return "the length of '" + name + "' is longer than the max allowed length 249"
	case strings.ContainsFunc(name, illegal):
		return "'" + name + "' contains one or more characters other than ASCII alphanumerics, '.', '_' and '-'"
	}
	return ""
}

func (c *Cluster) checkNewName(name string) error {
	if err := CheckName(name); err != nil {
		return err
	}
	if c.topics[name] != nil {
		return kafka.Error("TopicExists", "Topic '%s' already exists.", name)
	}
	if name == "__cluster_metadata" {
		return kafka.Error("InvalidRequest", "Creation of internal topic %s is prohibited.", name)
	}
	if name == OffsetsTopic {
		return ErrOffsetsTopic()
	}
	for other := range c.topics { // at most one can collide
		if len(other) == len(name) && strings.ReplaceAll(other, ".", "_") == strings.ReplaceAll(name, ".", "_") {
			return kafka.Error("InvalidTopic", "Topic '%s' collides with existing topic: %s", name, other)
		}
	}
	return nil
}

// Grow raises the partition count. No record moves. Replicas, if given, place
// the new partitions.
func (t *Topic) Grow(count int, replicas [][]int) error {
	have := len(t.Partitions)
	switch {
	case t.Name == OffsetsTopic:
		return ErrOffsetsTopic()
	case count == have:
		return kafka.Error("InvalidPartitions", "Topic already has %d partition(s).", have)
	case count < have:
		return kafka.Error("InvalidPartitions",
			"The topic %s currently has %d partition(s); %d would not be an increase.", t.Name, have, count)
	case replicas != nil && len(replicas) != count-have:
		return kafka.Error("InvalidReplicaAssignment",
			"Attempted to add %d additional partition(s), but only %d assignment(s) were specified.", count-have, len(replicas))
	}
	if err := checkReplicas(replicas, t.ReplicationFactor()); err != nil {
		return err
	}
	if err := t.cluster.CheckRoomFor(count - have); err != nil {
		return err
	}
	if replicas == nil {
		replicas = t.place(count-have, t.ReplicationFactor())
	}
	t.extend(replicas)
	return nil
}

// ReplicationFactor is how many brokers hold each partition.
func (t *Topic) ReplicationFactor() int { return len(t.Partitions[0].Replicas) }

func (t *Topic) extend(replicas [][]int) {
	c, added := t.cluster, len(t.Partitions) > 0
	for _, brokers := range replicas {
		t.Partitions = append(t.Partitions, &Partition{
			TopicPartition: kafka.TopicPartition{Topic: t.Name, Partition: len(t.Partitions)},
			Log:            log.New(&t.logConfig, &c.held),
			Replicas:       brokers, CreatedAt: c.Clock.Now(), Added: added, topic: t,
		})
	}
	if t.Name != OffsetsTopic {
		c.partitions += len(replicas)
	}
	c.Clock.Charge(40 * len(replicas))
}

// Delete removes the topic, its records and every group's offsets for it.
func (t *Topic) Delete() {
	c := t.cluster
	delete(c.topics, t.Name)
	c.lastAsked = nil
	c.partitions -= len(t.Partitions)
	c.Groups.TopicDeleted(t.Name)
	for _, p := range t.Partitions {
		p.Discard()
		p.Deleted, p.DeletedAt = true, c.Clock.Now()
		p.notify()
	}
}

// Configure replaces the topic's overrides, or changes nothing.
func (t *Topic) Configure(overrides map[string]string) error {
	if err := t.configure(overrides); err != nil {
		return err
	}
	t.cluster.sweeper.Schedule(0)
	t.cluster.cleaner.Schedule(0)
	return nil
}

func (t *Topic) configure(overrides map[string]string) error {
	v, err := parseConfig(overrides)
	if err != nil {
		return err
	}
	t.Overrides, t.Config = maps.Clone(overrides), v
	policy, segmentBytes := v.List("cleanup.policy"), v.Int("segment.bytes")
	if v[config.InternalSegmentBytes] != "" {
		segmentBytes = v.Int(config.InternalSegmentBytes)
	}
	t.logConfig = log.Config{
		Delete: slices.Contains(policy, "delete"), Compact: slices.Contains(policy, "compact"),
		SegmentBytes: segmentBytes, SegmentMs: v.Int("segment.ms"),
		RetentionBytes: v.Int("retention.bytes"), RetentionMs: v.Int("retention.ms"),
		DeleteRetentionMs:  v.Int("delete.retention.ms"),
		MinCompactionLagMs: v.Int("min.compaction.lag.ms"), MaxCompactionLagMs: v.Int("max.compaction.lag.ms"),
		MinDirtyRatio: v.Float("min.cleanable.dirty.ratio"),
	}
	t.maxBatchBytes = int(v.Int("max.message.bytes"))
	t.appendTime = v["message.timestamp.type"] == "LogAppendTime"
	return nil
}

// LogConfig is the settings that the topic's logs act on.
func (t *Topic) LogConfig() log.Config { return t.logConfig }

func parseConfig(overrides map[string]string) (config.Values, error) {
	if err := config.CheckTopicNames(overrides); err != nil {
		return nil, err
	}
	v, err := config.Topic().Parse(overrides)
	switch {
	case err != nil:
		return nil, kafka.Error("InvalidConfiguration", "%s", java.Message(err))
	case v.Int("min.compaction.lag.ms") > v.Int("max.compaction.lag.ms"):
		return nil, kafka.Error("InvalidConfiguration",
			"conflict topic config setting min.compaction.lag.ms (%s) > max.compaction.lag.ms (%s)",
			v["min.compaction.lag.ms"], v["max.compaction.lag.ms"])
	case v.Bool("remote.storage.enable"):
		return nil, kafka.Error("InvalidConfiguration", "Tiered Storage functionality is disabled in the broker. "+
			"Topic cannot be configured with remote log storage.")
	}
	return v, nil
}
