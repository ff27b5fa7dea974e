package tool

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/note"
)

const networkClass = "org.apache.kafka.clients.NetworkClient"

// Bootstrap returns the brokers that a list of addresses names. It is nil, which reaches
// any live broker, if an address is not one of the brokers' own.
func Bootstrap(addresses string) (brokers []int) {
	for address := range strings.SplitSeq(addresses, ",") {
		address = strings.TrimPrefix(strings.TrimSpace(address), "PLAINTEXT://")
		address = strings.Replace(address, "127.0.0.1:", "localhost:", 1)
		i := slices.IndexFunc(kafka.AllBrokers(), func(id int) bool { return kafka.Address(id) == address })
		if i < 0 {
			return nil
		}
		brokers = append(brokers, kafka.AllBrokers()[i])
	}
	return brokers
}

// connect gives a Java client its addresses, and has it log the connections that fail.
func (c *Call) connect(settings *client.ConnectionConfig, v config.Values, logger client.Logger, namesBootstrap bool) {
	addresses := cmp.Or(strings.Join(c.Flags.All("bootstrap-server"), ","), v["bootstrap.servers"])
	bootstrap := Bootstrap(addresses)
	settings.Bootstrap = bootstrap
	settings.OnRefused = func(broker, node int) {
		address := kafka.Address(broker)
		logger("WARN", networkClass, fmt.Sprintf("Connection to node %d (%s) could not be established. Node may not be available.",
			node, strings.Replace(address, ":", "/127.0.0.1:", 1)))
		if node < 0 && namesBootstrap {
			logger("WARN", networkClass, fmt.Sprintf(
				"Bootstrap broker %s (id: %d rack: null isFenced: false) disconnected", address, node))
		}
		if node < 0 {
			c.NoteDeadBootstrap(bootstrap, broker)
		}
	}
}

// NoteDeadBootstrap says once why a client cannot start: each of the addresses that it was given is down.
func (c *Call) NoteDeadBootstrap(bootstrap []int, broker int) {
	if c.notedBootstrap {
		return
	}
	c.notedBootstrap = true
	if distinct := slices.Compact(slices.Sorted(slices.Values(bootstrap))); bootstrap == nil || len(distinct) == kafka.Brokers {
		c.Note(note.New("all-brokers-down"))
		return
	}
	c.Note(note.New("bootstrap-down", kafka.Address(broker), broker, kafka.Address(1)+","+kafka.Address(2)+","+kafka.Address(3)))
}
