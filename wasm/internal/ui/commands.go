package ui

import "strings"

// The commands that the buttons type.

func createCommand(topic, partitions string) string {
	return tool("kafka-topics.sh", "--create", "--topic", topic, "--partitions", partitions)
}

func growCommand(topic, partitions string) string {
	return tool("kafka-topics.sh", "--alter", "--topic", topic, "--partitions", partitions)
}

// producerCommand sends each line at once. A tab ends the key, and a line without
// one has no key, so that one producer serves keyed and keyless records.
func producerCommand(topic string) string {
	return tool("kafka-console-producer.sh", "--topic", topic, "--timeout", "0",
		"--reader-property", "parse.key=true", "--reader-property", "ignore.error=true")
}

func consumerCommand(topic, group string) string {
	return tool("kafka-console-consumer.sh", "--topic", topic, "--group", group, "--from-beginning",
		"--formatter-property", "print.key=true", "--formatter-property", "print.partition=true")
}

func tool(name string, args ...string) string {
	words := []string{name, "--bootstrap-server", "localhost:9092"}
	for _, arg := range args {
		words = append(words, quote(arg))
	}
	return strings.Join(words, " ")
}

// quote makes one word of any text. It quotes all that is not ASCII too, which
// the shell might otherwise repair as a word processor's dash or quotation mark.
func quote(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-=:"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
