package ui

import (
	"cmp"
	"fmt"
	"slices"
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
	start := button("start-consumer", m.t("consumer.start"), arg(r.ID))
	canStop := lastAwake(r.Group) != 0
	if canStop {
		start = iconButton("start-consumer", "+", m.t("consumer.add"), arg(r.ID))
	}
	return h.El("li", h.Key(r.ID), h.Class(r.colour), h.El("div.standing", groupName(r), m.viewGroupStatus(topic, r)),
		m.viewLagChart(topic, r, false), m.viewGroupLag(topic, r),
		start, h.If(canStop, button("stop-consumer", m.t("consumer.stop"), arg(r.ID))),
		iconButton("open-group", "⋯", m.t("members.open", clip(r.ID, labelRunes)), arg(r.ID), h.Set("name", menuName(r.ID)), expanded(m.controls.group == r.ID)))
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
	state := h.El("span", h.Text(r.State))
	if r.State != "Stable" && r.State != "Empty" {
		state = h.El("span.rebalancing", h.Set("title", r.State), h.Text(m.t("group.rebalancing")))
	}
	parts := h.Parts{state}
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

// viewMember says what a member owns, and what ails it.
func (m *Model) viewMember(topic string, r reader, member engine.Member) *h.Node {
	var owned []int
	ownsAny := false
	for _, place := range r.Places {
		if member.ID != "" && place.Owner == member.ID {
			if ownsAny = true; place.Topic == topic {
				owned = append(owned, place.Partition)
			}
		}
	}
	text, left := member.Name, countdown(member.SessionEnds-m.playground.Now())
	if len(owned) > 0 {
		text += " " + partitionList(owned)
	}
	class := "member"
	switch {
	case member.ID == "" && member.Frozen:
		text, class = m.t("member.frozen-out", text), "member ailing"
	case member.ID == "":
		text, class = m.t("member.out", text), "member ailing"
	case member.PID == 0:
		text, class = m.t("member.dead", text, left), "member ailing"
	case member.Frozen:
		text, class = m.t("member.frozen", text, left), "member ailing"
	case len(owned) > 0:
	case ownsAny:
		text = m.t("member.elsewhere", text)
	case r.State == "Stable":
		text, class = m.t("member.idle", text), "member idle"
	default:
		text = m.t("member.waiting", text)
	}
	return h.El("span", h.Class(class), h.Text(text))
}

// viewLagChart draws lag from when the page first saw the group until now.
func (m *Model) viewLagChart(topic string, r reader, withScale bool) *h.Node {
	const width, height = 240, 40
	now := m.playground.Now()
	samples := append(slices.Clip(m.controls.lag.find(r.ID, topic, 0).until(now)), lagSample{now, now, r.lag})
	span, peak := now-samples[0].at, int64(0)
	for _, s := range samples {
		peak = max(peak, s.lag)
	}
	x := func(at time.Duration) string { // the last tenth is the present, so that a change shows at once
		return itoa(int(float64(max(at-samples[0].at, 0)) / float64(max(span, 1)) * width * 0.9))
	}
	y := func(lag int64) string { return itoa(height - max(lag, 0)*height/max(peak, 1)) }
	path := []byte("M0 " + y(samples[0].lag))
	for _, s := range samples[1:] {
		path = append(path, "H"+x(s.since)+"L"+x(s.at)+" "+y(s.lag)...)
	}
	curve := string(path) + "H" + itoa(width)
	caption := m.t("lag.chart", clockText(samples[0].at), itoa(peak))
	chart := h.El("svg.chart", h.Set("viewBox", "0 0 "+itoa(width)+" "+itoa(height)), h.Set("preserveAspectRatio", "none"),
		h.Set("role", "img"), h.Set("aria-label", caption),
		h.El("path.area", h.Set("d", curve+"V"+itoa(height)+"H0")), h.El("path", h.Set("d", curve)))
	if withScale {
		return h.El("div.history", chart, h.El("span.dim", h.Set("aria-hidden", "true"), h.Text(caption)))
	}
	return chart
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
				button("tab", m.t("member.output"), arg(member.Terminal)),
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
	group := arg(r.ID)
	return formRow(groupForm, h.Class("below "+r.colour),
		h.El("div.roster", h.El("p", groupName(r), dim(r.State+" · "+m.count("members", len(r.Members)))), h.El("ul", members)),
		m.viewLagChart(topic, r, true),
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
