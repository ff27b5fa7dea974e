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
	resetTargets  = []panel.Choice{{Value: "earliest"}, {Value: "latest"}}
	starts        = []panel.Choice{{Label: "start."}, {Value: "latest", Label: "start.latest"}}
	workTimes     = []string{"15ms", "100ms", "400ms", "1s", "5s"}
	pollIntervals = []string{"5s", "30s", "5min"}
	commits       = []panel.Choice{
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

func (p Props) fields() form.Fields { return form.Fields{Lang: p.Lang, State: p.Form} }

// viewConsumeForm keys its body by the group that opened it, so that its fields start afresh for another.
func viewConsumeForm(p Props) *h.Node {
	f, submit := p.fields(), panel.On("enter", Consume)
	last := p.State.fieldsOf(cmp.Or(p.Form.Group, p.State.LastGroup, "billing"))
	// Settings that the form has remembered must not take effect unseen.
	hasOptions := last[commitField]+last[assignorField]+last[maxPollRecords]+last[maxPollInterval] != ""
	return form.View(form.Consume, h.Class("below"), form.Body(p.Form.Group,
		f.Row(
			f.Text(groupField, p.T("consume.group"), last[groupField], nil, submit, panel.Placeholder(p.T("consume.no-group"))),
			f.Text(workField, p.T("consume.work"), last[workField], workTimes, submit, panel.Placeholder(p.T("work.")))),
		f.Row(f.Picker(startField, p.T("consume.start"), starts, last[startField])),
		f.Row(f.Button(Consume, p.T("consume.submit"), h.Class("primary")), f.Cancel()),
		h.El("details", h.If(hasOptions, h.Set("open", "")), h.El("summary", h.Text(p.T("consume.options"))),
			f.Row(
				f.Picker(commitField, p.T("consume.commit"), commits, last[commitField]),
				f.Number(limitField, p.T("consume.limit"), "", submit, panel.Placeholder("∞"))),
			f.Row(f.Picker(assignorField, p.T("consume.assignor"), assignors, last[assignorField])),
			f.Row(
				f.Number(maxPollRecords, maxPollRecords, last[maxPollRecords], submit, panel.Placeholder("500")),
				f.Text(maxPollInterval, maxPollInterval, last[maxPollInterval], pollIntervals, submit,
					panel.Placeholder("300000"))),
			f.Row(f.Button(ConsumeAndSend, p.T("consume-and-send"))))))
}

func viewMembersForm(p Props, g *cluster.TopicGroup) *h.Node {
	var members h.Parts
	for _, member := range g.Members[:min(len(g.Members), membersListed)] {
		members = append(members, h.El("li", h.Key(member.Name), viewMember(p, g, member),
			h.El("span.pair", panel.Role("group"), panel.Label(member.Name), viewMemberButtons(p, member))))
	}
	f, tag, id := p.fields(), p.Tag(g), panel.Arg(g.ID)
	if !cluster.IsActive(g.Group) { // this form's only problem is that the group has members
		f.State.DismissProblem()
	}
	return form.View(form.GroupMembers, h.Class("below"), tag.Colour, form.Body(g.ID,
		h.El("div.roster",
			h.El("p", tag.Name(), panel.Dim(g.State+" · "+p.Count("members", len(g.Members)))),
			h.El("ul", members, panel.HiddenItems(p.Lang, len(g.Members)-len(members)))),
		h.El("div.history",
			lag.Chart(p.lag(), g), h.El("span.dim", panel.Decorative(), h.Text(lag.Caption(p.lag(), g)))),
		f.Row(
			panel.Button(OpenConsume, p.T("consumer.add")+"…", id, panel.Name(form.GroupMembers.FirstField()), panel.Once()),
			f.Button(Describe, p.T("describe-group"), id),
			f.Button(Audit, p.T("audit-group"), id)),
		form.Section("",
			f.Row(
				f.Picker(ResetField, p.T("reset-group.to"), resetTargets, ""),
				f.Button(Reset, p.T("reset-group"), id),
				f.Button(PreviewReset, p.T("preview-reset"), id)),
			f.Row(f.Button(Delete, p.T("delete-group"), id, h.Class("danger"))))))
}

func viewMemberButtons(p Props, member engine.Member) (buttons h.Parts) {
	if member.PID != 0 {
		pid := panel.Arg(text.Int(member.PID))
		toggle, label := FreezeMember, p.T("freeze-member")
		if member.Frozen {
			toggle, label = ThawMember, p.T("thaw-member")
		}
		buttons = h.Parts{
			panel.Button(StopMember, p.T("consumer.stop"), pid, panel.Once(), panel.DisabledIf(member.Frozen)),
			panel.Button(CrashMember, p.T("crash-member"), pid, panel.Once()),
			h.El("button", panel.Clicks(toggle), pid, h.Text(label)), // it has no key, so that it keeps the focus
			h.If(p.HasTerminal, panel.Button(terminal.ShowTab, p.T("member.output"), panel.Arg(member.Terminal))),
		}
	}
	if cluster.IsSilent(member) {
		buttons = append(buttons, timeline.SkipButton(p.Lang, member.SessionEnds-p.Cluster.Now()))
	}
	return buttons
}
