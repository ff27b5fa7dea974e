package tool

import (
	"cmp"
	"maps"
	"slices"
)

// Settings notes the values with which tools have used the few settings that a comparison can change.
// In a twin, it also changes one. A tool asks only where Kafka would accept the other values too.
type Settings struct {
	// Used has each use once, oldest first.
	Used []Use
	// Name and Value are what changes, if anything does.
	Name, Value string
}

// Use is a setting's value, given or default, in a tool as it is typed.
type Use struct{ Name, Value, Program string }

// usesKept is far above what valid values can give.
const usesKept = 200

// Setting returns the value to use for a setting, in place of the one that the command has.
func (c *Call) Setting(name, value string) string {
	s, use := c.services.Settings, Use{name, value, c.Tool.TypedName()}
	if len(s.Used) < usesKept && !slices.Contains(s.Used, use) {
		s.Used = append(s.Used, use)
	}
	if name == s.Name {
		return s.Value
	}
	return value
}

// changeProperty applies Setting to a user's properties. It returns a copy if they change.
func (c *Call) changeProperty(users map[string]string, name, value string) map[string]string {
	changed := c.Setting(name, value)
	if changed == value {
		return users
	}
	properties := map[string]string{}
	maps.Copy(properties, users)
	properties[name] = changed
	return properties
}

// AcksSetting is Setting for acks, which Kafka spells both -1 and all.
func (c *Call) AcksSetting(acks string) string { return c.Setting("acks", spellAcks(acks)) }

func spellAcks(acks string) string {
	if acks == "" || acks == "-1" {
		return "all"
	}
	return acks
}

// changeProducer passes a Java producer's settings through Setting.
func (c *Call) changeProducer(users map[string]string) map[string]string {
	const idempotence, ignoreKeys = "enable.idempotence", "partitioner.ignore.keys"
	acks, isPlain := spellAcks(users["acks"]), users["transactional.id"] == ""
	if isPlain && users[idempotence] != "true" {
		users = c.changeProperty(users, "acks", acks)
	}
	if isPlain && acks == "all" && users["retries"] != "0" {
		users = c.changeProperty(users, idempotence, cmp.Or(users[idempotence], "true"))
	}
	if users["partitioner.class"] == "" {
		users = c.changeProperty(users, ignoreKeys, cmp.Or(users[ignoreKeys], "false"))
	}
	return users
}

// changeConsumer passes a Java consumer's settings through Setting. Range is the first of Kafka's default assignors.
func (c *Call) changeConsumer(users map[string]string) map[string]string {
	const strategy = "partition.assignment.strategy"
	if cmp.Or(users["group.protocol"], "classic") != "classic" {
		return users
	}
	return c.changeProperty(users, strategy, cmp.Or(users[strategy], "org.apache.kafka.clients.consumer.RangeAssignor"))
}
