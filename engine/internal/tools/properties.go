package tools

import (
	"maps"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/audit"
)

// readFile returns a file's text, or Java's error for a missing one.
func (c *call) readFile(path string) (string, error) {
	data, err := c.ReadFile(path)
	if err != nil {
		return "", java.Throw("java.nio.file.NoSuchFileException", "%s", path)
	}
	c.Charge(len(data) / 16)
	return string(data), nil
}

// properties merges the files that fileFlags name with the key=value pairs of
// pairFlags, which win. A fault goes to c.flags.
func (c *call) properties(fileFlags, pairFlags []string) map[string]string {
	properties := map[string]string{}
	for _, flag := range fileFlags {
		if c.flags.Has(flag) {
			text, err := c.readFile(c.flags.String(flag))
			c.flags.Fail(err)
			maps.Copy(properties, java.ParseProperties(text))
		}
	}
	maps.Copy(properties, c.flags.Properties(pairFlags...))
	return properties
}

// clientConfig validates a client's properties: the user's over the tool's own.
// It says which of the user's will make no difference.
func (c *call) clientConfig(table config.Table, own, users map[string]string) (config.Values, error) {
	merged := map[string]string{}
	maps.Copy(merged, own)
	maps.Copy(merged, users)
	values, err := table.Parse(merged)
	if err != nil {
		return nil, err
	}
	unknown, inert := table.Sift(users)
	unknown = slices.DeleteFunc(unknown, func(name string) bool {
		security := strings.HasPrefix(name, "ssl.") || strings.HasPrefix(name, "sasl.")
		if security {
			inert = append(inert, name)
		}
		return security
	})
	c.noteUnknown(unknown)
	c.noteInert(inert)
	return values, nil
}

func (c *call) noteUnknown(names []string) {
	if len(names) > 0 {
		c.Note(note.New("unknown-settings", audit.List(names)))
	}
}

func (c *call) noteInert(names []string) {
	if len(names) > 0 {
		c.Note(note.New("inert-settings", audit.List(names)))
	}
}

// connectAdmin is the start of an admin tool's work, after its flags are checked.
func (c *call) connectAdmin() error {
	properties := c.properties([]string{"command-config"}, nil)
	if err := c.flags.Err(); err != nil {
		return err
	}
	if _, err := c.clientConfig(config.Admin(), nil, properties); err != nil {
		return err
	}
	return c.checkBootstrap("Failed to create new KafkaAdminClient")
}

// checkBootstrap accepts any address that has the form of one.
func (c *call) checkBootstrap(failure string) error {
	for address := range strings.SplitSeq(strings.Join(c.flags.All("bootstrap-server"), ","), ",") {
		if address != "" && !isAddress(address) {
			return kafka.Failure("%s", failure).Because(kafka.ConfigError("Invalid url in bootstrap.servers: %s", address))
		}
	}
	return nil
}

func isAddress(address string) bool {
	port := strings.TrimSpace(address[strings.LastIndex(address, ":")+1:])
	return strings.Contains(address, ":") && port != "" && strings.Trim(port, "0123456789") == ""
}

// renamed is a flag that Kafka 4.2 gave a new name.
type renamed struct{ old, current string }
