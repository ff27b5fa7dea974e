package admin

import (
	"maps"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// Configs is kafka-configs.sh, for topics. It does not simulate the other types of entity.
func Configs() tool.Spec {
	return tool.Spec{
		Name: "kafka-configs", Class: tool.JavaPackage + "ConfigCommand",
		Summary: "Show and change a topic's settings",
		Usage:   "--bootstrap-server HOST:PORT --topic NAME --describe|--alter [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--describe              print the settings that the topic overrides
			--all                   print its defaults too
			--alter                 change settings
			--add-config LIST       KEY=VALUE,KEY=VALUE; a value with commas goes in [brackets]
			--add-config-file FILE  the same, from a properties file
			--delete-config LIST    settings to put back to their defaults
			--topic NAME            the topic
			--entity-type TYPE      topics; the other types are not simulated
			--entity-name NAME      the topic, with --entity-type
			--entity-default        refused for topics
			--bootstrap-controller HOST:PORT
			--broker ID
			--broker-defaults
			--broker-logger ID
			--client ID
			--client-defaults
			--client-metrics NAME
			--group ID
			--ip ADDRESS
			--ip-defaults
			--user NAME
			--user-defaults`),
		Run: runConfigs,
		Report: func(c *tool.Call, err error) int {
			badName := protocol.CodeOf(err) == protocol.InvalidTopic
			if tool.IsUsage(err) || java.Is(err, java.MultipleArgumentsException) || badName {
				c.Errorf("%s\n", java.Message(err))
			} else {
				c.Errorf("Error while executing config command with args '%s'\n%s", strings.Join(c.Args, " "), java.Trace(err))
			}
			return 1
		},
	}
}

func runConfigs(c *tool.Call) error {
	f := c.Flags
	names := f.All("entity-name", "topic")
	checkConfigsFlags(f, names)
	if err := c.ConnectAdmin(); err != nil {
		return err
	}
	if f.Has("alter") {
		return alterConfigs(c, names[0])
	}
	if len(names) == 0 {
		all, err := c.Admin().TopicNames()
		if err != nil {
			return java.FromFuture(err)
		}
		names = java.HashOrder(all, java.StringHash)
	} else {
		names = names[:1]
	}
	for _, name := range names {
		if err := describeConfigs(c, name); err != nil {
			return err
		}
	}
	return nil
}

func checkConfigsFlags(f *cli.Args, names []string) {
	known := []string{"broker-loggers", "topics", "clients", "users", "brokers", "ips", "client-metrics", "groups"}
	f.Refuse(f.Count("describe", "alter") != 1, "Command must include exactly one action: --describe, --alter")
	f.Exclude("describe", "add-config", "delete-config")
	types := f.All("entity-type")
	if f.Has("topic") {
		types = append(types, "topics")
	}
	for i, name := range types {
		f.Refuse(slices.Contains(types[:i], name), "Duplicate entity type(s) specified: %s", name)
		f.Refuse(!slices.Contains(known, name), "Invalid entity type %s, the entity type must be one of %s "+
			"with a --bootstrap-server or --bootstrap-controller argument", name, strings.Join(known, ", "))
		if name != "topics" {
			f.Fail(note.New("not-simulated", "--entity-type "+name))
		}
	}
	f.Refuse(len(types) == 0, "At least one entity type must be specified")
	f.Refuse(!f.Has("bootstrap-server"), "Either --bootstrap-server or --bootstrap-controller must be specified.")
	f.Refuse(f.Has("describe") && f.Has("entity-default"),
		"--entity-default must not be specified with --describe of topics")
	if f.Has("alter") {
		f.Refuse(len(names) == 0, "An entity name must be specified with --alter of topics")
		f.Refuse(f.Count("add-config", "add-config-file") == 2,
			"Only one of --add-config or --add-config-file must be specified")
		f.Refuse(!f.Has("add-config", "add-config-file", "delete-config"),
			"At least one of --add-config, --add-config-file, or --delete-config must be specified with --alter")
	}
}

func describeConfigs(c *tool.Call, name string) error {
	if err := protocol.CheckTopicName(name); err != nil {
		return err
	}
	all := c.Flags.Has("all")
	t, err := c.Admin().DescribeConfigs(name)
	switch {
	case isTimeout(err):
		return java.FromFuture(err)
	case all:
		c.Printf("All configs for topic %s are:\n", name)
	case err != nil:
		c.Printf("The topic '%s' doesn't exist and doesn't have dynamic config.\n", name)
		return nil
	default:
		c.Printf("Dynamic configs for topic %s are:\n", name)
	}
	if err != nil {
		return java.FromFuture(java.WithEmptyMessage(protocol.CodeOf(err).Class()))
	}
	table := config.Topic()
	for _, key := range slices.Sorted(maps.Keys(t.Values)) {
		var sources []string
		typed, overridden := t.Overrides[key]
		if !overridden && (!all || key == config.InternalSegmentBytes) {
			continue
		}
		setting, _ := table.Find(key)
		if setting.IsList() {
			typed = t.Values[key]
		}
		if overridden {
			sources = append(sources, "DYNAMIC_TOPIC_CONFIG:"+key+"="+typed)
		}
		if key == clusterWideSetting {
			sources = append(sources, "DYNAMIC_DEFAULT_BROKER_CONFIG:"+key+"="+setting.Default)
		}
		if synonym := config.BrokerSynonym(key); synonym != "" {
			sources = append(sources, "DEFAULT_CONFIG:"+synonym+"="+setting.Default)
		}
		c.Printf("  %s=%s sensitive=false synonyms={%s}\n", key, t.Values[key], strings.Join(sources, ", "))
	}
	return nil
}

func alterConfigs(c *tool.Call, name string) error {
	added := c.Properties([]string{"add-config-file"}, nil)
	maps.Copy(added, addedConfigs(c.Flags))
	if err := c.Flags.Err(); err != nil {
		return err
	}
	var deleted []string
	for key := range strings.SplitSeq(strings.Join(c.Flags.All("delete-config"), ","), ",") {
		deleted = append(deleted, java.Trim(key))
	}
	if err := c.Admin().AlterConfigs(name, added, deleted); err != nil {
		return java.FromFuture(err)
	}
	c.Printf("Completed updating config for topic %s.\n", name)
	_, inert := config.Topic().Sift(added)
	c.NoteInert(inert)
	return nil
}

// addedConfigs reads --add-config, where commas inside brackets belong to a value.
func addedConfigs(f *cli.Args) map[string]string {
	added := map[string]string{}
	if !f.Has("add-config") {
		return added
	}
	depth := 0
	pairs := strings.FieldsFunc(f.String("add-config"), func(r rune) bool {
		depth += strings.Count(string(r), "[") - strings.Count(string(r), "]")
		return r == ',' && depth == 0
	})
	for _, pair := range pairs {
		key, value, found := strings.Cut(pair, "=")
		ambiguous := strings.Contains(value, "=") && !strings.Contains(value, "[")
		f.Refuse(!found || ambiguous, `Invalid entity config: all configs `+
			`to be added must be in the format "key=val" or  "key=[val1,val2]" to group values which contain commas.`)
		key = java.Trim(key)
		f.Refuse(kafka.NameFault(strings.ReplaceAll(key, "$", "_")) != "", "Invalid character found for config key: %s", key)
		added[key] = java.Trim(strings.NewReplacer("[", "", "]", "").Replace(value))
	}
	return added
}
