package ui

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine"
)

func (m *Model) updateConsumers(msg Message) (handled bool) {
	fields, topic, group := trimmed(msg.Fields), m.picture.topic, msg.Arg
	switch msg.Action {
	case "open-group":
		m.toggleForm(groupForm, group)
	case "open-consume":
		m.toggleForm(consumeForm, group)
	case "consume", "consume-and-send":
		m.closeForm()
		if m.controls.consuming == nil {
			m.controls.consuming = map[string]settings{}
		}
		m.controls.consuming[fields["group"]] = fields
		m.enqueue(func() {
			if m.startConsumer(topic, fields); msg.Action == "consume-and-send" {
				m.runInShell(engine.Line, oneRecordCommand(topic, nil, true, false, "order-1", "first"))
			}
		})
	case "start-consumer":
		m.enqueue(func() { m.startInOwnTerminal(consumerTab(group), m.nextConsumerCommand(topic, group)) })
	case "stop-consumer":
		m.emit(Focus{menuName(group)})
		m.enqueue(func() { m.stopConsumer(group) })
	case "stop-member":
		m.emit(Focus{firstField(groupForm)})
		m.queueSignal("kill", msg.Arg)
	case "crash-member":
		m.emit(Focus{firstField(groupForm)})
		m.queueSignal("kill -9", msg.Arg)
	case "freeze-member":
		m.queueSignal("kill -STOP", msg.Arg)
	case "thaw-member":
		m.queueSignal("kill -CONT", msg.Arg)
	case "describe-group":
		m.queueCommand(groupsCommand(group, "--describe"))
	case "audit-group":
		m.queueCommand("sim audit" + words("--group", group))
	case "reset-group":
		m.queueCommand(groupsCommand(group, "--reset-offsets", "--topic", topic, "--to-"+fields["to"], "--execute"))
	case "preview-reset":
		m.queueCommand(groupsCommand(group, "--reset-offsets", "--topic", topic, "--to-"+fields["to"]))
	case "delete-group":
		m.closeForm()
		m.emit(Focus{string(consumeForm)})
		m.queueCommand(groupsCommand(group, "--delete"))
	default:
		return false
	}
	return true
}

// consumerSettings is what the form last gave a group, for a consumer that runs until it is stopped.
func (m *Model) consumerSettings(group string) settings {
	s := settings{}
	for name, value := range m.controls.consuming[group] {
		s[name] = value
	}
	s["group"], s["limit"] = group, ""
	return s
}

func (m *Model) startConsumer(topic string, s settings) {
	m.startInOwnTerminal(consumerTab(s["group"]), consumerCommand(topic, s))
}

func consumerTab(group string) string { return cmp.Or(clip(group, labelRunes), "consumer") }

// nextConsumerCommand repeats the group's last consumer, without its limit. It reads
// the history, since that is what a reload, a link or an undo leaves.
func (m *Model) nextConsumerCommand(topic, group string) string {
	subject := words("--topic", topic, "--group", group) + " "
	for i := m.timeline.Now.Inputs - 1; i >= 0; i-- {
		entry := m.timeline.Entries[i]
		program, options, found := strings.Cut(entry.Text, subject)
		isConsumer := program == "sim consume" || program == tool("kafka-console-consumer.sh")
		if !found || !isConsumer || !strings.HasPrefix(entry.Terminal, consumerTab(group)+" #") || strings.ContainsAny(options, "&;|\n") {
			continue
		}
		options = " " + options
		for _, limit := range []string{" --max-messages ", " --count "} {
			if before, after, found := strings.Cut(options, limit); found {
				options = before + after[wordEnd(after):]
			}
		}
		return program + strings.TrimSuffix(subject, " ") + options
	}
	return consumerCommand(topic, settings{"group": group})
}

// startInOwnTerminal does not wait for the command, which may never end.
func (m *Model) startInOwnTerminal(name, command string) {
	m.input(m.firstNumbered(name+" #", 1, isFree), engine.Line, command)
}

func (m *Model) stopConsumer(group string) {
	for _, g := range m.groups() {
		if pid := lastAwake(g); g.ID == group && pid != 0 {
			m.signal("kill", itoa(pid))
		}
	}
}

// lastAwake is the PID of the newest member that a stop would reach, or 0.
func lastAwake(g engine.Group) int {
	for _, member := range slices.Backward(g.Members) {
		if member.PID != 0 && !member.Frozen {
			return member.PID
		}
	}
	return 0
}

func (m *Model) queueSignal(kill, pid string) { m.enqueue(func() { m.signal(kill, pid) }) }

// signal runs a form of kill, and lets a paused clock run on while that takes effect.
func (m *Model) signal(kill, pid string) {
	m.runInShell(engine.Line, kill+words(pid))
	m.linger()
}

// isSilent is true of a member that the coordinator still counts, but hears nothing from.
func isSilent(member engine.Member) bool {
	return member.ID != "" && (member.PID == 0 || member.Frozen)
}
