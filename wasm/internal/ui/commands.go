package ui

import (
	"cmp"
	"strconv"
	"strings"

	quoting "kafka-playground/internal/quote"
)

// The commands that the buttons type. They check nothing: a tool's own errors are the real ones.

// settings holds a form's fields by name. One that is empty or missing has its default.
type settings map[string]string

// trimmed takes the spaces off a form's fields.
func trimmed(fields map[string]string) settings {
	s := settings{}
	for name, text := range fields {
		s[name] = strings.TrimSpace(text)
	}
	return s
}

// flag gives a flag with a field's value, if the field is set.
func (s settings) flag(flag, name string) string {
	if s[name] == "" {
		return ""
	}
	return words(flag, s[name])
}

// properties gives a flag with NAME=VALUE for each of the fields that is set.
func (s settings) properties(flag string, names ...string) (text string) {
	for _, name := range names {
		if s[name] != "" {
			text += words(flag, name+"="+s[name])
		}
	}
	return text
}

func (s settings) usesKcat() bool { return s["client"] == "kcat" }

func topicsCommand(action, topic string) string {
	return tool("kafka-topics.sh", action, "--topic", topic)
}

func createCommand(topic, partitions string) string {
	return topicsCommand("--create", topic) + words("--partitions", partitions)
}

func growCommand(topic, partitions string) string {
	return topicsCommand("--alter", topic) + words("--partitions", partitions)
}

// configureCommand changes the settings that differ from a topic's own. If none does, it lists them.
func configureCommand(topic string, present map[string]string, s settings) string {
	var added, deleted []string
	for _, name := range []string{"retention.ms", "segment.ms", "cleanup.policy"} {
		switch value := s[name]; {
		case value == present[name]:
		case value == "":
			deleted = append(deleted, name)
		case strings.Contains(value, ","):
			added = append(added, name+"=["+value+"]")
		default:
			added = append(added, name+"="+value)
		}
	}
	lists := settings{"add": strings.Join(added, ","), "delete": strings.Join(deleted, ",")}
	command := tool("kafka-configs.sh", "--topic", topic)
	if len(added)+len(deleted) == 0 {
		return command + " --describe"
	}
	return command + " --alter" + lists.flag("--add-config", "add") + lists.flag("--delete-config", "delete")
}

// producerCommand sends each line at once, unless linger.ms is set. A tab ends the key, and a
// line without one has no key, so that one producer serves keyed and keyless records.
func producerCommand(topic string, s settings) string {
	return tool("kafka-console-producer.sh", "--topic", topic, "--timeout", cmp.Or(s["linger.ms"], "0")) +
		s.flag("--batch-size", "batch.size") + " --reader-property parse.key=true --reader-property ignore.error=true"
}

func kcatCommand(topic string, s settings) string {
	return "kcat -P -b localhost:9092" + words("-t", topic) + s.properties("-X", "batch.size", "linger.ms")
}

// oneRecordCommand sends one record through a producer of its own. A tombstone ignores the value.
func oneRecordCommand(topic string, s settings, hasKey, tombstone bool, key, value string) string {
	producer, null, nullFlag := producerCommand(topic, s), "NULL", " --reader-property null.marker="
	if key == null {
		null = "NIL"
	}
	if s.usesKcat() {
		producer, null, nullFlag = kcatCommand(topic, s)+` -K '\t'`, "", " -Z"
	}
	if tombstone {
		producer, value = producer+nullFlag+null, null
	}
	if !hasKey {
		return `printf '%s\n'` + words(value) + " | " + producer
	}
	return `printf '%s\t%s\n'` + words(key, value) + " | " + producer
}

// ordersCommand sends order events: a number of them at once or, if count is "", a stream.
func ordersCommand(topic string, s settings, count string) string {
	keyed, rate := cmp.Or(s["keyed"], "entity"), cmp.Or(s["rate"], "1")
	if s.usesKcat() {
		return kcatOrdersCommand(topic, s, keyed, rate, count)
	}
	amount, key := words("--count", count), words("--key", keyed)
	if count == "" {
		amount = words("--rate", rate)
	}
	if keyed == "constant" {
		key = " --entities 1"
	}
	return "sim produce" + words("--topic", topic) + amount + key + s.properties("-X", "batch.size", "linger.ms")
}

func kcatOrdersCommand(topic string, s settings, keyed, rate, count string) string {
	loop, key, pause, limit := "n=0; while true; do n=$((n+1));", "", "", ""
	switch keyed {
	case "entity":
		key = "order-$n:"
	case "type":
		key = "$event:"
	case "constant":
		key = "order-1:"
	}
	if perSecond, _ := strconv.Atoi(rate); count == "" { // the view writes the rate
		pause = " sleep " + strconv.FormatFloat(1/float64(max(perSecond, 1)), 'f', -1, 64) + ";"
	} else {
		loop, limit = "seq"+words(count)+" | while read n; do", " | head"+words("-n", count)
	}
	return loop + ` for event in created paid shipped; do echo "` + key + `order-$n $event";` + pause +
		" done; done" + limit + " | " + kcatCommand(topic, s) + " -K:"
}

// consumerCommand runs Kafka's console consumer if that can do what is asked.
// Work that takes time, and commits by hand, need sim consume.
func consumerCommand(topic string, s settings) string {
	if s["work"] == "" && s["commit"] == "" {
		start := " --from-beginning"
		if s["start"] != "" {
			start = ""
		}
		return tool("kafka-console-consumer.sh", "--topic", topic) + s.flag("--group", "group") + start + s.flag("--max-messages", "limit") +
			pollProperties("--command-property", s) + " --formatter-property print.key=true --formatter-property print.partition=true"
	}
	return "sim consume" + words("--topic", topic) + s.flag("--group", "group") + s.flag("--work", "work") + s.flag("--commit", "commit") +
		s.flag("--count", "limit") + settings{"auto.offset.reset": s["start"]}.properties("-X", "auto.offset.reset") + pollProperties("-X", s)
}

func pollProperties(flag string, s settings) string {
	text := s.properties(flag, "max.poll.records", "max.poll.interval.ms")
	if onBroker, ok := strings.CutPrefix(s["assignor"], "consumer/"); ok {
		return text + words(flag, "group.protocol=consumer", flag, "group.remote.assignor="+onBroker)
	} else if s["assignor"] != "" {
		return text + words(flag, "partition.assignment.strategy=org.apache.kafka.clients.consumer."+s["assignor"]+"Assignor")
	}
	return text
}

func groupsCommand(group string, args ...string) string {
	return tool("kafka-consumer-groups.sh", "--group", group) + words(args...)
}

func tool(name string, args ...string) string {
	return name + " --bootstrap-server localhost:9092" + words(args...)
}

// words quotes arguments, each after a space.
func words(args ...string) (text string) {
	for _, arg := range args {
		text += " " + quote(arg)
	}
	return text
}

// quote makes one word of any text.
func quote(text string) string { return quoting.Unless(text, "._-=:,") }
