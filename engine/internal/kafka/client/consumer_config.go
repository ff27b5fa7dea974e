package client

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
)

// ConsumerConfig is a consumer's settings.
type ConsumerConfig struct {
	ConnectionConfig
	ClientID, Group, InstanceID string
	// These say where it runs, and when its program commits by itself. They are only shown.
	Terminal                    string
	PID                         int
	CommitsBefore, CommitsAfter bool
	CommitsInTransaction        bool
	Protocol                    protocol.GroupType
	// Assignors are for the classic protocol, RemoteAssignor for the other.
	Assignors      []assignor.Assignor
	RemoteAssignor string
	// Reset is auto.offset.reset, as written.
	Reset                  string
	AutoCommit, AutoCreate bool
	// IgnoresEpochs is for a client from before KIP-320, which cannot notice that a log was truncated.
	IgnoresEpochs bool
	// CommitsAssigned lets AutoCommit apply after Assign too, as a commit from outside the group.
	CommitsAssigned bool
	// StoresOffsets is librdkafka's way to commit: only partitions that have given it a record since their last commit.
	StoresOffsets bool
	// ReadCommitted hides aborted records, and stops at the oldest open transaction.
	ReadCommitted bool
	// RecordLimit is share.acquire.mode=record_limit.
	RecordLimit bool

	MaxPollRecords, MaxFetchBytes       int
	AutoCommitInterval, MaxPollInterval time.Duration
	SessionTimeout, HeartbeatInterval   time.Duration
	MetadataMaxAge                      time.Duration
}

// ConsumerConfigFrom reads the Java consumer's settings. Some of its rules apply only
// to the settings that the user has given, not to defaults.
func ConsumerConfigFrom(v config.Values, given map[string]string) (ConsumerConfig, error) {
	c := ConsumerConfig{
		ConnectionConfig: ConnectionConfigFrom(v),
		ClientID:         v["client.id"], Group: v["group.id"], InstanceID: v["group.instance.id"],
		Protocol: protocol.ClassicGroup, RemoteAssignor: v["group.remote.assignor"], Reset: v["auto.offset.reset"],
		AutoCommit:         v.Bool("enable.auto.commit"),
		AutoCreate:         v.Bool("allow.auto.create.topics"),
		ReadCommitted:      v["isolation.level"] == "read_committed",
		MaxPollRecords:     int(v.Int("max.poll.records")),
		MaxFetchBytes:      int(v.Int("max.partition.fetch.bytes")),
		AutoCommitInterval: v.Duration("auto.commit.interval.ms"),
		MaxPollInterval:    v.Duration("max.poll.interval.ms"),
		SessionTimeout:     v.Duration("session.timeout.ms"),
		HeartbeatInterval:  v.Duration("heartbeat.interval.ms"),
		MetadataMaxAge:     v.Duration("metadata.max.age.ms"),
	}
	if strings.EqualFold(v["group.protocol"], "consumer") {
		c.Protocol = protocol.ConsumerGroup
	}
	if err := checkProtocolSettings(c.Protocol, given); err != nil {
		return c, err
	}
	known := assignor.ClientSide()
	for _, class := range v.List("partition.assignment.strategy") {
		i := slices.IndexFunc(known, func(a assignor.Assignor) bool { return a.Class == class })
		if i < 0 {
			return c, ConsumerFailure(kafka.Failure("%s ClassNotFoundException exception occurred", class).
				Because(java.Throw("java.lang.ClassNotFoundException", "%s", class)))
		}
		c.Assignors = append(c.Assignors, known[i])
	}
	if err := c.checkMembership(); err != nil {
		return c, ConsumerFailure(err)
	}
	return c, nil
}

func (c ConsumerConfig) checkMembership() error {
	switch fault := kafka.NameFault(c.InstanceID); {
	case c.InstanceID != "" && fault != "":
		return protocol.InvalidConfig.Errorf("Group instance id is invalid: %s", fault)
	case c.Group == "":
		return protocol.InvalidGroupID.Errorf("The configured group.id should not be an empty string or whitespace.")
	case c.HeartbeatInterval >= c.SessionTimeout:
		return java.IllegalArgument("Heartbeat must be set lower than the session timeout")
	}
	return nil
}

// checkProtocolSettings refuses the settings that belong to the other protocol.
func checkProtocolSettings(groupType protocol.GroupType, given map[string]string) error {
	foreign := []string{"group.remote.assignor"}
	if groupType == protocol.ConsumerGroup {
		foreign = []string{"partition.assignment.strategy", "heartbeat.interval.ms", "session.timeout.ms"}
	}
	foreign = slices.DeleteFunc(foreign, func(name string) bool { return given[name] == "" })
	if len(foreign) > 0 {
		return kafka.ConfigError("%s cannot be set when group.protocol=%s",
			strings.Join(foreign, ", "), strings.ToUpper(string(groupType)))
	}
	return nil
}

// ConsumerFailure is how Java reports a fault that it finds while it constructs a consumer.
func ConsumerFailure(cause error) error {
	return kafka.Failure("Failed to construct kafka consumer").Because(cause)
}
