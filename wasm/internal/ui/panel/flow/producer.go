package flow

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// sender is a producer's card.
type sender struct {
	engine.Producer
	// lines go under its name. Each is lineHeight high, and buttons is headHeight high.
	lines   h.Parts
	buttons *h.Node
}

// senders is the producers in view, by topic and then oldest first, and the count of running ones that do not fit.
type senders struct {
	shown  []sender
	hidden int
}

// senders picks the latest running producers, and the first topic's very latest even if it has ended.
func (s *scene) senders() (all senders) {
	producers := s.Cluster.Producers()
	for i, topic := range s.Topics {
		var ofTopic []sender
		for _, producer := range slices.Backward(producers) {
			switch isLatest := i == 0 && len(ofTopic) == 0; {
			case producer.Topic != topic.Name, producer.PID == 0 && !isLatest:
			case len(all.shown)+len(ofTopic) == maxProducers:
				all.hidden++
			default:
				ofTopic = append(ofTopic, s.senderOf(producer, len(topic.Partitions), len(ofTopic)))
			}
		}
		slices.Reverse(ofTopic)
		all.shown = append(all.shown, ofTopic...)
	}
	return all
}

// countedInFull is how many producers have room for all their counts.
const countedInFull = 2

// senderOf takes the number of the topic's producers that are newer.
func (s *scene) senderOf(producer engine.Producer, partitions, newer int) sender {
	card, tallies := sender{Producer: producer}, panel.Troubles(s.Cluster, producer.Deliveries)
	if s.centre == nil {
		card = placerOf(s.Props, producer, partitions)
	} else {
		card.lines = h.Parts{h.El("p.fact", panel.Clipped("formula", promiseOf(s.Lang, producer)))}
		if newer < countedInFull {
			tallies = panel.Tallies(producer.Deliveries)
		}
	}
	for _, t := range tallies {
		card.lines = append(card.lines, viewTally(s.Lang, t))
	}
	if producer.Blocked {
		card.lines = append(card.lines, h.El("p.fact", panel.Clipped("urgent", s.T("producer.blocked"))))
	}
	return card
}

func promiseOf(lang text.Lang, producer engine.Producer) string {
	switch {
	case producer.Acks >= 0:
		return "acks=" + text.Int(producer.Acks)
	case producer.Idempotent:
		return lang.T("producer.idempotent")
	}
	return "acks=all"
}

// placerOf says how a producer chooses partitions.
func placerOf(p *Props, producer engine.Producer, partitions int) sender {
	s := sender{Producer: producer}
	line := func(parts ...h.Part) { s.lines = append(s.lines, h.El("p.fact", h.Parts(parts))) }
	stale, known := p.Cluster.IsStale(producer), cmp.Or(producer.KnownPartitions, partitions)
	switch rule := cmp.Or(producer.LastRule, producer.Keyed); rule {
	case "sticky", "sticky-by-time":
		if producer.StickyPartition < 0 {
			line(panel.Clipped("", p.T("flow.sticky")))
			break
		}
		line(panel.Clipped("", p.T("producer.sticky", text.Int(producer.StickyPartition))))
		if rule == "sticky" && producer.PID != 0 {
			line(panel.Title(p.T("producer.sticky.help")), panel.Gauge(panel.Percent(producer.StickyBytes, producer.BatchSize)),
				h.El("i", h.Text(text.Int(producer.StickyBytes)+"/"+text.Int(producer.BatchSize)+" B")))
		}
	case "round-robin":
		line(panel.Clipped("", p.T("flow.round-robin")))
	case "explicit":
		line(panel.Clipped("", p.T("flow.explicit", text.Int(producer.LastPartition))))
	default:
		formula := rule + "(key)"
		if producer.PID != 0 { // the topic may have grown since an ended one sent
			formula += " % " + text.Int(known)
		}
		line(panel.Clipped("formula", formula))
	}
	if producer.PID != 0 {
		line(viewUnsent(p.Lang, producer))
	}
	if stale {
		left := producer.NextRefresh - p.Cluster.Now()
		line(panel.Clipped("urgent", p.T("flow.stale", text.Int(known), text.Int(partitions))))
		line(panel.TimerOf(p.Lang, "flow.refresh", left, producer.MetadataMaxAge).View("urgent"))
		if p.Controls {
			s.buttons = h.El("div.top-line.signals",
				timeline.SkipButton(p.Lang, left), producers.RestartButton(p.Context, producer))
		}
	}
	return s
}

// viewUnsent is drawn for an empty batch too, so that a stream does not make the card jump.
func viewUnsent(lang text.Lang, producer engine.Producer) *h.Node {
	var records int
	var partitions []int
	for _, batch := range producer.Unsent {
		records, partitions = records+batch.Records, append(partitions, batch.Partition)
	}
	if records == 0 {
		return panel.Clipped("", lang.T("flow.unsent.none"))
	}
	order.Sort(partitions, cmp.Compare[int])
	return panel.Clipped("waiting", lang.T("flow.unsent", text.Int(records), text.Partitions(slices.Compact(partitions))))
}

func (s *scene) viewProducers(all senders) *h.Node {
	var cards h.Parts
	if s.Controls {
		cards = h.Parts{h.El("li.actor.sending", h.Key("send"), producers.SendForm(s.Sending))}
	} else if len(all.shown) == 0 {
		cards = h.Parts{h.El("li.placeholder", h.Text(s.T("producers.none")))}
	}
	for i := range all.shown {
		cards = append(cards, all.shown[i].view(s.Props))
	}
	return column("sources", s.T("producers"), nil, h.El("ul", cards, panel.HiddenItems(s.Lang, all.hidden)))
}

func (s *sender) view(p *Props) *h.Node {
	var beside *h.Node
	if s.PID == 0 {
		beside = panel.Dim(p.T("producer.ended"))
	} else if p.Controls {
		beside = h.El("span.signals", producers.StopButton(p.Context, s.Producer))
	}
	client := code.Client{Name: s.Name}
	name := nameButton(p.Lang, client, p.Client == client, panel.ProducerBadge(s.Name).View(),
		h.If(len(p.Topics) > 1, h.El("span.clipped", h.Text(" "+s.Topic))))
	return h.El("li.actor.source", h.Key(s.Name),
		h.If(s.PID == 0, h.Class("spare")), h.If(p.Client == client, h.Class("selected")),
		h.El("div.top-line", name, h.Text(" "), beside), s.lines, s.buttons)
}
