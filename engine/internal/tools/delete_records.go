package tools

import (
	"slices"
	"strconv"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/jsontext"
)

func deleteRecordsTool() tool {
	return tool{
		name: "kafka-delete-records", class: toolsPackage + "DeleteRecordsCommand",
		summary: "Delete the oldest records of some partitions, up to an offset",
		usage:   "--bootstrap-server HOST:PORT --offset-json-file FILE",
		flags: withCommonFlags(`
			--offset-json-file FILE  {"partitions": [{"topic": "orders", "partition": 0, "offset": 5}]}; -1 is the end`),
		run: runDeleteRecords, report: reportWithTrace,
	}
}

// deletion asks for a partition's log to start at an offset.
type deletion struct {
	kafka.TopicPartition
	offset int64
}

func runDeleteRecords(c *call) error {
	c.flags.Require("bootstrap-server", "offset-json-file")
	path := c.flags.String("offset-json-file")
	if err := c.connectAdmin(); err != nil {
		return err
	}
	text, err := c.readFile(path)
	if err != nil {
		return errUnreadable(path, err)
	}
	deletions, err := parseDeletions(text)
	if err != nil {
		return err
	}
	c.Printf("Executing records delete operation\nRecords delete operation completed:\n")
	for _, d := range deletions {
		if err := deleteRecords(c, d); err != nil {
			c.Printf("partition: %s\terror: %v\n", d.TopicPartition, err)
		} else {
			c.Printf("partition: %s\tlow_watermark: %d\n", d.TopicPartition, c.Cluster.Partition(d.TopicPartition).Start())
		}
	}
	return nil
}

func errUnreadable(path string, cause error) error {
	return java.Throw("java.io.IOException", "Unable to read file %s", path).Because(cause)
}

func deleteRecords(c *call, d deletion) error {
	p := c.Cluster.Partition(d.TopicPartition)
	if p == nil {
		c.Note(note.New("deletion-unknown-partition", d.TopicPartition))
		return kafka.Error("Timeout", "Timed out waiting for a node assignment. Call: deleteRecords")
	}
	err := p.DeleteRecords(d.offset)
	if err != nil {
		code := "INVALID_TOPIC_EXCEPTION"
		if java.Is(err, "OffsetOutOfRange") {
			code = "OFFSET_OUT_OF_RANGE"
		} else if java.Is(err, "PolicyViolation") {
			code = "POLICY_VIOLATION"
		}
		c.log("ERROR", "org.apache.kafka.clients.admin.internals.DeleteRecordsHandler", "[AdminClient clientId=adminclient-1] "+
			"DeleteRecords request for topic partition "+d.String()+" failed due to an unexpected error "+code, nil)
	}
	return err
}

func parseDeletions(text string) (deletions []deletion, err error) {
	refuse := func(message string) error {
		return java.Throw("org.apache.kafka.tools.AdminOperationException", "%s", message)
	}
	root, ok := jsontext.Parse(text)
	if !ok {
		return nil, refuse("The input string is not a valid JSON")
	}
	if version, ok := root.Fields["version"]; ok && version.Text != "1" {
		return nil, refuse("Not supported version field value " + version.Text)
	}
	list, ok := root.Fields["partitions"]
	if !ok {
		return nil, refuse("Missing partitions field")
	}
	if list.Items == nil {
		return nil, errMapping("Expected JSON array, received " + list.Text)
	}
	for _, item := range list.Items {
		d, err := parseDeletion(item)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(deletions, func(other deletion) bool { return other.TopicPartition == d.TopicPartition }) {
			return nil, java.Throw("org.apache.kafka.tools.AdminCommandFailedException",
				"Offset json file contains duplicate topic partitions: %s", d.TopicPartition)
		}
		deletions = append(deletions, d)
	}
	return deletions, nil
}

func errMapping(message string) error {
	return java.Throw("com.fasterxml.jackson.databind.JsonMappingException", "%s", message)
}

func parseDeletion(item jsontext.Value) (d deletion, err error) {
	for _, name := range []string{"topic", "partition", "offset"} {
		if _, ok := item.Fields[name]; !ok {
			return d, errMapping("No such field exists: `" + name + "`")
		}
	}
	topic, partition, offset := item.Fields["topic"], item.Fields["partition"].Text, item.Fields["offset"].Text
	var ok bool
	if d.Topic, ok = topic.AsString(); !ok {
		return d, errMapping("Expected `String` value, received " + topic.Text)
	}
	if d.Partition, err = strconv.Atoi(partition); err != nil {
		return d, errMapping("Expected `Integer` value, received " + partition)
	}
	if d.offset, err = strconv.ParseInt(offset, 10, 64); err != nil {
		return d, errMapping("Expected `Long` value, received " + offset)
	}
	return d, nil
}
