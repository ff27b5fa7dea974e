package config

import (
	_ "embed"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/order"
)

// ClusterWide is the one setting that a new cluster makes for all brokers and topics.
const ClusterWide = "min.insync.replicas"

//go:embed broker_defaults.txt
var brokerDefaults string

// ThrottledRates returns the only settings of a broker that can be changed.
func ThrottledRates() Table {
	return Table{
		{"leader.replication.throttled.rate", long, maxLong, atLeast(0), simulated},
		{"follower.replication.throttled.rate", long, maxLong, atLeast(0), simulated},
	}
}

// BrokerDefaults lists what is set for all brokers.
func BrokerDefaults() []protocol.BrokerSetting {
	setting, _ := Topic().Find(ClusterWide)
	value := protocol.SourcedValue{Source: protocol.DynamicDefaultBrokerConfig, Value: setting.Default}
	return []protocol.BrokerSetting{{Name: ClusterWide, Values: []protocol.SourcedValue{value}}}
}

// Broker lists all of a broker's settings by name. inUse is the values that the model runs on. One that
// is not Kafka's default shows as a line of server.properties. overrides were set while the broker ran.
func Broker(id int, inUse, overrides map[string]string) []protocol.BrokerSetting {
	settings := brokerSettings{}
	settings.addDefaults()
	for name, value := range inUse {
		if values := settings[name].Values; len(values) > 0 && values[0].Value != value {
			settings.overrule(name, protocol.StaticBrokerConfig, value)
		}
	}
	for name, value := range serverProperties(id) {
		settings.overrule(name, protocol.StaticBrokerConfig, value)
	}
	for _, s := range BrokerDefaults() {
		settings.overrule(s.Name, s.Values[0].Source, s.Values[0].Value)
	}
	for name, value := range overrides {
		settings.overrule(name, protocol.DynamicBrokerConfig, value)
	}
	var all []protocol.BrokerSetting
	for _, name := range order.Keys(settings) {
		all = append(all, settings[name])
	}
	return all
}

// BrokerBehaviour returns the defaults of a broker's settings, but for those that only say who and where it is.
func BrokerBehaviour() map[string]string {
	settings, own, defaults := brokerSettings{}, serverProperties(1), map[string]string{}
	settings.addDefaults()
	for name, s := range settings {
		if own[name] != "" || name == "log.dir" || strings.Contains(name, "listener") || strings.Contains(name, "quorum") {
			continue
		}
		defaults[name] = ""
		if len(s.Values) > 0 {
			defaults[name] = s.Values[0].Value
		}
	}
	return defaults
}

func serverProperties(id int) map[string]string {
	return map[string]string{
		"process.roles":             "broker",
		"node.id":                   strconv.Itoa(id),
		"broker.id":                 strconv.Itoa(id),
		"log.dirs":                  kafka.LogDir(id),
		"listeners":                 "PLAINTEXT://" + strings.Replace(kafka.Address(id), "localhost", "127.0.0.1", 1),
		"advertised.listeners":      "PLAINTEXT://" + kafka.Address(id),
		"controller.listener.names": "CONTROLLER",
		"controller.quorum.voters":  strconv.Itoa(kafka.ControllerID) + "@" + kafka.ControllerAddress,
	}
}

type brokerSettings map[string]protocol.BrokerSetting

func (b brokerSettings) overrule(name string, source protocol.ConfigSource, value string) {
	values := append([]protocol.SourcedValue{{Source: source, Value: value}}, b[name].Values...)
	b[name] = protocol.BrokerSetting{Name: name, Values: values}
}

func (b brokerSettings) addDefaults() {
	for line := range strings.Lines(brokerDefaults) {
		name, value, hasDefault := strings.Cut(strings.TrimSpace(line), "=")
		switch {
		case strings.HasPrefix(name, "#"):
		case hasDefault:
			b.overrule(name, protocol.DefaultConfig, value)
		default:
			name, sensitive := strings.CutSuffix(name, " sensitive")
			b[name] = protocol.BrokerSetting{Name: name, Sensitive: sensitive}
		}
	}
	for _, s := range Topic() {
		if name := BrokerSynonym(s.Name); name != "" {
			b.overrule(name, protocol.DefaultConfig, s.Default)
		}
	}
}
