package controller

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
)

// AlterConfigs sets some of a topic's settings and puts others back to their defaults, or changes nothing.
func (c *Controller) AlterConfigs(topic string, set map[string]string, deleted []string) error {
	t := c.topics[topic]
	if t == nil {
		return protocol.UnknownTopicOrPartition.Errorf("The topic '%s' does not exist.", topic)
	}
	overrides := map[string]string{}
	maps.Copy(overrides, t.Overrides)
	for _, name := range deleted {
		if _, both := set[name]; both {
			return protocol.InvalidRequest.Errorf("Error due to duplicate config keys")
		}
		delete(overrides, name)
	}
	maps.Copy(overrides, set)
	values, err := parseConfig(overrides)
	if err != nil {
		return err
	}
	t.setConfig(overrides, values)
	c.Listener.ConfigChanged(t)
	if _, isSet := set["min.insync.replicas"]; isSet || slices.Contains(deleted, "min.insync.replicas") {
		c.clearELR(t)
	}
	c.scheduleChecks(t)
	return nil
}

func parseConfig(overrides map[string]string) (config.Values, error) {
	if err := config.CheckTopicNames(overrides); err != nil {
		return nil, err
	}
	v, err := config.Topic().Parse(overrides)
	switch {
	case err != nil:
		return nil, protocol.InvalidConfig.Errorf("%s", java.Message(err))
	case v.Int("min.compaction.lag.ms") > v.Int("max.compaction.lag.ms"):
		return nil, protocol.InvalidConfig.Errorf(
			"conflict topic config setting min.compaction.lag.ms (%s) > max.compaction.lag.ms (%s)",
			v["min.compaction.lag.ms"], v["max.compaction.lag.ms"])
	case v.Bool("remote.storage.enable"):
		return nil, protocol.InvalidConfig.Errorf("Tiered Storage functionality is disabled in the broker. " +
			"Topic cannot be configured with remote log storage.")
	}
	return v, nil
}
