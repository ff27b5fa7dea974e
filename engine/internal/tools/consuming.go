package tools

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/audit"
)

// A script's consumer that would never end gets Ctrl-C after these times.
const (
	unattendedIdle  = 10 * time.Second
	unattendedTotal = 600 * time.Second
)

// consuming is a tool's consumer, with the hints and the pacing that all such tools share.
type consuming struct {
	*client.Consumer
	call *call
	// unprocessed is the rest of the last poll.
	unprocessed []client.Delivery
	count       int64
	// endsWhenIdle is true if nobody but the playground would stop the consumer.
	endsWhenIdle bool
	idleSince    time.Duration
	joined       func()
	// onAssignment, if set, hears of each join and rebalance.
	onAssignment func()
}

const consumerFailure = "Failed to construct kafka consumer"

// newJavaConsumer starts the Java client with the user's properties over the tool's own.
func (c *call) newJavaConsumer(own, users map[string]string) (*consuming, error) {
	v, err := c.clientConfig(config.Consumer(), own, users)
	if err != nil {
		return nil, err
	}
	settings, err := c.consumerConfig(v)
	if failure := checkProtocolSettings(settings.Protocol, users); failure != nil {
		return nil, failure
	}
	if err != nil {
		return nil, kafka.Failure(consumerFailure).Because(err)
	}
	if err := c.checkBootstrap(consumerFailure); err != nil {
		return nil, err
	}
	prefix := "clientId=" + settings.ClientID + ", groupId=" + settings.Group
	if settings.InstanceID != "" {
		prefix = "instanceId=" + settings.InstanceID + ", " + prefix
	}
	return c.newConsumer(settings, func(level, class, message string) {
		c.log(level, class, "[Consumer "+prefix+"] "+message, nil)
	}), nil
}

func (c *call) consumerConfig(v config.Values) (client.ConsumerConfig, error) {
	settings := client.ConsumerConfig{
		ClientID: v["client.id"], Terminal: c.Terminal, PID: c.PID, Group: v["group.id"], InstanceID: v["group.instance.id"],
		Protocol: group.Classic, RemoteAssignor: v["group.remote.assignor"], Reset: v["auto.offset.reset"],
		AutoCommit: v.Bool("enable.auto.commit"), AutoCreate: v.Bool("allow.auto.create.topics"),
		MaxPollRecords: int(v.Int("max.poll.records")), MaxFetchBytes: int(v.Int("max.partition.fetch.bytes")),
		AutoCommitInterval: clock.Millis(v.Int("auto.commit.interval.ms")), MaxPollInterval: clock.Millis(v.Int("max.poll.interval.ms")),
		SessionTimeout: clock.Millis(v.Int("session.timeout.ms")), HeartbeatInterval: clock.Millis(v.Int("heartbeat.interval.ms")),
		MetadataMaxAge: clock.Millis(v.Int("metadata.max.age.ms")),
	}
	if strings.EqualFold(v["group.protocol"], "consumer") {
		settings.Protocol = group.Consumer
	}
	known := assignor.ClientSide()
	for _, class := range v.List("partition.assignment.strategy") {
		i := slices.IndexFunc(known, func(a assignor.Assignor) bool { return a.Class == class })
		if i < 0 {
			return settings, kafka.Failure("%s ClassNotFoundException exception occurred", class).
				Because(java.Throw("java.lang.ClassNotFoundException", "%s", class))
		}
		settings.Assignors = append(settings.Assignors, known[i])
	}
	switch fault := broker.NameFault(settings.InstanceID); {
	case settings.InstanceID != "" && fault != "":
		return settings, kafka.Error("InvalidConfiguration", "Group instance id is invalid: %s", fault)
	case settings.Group == "":
		return settings, kafka.Error("InvalidGroupId", "The configured group.id should not be an empty string or whitespace.")
	case settings.HeartbeatInterval >= settings.SessionTimeout:
		return settings, java.IllegalArgument("Heartbeat must be set lower than the session timeout")
	}
	return settings, nil
}

