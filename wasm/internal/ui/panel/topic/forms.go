package topic

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/amount"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions of the forms.
const (
	Create action.Action = "create"
	// PreviewGrowth follows the typing of a number of partitions.
	PreviewGrowth action.Action = "preview-growth"
	// Grow adds partitions, and restarts Send's producer. GrowAndKeep leaves that running.
	Grow         action.Action = "grow"
	GrowAndKeep  action.Action = "grow-and-keep"
	Configure    action.Action = "configure"
	Describe     action.Action = "describe-topic"
	CountRecords action.Action = "count-records"
	Delete       action.Action = "delete-topic"
	// Replicate gives each partition a replica on every broker.
	Replicate action.Action = "replicate-topic"
)

// PartitionsField is the number of partitions in the forms that create and grow a topic.
const PartitionsField = "partitions"

const (
	nameField     = "topic"
	replicasField = "replicas"
)

// The settings that the settings form has a field for.
const (
	retentionMs     = "retention.ms"
	segmentMs       = "segment.ms"
	cleanupPolicy   = "cleanup.policy"
	minInSync       = "min.insync.replicas"
	uncleanElection = "unclean.leader.election.enable"
)

var (
	retentionTimes = []string{"10s", "1min", "1h", "1d", "-1"}
	segmentTimes   = []string{"1s", "10s", "1min", "1h"}
)

// Props is what the forms show.
type Props struct {
	panel.Context
	Topic engine.Topic
	Form  form.State
	// SendRuns is true while Send's producer runs for this topic.
	SendRuns bool
	// ShowsBrokers opens the create form with its fields on replication in view.
	ShowsBrokers bool
}

func (p Props) fields() form.Fields { return form.Fields{Lang: p.Lang, State: p.Form} }

// Openers are the buttons that open the forms.
func Openers(f form.Fields) *h.Node {
	return h.El("div.openers",
		panel.IconButton(form.Open, "⋯", f.T("settings.open"), form.Opens(f.State, form.TopicSettings)),
		form.Opener(f.State, form.GrowTopic, f.T("grow.open")),
		form.Opener(f.State, form.CreateTopic, f.T("create.open")))
}

// Form draws the form that is open, if it is one of this panel's.
func Form(p Props) *h.Node {
	switch p.Form.Open {
	case form.CreateTopic:
		return viewCreateForm(p.fields(), "payments", p.ShowsBrokers, form.Help(p.T("create.help")), p.fields().Cancel())
	case form.GrowTopic:
		return viewGrowForm(p)
	case form.TopicSettings:
		return viewSettingsForm(p)
	default:
		return nil
	}
}

// FirstTopicForm stands in for the picture while there is no topic.
func FirstTopicForm(lang text.Lang, open form.State, hasTerminal bool) h.Parts {
	return h.Parts{
		h.If(hasTerminal, h.El("p.dim", h.Text(lang.T("empty.help")))),
		viewCreateForm(form.Fields{Lang: lang, State: open}, "orders", false, nil, nil),
	}
}

func viewCreateForm(f form.Fields, name string, inFull bool, help, cancel *h.Node) *h.Node {
	submit := panel.On("enter", Create)
	return form.View(form.CreateTopic, form.Body("",
		f.Row(
			f.Text(nameField, f.T("create.name"), name, nil, submit),
			f.Number(PartitionsField, f.T("create.partitions"), "3", submit)),
		help,
		h.El("details", h.Key("replication"), h.If(inFull, h.Set("open", "")),
			h.El("summary", h.Text(f.T("replication"))),
			viewReplication(f, f.Picker(replicasField, f.T("replicas"), replicaCounts, ""), nil)),
		f.Row(f.Button(Create, f.T("create.submit"), h.Class("primary")), cancel)))
}

func viewGrowForm(p Props) *h.Node {
	f, doubled := p.fields(), text.Int(2*len(p.Topic.Partitions))
	count, ok := amount.Whole(cmp.Or(p.Form.Draft, doubled))
	var preview *h.Node
	if ok && count > int64(len(p.Topic.Partitions)) && count <= engine.MaxPartitions {
		preview = viewGrowthPreview(p, int(count))
	}
	return form.View(form.GrowTopic, form.Body("",
		f.Row(f.Number(PartitionsField, p.T("grow.partitions"), doubled,
			panel.On("enter", Grow), panel.On("input", PreviewGrowth))),
		form.Help(p.T("grow.help")),
		f.Row(f.Button(Grow, p.T("grow.submit"), h.Class("primary")),
			h.If(p.SendRuns, f.Button(GrowAndKeep, p.T("grow-and-keep"))), f.Cancel()),
		preview))
}

// viewGrowthPreview shows which recent keys Java's partitioner will move once the topic has count partitions.
func viewGrowthPreview(p Props, count int) *h.Node {
	const keysShown = 8
	present := len(p.Topic.Partitions)
	keys := p.Cluster.RecentKeys(p.Topic)
	var moves h.Parts
	for _, key := range keys {
		from, to := engine.PlaceKey(key, present)[0].Partition, engine.PlaceKey(key, count)[0].Partition
		if from != to {
			move := " " + text.Partition(from) + " → " + text.Partition(to)
			moves = append(moves, h.El("li", panel.KeyChip(key), h.Text(move)))
		}
	}
	summary := p.T("growth.moves", text.Int(len(moves)), text.Int(len(keys)))
	if len(keys) == 0 {
		summary = p.T("growth.keyless")
	}
	if more := len(moves) - keysShown; more > 0 {
		moves = append(moves[:keysShown], h.El("li.dim", h.Text(p.T("and.more", text.Int(more)))))
	}
	return h.El("div.growth", h.Key("growth"),
		h.El("p", panel.Role("status"), h.Text(summary)), h.If(len(moves) > 0, h.El("ul", moves)))
}

// settingPicker also offers the topic's own value, which a command may have set to anything.
func settingPicker(f form.Fields, name string, choices []panel.Choice, overrides map[string]string) *h.Node {
	if own := (panel.Choice{Value: overrides[name]}); own.Value != "" && !slices.Contains(choices, own) {
		choices = append(slices.Clip(choices), own)
	}
	return f.Picker(name, name, choices, overrides[name])
}

func viewSettingsForm(p Props) *h.Node {
	f := p.fields()
	duration := func(name string, suggestions []string) h.Parts {
		return f.Text(name, name, p.Topic.Overrides[name], suggestions,
			panel.On("enter", Configure), panel.Placeholder(p.T("settings.week")))
	}
	policies := []panel.Choice{{Label: "cleanup.policy."}, {Value: "compact"}, {Value: "compact,delete"}}
	var replicas *h.Node
	if CanReassign(p.Topic) {
		replicas = f.Picker(replicasField, p.T("replicas"), replicaCounts, text.Int(p.Cluster.ReplicaCount(p.Topic.Name)))
	}
	return form.View(form.TopicSettings, form.Body(p.Topic.Name,
		f.Row(duration(retentionMs, retentionTimes), duration(segmentMs, segmentTimes)),
		f.Row(settingPicker(f, cleanupPolicy, policies, p.Topic.Overrides)),
		form.Help(p.T("settings.help")),
		form.Section(p.T("replication"), viewReplication(f, replicas, p.Topic.Overrides)),
		f.Row(f.Button(Configure, p.T("configure"), h.Class("primary")), f.Cancel()),
		form.Section("", f.Row(
			f.Button(Describe, p.T("describe-topic")),
			f.Button(CountRecords, p.T("count-records")),
			f.Button(Delete, p.T("delete-topic"), h.Class("danger"))))))
}
