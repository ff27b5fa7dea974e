package topic

import (
	"cmp"
	"slices"
	"strconv"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/command"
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
)

// PartitionsField is the number of partitions in the forms that create and grow a topic.
const PartitionsField = "partitions"

// The settings that the settings form has a field for.
const (
	retentionMs   = "retention.ms"
	segmentMs     = "segment.ms"
	cleanupPolicy = "cleanup.policy"
)

// CreateCommand reads the form that creates a topic.
func CreateCommand(msg action.Message) string {
	return command.CreateTopic(msg.Field("topic"), msg.Field(PartitionsField))
}

// PreviewCount makes the grow form preview the number in its field. An emptied field previews nothing.
func PreviewCount(open *form.State, msg action.Message) {
	open.Draft = cmp.Or(msg.Field(PartitionsField), "0")
}

// ConfigureCommand reads the settings form.
func ConfigureCommand(topic string, overrides map[string]string, msg action.Message) string {
	var settings []command.Setting
	for _, name := range []string{retentionMs, segmentMs, cleanupPolicy} {
		settings = append(settings, command.Setting{Name: name, Value: msg.Field(name)})
	}
	return command.ConfigureTopic(topic, overrides, settings)
}

// Props is what the forms show.
type Props struct {
	panel.Context
	Topic engine.Topic
	Form  form.State
	// SendRuns is true while Send's producer runs for this topic.
	SendRuns bool
}

// Openers are the buttons that open the forms.
func Openers(p Props) *h.Node {
	return h.El("div.openers",
		panel.IconButton(form.Open, "⋯", p.T("settings.open"), form.Opens(p.Form, form.TopicSettings)),
		form.Opener(p.Form, form.GrowTopic, p.T("grow.open")),
		form.Opener(p.Form, form.CreateTopic, p.T("create.open")))
}

// Form draws the form that is open, if it is one of this panel's.
func Form(p Props) *h.Node {
	switch p.Form.Open {
	case form.CreateTopic:
		fields := createFields(p.Lang, "payments")
		return form.View(form.CreateTopic, fields, form.Cancel(p.Lang), panel.Dim(p.T("create.help")))
	case form.GrowTopic:
		return viewGrowForm(p)
	case form.TopicSettings:
		return viewSettingsForm(p)
	default:
		return nil
	}
}

// FirstTopicForm stands in for the picture while there is no topic.
func FirstTopicForm(lang text.Lang, hasTerminal bool) h.Parts {
	return h.Parts{
		h.If(hasTerminal, h.El("p.dim", h.Text(lang.T("empty.help")))),
		form.View(form.CreateTopic, createFields(lang, "orders")),
	}
}

func createFields(lang text.Lang, name string) h.Parts {
	submit := panel.On("enter", Create)
	return h.Parts{
		panel.Field("topic", lang.T("create.name"), name, submit),
		panel.NumberField(PartitionsField, lang.T("create.partitions"), "3", "", submit),
		panel.Button(Create, lang.T("create.submit"), h.Class("primary")),
	}
}

func viewGrowForm(p Props) *h.Node {
	doubled := 2 * len(p.Topic.Partitions)
	count := doubled
	if p.Form.Draft != "" {
		count, _ = strconv.Atoi(p.Form.Draft) // anything but a number has no preview
	}
	return form.View(form.GrowTopic,
		panel.NumberField(PartitionsField, p.T("grow.partitions"), text.Int(doubled), "",
			panel.On("enter", Grow), panel.On("input", PreviewGrowth)),
		panel.Button(Grow, p.T("grow.submit"), h.Class("primary")),
		h.If(p.SendRuns, panel.Button(GrowAndKeep, p.T("grow-and-keep"))),
		form.Cancel(p.Lang), panel.Dim(p.T("grow.help")), viewGrowthPreview(p, count))
}

// viewGrowthPreview shows which recent keys Java's partitioner will move once the topic has count partitions.
// It is nil unless that is growth.
func viewGrowthPreview(p Props, count int) *h.Node {
	const keysShown = 8
	present := len(p.Topic.Partitions)
	if count <= present || count > engine.MaxPartitions {
		return nil
	}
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

func viewSettingsForm(p Props) *h.Node {
	duration := func(name string) *h.Node {
		return panel.Field(name, name, p.Topic.Overrides[name],
			panel.On("enter", Configure), h.Set("placeholder", p.T("settings.week")))
	}
	policies := []panel.Choice{{Label: "cleanup.policy."}, {Value: "compact"}, {Value: "compact,delete"}}
	policy := p.Topic.Overrides[cleanupPolicy]
	if own := (panel.Choice{Value: policy}); policy != "" && !slices.Contains(policies, own) {
		policies = append(policies, own)
	}
	return form.View(form.TopicSettings,
		h.El("div.line", h.Key(p.Topic.Name), duration(retentionMs), duration(segmentMs),
			panel.Picker(p.Lang, cleanupPolicy, cleanupPolicy, policies, policy),
			panel.Button(Configure, p.T("configure"), h.Class("primary")), form.Cancel(p.Lang)),
		form.Line("",
			panel.Button(Describe, p.T("describe-topic")),
			panel.Button(CountRecords, p.T("count-records")),
			panel.Button(Delete, p.T("delete-topic"), h.Class("danger")),
			panel.Dim(p.T("settings.help"))))
}
