package ui

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

func (m *Model) viewNoTopic() *h.Node {
	return h.El("section.card.picture.empty", h.El("h2", h.Text(m.t("empty.title"))), m.viewFirstTopicForm())
}

func (m *Model) viewFirstTopicForm() h.Parts {
	return h.Parts{h.If(m.shows(terminalPart), h.El("p.dim", h.Text(m.t("empty.help")))), formRow(createForm, m.createFields("orders"))}
}

// viewProducing is what stands above the lanes.
func (m *Model) viewProducing(topic engine.Topic) h.Parts {
	var open, more *h.Node
	switch m.controls.form {
	case createForm:
		open = formRow(createForm, m.createFields("payments"), m.cancel(), dim(m.t("create.help")))
	case growForm:
		open = m.viewGrowForm(topic)
	case topicForm:
		open = m.viewTopicForm(topic)
	case moreForm:
		more = m.viewMoreForm()
	}
	return h.Parts{h.El("div", h.Key("sending"), isForm(), m.viewTopicBar(topic), more), open, m.viewNotice(), m.viewProducers(topic)}
}

func (m *Model) viewTopicName(topic engine.Topic) *h.Node {
	tag := "b.topic-name" // a heading would enter the host page's outline
	if m.page {
		tag = "h2.topic-name"
	}
	name := h.El(tag, h.Set("title", topic.Name), h.Text(topic.Name))
	if len(m.picture.known) > 1 {
		var options h.Parts
		for _, known := range m.picture.known {
			options = append(options, option(known, known, known == topic.Name))
		}
		name = choice("topic", "shown", m.t("topic"), options)
	}
	return h.El("div.topic", name, dim(m.count("partitions", len(topic.Partitions))))
}

func (m *Model) viewTopicBar(topic engine.Topic) *h.Node {
	return h.El("div.bar", h.Key("bar"), h.If(m.page, m.viewTopicName(topic)),
		h.El("div.openers",
			iconButton("open-form", "⋯", m.t("settings.open"), m.opens(topicForm)), m.opener(growForm), m.opener(createForm)),
		h.El("div.send",
			field("key", m.t("key"), "order-6", on("enter", "send"), h.Set("placeholder", m.t("key.none"))),
			field("value", m.t("value"), "created", on("enter", "send")),
			button("send", m.t(m.sendLabel()), h.Class("primary")), m.opener(moreForm)))
}

func (m *Model) sendLabel() string {
	if m.controls.sending.usesKcat() {
		return "send.kcat"
	}
	return "send"
}

func (m *Model) opener(f form) *h.Node {
	return button("open-form", m.t(string(f)+".open"), m.opens(f))
}

func (m *Model) opens(f form) h.Parts {
	return h.Parts{arg(string(f)), h.Set("name", string(f)), expanded(m.controls.form == f && m.controls.group == "")}
}

func expanded(is bool) h.Attr { return h.Set("aria-expanded", strconv.FormatBool(is)) }

func firstField(f form) string {
	switch f {
	case createForm:
		return "topic"
	case growForm:
		return "partitions"
	case topicForm:
		return "retention.ms"
	case moreForm:
		return "keyed"
	case groupForm:
		return "add-consumer"
	default:
		return "group"
	}
}

func formRow(f form, parts ...h.Part) *h.Node {
	return h.El("div.form", h.Key(string(f)), isForm(), on("escape", "close-form"), h.Parts(parts))
}

// line is a row of a form, with a heading if there is one.
func line(heading string, parts ...h.Part) *h.Node {
	return h.El("div.line", h.If(heading != "", h.Parts{h.Set("role", "group"), h.Set("aria-label", heading), h.El("b", h.Text(heading))}), h.Parts(parts))
}

// act is a button whose label is the message of its action's name.
func (m *Model) act(action string, parts ...h.Part) *h.Node {
	return button(action, m.t(action), parts...)
}

func (m *Model) cancel() *h.Node { return button("close-form", m.t("cancel")) }

