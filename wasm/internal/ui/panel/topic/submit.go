package topic

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/amount"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// SubmitCreate queues the topic that the form describes, or says what is wrong with it.
func SubmitCreate(env panel.Env, open *form.State, msg action.Message) {
	in, name := form.Read(msg.Fields), msg.Field(nameField)
	in.Require(engine.CheckTopicName(name) == nil, nameField, text.Say("problem.topic-name"))
	// An action that is still under way may delete the topic. The tool then has the last word.
	isFree := env.Session.Cluster().Topic(name).Name == "" || !env.Session.QueueIsEmpty()
	in.Require(isFree, nameField, text.Say("problem.topic-exists", name))
	replicas := msg.Field(replicasField)
	if replicas == "1" { // the brokers' default
		replicas = ""
	}
	line := env.Servers().CreateTopic(name, readPartitions(in, 1), replicas, readReplication(msg))
	if open.Accept(env.Effects, in) {
		env.Session.Enqueue(submit(env, open, msg, Create, line))
	}
}

// SubmitGrow queues the growth that the form describes, or says what is wrong with it.
// It calls before just ahead of the command.
func SubmitGrow(env panel.Env, open *form.State, topic engine.Topic, msg action.Message, before func()) {
	in, present := form.Read(msg.Fields), len(topic.Partitions)
	if count, ok := amount.Whole(msg.Field(PartitionsField)); ok {
		in.Require(count > int64(present), PartitionsField, text.Say("problem.shrink", text.Int(present)))
	}
	line := env.Servers().GrowTopic(topic.Name, readPartitions(in, present+1))
	if open.Accept(env.Effects, in) {
		run := submit(env, open, msg, Grow, line)
		env.Session.Enqueue(func() {
			before()
			run()
		})
	}
}

func readPartitions(in *form.Input, least int) string {
	count, ok := amount.Whole(in.Field(PartitionsField))
	in.Require(ok && int64(least) <= count && count <= engine.MaxPartitions, PartitionsField,
		text.Say("problem.range", text.Int(least), text.Int(engine.MaxPartitions)))
	return text.Int(count)
}

// PreviewCount makes the grow form preview the number in its field. An emptied field previews nothing.
func PreviewCount(open *form.State, msg action.Message) {
	open.Draft = cmp.Or(msg.Field(PartitionsField), "0")
	open.DismissProblem()
}

// SubmitSettings queues the changes in the settings form, or says what is wrong with them.
func SubmitSettings(env panel.Env, open *form.State, topic engine.Topic, msg action.Message) {
	in := form.Read(msg.Fields)
	settings := append([]command.Setting{
		{Name: retentionMs, Value: in.Setting(retentionMs, engine.CheckTopicSetting)},
		{Name: segmentMs, Value: in.Setting(segmentMs, engine.CheckTopicSetting)},
		{Name: cleanupPolicy, Value: msg.Field(cleanupPolicy)},
	}, readReplication(msg)...)
	line := env.Servers().ConfigureTopic(topic.Name, topic.Overrides, settings)
	count, _ := amount.Whole(msg.Field(replicasField)) // a large topic has no such field
	if count > 0 && int(count) != env.Session.Cluster().ReplicaCount(topic.Name) {
		move := reassignment(env, topic.Name, int(count))
		if slices.ContainsFunc(settings, func(s command.Setting) bool { return s.Value != topic.Overrides[s.Name] }) {
			move += " && " + line
		}
		line = move
	}
	if open.Accept(env.Effects, in) {
		env.Session.Enqueue(submit(env, open, msg, Configure, line))
	}
}

// submit closes the form, and returns the action that runs its command. A failure is shown at the form's button.
func submit(env panel.Env, open *form.State, msg action.Message, button action.Action, line string) func() {
	reopen := open.Submit(env.Effects, msg)
	return func() {
		env.Session.OnFailure(env.Session.RunCommand(line), func(f session.Failure) {
			reopen(f, form.Failed(form.ButtonOf(button), f))
		})
	}
}
