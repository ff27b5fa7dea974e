package tool

import (
	"cmp"
	"errors"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

// A script's consumer that would never end gets Ctrl-C after these times. Old links depend on them.
const (
	unattendedIdle  = 10 * time.Second
	unattendedTotal = 600 * time.Second
)

// unattendedOutage is the longer wait of one that cannot reach a broker, so that it outlasts a failover.
const unattendedOutage = 60 * time.Second

// Consumer is a tool's consumer, with the hints and the pacing that all such tools share.
type Consumer struct {
	*client.Consumer
	Call *Call
	// Processed counts the records that the tool has finished.
	Processed int64
	// OnAssignment, if set, hears of each join and rebalance.
	OnAssignment func()
	// OnPosition, if set, hears where it begins to read a partition.
	OnPosition func(kafka.TopicPartition, client.Start)
	// DiesOnError is for a tool that exits at an error without closing its consumer.
	DiesOnError bool

	isJava bool
	// endsWhenIdle is true if nobody but the playground would stop the consumer.
	endsWhenIdle bool
	hasCount     bool
	idleSince    time.Duration
	// blockedSince is when the handler first failed since the last record was dealt with, or 0.
	blockedSince time.Duration
	// The last record without a key was in keylessIn, and had keylessOrder among all that were sent.
	keylessIn    kafka.TopicPartition
	keylessOrder int64
	// endHurry ends the fast-forward through the first join.
	endHurry func()
}

// CheckReadable refuses the offsets topic under the rules that did. Later it says what is missing from it.
// The other internal topics have nothing to read.
func (c *Call) CheckReadable(topic string) error {
	switch {
	case kafka.IsInternal(topic) && topic != kafka.OffsetsTopic && c.Rules >= rules.Release2:
		return kafka.ErrInternalTopic(topic)
	case topic != kafka.OffsetsTopic:
	case c.Rules < rules.Release2:
		return kafka.ErrOffsetsTopic()
	default:
		c.Hint(note.New("offsets-topic-kept", kafka.CommitsKept))
	}
	return nil
}

// NewJavaConsumer starts the Java client with the user's properties over the tool's own.
func (c *Call) NewJavaConsumer(own, users map[string]string) (*Consumer, error) {
	users = c.changeConsumer(users)
	v, err := c.clientConfig(config.Consumer(), own, users)
	if err != nil {
		return nil, err
	}
	settings, err := client.ConsumerConfigFrom(v, users)
	if err != nil {
		return nil, err
	}
	if err := c.checkBootstrap(); err != nil {
		return nil, client.ConsumerFailure(err)
	}
	settings.CommitsAssigned = c.Rules >= rules.Release2
	prefix := "clientId=" + settings.ClientID + ", groupId=" + settings.Group
	if settings.InstanceID != "" {
		prefix = "instanceId=" + settings.InstanceID + ", " + prefix
	}
	logger := func(level, class, message string) { c.Log4j(level, class, "[Consumer "+prefix+"] "+message, nil) }
	c.connect(&settings.ConnectionConfig, v, logger, true)
	s := c.NewConsumer(settings, logger)
	s.isJava = true
	return s, nil
}

// NewConsumer starts a consumer. Join, JoinMatching or Assign comes next.
func (c *Call) NewConsumer(settings client.ConsumerConfig, logger client.Logger) *Consumer {
	s := &Consumer{Call: c, idleSince: c.Now(), endHurry: func() {}}
	settings.Terminal, settings.PID = c.env.Terminal, c.env.PID
	s.Consumer = c.services.Clients.NewConsumer(c.env.Process, settings, client.ConsumerEvents{
		Log: logger, Assigned: s.assigned, Positioned: s.positioned,
	})
	s.Program.Tool = c.Tool.Name
	return s
}

func (s *Consumer) assigned() {
	s.endHurry()
	s.Call.Progress()
	s.idleSince = s.Call.Now()
	s.Call.Hints.Assigned(s)
	if s.OnAssignment != nil {
		s.OnAssignment()
	}
}

func (s *Consumer) positioned(tp kafka.TopicPartition, start client.Start) {
	if s.OnPosition != nil {
		s.OnPosition(tp, start)
	}
	s.Call.Hints.Positioned(s, tp, start)
}

// Join subscribes to named topics.
func (s *Consumer) Join(topics ...string) {
	c := s.Call
	if s.isJava {
		c.services.Invocations.add(c, s.Config.Group, "", topics)
	}
	afterUse := c.Hints.BeforeUse(c, topics...)
	s.endHurry = c.Hurry()
	c.Hints.Joining(s)
	s.Subscribe(topics)
	afterUse()
}

// JoinMatching subscribes to the topics that match. pattern is what the user wrote for that.
func (s *Consumer) JoinMatching(pattern string, match func(topic string) bool) {
	s.Program.Pattern = pattern
	s.endHurry = s.Call.Hurry()
	s.Call.Hints.Joining(s)
	s.SubscribeMatching(match)
}

// EndIfUnattended arranges the Ctrl-C for a script's consumer that has no timeout of its own.
func (s *Consumer) EndIfUnattended(hasCount bool) {
	env := s.Call.env
	s.endsWhenIdle, s.hasCount = env.Unattended, hasCount
	if env.Unattended && !hasCount {
		env.NewTimer(func() {
			env.Note(note.New("interrupted-endless", int(unattendedTotal.Seconds())))
			env.Signal(clock.Interrupt)
		}).After(unattendedTotal)
	}
}

// Fill polls until there are Unprocessed records, or the deadline has passed.
func (s *Consumer) Fill(deadline time.Duration) (err error) {
	env := s.Call.env
	s.idleSince = env.Now()
	lastReached := env.Now()
	if s.endsWhenIdle && s.blockedSince > 0 && env.Now() >= s.blockedSince+unattendedIdle {
		s.interrupt(note.New("interrupted-blocked", int(unattendedIdle.Seconds())))
	}
	for len(s.Unprocessed()) == 0 {
		until := deadline
		if s.endsWhenIdle {
			until = min(deadline, s.idleSince+unattendedIdle)
		}
		_, err = s.Poll(until)
		switch {
		case len(s.Unprocessed()) > 0 || err != nil || env.Now() >= deadline:
			return err
		case s.AwaitsAnyBroker() && env.Now() >= lastReached+unattendedOutage:
			s.interrupt(note.New("interrupted-outage", int(unattendedOutage.Seconds())))
		case s.AwaitsAnyBroker():
			s.idleSince = env.Now()
		case s.Rebalancing() || s.AwaitsTransaction() || s.AwaitsLocks():
			s.idleSince, lastReached = env.Now(), env.Now()
		case env.Now() < s.idleSince+unattendedIdle:
		case s.hasCount && env.Now() < lastReached+unattendedTotal && s.Call.Hints.AreRecordsHeldBack(s):
			s.idleSince = env.Now()
		default:
			s.interrupt(note.New("interrupted-idle", int(unattendedIdle.Seconds())))
		}
	}
	return nil
}

func (s *Consumer) interrupt(why note.Note) {
	env := s.Call.env
	env.Note(why)
	env.Signal(clock.Interrupt)
	env.Park(clock.Never)
}

// FinishRecord counts the first unprocessed record as done.
func (s *Consumer) FinishRecord() {
	d := &s.Unprocessed()[0]
	if d.Origin.TransactionalID != "" {
		s.Call.Hints.TransactionalRecordRead(s, d)
	}
	if d.Key == nil {
		s.hintAtKeylessOrder(d)
	}
	s.Finish()
	s.Processed++
	s.blockedSince = 0
}

func (s *Consumer) hintAtKeylessOrder(d *client.Delivery) {
	if d.SendOrder < s.keylessOrder && d.Topic == s.keylessIn.Topic && d.Partition != s.keylessIn.Partition {
		s.Call.Hint(note.New("hint-keyless-order"))
	}
	s.keylessIn, s.keylessOrder = d.TopicPartition, d.SendOrder
}

// RetryRecord has the first unprocessed record come again after a pause.
func (s *Consumer) RetryRecord(pause time.Duration) {
	s.blockedSince = cmp.Or(s.blockedSince, s.Call.Now())
	s.RetryLater(pause)
}

// Run calls body, and then closes the consumer with its positions just past
// what it processed. Only kill -9 skips that.
func (s *Consumer) Run(body func() error) error {
	err := s.Call.UntilSignal(body)
	s.endHurry()
	s.Call.Hints.Stopping(s)
	if _, interrupted := errors.AsType[ExitCode](err); s.DiesOnError && err != nil && !interrupted {
		return err
	}
	s.Rewind(0)
	s.Close()
	return err
}
