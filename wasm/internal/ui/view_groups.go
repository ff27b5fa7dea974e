package ui

import (
	"cmp"
	"fmt"
	"time"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	groupsShown  = 24
	membersShown = 50
)

// viewConsuming is what stands below the lanes.
func (m *Model) viewConsuming(topic engine.Topic, readers []reader) h.Parts {
	parts := h.Parts{m.viewGroups(topic.Name, readers)}
	if m.controls.form == consumeForm {
		return append(parts, m.viewConsumeForm())
	}
	for _, r := range readers {
		if m.controls.form == groupForm && m.controls.group == r.ID {
			return append(parts, m.viewGroupForm(topic.Name, r))
		}
	}
	return parts
}

func (m *Model) viewGroups(topic string, readers []reader) *h.Node {
	if m.shows(groupsPart) { // its tiles have the groups' buttons
		return h.El("div.groups.bare", h.Key("groups"), m.opener(consumeForm))
	}
	var groups h.Parts
	hidden := max(0, len(readers)-groupsShown)
	for _, r := range readers[hidden:] {
		groups = append(groups, m.viewGroup(topic, r))
	}
	list := h.El("ul", h.If(hidden > 0, h.El("li.dim", h.Text(m.t("and-more", itoa(hidden))))), groups)
	if len(groups) == 0 {
		list = h.El("p.dim", h.Text(m.t("groups.none")))
	}
	return h.El("div.groups", h.Key("groups"), list, m.opener(consumeForm))
}

func (m *Model) viewGroup(topic string, r reader) *h.Node {
	return h.El("li", h.Key(r.ID), m.groupClass(r), h.El("div.standing", groupName(r), m.viewGroupStatus(topic, r)),
		m.viewLagChart(topic, r, m.plotFor(topic, r)), m.viewGroupLag(topic, r), m.viewGroupButtons(r))
}

func (m *Model) viewGroupButtons(r reader) h.Parts {
	if !m.shows(controlsPart) {
		return nil
	}
	start := button("start-consumer", m.t("consumer.start"), arg(r.ID))
	canStop := lastAwake(r.Group) != 0
	if canStop {
		start = iconButton("start-consumer", "+", m.t("consumer.add"), arg(r.ID))
	}
	return h.Parts{
		start, h.If(canStop, button("stop-consumer", m.t("consumer.stop"), arg(r.ID))),
		iconButton("open-group", "⋯", m.t("members.open", clip(r.ID, labelRunes)), arg(r.ID), h.Set("name", menuName(r.ID)), expanded(m.controls.group == r.ID)),
	}
}

func (m *Model) viewGroupState(r reader) *h.Node {
	if r.State != "Stable" && r.State != "Empty" {
		return h.El("span.state.rebalancing", h.Set("title", r.State), h.Text(m.t("group.rebalancing")))
	}
	return h.El("span.state", h.Text(r.State))
}

// viewGroupLag gives no number before the first commit, since 0 would say that all has been read.
func (m *Model) viewGroupLag(topic string, r reader) *h.Node {
	for _, place := range r.Places {
		if place.Topic == topic && place.Committed != engine.NoOffset {
			return m.viewLag("span", r.lag)
		}
	}
	return h.El("span.lag", h.Text(m.t("uncommitted")))
}

// menuName names a group's menu button in letters that any selector can hold.
func menuName(group string) string { return fmt.Sprintf("group-%x", clip(group, labelRunes)) }

// viewGroupStatus names the first few members, and the first that has gone silent among the rest.
func (m *Model) viewGroupStatus(topic string, r reader) *h.Node {
	parts := h.Parts{m.viewGroupState(r)}
	if len(r.Members) == 0 {
		parts = append(parts, h.Text(" · "+m.t("members.none")))
	}
	named, silent := 0, false
	for _, member := range r.Members {
		if named < listed || isSilent(member) && !silent {
			named, silent = named+1, silent || isSilent(member)
			parts = append(parts, h.Text(" · "), m.viewMember(topic, r, member))
		}
	}
	return h.El("span.dim.status", parts, h.If(named < len(r.Members), h.Text(" · "+m.t("and-more", itoa(len(r.Members)-named)))))
}

// standing is what a member owns of a topic, and what ails it.
type standing struct {
	owned []int
	// remark is the id of a message, or "" for a member that is simply at work.
	remark, class string
	// left is the time until the coordinator drops it, if it stays silent.
	left time.Duration
}