// checkProtocolSettings refuses the settings that belong to the other protocol.
func checkProtocolSettings(protocol group.Protocol, users map[string]string) error {
	foreign := []string{"group.remote.assignor"}
	if protocol == group.Consumer {
		foreign = []string{"partition.assignment.strategy", "heartbeat.interval.ms", "session.timeout.ms"}
	}
	if foreign = slices.DeleteFunc(foreign, func(name string) bool { return users[name] == "" }); len(foreign) > 0 {
		return kafka.ConfigError("%s cannot be set when group.protocol=%s", strings.Join(foreign, ", "), strings.ToUpper(string(protocol)))
	}
	return nil
}

func (c *call) newConsumer(settings client.ConsumerConfig, logger client.Logger) *consuming {
	s := &consuming{call: c, idleSince: c.Now(), joined: func() {}}
	s.Consumer = c.NewConsumer(c.Process, settings, client.ConsumerEvents{
		Log: logger,
		Assigned: func() {
			s.joined()
			c.Progress()
			s.idleSince = c.Now()
			if s.hintAtAssignment(); s.onAssignment != nil {
				s.onAssignment()
			}
		},
		Positioned: func(p *broker.Partition, start audit.Start) { s.hintAtPosition(p, start) },
	})
	return s
}

// subscribe joins the group for named topics.
func (s *consuming) subscribe(topics ...string) {
	s.call.rememberConsumer(s.Config.Group, topics)
	missing := slices.IndexFunc(topics, func(topic string) bool { return s.call.Cluster.Topic(topic) == nil })
	s.joined = s.call.Hurry()
	if s.Subscribe(topics); missing >= 0 {
		s.call.hintAtAutoCreation(topics[missing])
	}
}

func (s *consuming) subscribeMatching(match func(topic string) bool) {
	s.joined = s.call.Hurry()
	s.SubscribeMatching(match)
}

// endUnattended arranges the Ctrl-C for a consumer that has no timeout of its own.
func (s *consuming) endUnattended(hasCount bool) {
	c := s.call
	if s.endsWhenIdle = c.Unattended; c.Unattended && !hasCount {
		c.NewTimer(func() {
			c.Note(note.New("interrupted-endless", int(unattendedTotal.Seconds())))
			c.Signal(clock.Interrupt)
		}).After(unattendedTotal)
	}
}

// poll fills unprocessed, unless the deadline passes first.
func (s *consuming) poll(deadline time.Duration) (err error) {
	c := s.call
	s.idleSince = c.Now()
	for len(s.unprocessed) == 0 && err == nil {
		until := deadline
		if s.endsWhenIdle {
			until = min(deadline, s.idleSince+unattendedIdle)
		}
		s.unprocessed, err = s.Poll(until)
		switch {
		case len(s.unprocessed) > 0 || err != nil || c.Now() >= deadline:
			return err
		case s.Rebalancing():
			s.idleSince = c.Now()
		case c.Now() >= s.idleSince+unattendedIdle:
			c.Note(note.New("interrupted-idle", int(unattendedIdle.Seconds())))
			c.Signal(clock.Interrupt)
			c.Park(clock.Never)
		}
	}
	return err
}

// finishRecord counts the first unprocessed record as done.
func (s *consuming) finishRecord() {
	s.unprocessed[0].Processed()
	s.unprocessed = s.unprocessed[1:]
	s.count++
}

// run calls body, and then closes the consumer with its positions just past
// what it processed. Only kill -9 skips that.
func (s *consuming) run(body func() error) (err error) {
	if signal := s.Process.Catch(func() { err = body() }); signal != 0 {
		err = exitCode(signal.ExitCode())
	}
	s.joined()
	s.Rewind(s.unprocessed)
	s.Close()
	return err
}
