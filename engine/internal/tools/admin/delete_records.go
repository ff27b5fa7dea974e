package admin

import (
	"fmt"
	"slices"
	"strconv"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/jsontext"
	"kafka-playground/engine/internal/tools/tool"
)

// DeleteRecords is kafka-delete-records.sh. For an unknown partition it fails at once, not after a minute.
func DeleteRecords() tool.Spec {
	return tool.Spec{
		Name: "kafka-delete-records", Class: tool.JavaPackage + "DeleteRecordsCommand",
		Summary: "Delete the oldest records of some partitions, up to an offset",
		Usage:   "--bootstrap-server HOST:PORT --offset-json-file FILE",
		Flags: tool.WithCommonFlags(`
			--offset-json-file FILE  {"partitions": [{"topic": "orders", "partition": 0, "offset": 5}]}; -1 is the end`),
		Run: runDeleteRecords, Report: tool.ReportWithTrace,
	}
}

// deletion asks for a partition's log to start at an offset.
type deletion struct {
	kafka.TopicPartition
	offset int64
}

func runDeleteRecords(c *tool.Call) error {
	c.Flags.Require("bootstrap-server", "offset-json-file")
	path := c.Flags.String("offset-json-file")
	if err := c.ConnectAdmin(); err != nil {
		return err
	}
	text, err := c.ReadText(path)
	if err != nil {
		return errUnreadable(path, err)
	}
	deletions, err := parseDeletions(text)
	if err != nil {
		return err
	}
	var partitions []kafka.TopicPartition
	var offsets []int64
	for _, d := range deletions {
		partitions, offsets = append(partitions, d.TopicPartition), append(offsets, d.offset)
	}
	c.Printf("Executing records delete operation\nRecords delete operation completed:\n")
	for i, result := range c.Admin().DeleteRecords(partitions, offsets) {
		if result.Err != nil {
			c.Printf("partition: %s\terror: %v\n", partitions[i], deletionFailure(c, partitions[i], result.Err))
		} else {
			c.Printf("partition: %s\tlow_watermark: %d\n", partitions[i], result.LowWatermark)
		}
	}
	return nil
}

func errUnreadable(path string, cause error) error {
	return java.Throw(ioException, "Unable to read file %s", path).Because(cause)
}

// deletionFailure logs what the real client logs, and returns the error that it gives.
func deletionFailure(c *tool.Call, tp kafka.TopicPartition, err error) error {
	switch code := protocol.CodeOf(err); code {
	case protocol.RequestTimedOut:
	case protocol.UnknownTopicOrPartition:
		c.Note(note.New("deletion-unknown-partition", tp))
		return protocol.RequestTimedOut.Errorf("Timed out waiting for a node assignment. Call: deleteRecords")
	default:
		c.Log4j("ERROR", "org.apache.kafka.clients.admin.internals.DeleteRecordsHandler", fmt.Sprintf(
			"[AdminClient clientId=adminclient-1] DeleteRecords request for topic partition %s "+
				"failed due to an unexpected error %s", tp, code), nil)
	}
	return err
}

func parseDeletions(text string) (deletions []deletion, err error) {
	root, ok := jsontext.Parse(text)
	if !ok {
		return nil, errOperation(invalidJSON)
	}
	if version, ok := root.Fields["version"]; ok && version.Text != "1" {
		return nil, errOperation("Not supported version field value %s", version.Text)
	}
	list, ok := root.Fields["partitions"]
	if !ok {
		return nil, errOperation("Missing partitions field")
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
			return nil, errCommandFailed("Offset json file contains duplicate topic partitions: %s", d.TopicPartition)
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
	d.Topic, ok = topic.AsString()
	if !ok {
		return d, errMapping("Expected `String` value, received " + topic.Text)
	}
	d.Partition, err = strconv.Atoi(partition)
	if err != nil {
		return d, errMapping("Expected `Integer` value, received " + partition)
	}
	d.offset, err = strconv.ParseInt(offset, 10, 64)
	if err != nil {
		return d, errMapping("Expected `Long` value, received " + offset)
	}
	return d, nil
}
