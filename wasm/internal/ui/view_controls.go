package ui

import (
	"strconv"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

func (m *Model) viewTopicBar(topic engine.Topic) *h.Node {
	name := h.El("h2", h.Set("title", topic.Name), h.Text(topic.Name))
	if len(m.picture.known) > 1 {
		var options h.Parts
		for _, known := range m.picture.known {
			options = append(options, option(known, known, known == topic.Name))
		}
		name = choice("topic", "shown", m.t("topic"), options)
	}
	return h.El("div.bar", h.Key("bar"),
		h.El("div.topic", name, dim(m.count("partitions", len(topic.Partitions)))),
		h.El("div.openers", m.opener(growForm), m.opener(createForm)),
		h.El("div.send", isForm(),
			field("key", m.t("key"), "order-6", on("enter", "send"), h.Set("placeholder", m.t("key.none"))),
			field("value", m.t("value"), "created", on("enter", "send")),
			button("send", m.t("send"), h.Class("primary"))))
}

func (m *Model) opener(f form) *h.Node {
	return button("open-form", m.t(string(f)+".open"), arg(string(f)), h.Set("name", string(f)),
		h.Set("aria-expanded", strconv.FormatBool(m.controls.form == f)))
}

func firstField(f form) string {
	switch f {
	case createForm:
		return "topic"
	case growForm:
		return "partitions"
	default:
		return "group"
	}
}

// viewForm leaves all checking to the tool that it runs, whose errors are the real ones.
func (m *Model) viewForm(f form, topic engine.Topic, closable bool) *h.Node {
	action := string(f)
	submit, number := on("enter", action), h.Parts{h.Class("number"), h.Set("inputmode", "numeric")}
	var fields h.Parts
	switch f {
	case createForm:
		name := "orders"
		if topic.Name != "" {
			name = "payments"
		}
		fields = h.Parts{field("topic", m.t("create.name"), name, submit), field("partitions", m.t("create.partitions"), "3", submit, number)}
	case growForm:
		fields = h.Parts{field("partitions", m.t("grow.partitions"), itoa(2*len(topic.Partitions)), submit, number)}
	case consumeForm:
		fields = h.Parts{field("group", m.t("consume.group"), "billing", submit)}
	}
	return h.El("div.form", h.Key(action), isForm(), on("escape", "close-form"), fields,
		button(action, m.t(action+".submit"), h.Class("primary")),
		h.If(closable, h.Parts{button("close-form", m.t("cancel")), dim(m.t(action + ".help"))}))
}

func (m *Model) viewNotice() *h.Node {
	s := m.sender
	text, control := m.t(s.notice.id, s.notice.args...), iconButton("dismiss", "×", m.t("dismiss"))
	if s.staleSince > 0 && m.queue.task == nil {
		text, control = m.t("send.stale", itoa(s.partitions)), button("restart-producer", m.t("send.restart"))
	} else if s.notice.id == "" {
		return nil
	}
	return h.El("div.notice", h.Key("notice"), h.Set("role", "status"), h.El("p", h.Text(text)), control)
}

func (m *Model) viewGroups(readers []reader) *h.Node {
	var groups h.Parts
	for _, r := range readers {
		members := m.count("members", len(r.Members))
		if len(r.Members) == 0 {
			members = m.t("members.none")
		}
		start := button("start-consumer", m.t("consumer.start"), arg(r.ID))
		if len(r.Members) > 0 {
			start = iconButton("start-consumer", "+", m.t("consumer.add"), arg(r.ID))
		}
		_, canStop := m.stoppableMember(r.Group)
		groups = append(groups, h.El("li", h.Key(r.ID), groupName(r),
			dim(r.State+" · "+members), m.viewLag("span", r.lag),
			start, h.If(canStop, button("stop-consumer", m.t("consumer.stop"), arg(r.ID)))))
	}
	list := h.El("ul", groups)
	if len(groups) == 0 {
		list = h.El("p.dim", h.Text(m.t("groups.none")))
	}
	return h.El("div.groups", h.Key("groups"), list, m.opener(consumeForm))
}

func (m *Model) viewNoTopic() *h.Node {
	return h.El("section.card.picture.empty",
		h.El("h2", h.Text(m.t("empty.title"))),
		h.El("p.dim", h.Text(m.t("empty.help"))),
		m.viewForm(createForm, engine.Topic{}, false))
}

// viewProducing is what stands above the lanes.
func (m *Model) viewProducing(topic engine.Topic) h.Parts {
	f := m.controls.form
	return h.Parts{m.viewTopicBar(topic), h.If(f == createForm || f == growForm, m.viewForm(f, topic, true)), m.viewNotice()}
}

// viewConsuming is what stands below the lanes.
func (m *Model) viewConsuming(topic engine.Topic, readers []reader) h.Parts {
	return h.Parts{m.viewGroups(readers), h.If(m.controls.form == consumeForm, m.viewForm(consumeForm, topic, true))}
}
