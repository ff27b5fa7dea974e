package ui

import (
	"cmp"
	"strconv"

	"kafka-playground/engine"
)

// form names the fields that a button has opened.
type form string

const (
	noForm      form = ""
	createForm  form = "create"
	growForm    form = "grow"
	topicForm   form = "settings"
	moreForm    form = "more"
	consumeForm form = "consume"
	groupForm   form = "members"
)

// controls is the state of the buttons and forms.
type controls struct {
	form form
	// group is what the open form is about, if a group's button opened it.
	group string
	// growTo is the text in the grow form, or "" while it is untouched.
	growTo string
	// sending is the More form, which applies to Send while it is closed too.
	sending settings
	// consuming holds what each group's last consumer was started with.
	consuming map[string]settings
	lag       lagHistory
	// countsDown is true while the view shows seconds running out.
	countsDown bool
}

func (m *Model) toggleForm(f form, group string) {
	c := &m.controls
	if c.form == f && c.group == group {
		m.closeForm()
		return
	}
	c.form, c.group, c.growTo = f, group, ""
	m.emit(Focus{firstField(f)})
}

func (m *Model) closeForm() {
	c := &m.controls
	if c.group != "" {
		m.emit(Focus{menuName(c.group)})
	} else if c.form != noForm {
		m.emit(Focus{string(c.form)}) // the button that opened it
	}
	c.form, c.group = noForm, ""
}

// queueCommand runs a command in the shell, once what earlier buttons do is done.
func (m *Model) queueCommand(command string) {
	m.enqueue(func() { m.runInShell(engine.Line, command) })
}

func (m *Model) updateControls(msg Message) (handled bool) {
	switch msg.Action {
	case "open-form":
		m.toggleForm(form(msg.Arg), "")
	case "close-form":
		m.closeForm()
	case "dismiss":
		m.sender.notice = phrase{}
	default:
		return m.updateTopics(msg) || m.updateProducers(msg) || m.updateConsumers(msg)
	}
	return true
}

func (m *Model) updateTopics(msg Message) (handled bool) {
	fields, topic := trimmed(msg.Fields), m.picture.topic
	switch msg.Action {
	case "create":
		m.closeForm()
		m.queueCommand(createCommand(fields["topic"], fields["partitions"]))
	case "preview-growth":
		m.controls.growTo = cmp.Or(fields["partitions"], "0")
	case "grow", "grow-and-keep":
		m.closeForm()
		m.enqueue(func() {
			m.sender.keptStale = msg.Action == "grow-and-keep"
			m.runInShell(engine.Line, growCommand(topic, fields["partitions"]))
		})
	case "configure":
		m.closeForm()
		shown, _ := m.shownTopic()
		m.queueCommand(configureCommand(topic, shown.Overrides, fields))
	case "describe-topic":
		m.queueCommand(topicsCommand("--describe", topic))
	case "count-records":
		m.queueCommand(tool("kafka-get-offsets.sh", "--topic", topic))
	case "delete-topic":
		m.closeForm()
		m.emit(Focus{string(createForm)})
		m.queueCommand(topicsCommand("--delete", topic))
	default:
		return false
	}
	return true
}

// growthTarget is the count in the grow form, or 0 if that is no number.
func (m *Model) growthTarget(topic engine.Topic) int {
	if m.controls.growTo == "" {
		return 2 * len(topic.Partitions)
	}
	count, _ := strconv.Atoi(m.controls.growTo)
	return count
}

// watchClients notes what the engine does not keep: how lag has moved, and what went stale unasked.
func (m *Model) watchClients() {
	groups := m.groups()
	if now := m.playground.Now(); now >= m.timeline.End { // a look at the past leaves the samples alone
		m.controls.lag.record(now, groups)
	}
	if m.queue.task == nil {
		m.sender.keptStale = m.senderIsStale()
	}
	m.controls.countsDown = m.hasCountdown(groups)
}

func (m *Model) hasCountdown(groups []engine.Group) bool {
	for _, g := range groups {
		for _, member := range g.Members {
			if isSilent(member) {
				return true
			}
		}
	}
	partitions := m.partitionCount(m.picture.topic)
	for _, p := range m.playground.Producers() {
		if p.Topic == m.picture.topic && isStale(p, partitions) {
			return true
		}
	}
	return false
}
