package tutorial

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/note"
)

// maxListed bounds the settings and the topics that the notes of one command name.
const maxListed = 20

// Unapplied says what real servers would have made of a text: arguments, variables, a properties file,
// a compose file or manifests. defaults has the servers' settings by name.
func Unapplied(text string, defaults map[string]string) (notes []note.Note) {
	known := map[string]string{}
	for name, value := range defaults {
		known[settingKey(name)] = value
	}
	var settings []string
	for _, document := range strings.Split(text, "\n---") {
		all := pairs(document)
		if slices.Contains(all, option{"kind", "KafkaTopic"}) {
			notes = append(notes, manifestNote(all))
			continue
		}
		for _, p := range all {
			key, setting := settingKey(p.name), p.name+"="+p.value
			if value, ok := known[key]; ok && value != p.value && len(settings) < maxListed {
				settings = append(settings, setting)
			}
			for _, topic := range strings.Split(p.value, ",") {
				if fields := strings.Split(topic, ":"); key == "createtopics" && len(fields) > 2 {
					notes = append(notes, topicNote(fields[0], []string{"--partitions", fields[1], "--replication-factor", fields[2]}))
				}
			}
		}
	}
	notes = notes[:min(len(notes), maxListed)]
	if len(settings) > 0 {
		notes = append(notes, note.New("shell.settings-not-applied", strings.Join(settings, ", ")))
	}
	return notes
}

// settingKey is the same for num.partitions, KAFKA_NUM_PARTITIONS, KAFKA_CFG_NUM_PARTITIONS and numPartitions.
func settingKey(name string) string {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "KAFKA_"), "CFG_")
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, ".", ""), "_", ""))
}

// pairs reads each line as NAME=VALUE or NAME: VALUE. That is all of YAML that the notes need.
func pairs(text string) (all []option) {
	const padding = " \t\r\n\"',\ufeff"
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, " #")
		at := strings.IndexAny(line, "=:")
		if at < 0 {
			continue
		}
		p := option{strings.Trim(line[:at], padding+"-"), strings.Trim(line[at+1:], padding)}
		if last := len(all) - 1; p.name == "value" && last >= 0 && all[last].name == "name" {
			p.name = all[last].value // It is a pod's variable.
		}
		all = append(all, p)
	}
	return all
}

// manifestNote reads Strimzi's KafkaTopic.
func manifestNote(all []option) note.Note {
	var name string
	var flags []string
	for _, p := range all {
		switch {
		case p.name == "topicName":
			name = p.value
		case p.name == "name":
			name = cmp.Or(name, p.value)
		case p.name == "partitions":
			flags = append(flags, "--partitions", p.value)
		case p.name == "replicas":
			flags = append(flags, "--replication-factor", p.value)
		case strings.Contains(p.name, ".") && !strings.ContainsAny(p.name, "/# "):
			flags = append(flags, "--config", p.name+"="+p.value)
		}
	}
	return topicNote(name, flags)
}

func topicNote(name string, flags []string) note.Note {
	line := "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic"
	for _, word := range append([]string{name}, flags...) {
		if strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789._-=,") != "" {
			word, _ = syntax.Quote(word, syntax.LangBash) // A word with a NUL is left out.
		}
		line += " " + word
	}
	return note.New("shell.topic-not-created", name, line)
}

// StartsSetting is true of the first word of a line in a properties file, a compose file or a manifest.
func StartsSetting(word string) bool {
	name, _, hasValue := strings.Cut(word, "=")
	return hasValue && strings.Contains(name, ".") && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz.") == "" ||
		strings.HasPrefix(word, "KAFKA_") && strings.HasSuffix(word, ":") ||
		slices.Contains([]string{"apiVersion:", "kind:", "metadata:", "spec:", "services:", "environment:"}, word)
}

// FileNote explains a file that Kafka's download has and the playground lacks. For any other it has no ID.
func FileNote(name string) (n note.Note) {
	base, isProperties := strings.CutSuffix(path.Base(name), ".properties")
	kind := strings.TrimRight(base, "-_.0123456789")
	switch {
	case !isProperties:
	case slices.Contains([]string{"server", "broker", "controller", "zookeeper"}, kind):
		return note.New("shell.server-properties", name)
	case containsAny(name, "config/", "etc/kafka/") && (kind == "producer" || kind == "consumer"):
		return note.New("shell.client-properties", name)
	}
	return n
}
