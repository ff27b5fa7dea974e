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
	for _, address := range strings.Split(addresses, ",") {
		address = strings.TrimPrefix(strings.TrimSpace(address), "PLAINTEXT://")
		address = strings.Replace(address, "127.0.0.1:", "localhost:", 1)
		i := slices.IndexFunc(kafka.AllBrokers(), func(id int) bool { return kafka.Address(id) == address })
		if i < 0 {
			return nil
		}
		if id := kafka.AllBrokers()[i]; !slices.Contains(brokers, id) {
			brokers = append(brokers, id)
		}
	}
	return brokers
}

// otherServices are those whose usual ports people take for a broker's.
var otherServices = map[string]string{
	"2181": "ZooKeeper", "22181": "ZooKeeper", "32181": "ZooKeeper",
	"8081": "Schema Registry", "8082": "REST Proxy", "8083": "Kafka Connect", "8088": "ksqlDB", "9021": "Control Center",
}

// NoteForeignPort speaks up, once in a call, if every address has the port of another service.
func (c *Call) NoteForeignPort(addresses string) {
	var port string
	for _, address := range strings.Split(addresses, ",") {
		port, _, _ = strings.Cut(strings.TrimSpace(address[strings.LastIndex(address, ":")+1:]), "/")
		if otherServices[port] == "" {
			return
		}
	}
	if !c.notedPort {
		c.notedPort = true
		c.Note(note.New("foreign-port", port, otherServices[port]))
	}
}

// connect gives a Java client its addresses, and has it log the connections that fail.
func (c *Call) connect(settings *client.ConnectionConfig, v config.Values, logger client.Logger, namesBootstrap bool) {
	addresses := cmp.Or(strings.Join(c.Flags.All("bootstrap-server"), ","), v["bootstrap.servers"])
	settings.Bootstrap, settings.Settings = Bootstrap(addresses), v
	c.NoteForeignPort(addresses)
	settings.OnRefused = func(refusal client.Refusal) {
		address, node := kafka.Address(refusal.Broker), refusal.Node
		logger("WARN", networkClass, fmt.Sprintf(
			"Connection to node %d (%s) could not be established. Node may not be available.",
			node, strings.Replace(address, ":", "/127.0.0.1:", 1)))
		if node < 0 && namesBootstrap {
			logger("WARN", networkClass, fmt.Sprintf(
				"Bootstrap broker %s (id: %d rack: null isFenced: false) disconnected", address, node))
		}
		c.NoteRefusal(refusal)
	}
}

// NoteRefusal says once why a client cannot go on, if every broker that it knows of is down.
func (c *Call) NoteRefusal(refusal client.Refusal) {
	if refusal.AllDown == 0 || c.notedAllDown {
		return
	}
	c.notedAllDown = true
	if refusal.AllDown == kafka.Brokers {
		c.Note(note.New("all-brokers-down"))
		return
	}
	all := kafka.Address(1) + "," + kafka.Address(2) + "," + kafka.Address(3)
	c.Note(note.New("bootstrap-down", kafka.Address(refusal.Broker), refusal.Broker, all))
}
