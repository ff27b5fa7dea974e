package observe

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/observe/audit"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// clientFacts are those on the programs that run, and on who has done a group's work.
func clientFacts() []fact {
	return []fact{
		{"producers TOPIC", ofTopic(func(o *Observer, t *broker.Topic, _ []string) any {
			return len(o.runningProducers(t.Name))
		})},
		{"rate TOPIC", ofTopic(getRate)},
		{"producer-config TOPIC NAME", getProducerConfig},
		{"consumer-config GROUP NAME", getConsumerConfig},
		{"services GROUP", ofLedger(getServices)},
		{"work GROUP", ofLedger(getWork)},
		{"missed GROUP", ofAudit(audit.Report.Missed)},
		{"unhandled GROUP TOPIC", getUnhandled},
	}
}

func (o *Observer) runningProducers(topic string) []*client.Producer {
	o.work += len(o.Clients.Producers)
	return list.WithoutFunc(o.Clients.Producers, func(p *client.Producer) bool {
		return p.Config.Topic != topic || p.Process.Done() || p.Process.Frozen()
	})
}

func (o *Observer) runningConsumers(group string) []*client.Consumer {
	o.work += len(o.Clients.Consumers)
	return list.WithoutFunc(o.Clients.Consumers, func(c *client.Consumer) bool {
		return c.Config.Group != group || c.Name() == "" || c.Process.Frozen()
	})
}

func getRate(o *Observer, t *broker.Topic, _ []string) any {
	var rate float64
	for _, flow := range o.Audit.Traffic.Flows(t, false) {
		rate += flow.Rate
	}
	o.work += len(t.Partitions) * len(o.Clients.Producers)
	return int64(math.Round(rate))
}

func getServices(o *Observer, l *audit.Ledger) any {
	services := 0
	for _, c := range o.runningConsumers(l.Group) {
		if audit.IsService(c) {
			services++
		}
	}
	return services
}

func getWork(_ *Observer, l *audit.Ledger) any {
	if work, hasWorked := l.LeastWork(); hasWorked {
		return work.Milliseconds()
	}
	return "-"
}

func getUnhandled(o *Observer, args []string) (any, error) {
	l, err := o.FindLedger(args[0])
	if err != nil {
		return nil, err
	}
	return sumOverPartitions(l.Unhandled)(o, args[1:])
}

func getProducerConfig(o *Observer, args []string) (any, error) {
	var values []string
	for _, p := range o.runningProducers(args[0]) {
		values = append(values, producerSetting(&p.Config, args[1]))
	}
	return joinSettings(values, "producer of '"+args[0]+"'", args[1])
}

// producerSetting gives what is in force: acks has two names for all, and can switch idempotence off.
func producerSetting(c *client.ProducerConfig, name string) string {
	switch {
	case name == "enable.idempotence":
		return strconv.FormatBool(c.Idempotent)
	case name == "acks" && c.Acks == protocol.AcksAll:
		return "all"
	case name == "acks":
		return strconv.Itoa(c.Acks)
	}
	return c.Setting(name)
}

func getConsumerConfig(o *Observer, args []string) (any, error) {
	var values []string
	for _, c := range o.runningConsumers(args[0]) {
		values = append(values, c.Config.Setting(args[1]))
	}
	return joinSettings(values, "consumer of '"+args[0]+"'", args[1])
}

// joinSettings lists each value once, so a goal that names one value holds only if all the clients agree.
func joinSettings(values []string, whose, name string) (any, error) {
	if len(values) == 0 {
		return nil, fmt.Errorf("no %s is running", whose)
	}
	if slices.Contains(values, "") {
		return nil, fmt.Errorf("a %s has no value for '%s'", whose, name)
	}
	return strings.Join(slices.Compact(order.Sorted(values)), ","), nil
}
