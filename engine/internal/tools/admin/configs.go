package admin

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

// configsTimeout is how long kafka-configs.sh waits for settings, or for a change of them.
const configsTimeout = 30 * time.Second

// Configs is kafka-configs.sh, for topics, groups and brokers. It does not simulate the other types of entity,
// or changing any setting of a broker but its throttled rates.
func Configs() tool.Spec {
	return tool.Spec{
		Name: "kafka-configs", Class: tool.JavaPackage + "ConfigCommand",
		Summary: "Show and change a topic's or a group's settings, and show a broker's",
		Usage:   "--bootstrap-server HOST:PORT --topic NAME|--group ID|--broker ID --describe|--alter [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--describe              print the settings that the topic, the group or the broker overrides
			--all                   print its defaults too
			--alter                 change settings
			--add-config LIST       KEY=VALUE,KEY=VALUE; a value with commas goes in [brackets]
			--add-config-file FILE  the same, from a properties file
			--delete-config LIST    settings to put back to their defaults
			--topic NAME            the topic
			--group ID              the group; only the settings of share groups have an effect
			--broker ID             the broker; only its throttled rates can be changed
			--broker-defaults       what is set for all brokers
			--entity-type TYPE      topics, groups or brokers; the other types are not simulated
			--entity-name NAME      the topic, the group or the broker, with --entity-type
			--entity-default        with --entity-type brokers, the same as --broker-defaults
			--bootstrap-controller HOST:PORT
			--broker-logger ID
			--client ID
			--client-defaults
			--client-metrics NAME
			--ip ADDRESS
			--ip-defaults
			--user NAME
			--user-defaults`),
		Run: runConfigs, Release2Flags: []string{"group"},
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
	switch checkEntityTypes(c) {
	case "brokers":
		return runBrokerConfigs(c)
	case "groups":
		return runGroupConfigs(c)
	}
	names := f.All("entity-name", "topic")
	f.Refuse(f.Has("describe") && f.Has("entity-default"),
		"--entity-default must not be specified with --describe of topics")
	f.Refuse(f.Has("alter") && len(names) == 0, "An entity name must be specified with --alter of topics")
	checkAlterFlags(f)
	if err := c.ConnectAdmin(); err != nil {
		return err
	}
	if f.Has("alter") {
		return alterConfigs(c, "topic", names[0], config.Topic(), c.Admin().AlterConfigs)
	}
	return describeTopicConfigs(c, names[:min(len(names), 1)])
}

// checkEntityTypes returns the type that the command is about. A fault goes to c.Flags.
func checkEntityTypes(c *tool.Call) string {
	f, isRelease2 := c.Flags, c.Rules >= rules.Release2
	types := f.All("entity-type")
	for _, flag := range f.Given {
		switch flag.Name {
		case "topic":
			types = append(types, "topics")
		case "group":
			types = append(types, "groups")
		case "broker", "broker-defaults":
			types = append(types, "brokers")
			if !isRelease2 {
				f.Fail(note.New("not-simulated", flag.Spelling()))
			}
		}
	}
	known := []string{"broker-loggers", "topics", "clients", "users", "brokers", "ips", "client-metrics", "groups"}
	f.Refuse(f.Count("describe", "alter") != 1, "Command must include exactly one action: --describe, --alter")
	f.Exclude("describe", "add-config", "delete-config")
	for i, name := range types {
		f.Refuse(slices.Contains(types[:i], name), "Duplicate entity type(s) specified: %s", name)
		f.Refuse(!slices.Contains(known, name), "Invalid entity type %s, the entity type must be one of %s "+
			"with a --bootstrap-server or --bootstrap-controller argument", name, strings.Join(known, ", "))
		if name != "topics" && (name != "brokers" && name != "groups" || !isRelease2) {
			f.Fail(note.New("not-simulated", "--entity-type "+name))
		}
	}
	f.Refuse(len(types) == 0, "At least one entity type must be specified")
	f.Refuse(len(types) > 1, "Only 'users' and 'clients' entity types may be specified together")
	f.Refuse(!f.Has("bootstrap-server"), "Either --bootstrap-server or --bootstrap-controller must be specified.")
	return cmp.Or(types...)
}

func checkAlterFlags(f *cli.Args) {
	if f.Has("alter") {
		f.Refuse(f.Count("add-config", "add-config-file") == 2,
			"Only one of --add-config or --add-config-file must be specified")
		f.Refuse(!f.Has("add-config", "add-config-file", "delete-config"),
			"At least one of --add-config, --add-config-file, or --delete-config must be specified with --alter")
	}
}

// describeTopicConfigs describes the one topic that is named, or all.
func describeTopicConfigs(c *tool.Call, named []string) error {
	if len(named) > 0 {
		if err := protocol.CheckTopicName(named[0]); err != nil {
			return err
		}
		if c.Flags.Has("all") {
			return describeConfigs(c, named[0])
		}
	}
	names, err := c.Admin().TopicNames()
	switch {
	case err != nil:
		return java.FromFuture(err)
	case len(named) > 0 && slices.Contains(names, named[0]):
		return describeConfigs(c, named[0])
	case len(named) > 0:
		c.Printf("The topic '%s' doesn't exist and doesn't have dynamic config.\n", named[0])
		return nil
	}
	for _, name := range java.HashOrder(names, java.StringHash) {
		if err := describeConfigs(c, name); err != nil {
			return err
		}
	}
	return nil
}

// awaitConfigs stops waiting after configsTimeout, if the admin client has not given up before.
func awaitConfigs[T any](c *tool.Call, describe func() (T, error)) (T, error) {
	admin := c.Admin()
	own := admin.APITimeout
	admin.APITimeout = min(own, configsTimeout)
	result, err := describe()
	admin.APITimeout = own
	switch {
	case err == nil:
		return result, nil
	case !isTimeout(err):
		return result, java.FromFuture(java.WithEmptyMessage(protocol.CodeOf(err).Class()))
	case own > configsTimeout:
		return result, &java.Exception{Class: "java.util.concurrent.TimeoutException"}
	}
	return result, java.FromFuture(err)
}

func describeConfigs(c *tool.Call, name string) error {
	all := c.Flags.Has("all")
	if all {
		c.Printf("All configs for topic %s are:\n", name)
	} else {
		c.Printf("Dynamic configs for topic %s are:\n", name)
	}
	t, err := awaitConfigs(c, func() (protocol.TopicConfig, error) { return c.Admin().DescribeConfigs(name) })
	if err != nil {
		return err
	}
	table := config.Topic()
	for _, key := range order.Keys(t.Values) {
		var sources []string
		typed, overridden := t.Overrides[key]
		if !overridden && (!all || key == config.InternalSegmentBytes) {
			continue
		}
		setting, _ := table.Find(key)
		if setting.IsList() || c.Rules >= rules.Release2 {
			typed = t.Values[key]
		}
		if overridden {
			sources = append(sources, "DYNAMIC_TOPIC_CONFIG:"+key+"="+typed)
		}
		if key == config.ClusterWide {
			sources = append(sources, "DYNAMIC_DEFAULT_BROKER_CONFIG:"+key+"="+setting.Default)
		}
		if synonym := config.BrokerSynonym(key); synonym != "" {
			sources = append(sources, "DEFAULT_CONFIG:"+synonym+"="+setting.Default)
		}
		c.Printf("  %s=%s sensitive=false synonyms={%s}\n", key, t.Values[key], strings.Join(sources, ", "))
	}
	return nil
}

func readAlterations(c *tool.Call) (added map[string]string, deleted []string, err error) {
	added = c.Properties([]string{"add-config-file"}, nil)
	maps.Copy(added, addedConfigs(c.Flags))
	for _, key := range strings.Split(strings.Join(c.Flags.All("delete-config"), ","), ",") {
		deleted = append(deleted, java.Trim(key))
	}
	return added, deleted, c.Flags.Err()
}

func alterConfigs(
	c *tool.Call, entity, name string, table config.Table, alter func(string, map[string]string, []string) error,
) error {
	added, deleted, err := readAlterations(c)
	if err != nil {
		return err
	}
	if entity == "topic" {
		if err := readRatioAsJava(c, added); err != nil {
			return java.FromFuture(protocol.InvalidConfig.Errorf("%s", java.Message(err)))
		}
	}
	c.Admin().APITimeout = configsTimeout
	if err := alter(name, added, deleted); err != nil {
		return java.FromFuture(err)
	}
	c.Printf("Completed updating config for %s %s.\n", entity, name)
	_, inert := table.Sift(added)
	c.NoteInert(inert)
	return nil
}

// readRatioAsJava handles the spellings of a fraction on which Java and Go disagree: 0.25f and 0.1_0.
// It is here and not in the controller, so that old links keep Go's reading.
func readRatioAsJava(c *tool.Call, settings map[string]string) error {
	const name = "min.cleanable.dirty.ratio"
	value := java.Trim(settings[name])
	switch {
	case value == "" || c.Rules < rules.Release2:
	case strings.Contains(value, "_"):
		return config.Invalid(name, value, "Not a number of type DOUBLE")
	case strings.ContainsAny(value[len(value)-1:], "fFdD"):
		if _, err := strconv.ParseFloat(value[:len(value)-1], 64); err == nil {
			settings[name] = value[:len(value)-1]
		}
	}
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
