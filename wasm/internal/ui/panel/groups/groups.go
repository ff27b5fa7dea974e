// Package groups is the consuming side of the picture: the groups, their members, and the forms that start,
// stop and move them.
package groups

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// The actions of the Consume form.
const (
	Consume action.Action = "consume"
	// ConsumeAndSend also sends a record while the consumer is still joining.
	ConsumeAndSend action.Action = "consume-and-send"
)

// The actions that take a group's id in Arg.
const (
	OpenMembers   action.Action = "open-group"
	OpenConsume   action.Action = "open-consume"
	StartConsumer action.Action = "start-consumer"
	StopConsumer  action.Action = "stop-consumer"
	Describe      action.Action = "describe-group"
	Audit         action.Action = "audit-group"
	Reset         action.Action = "reset-group"
	PreviewReset  action.Action = "preview-reset"
	Delete        action.Action = "delete-group"
)

// The actions that take a member's pid in Arg.
const (
	StopMember   action.Action = "stop-member"
	CrashMember  action.Action = "crash-member"
	FreezeMember action.Action = "freeze-member"
	ThawMember   action.Action = "thaw-member"
)

// ResetField says where Reset and PreviewReset move a group.
const ResetField = "to"

// State is what the Consume form remembers.
type State struct {
	// consumers holds what the form last gave each group.
	consumers map[string]command.Consumer
	// lastGroup is the latest group that the form has named.
	lastGroup string
}

func (s *State) remember(msg action.Message) command.Consumer {
	c := command.Consumer{
		Group:             msg.Field("group"),
		Start:             msg.Field("start"),
		Work:              msg.Field("work"),
		Commit:            msg.Field("commit"),
		Limit:             msg.Field("limit"),
		MaxPollRecords:    msg.Field("max.poll.records"),
		MaxPollIntervalMs: msg.Field("max.poll.interval.ms"),
		Assignor:          msg.Field("assignor"),
	}
	if s.consumers == nil {
		s.consumers = map[string]command.Consumer{}
	}
	s.consumers[c.Group], s.lastGroup = c, cmp.Or(c.Group, s.lastGroup)
	return c
}

// Consume queues the consumer that the Consume form describes.
func (s *State) Consume(env panel.Env, topic string, msg action.Message) {
	c := s.remember(msg)
	env.Session.Enqueue(func() { start(env.Session, c.Group, c.Consume(topic)) })
}

// ConsumeAndSend queues that consumer and one record, as one action.
func (s *State) ConsumeAndSend(env panel.Env, topic string, msg action.Message) {
	c := s.remember(msg)
	env.Session.Enqueue(func() {
		start(env.Session, c.Group, c.Consume(topic))
		first := command.Record{Key: "order-1", HasKey: true, Value: "first"}
		env.Session.RunCommand(command.Producer{}.Send(topic, first))
	})
}

// terminalOf is what the terminals of a group's consumers are named after.
func terminalOf(group string) string { return cmp.Or(text.Label(group), "consumer") }

func start(in *session.Session, group, line string) { in.StartInOwnTerminal(terminalOf(group), line) }

// AddConsumer queues one more consumer like the last that the buttons started for the group, but without its limit.
func (s *State) AddConsumer(env panel.Env, topic, group string) {
	env.Session.Enqueue(func() { start(env.Session, group, s.nextConsumer(env.Session.Cluster(), topic, group)) })
}

// nextConsumer asks the engine how the last consumer was started, so that it also works after a reload or an undo.
// The form's own consumer comes first while it runs, because the engine hears of a tool only once that has started up.
func (s *State) nextConsumer(c *cluster.Cluster, topic, group string) string {
	fromForm, known := s.consumers[group]
	formRuns := known && c.Runs(fromForm.Consume(topic))
	last, ok := c.LastConsumer(group, topic)
	if ok && !formRuns && session.IsOwnTerminal(last.Terminal, terminalOf(group)) {
		return command.RepeatConsumer(last)
	}
	fromForm.Group, fromForm.Limit = group, ""
	return fromForm.Consume(topic)
}

// StopNewest queues a clean stop of the group's newest member. The button may go, so the group's menu takes
// the focus.
func StopNewest(env panel.Env, group string) {
	in := env.Session
	env.Effects.Focus(form.GroupButton(group))
	in.Enqueue(func() {
		if pid := newestRunning(in.Cluster().Group(group)); pid != 0 {
			in.Signal(command.Kill(command.Stop, text.Int(pid)))
		}
	})
}

// newestRunning returns the pid of the newest member that a stop would reach, or 0.
func newestRunning(g engine.Group) int {
	for _, member := range slices.Backward(g.Members) {
		if member.PID != 0 && !member.Frozen {
			return member.PID
		}
	}
	return 0
}

// Signal queues a signal to a member. One that ends the member takes its buttons away, so the focus moves on.
func Signal(env panel.Env, signal command.Signal, pid string) {
	if signal == command.Stop || signal == command.Crash {
		env.Effects.Focus(form.GroupMembers.FirstField())
	}
	env.Session.Enqueue(func() { env.Session.Signal(command.Kill(signal, pid)) })
}
