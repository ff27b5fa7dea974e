package kcat

import (
	"errors"
	"fmt"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
)

// consumer prints records, and remarks on each partition's end.
type consumer struct {
	*invocation
	client *tool.Consumer
	// reported is the offset at which each partition's end was last remarked on.
	reported map[kafka.TopicPartition]int64
	// stopped is the partitions that have reached stopAt.
	stopped map[kafka.TopicPartition]bool
	held    []kafka.TopicPartition
	member  string
	// nextCheck is when it next looks for topics that have gone.
	nextCheck time.Duration
	// lacksEnd is true while a leader cannot be asked where its partition ends.
	lacksEnd bool
	// store is nil except under -C -o stored.
	store *offsetStore
}

func (k *invocation) consume() error {
	settings := k.consumerConfig()
	var problem string
	settings.Assignors, problem = k.assignors()
	if problem != "" {
		return plainError(problem) // only release 1 gets this far
	}
	c := &consumer{
		invocation: k, client: k.NewConsumer(settings, func(string, string, string) {}),
		reported: map[kafka.TopicPartition]int64{}, stopped: map[kafka.TopicPartition]bool{},
	}
	c.client.OnPosition, c.client.NoPolicyError, c.client.DiesOnError = c.warnOfReset, noPosition, !k.isRelease1
	return c.run()
}

func (k *invocation) consumerConfig() client.ConsumerConfig {
	settings := client.ConsumerConfig{
		ConnectionConfig: k.connectionConfig(),
		ClientID:         k.Values["client.id"], InstanceID: k.Values["group.instance.id"],
		Protocol: protocol.ClassicGroup, Reset: "latest",
		AutoCommit: k.Bool("enable.auto.commit") && k.Bool("enable.auto.offset.store"), StoresOffsets: !k.isRelease1,
		MaxPollRecords: 500, MaxFetchBytes: int(k.Int("fetch.message.max.bytes")),
		IgnoresEpochs: true, ReadCommitted: k.readsCommitted(),
		AutoCommitInterval: k.Duration("auto.commit.interval.ms"), MaxPollInterval: k.Duration("max.poll.interval.ms"),
		SessionTimeout: k.Duration("session.timeout.ms"), HeartbeatInterval: k.Duration("heartbeat.interval.ms"),
		MetadataMaxAge: k.refreshInterval(),
	}
	if k.mode == "G" {
		settings.Group = k.Values["group.id"]
	}
	switch k.Values["topic.auto.offset.reset"] {
	case "smallest", "earliest", "beginning":
		settings.Reset = "earliest"
	case "error":
		settings.Reset = "none"
	}
	return settings
}

func (k *consumer) run() (err error) {
	if k.mode == "G" {
		err = k.joinGroup()
	} else {
		err = k.assign()
	}
	if err != nil {
		return err
	}
	k.terminate = k.client.Fail
	if !k.Flags.Has("e") {
		k.client.EndIfUnattended(k.count > 0)
	}
	err = k.client.Run(k.print)
	if _, interrupted := errors.AsType[tool.ExitCode](err); err != nil && !interrupted {
		return k.groupError(err)
	}
	k.announce(nil, false)
	k.commitStored()
	return nil // kcat handles a signal, and ends in peace
}

func (k *consumer) print() error {
	const positionsCheck = 100 * time.Millisecond
	c, asJSON, showsNull := k.client, k.Flags.Has("J"), k.Flags.Has("Z")
	for deadline := k.Now(); ; {
		if err := c.Fill(deadline); err != nil {
			return err
		}
		for len(c.Unprocessed()) > 0 {
			k.Spend()
			d := &c.Unprocessed()[0]
			if k.stopped[d.TopicPartition] || d.Timestamp >= k.stopAt {
				k.stop(d)
				continue
			}
			_, broken := k.Stdout.Write(k.render(d, asJSON, showsNull))
			k.store.set(d.TopicPartition, d.Offset+1)
			c.FinishRecord()
			if broken != nil || c.Processed == k.count {
				return nil
			}
		}
		if k.remarkOnEnds() {
			return nil
		}
		deadline = clock.Never
		if k.store != nil {
			deadline = k.commitStoredIfDue()
		}
		if c.Rebalancing() || k.lacksEnd || c.CountAssigned() == 0 && k.Flags.Has("e") {
			deadline = k.In(positionsCheck)
		}
	}
}

// stop passes over a record that is past the time of -o e@, or follows one that was.
func (k *consumer) stop(d *client.Delivery) {
	wasStopped := k.stopped[d.TopicPartition]
	k.stopped[d.TopicPartition] = true
	if !wasStopped && !k.isRelease1 {
		text := fmt.Sprintf("Reached stop timestamp for topic %s [%d] at offset %d", d.Topic, d.Partition, d.Offset)
		if k.hasStoppedAll() {
			text += ": exiting"
		}
		k.remark(text)
	}
	k.client.Skip()
}

func (k *consumer) hasStoppedAll() bool {
	for tp := range k.client.Positions {
		if _, reachedEnd := k.reported[tp]; !k.stopped[tp] && (!reachedEnd || !k.Flags.Has("e")) {
			return false
		}
	}
	return true
}

// remarkOnEnds reports whether kcat is to exit.
func (k *consumer) remarkOnEnds() bool {
	var remarks []string
	assignment := k.client.Assignment()
	atEnd, stopped := 0, 0
	k.lacksEnd = false
	for _, tp := range assignment {
		position := k.client.Position(tp)
		if k.stopped[tp] {
			stopped++
		} else if k.client.AwaitsBroker(tp) {
			k.lacksEnd = true
		} else if end, err := k.client.EndOffset(tp); err == nil && position == end {
			if last, ok := k.reported[tp]; !ok || last != position {
				remarks = append(remarks,
					fmt.Sprintf("Reached end of topic %s [%d] at offset %d", tp.Topic, tp.Partition, position))
			}
			k.reported[tp] = position
			k.store.set(tp, max(position, 1)) // in an empty partition, kcat stores one too many
			atEnd++
		}
	}
	if k.Flags.Has("e") {
		stopped += atEnd
	}
	exiting := len(assignment) > 0 && stopped == len(assignment)
	for i, text := range remarks {
		if exiting && i == len(remarks)-1 {
			text += ": exiting"
		}
		k.remark(text)
	}
	return exiting
}
