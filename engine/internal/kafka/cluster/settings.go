package cluster

import (
	"fmt"
	"strconv"
	"time"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
)

// Settings are the brokers' timers.
type Settings struct {
	Groups group.Settings
	Logs   broker.Settings
}

// DefaultSettings are Kafka's defaults.
func DefaultSettings() Settings {
	return Settings{
		Groups: group.Settings{
			InitialRebalanceDelay: 3 * time.Second,
			MinSessionTimeout:     6 * time.Second,
			MaxSessionTimeout:     30 * time.Minute,
			OffsetRetention:       7 * 24 * time.Hour,
			OffsetCheckInterval:   10 * time.Minute,
			SessionTimeout:        45 * time.Second,
			HeartbeatInterval:     5 * time.Second,
			AssignmentInterval:    time.Second,
		},
		Logs: broker.Settings{
			FirstSweep:     30 * time.Second,
			SweepInterval:  5 * time.Minute,
			CleanerBackoff: 15 * time.Second,
		},
	}
}

// Set changes one timer by its name in server.properties.
func (s *Settings) Set(name, value string) error {
	var boundOnly time.Duration // a bound on another setting, which Kafka needs and the engine does not check
	timer, ok := map[string]*time.Duration{
		"group.initial.rebalance.delay.ms":         &s.Groups.InitialRebalanceDelay,
		"group.min.session.timeout.ms":             &s.Groups.MinSessionTimeout,
		"offsets.retention.minutes":                &s.Groups.OffsetRetention,
		"offsets.retention.check.interval.ms":      &s.Groups.OffsetCheckInterval,
		"group.consumer.session.timeout.ms":        &s.Groups.SessionTimeout,
		"group.consumer.heartbeat.interval.ms":     &s.Groups.HeartbeatInterval,
		"group.consumer.assignment.interval.ms":    &s.Groups.AssignmentInterval,
		"group.consumer.min.session.timeout.ms":    &boundOnly,
		"group.consumer.min.heartbeat.interval.ms": &boundOnly,
		"log.initial.task.delay.ms":                &s.Logs.FirstSweep,
		"log.retention.check.interval.ms":          &s.Logs.SweepInterval,
		"log.cleaner.backoff.ms":                   &s.Logs.CleanerBackoff,
	}[name]
	if !ok {
		return fmt.Errorf("the broker setting %s is not simulated", name)
	}
	n, err := strconv.Atoi(value)
	if err != nil {
		return fmt.Errorf("the broker setting %s: %w", name, err)
	}
	*timer = time.Duration(n) * time.Millisecond
	if timer == &s.Groups.OffsetRetention {
		*timer = time.Duration(n) * time.Minute
	}
	return nil
}
