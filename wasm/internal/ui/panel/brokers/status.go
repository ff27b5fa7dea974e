package brokers

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file says in words how a topic stands, each line with the button that helps.

// Status goes under the brokers. It covers all the topic's partitions, in view or not.
func Status(p Props) *h.Node {
	found := examine(p.Cluster, p.Topic.Name)
	lines := append(viewOutages(&p, &found), viewWaits(&p, &found)...)
	lines = append(lines, viewChores(&p, &found)...)
	if lines == nil {
		lines = viewCalm(&p, &found)
	}
	return viewLines(&p, append(append(viewDeliveries(&p, true), lines...), viewNetwork(&p)...))
}

// Banner is a short Status for the views that do not draw the brokers. It is nil while all is well.
// hasTab is true if there is a tab that does draw them.
func Banner(p Props, hasTab bool) *h.Node {
	var lines h.Parts
	for _, b := range p.Cluster.Brokers() {
		if !cluster.IsAiling(b) {
			continue
		}
		head := p.T("status.broker", text.Int(b.ID), panel.BrokerFaults(p.Lang, b))
		lines = append(lines, panel.StatusLine("broker-"+text.Int(b.ID), "warn", head, "",
			timerOf(p.Context, b).View("urgent"), h.If(p.Controls, viewRemedies(p.Lang, b, ""))))
	}
	if lines != nil {
		found := examine(p.Cluster, p.Topic.Name)
		lines = append(lines, viewOutages(&p, &found)...)
	}
	lines = append(append(lines, viewNetwork(&p)...), viewDeliveries(&p, p.Cluster.HasFaults())...)
	if lines == nil {
		return nil
	}
	if hasTab {
		show := panel.Button(topic.SwitchView, p.T("status.show"), panel.Arg(string(topic.Brokers)))
		lines = append(lines, h.El("li", h.Key("show"), show))
	}
	return viewLines(&p, lines)
}

func viewLines(p *Props, lines h.Parts) *h.Node {
	return h.El("div.health", h.Key("health"), h.El("ul", panel.Label(p.T("status")), lines), viewFindings(p))
}

func (p *Props) list(partitions []int) string { return panel.ListPartitions(p.Lang, partitions) }

func electButton(p *Props, kind command.Election, label, help text.ID) h.Part {
	return h.If(p.Controls, panel.Button(Elect, p.T(label), panel.Arg(string(kind)), panel.Title(p.T(help))))
}

func skipButton(p *Props, at time.Duration) h.Part {
	return h.If(p.Controls && at > 0, timeline.SkipButton(p.Lang, at-p.Cluster.Now()))
}

// viewOutages tells of the partitions that refuse writes.
func viewOutages(p *Props, f *health) (lines h.Parts) {
	if f.offline != nil {
		meaning, elect := p.T("status.offline.wait"), h.Part(nil)
		if f.electable != nil {
			meaning = p.T("status.offline.choice")
			elect = electButton(p, command.Unclean, "elect.unclean", "elect.unclean.help")
		}
		lines = h.Parts{panel.StatusLine("offline", "bad", p.T("status.offline", p.list(f.offline)), meaning, elect)}
	}
	if f.underMinimum != nil {
		head := p.T("status.minimum", text.Int(f.minimum), p.list(f.underMinimum))
		lines = append(lines, panel.StatusLine("minimum", "bad", head, p.T("status.minimum.why")))
	}
	return lines
}

// viewWaits tells what each broker is about to go through.
func viewWaits(p *Props, f *health) (lines h.Parts) {
	for _, b := range p.Cluster.Brokers() {
		id, own := text.Int(b.ID), f.byBroker[b.ID]
		say := func(key string, class h.Class, head, meaning text.ID, partitions []int, tail h.Part) {
			if partitions != nil {
				lines = append(lines, panel.StatusLine(key+id, class, p.T(head, id, p.list(partitions)), p.T(meaning), tail))
			}
		}
		if b.ReadyAt > 0 {
			lines = append(lines, panel.StatusLine("start"+id, "", p.T("status.starting", id), p.T("status.starting.why"),
				skipButton(p, b.ReadyAt)))
		}
		if own != nil {
			say("held", "warn", "status.held", "status.held.why", own.heldUp, skipButton(p, b.FencedAt))
			say("stranded", "bad", "status.stranded", "status.stranded.why", own.stranded, skipButton(p, b.FencedAt))
			if own.lagging == nil { // that line would say the same
				say("slowed", "warn", "status.slowed", "status.slowed.why", own.slowed, nil)
			}
			say("deposed", "bad", "status.deposed", deposedMeaning(b), own.deposed, nil)
			say("lag", "warn", "status.lagging", "status.lagging.why", own.lagging, skipButton(p, own.droppedAt))
			say("diverged", "bad", "status.diverged", "status.diverged.why", own.diverged, nil)
		}
	}
	return lines
}

