package command

import "strings"

// CreateTopic creates a topic.
func CreateTopic(topic, partitions string) string {
	return topics("--create", topic) + words("--partitions", partitions)
}

// GrowTopic raises a topic's number of partitions.
func GrowTopic(topic, partitions string) string {
	return topics("--alter", topic) + words("--partitions", partitions)
}

// DescribeTopic lists a topic's partitions.
func DescribeTopic(topic string) string { return topics("--describe", topic) }

// DeleteTopic deletes a topic.
func DeleteTopic(topic string) string { return topics("--delete", topic) }

// EndOffsets prints the end of each partition.
func EndOffsets(topic string) string { return tool("kafka-get-offsets.sh", "--topic", topic) }

func topics(verb, topic string) string { return tool("kafka-topics.sh", verb, "--topic", topic) }

// Setting is one of a topic's settings. An empty Value stands for the broker's default.
type Setting struct{ Name, Value string }

// ConfigureTopic changes the settings that differ from the topic's overrides. If none does, it lists them.
func ConfigureTopic(topic string, overrides map[string]string, settings []Setting) string {
	var added, deleted []string
	for _, s := range settings {
		switch {
		case s.Value == overrides[s.Name]:
		case s.Value == "":
			deleted = append(deleted, s.Name)
		case strings.Contains(s.Value, ","):
			added = append(added, s.Name+"=["+s.Value+"]")
		default:
			added = append(added, s.Name+"="+s.Value)
		}
	}
	configs := tool("kafka-configs.sh", "--topic", topic)
	if len(added)+len(deleted) == 0 {
		return configs + " --describe"
	}
	return configs + " --alter" +
		option("--add-config", strings.Join(added, ",")) +
		option("--delete-config", strings.Join(deleted, ","))
}
