package cluster

import (
	"fmt"
	"path"
	"strconv"
	"time"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/group"
)

// Settings are the brokers' timers.
type Settings struct {
	Groups     group.Settings
	Logs       broker.Settings
	Controller controller.Settings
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
			ReplicaLagTime: 30 * time.Second,
		},
		Controller: controller.Settings{
			HeartbeatInterval:      2 * time.Second,
			SessionTimeout:         9 * time.Second,
			PreferredCheckInterval: 5 * time.Minute,
			UncleanCheckInterval:   5 * time.Minute,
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
		"replica.lag.time.max.ms":                  &s.Logs.ReplicaLagTime,
		"broker.heartbeat.interval.ms":             &s.Controller.HeartbeatInterval,
		"broker.session.timeout.ms":                &s.Controller.SessionTimeout,
		"leader.imbalance.check.interval.seconds":  &s.Controller.PreferredCheckInterval,
		"unclean.leader.election.interval.ms":      &s.Controller.UncleanCheckInterval,
	}[name]
	if !ok {
		return fmt.Errorf("the broker setting %s is not simulated", name)
	}
	n, err := strconv.Atoi(value)
	if err != nil {
		return fmt.Errorf("the broker setting %s: %w", name, err)
	}
	units := map[string]time.Duration{".ms": time.Millisecond, ".seconds": time.Second, ".minutes": time.Minute}
	*timer = time.Duration(n) * units[path.Ext(name)]
	return nil
}