func (m *Model) standingOf(topic string, r reader, member engine.Member) standing {
	s, ownsAny := standing{class: "member", left: member.SessionEnds - m.playground.Now()}, false
	for _, place := range r.Places {
		if member.ID != "" && place.Owner == member.ID {
			if ownsAny = true; place.Topic == topic {
				s.owned = append(s.owned, place.Partition)
			}
		}
	}
	switch {
	case member.ID == "" && member.Frozen:
		s.remark, s.class = "member.frozen-out", "member ailing"
	case member.ID == "":
		s.remark, s.class = "member.out", "member ailing"
	case member.PID == 0:
		s.remark, s.class = "member.dead", "member ailing"
	case member.Frozen:
		s.remark, s.class = "member.frozen", "member ailing"
	case len(s.owned) > 0:
	case ownsAny:
		s.remark = "member.elsewhere"
	case r.State == "Stable":
		s.remark, s.class = "member.idle", "member idle"
	default:
		s.remark = "member.waiting"
	}
	return s
}

func (m *Model) describe(s standing, member string) string {
	if s.remark == "" {
		return member
	}
	return m.t(s.remark, member, countdown(s.left))
}

func (m *Model) viewMember(topic string, r reader, member engine.Member) *h.Node {
	s, text := m.standingOf(topic, r, member), member.Name
	if len(s.owned) > 0 {
		text += " " + partitionList(s.owned)
	}
	return h.El("span", h.Class(s.class), h.Text(m.describe(s, text)))
}

func (m *Model) viewGroupForm(topic string, r reader) *h.Node {
	var members h.Parts
	for _, member := range r.Members[:min(len(r.Members), membersShown)] {
		pid := arg(itoa(member.PID))
		var buttons h.Parts
		if member.PID != 0 {
			toggle := "freeze-member"
			if member.Frozen {
				toggle = "thaw-member"
			}
			buttons = h.Parts{
				button("stop-member", m.t("consumer.stop"), pid, disabledIf(member.Frozen)), m.act("crash-member", pid),
				h.El("button", h.Set("type", "button"), on("click", toggle), pid, h.Text(m.t(toggle))), // no key, so that it keeps the focus
				h.If(m.shows(terminalPart), button("tab", m.t("member.output"), arg(member.Terminal))),
			}
		}
		if isSilent(member) {
			buttons = append(buttons, m.skipButton(member.SessionEnds-m.playground.Now()))
		}
		members = append(members, h.El("li", h.Key(member.Name), m.viewMember(topic, r, member),
			h.El("span.pair", h.Set("role", "group"), h.Set("aria-label", member.Name), buttons)))
	}
	if hidden := len(r.Members) - membersShown; hidden > 0 {
		members = append(members, h.El("li.dim", h.Text(m.t("and-more", itoa(hidden)))))
	}
	group, p := arg(r.ID), m.plotFor(topic, r)
	return formRow(groupForm, h.Class("below "+r.colour),
		h.El("div.roster", h.El("p", groupName(r), dim(r.State+" · "+m.count("members", len(r.Members)))), h.El("ul", members)),
		h.El("div.history", m.viewLagChart(topic, r, p), h.El("span.dim", h.Set("aria-hidden", "true"), h.Text(m.lagCaption(p)))),
		line("", button("open-consume", m.t("consumer.add")+"…", group, h.Set("name", firstField(groupForm))),
			m.act("describe-group", group), m.act("audit-group", group),
			h.El("span.pair", m.picker("to", m.t("reset-group.to"), "earliest|latest", ""), m.act("reset-group", group), m.act("preview-reset", group)),
			m.act("delete-group", group, h.Class("danger"))))
}

func (m *Model) viewConsumeForm() *h.Node {
	s, submit := m.consumerSettings(cmp.Or(m.controls.group, "billing")), on("enter", "consume")
	return formRow(consumeForm, h.Class("below"),
		h.El("div.line", h.Key(m.controls.group), field("group", m.t("consume.group"), s["group"], submit, h.Set("placeholder", m.t("consume.no-group"))),
			m.picker("start", m.t("consume.start"), "|latest", s["start"]), m.picker("work", m.t("consume.work"), "|100ms|400ms|1s|5s", s["work"]),
			button("consume", m.t("consume.submit"), h.Class("primary")), m.cancel()),
		h.El("details", h.Key(m.controls.group), h.El("summary", h.Text(m.t("consume.options"))),
			line("", m.picker("commit", m.t("consume.commit"), "|before|after", s["commit"]),
				m.picker("assignor", m.t("consume.assignor"), "|RoundRobin|Sticky|CooperativeSticky|consumer/uniform|consumer/range", s["assignor"]),
				numberField("limit", m.t("consume.limit"), "", "∞", submit),
				numberField("max.poll.records", "max.poll.records", s["max.poll.records"], "500", submit),
				numberField("max.poll.interval.ms", "max.poll.interval.ms", s["max.poll.interval.ms"], "300000", submit),
				m.act("consume-and-send"))))
}
