package admin

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

// runGroupConfigs is kafka-configs.sh for groups, which need not exist to have settings.
func runGroupConfigs(c *tool.Call) error {
	f := c.Flags
	names := f.All("entity-name", "group")
	f.Refuse(f.Has("describe") && f.Has("entity-default"),
		"--entity-default must not be specified with --describe of groups")
	f.Refuse(f.Has("alter") && len(names) == 0, "An entity name must be specified with --alter of groups")
	checkAlterFlags(f)
	if err := c.ConnectAdmin(); err != nil {
		return err
	}
	if f.Has("alter") {
		return alterConfigs(c, "group", names[0], config.Group(), c.Admin().AlterGroupConfigs)
	}
	groups, err := c.Admin().ListGroupsOf(protocol.ClassicGroup, protocol.ConsumerGroup, protocol.ShareGroup)
	if err != nil {
		return java.FromFuture(err)
	}
	configs, err := awaitConfigs(c, c.Admin().DescribeGroupConfigs)
	if err != nil {
		return err
	}
	known := order.Keys(configs)
	for _, g := range groups {
		known = append(known, g.ID)
	}
	switch {
	case len(names) == 0:
		names = java.HashOrder(slices.Compact(order.Sorted(known)), java.StringHash)
	case !f.Has("all") && !slices.Contains(known, names[0]):
		c.Printf("The group '%s' doesn't exist and doesn't have dynamic config.\n", names[0])
		return nil
	default:
		names = names[:1]
	}
	for _, name := range names {
		describeGroupConfigs(c, name, configs[name].Overrides)
	}
	return nil
}

func describeGroupConfigs(c *tool.Call, name string, overrides map[string]string) {
	all := c.Flags.Has("all")
	if all {
		c.Printf("All configs for group %s are:\n", name)
	} else {
		c.Printf("Dynamic configs for group %s are:\n", name)
	}
	table := config.Group()
	values, _ := table.Parse(overrides) // the controller has validated them
	for _, key := range order.Keys(values) {
		var sources []string
		if _, overridden := overrides[key]; overridden {
			sources = append(sources, "DYNAMIC_GROUP_CONFIG:"+key+"="+values[key])
		} else if !all {
			continue
		}
		setting, _ := table.Find(key)
		sources = append(sources, "DEFAULT_CONFIG:"+config.GroupSynonym(key)+"="+setting.Default)
		c.Printf("  %s=%s sensitive=false synonyms={%s}\n", key, values[key], strings.Join(sources, ", "))
	}
}
