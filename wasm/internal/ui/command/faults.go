package command

import (
	"strconv"
	"strings"
	"time"
)

// BrokerVerb is something that sim broker does.
type BrokerVerb string

// The verbs that take only a broker.
const (
	StopBroker      BrokerVerb = "stop"
	KillBroker      BrokerVerb = "kill"
	StartBroker     BrokerVerb = "start"
	FreezeBroker    BrokerVerb = "freeze"
	ThawBroker      BrokerVerb = "thaw"
	CutPower        BrokerVerb = "powercut"
	IsolateBroker   BrokerVerb = "isolate"
	ReconnectBroker BrokerVerb = "reconnect"
)

// On applies the verb to a broker.
func (v BrokerVerb) On(broker string) string { return "sim broker" + words(string(v), broker) }

// SlowBroker delays a broker's copying. A delay of 0 ends that.
func SlowBroker(broker string, delay time.Duration) string {
	return "sim broker slow" + words(broker, duration(delay))
}

// DropAck loses the answer to the next produce request.
const DropAck = "sim net drop-ack"

// DelayNetwork sets the delay between clients and brokers.
func DelayNetwork(delay time.Duration) string { return "sim net delay" + words(duration(delay)) }

// Chaos makes random faults for some time.
func Chaos(lasts time.Duration, seed int64) string {
	return "sim chaos" + words("--for", duration(lasts), "--seed", strconv.FormatInt(seed, 10))
}

// Election is a kind of leader election.
type Election string

// The elections.
const (
	Preferred Election = "preferred"
	Unclean   Election = "unclean"
)

// mostElected is how many partitions get an election each. Every one starts the tool anew.
const mostElected = 12

// Elect holds an election in some partitions of a topic or, if they are many, wherever one is needed.
func (s Servers) Elect(kind Election, topic string, partitions []int) string {
	elect := s.tool("kafka-leader-election.sh", "--election-type", string(kind))
	list := joinNumbers(partitions, " ")
	switch {
	case len(partitions) == 1:
		return elect + words("--topic", topic, "--partition", list)
	case len(partitions) <= mostElected:
		return "for p in " + list + "; do " + elect + words("--topic", topic) + " --partition $p; done"
	}
	return elect + " --all-topic-partitions"
}

func duration(d time.Duration) string {
	switch {
	case d == 0:
		return "0"
	case d%time.Second == 0:
		return strconv.Itoa(int(d/time.Second)) + "s"
	}
	return d.String()
}

func joinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}
