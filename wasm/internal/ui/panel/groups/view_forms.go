package groups

import (
	"cmp"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/lag"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const membersListed = 50

var (
	resetTargets = []panel.Choice{{Value: "earliest"}, {Value: "latest"}}
	starts       = []panel.Choice{{Label: "start."}, {Value: "latest", Label: "start.latest"}}
	workTimes    = []panel.Choice{{Label: "work."}, {Value: "100ms"}, {Value: "400ms"}, {Value: "1s"}, {Value: "5s"}}
	commits      = []panel.Choice{
		{Label: "commit."},
		{Value: "before", Label: "commit.before"},
		{Value: "after", Label: "commit.after"},
	}
	assignors = []panel.Choice{
		{Label: "assignor."},
		{Value: "RoundRobin", Label: "assignor.RoundRobin"},
		{Value: "Sticky", Label: "assignor.Sticky"},
		{Value: "CooperativeSticky", Label: "assignor.CooperativeSticky"},
		{Value: "consumer/uniform", Label: "assignor.consumer/uniform"},
		{Value: "consumer/range", Label: "assignor.consumer/range"},
	}
)

// Form draws the form that is open, if it is one of this panel's.
func Form(p Props) *h.Node {
	if p.Form.Open == form.Consume {
		return viewConsumeForm(p)
	}
	for i := range p.Groups.All {
		if g := &p.Groups.All[i]; p.Form.Open == form.GroupMembers && p.Form.Group == g.ID {
			return viewMembersForm(p, g)
		}
	}
	return nil
}

// viewConsumeForm keys its rows by the group that opened it, so that their fields start afresh for another.
func viewConsumeForm(p Props) *h.Node {
	group, submit := cmp.Or(p.Form.Group, p.State.lastGroup, "billing"), panel.On("enter", Consume)
	last := p.State.consumers[group]
	setting := func(name, value, byDefault string) *h.Node {
		return panel.NumberField(name, name, value, byDefault, submit)
	}
	return form.View(form.Consume, h.Class("below"),
		h.El("div.line", h.Key(p.Form.Group),
			panel.Field("group", p.T("consume.group"), group, submit, h.Set("placeholder", p.T("consume.no-group"))),
			panel.Picker(p.Lang, "start", p.T("consume.start"), starts, last.Start),
			panel.Picker(p.Lang, "work", p.T("consume.work"), workTimes, last.Work),
			panel.Button(Consume, p.T("consume.submit"), h.Class("primary")), form.Cancel(p.Lang)),
		h.El("details", h.Key(p.Form.Group), h.El("summary", h.Text(p.T("consume.options"))),
			form.Line("",
				panel.Picker(p.Lang, "commit", p.T("consume.commit"), commits, last.Commit),
				panel.Picker(p.Lang, "assignor", p.T("consume.assignor"), assignors, last.Assignor),
				panel.NumberField("limit", p.T("consume.limit"), "", "∞", submit),
				setting("max.poll.records", last.MaxPollRecords, "500"),
				setting("max.poll.interval.ms", last.MaxPollIntervalMs, "300000"),
				panel.Button(ConsumeAndSend, p.T("consume-and-send")))))
}

func viewMembersForm(p Props, g *cluster.TopicGroup) *h.Node {
	var members h.Parts
	for _, member := range g.Members[:min(len(g.Members), membersListed)] {
		members = append(members, h.El("li", h.Key(member.Name), viewMember(p, g, member),
			h.El("span.pair", panel.Role("group"), panel.Label(member.Name), viewMemberButtons(p, member))))
	}
	tag, id := p.Tag(g), panel.Arg(g.ID)
	return form.View(form.GroupMembers, h.Class("below"), tag.Colour,
		h.El("div.roster",
			h.El("p", tag.Name(), panel.Dim(g.State+" · "+p.Count("members", len(g.Members)))),
			h.El("ul", members, panel.HiddenItems(p.Lang, len(g.Members)-len(members)))),
		h.El("div.history",
			lag.Chart(p.lag(), g), h.El("span.dim", panel.Decorative(), h.Text(lag.Caption(p.lag(), g)))),
		form.Line("",
			panel.Button(OpenConsume, p.T("consumer.add")+"…", id, panel.Name(form.GroupMembers.FirstField())),
			panel.Button(Describe, p.T("describe-group"), id),
			panel.Button(Audit, p.T("audit-group"), id),
			h.El("span.pair",
				panel.Picker(p.Lang, ResetField, p.T("reset-group.to"), resetTargets, ""),
				panel.Button(Reset, p.T("reset-group"), id),
				panel.Button(PreviewReset, p.T("preview-reset"), id)),
			panel.Button(Delete, p.T("delete-group"), id, h.Class("danger"))))
}

func viewMemberButtons(p Props, member engine.Member) (buttons h.Parts) {
	if member.PID != 0 {
		pid := panel.Arg(text.Int(member.PID))
		toggle, label := FreezeMember, p.T("freeze-member")
		if member.Frozen {
			toggle, label = ThawMember, p.T("thaw-member")
		}
		buttons = h.Parts{
			panel.Button(StopMember, p.T("consumer.stop"), pid, panel.DisabledIf(member.Frozen)),
			panel.Button(CrashMember, p.T("crash-member"), pid),
			h.El("button", panel.Clicks(toggle), pid, h.Text(label)), // it has no key, so that it keeps the focus
			h.If(p.HasTerminal, panel.Button(terminal.ShowTab, p.T("member.output"), panel.Arg(member.Terminal))),
		}
	}
	if cluster.IsSilent(member) {
		buttons = append(buttons, timeline.SkipButton(p.Lang, member.SessionEnds-p.Cluster.Now()))
	}
	return buttons
}