func numberField(name, label, initial, placeholder string, parts ...h.Part) *h.Node {
	return field(name, label, initial, h.Class("number"), h.Set("inputmode", "numeric"), h.Set("placeholder", placeholder), h.Parts(parts))
}

// picker is a labelled select of values with bars between them, the default first.
// The message NAME.VALUE, if there is one, stands for a value.
func (m *Model) picker(name, label, values, chosen string) *h.Node {
	var options h.Parts
	for i, value := range strings.Split(values, "|") {
		text := m.t(name + "." + value)
		if text == name+"."+value {
			text = value
		}
		options = append(options, option(value, text, value == chosen || i == 0 && chosen == ""))
	}
	return h.El("label.field", h.Key(name), h.El("span", h.Text(label)), h.El("select", h.Set("name", name), options))
}

func (m *Model) createFields(name string) h.Parts {
	submit := on("enter", "create")
	return h.Parts{
		field("topic", m.t("create.name"), name, submit), numberField("partitions", m.t("create.partitions"), "3", "", submit),
		button("create", m.t("create.submit"), h.Class("primary")),
	}
}

func (m *Model) viewGrowForm(topic engine.Topic) *h.Node {
	sender, runs := m.runningSender()
	return formRow(growForm,
		numberField("partitions", m.t("grow.partitions"), itoa(2*len(topic.Partitions)), "", on("enter", "grow"), on("input", "preview-growth")),
		button("grow", m.t("grow.submit"), h.Class("primary")),
		h.If(runs && sender.Topic == topic.Name, m.act("grow-and-keep")),
		m.cancel(), dim(m.t("grow.help")), m.viewGrowthPreview(topic, m.growthTarget(topic)))
}

func (m *Model) viewTopicForm(topic engine.Topic) *h.Node {
	duration := func(name string) *h.Node {
		return field(name, name, topic.Overrides[name], on("enter", "configure"), h.Set("placeholder", m.t("settings.week")))
	}
	policies, policy := "|compact|compact,delete", topic.Overrides["cleanup.policy"]
	if !slices.Contains(strings.Split(policies, "|"), policy) {
		policies += "|" + policy
	}
	return formRow(topicForm,
		h.El("div.line", h.Key(topic.Name), duration("retention.ms"), duration("segment.ms"),
			m.picker("cleanup.policy", "cleanup.policy", policies, policy), m.act("configure", h.Class("primary")), m.cancel()),
		line("", m.act("describe-topic"), m.act("count-records"), m.act("delete-topic", h.Class("danger")), dim(m.t("settings.help"))))
}

func (m *Model) viewMoreForm() *h.Node {
	s := m.controls.sending
	burst, ok := s["burst"]
	if !ok {
		burst = defaultBurst
	}
	return h.El("div.form", h.Key("more"), on("escape", "close-form"), on("change", "remember-sending"),
		line(m.t("more.orders"), m.picker("keyed", m.t("key"), "entity|type|constant|none", s["keyed"]),
			h.El("span.pair", m.picker("rate", m.t("more.rate"), "1|2|5|20|100", s["rate"]), m.act("stream", h.Class("primary"))),
			h.El("span.pair", numberField("burst", m.t("more.burst"), burst, defaultBurst, on("enter", "send-burst")), m.act("send-burst"))),
		line(m.t("more.one"), m.act("send-tombstone"), m.act("send-empty-key")),
		line(m.t("more.producer"), m.picker("client", m.t("more.client"), "java|kcat", s["client"]),
			numberField("batch.size", "batch.size", s["batch.size"], m.t("default")), numberField("linger.ms", "linger.ms", s["linger.ms"], m.t("default"))))
}

func (m *Model) viewNotice() *h.Node {
	notice := m.sender.notice
	if notice.id == "" {
		return nil
	}
	return h.El("div.notice", h.Key("notice"), h.Set("role", "status"),
		h.El("p", h.Text(m.t(notice.id, notice.args...))), iconButton("dismiss", "×", m.t("dismiss")))
}