func deposedMeaning(b engine.Broker) text.ID {
	if isSilent(b) {
		return "status.deposed.frozen"
	}
	return "status.deposed.why"
}

// viewChores tells of what keeps no client waiting.
func viewChores(p *Props, f *health) (lines h.Parts) {
	if f.underReplicated != nil {
		head := p.T("status.under", p.list(f.underReplicated))
		lines = h.Parts{panel.StatusLine("under", "warn", head, p.T("status.under.why"))}
	}
	if f.moving != nil {
		lines = append(lines, panel.StatusLine("moving", "", p.T("status.moving", p.list(f.moving)),
			p.T("status.moving.why")))
	}
	if f.skewed != nil {
		lines = append(lines, panel.StatusLine("skewed", "", p.T("status.skewed", p.list(f.skewed)),
			p.T("status.skewed.why"), electButton(p, command.Preferred, "elect.preferred", "elect.preferred.help")))
	}
	return lines
}

func viewCalm(p *Props, f *health) h.Parts {
	if f.single < len(p.Topic.Partitions) {
		minimum := p.Cluster.Replication(p.Topic.Name)[0].MinISR
		return h.Parts{panel.StatusLine("calm", "", p.T("status.calm"), p.T("status.calm.why", text.Int(minimum)))}
	}
	offers := p.Controls && topic.CanReassign(p.Topic.Topic) && !p.Cluster.HasFaults()
	return h.Parts{panel.StatusLine("single", "", p.T("status.single"), p.T("status.single.why"),
		h.If(offers, panel.Button(topic.Replicate, p.T("replicate-topic"), panel.Once())))}
}

func viewNetwork(p *Props) (lines h.Parts) {
	network := p.Cluster.Network()
	if network.Delay > 0 {
		lines = h.Parts{panel.StatusLine("delay", "warn", p.T("status.delay", panel.ShortTime(p.Lang, network.Delay)), "",
			h.If(p.Controls, panel.Button(Delay, p.T("network.no-delay"), panel.Arg("0s"))))}
	}
	if network.AcksToDrop > 0 {
		lines = append(lines, panel.StatusLine("drop", "warn", p.Count("status.drop", network.AcksToDrop), ""))
	}
	if network.ChaosEnds > 0 {
		head := p.T("status.chaos", text.Countdown(network.ChaosEnds-p.Cluster.Now()))
		lines = append(lines, panel.StatusLine("chaos", "warn", head, "",
			h.If(p.Controls && ownChaos(p.Cluster) != "", panel.Button(EndChaos, p.T("network.end-chaos")))))
	}
	return lines
}

// viewDeliveries counts what has gone wrong with the records of all the topic's producers, ended ones included.
// Without anyFailure, failed sends alone are not worth a line.
func viewDeliveries(p *Props, anyFailure bool) h.Parts {
	totals := p.Cluster.Deliveries(p.Topic.Name)
	totals.Waiting = 0 // a stream would make the line come and go
	if totals.Lost+totals.Duplicated == 0 && (totals.Failed == 0 || !anyFailure) {
		return nil
	}
	head := p.T("status.records", panel.Summarise(p.Lang, panel.Troubles(p.Cluster, totals)))
	why := form.Opener(p.Form, form.Deliveries, p.T("audit-group"))
	return h.Parts{panel.StatusLine("deliveries", "bad", head, "", h.If(!p.HideCauses, why))}
}

var findingKinds = map[string]text.ID{
	"lost": "tally.lost", "duplicated": "tally.twice", "failed": "tally.failed", "waiting": "tally.waiting",
	"abandoned": "tally.abandoned", "aborted": "outcome.aborted", "open": "outcome.open",
}

// viewFindings gives the topic audit's causes, while that form is open.
func viewFindings(p *Props) *h.Node {
	const findingsShown = 8
	if p.Form.Open != form.Deliveries {
		return nil
	}
	audit, list := p.Cluster.TopicAudit(p.Topic.Name), h.El("ul.causes")
	for _, finding := range audit.Findings[:min(len(audit.Findings), findingsShown)] {
		list.Add(h.El("li", h.El("em", h.Text(p.T(findingKinds[finding.Kind])+": ")),
			panel.Note(p.Lang, "b", finding.What), h.Text(" "), panel.Note(p.Lang, "p", finding.Why)))
	}
	list.Add(panel.HiddenItems(p.Lang, len(audit.Findings)-findingsShown))
	f := form.Fields{Lang: p.Lang, State: p.Form}
	return form.View(form.Deliveries, panel.Name(form.Deliveries.FirstField()), h.Set("tabindex", "0"),
		panel.Role("group"), panel.Label(p.T("audit-group")),
		form.Body("", form.Help(panel.Summarise(p.Lang, panel.Tallies(audit.Deliveries))), list,
			f.Row(h.If(p.Controls, f.Button(Audit, p.T("audit-topic"))), panel.Button(form.Close, p.T("inspector.close")))))
}
