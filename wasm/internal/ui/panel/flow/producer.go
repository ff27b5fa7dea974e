package flow

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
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
	// lines go under its name. Each is lineHeight high, and each row of buttons is headHeight high.
	lines, buttons h.Parts
	// writer is the consumer that it is part of, if any.
	writer panel.Badge
	// inTrouble is true if it is frozen or fenced, or has left a transaction open.
	inTrouble bool
}

// senders is the producers in view, by topic and then oldest first, and the count of running ones that do not fit.
type senders struct {
	shown  []sender
	hidden int
}

// senders picks the latest running producers, and the first topic's very latest even if it has ended.
// An ended one also stays while its transaction is open, or beside the one that has fenced it.
func (s *scene) senders() (all senders) {
	producers := s.Cluster.Producers()
	for i, topic := range s.Topics {
		var ofTopic []sender
		for at := len(producers) - 1; at >= 0; at-- {
			producer := producers[at]
			isLatest, own := i == 0 && len(ofTopic) == 0, producer.Transactional
			stays := isLatest || own.Fenced && len(ofTopic) <= 1 || s.Cluster.OwnsOpenTransaction(own)
			switch {
			case producer.Topic != topic.Name, producer.PID == 0 && !stays:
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
	if writer, ok := panel.WriterOf(s.Cluster, producer); ok {
		card.writer, card.buttons = writer, nil
		words := s.T("flow.inner", producer.Name)
		part := h.El("p.fact", panel.Title(s.T("flow.inner.help")), h.El("span.clipped", h.Text(words+" ")))
		card.lines = append(h.Parts{part, h.El("p.fact", panel.Clipped("formula", "→ "+producer.Topic))}, card.lines...)
	}
	if producer.Transactional.ID != "" {
		card.addTransaction(s.Context)
	}
	for _, t := range tallies {
		card.lines = append(card.lines, viewTally(s.Lang, t))
	}
	if producer.Blocked {
		card.lines = append(card.lines, h.El("p.fact", panel.Clipped("urgent", s.T("producer.blocked"))))
	}
	return card
}

// addTransaction keeps a running producer's lines the same in number, so that a stream does not make the card jump.
func (s *sender) addTransaction(c panel.Context) {
	own, running := s.Transactional, s.PID != 0
	state := panel.TransactionOf(c, own, running)
	if s.Frozen && !state.Trouble {
		state.Words = c.T("flow.frozen") + " · " + state.Words
	}
	s.inTrouble = state.Trouble || s.Frozen
	id := text.Label(own.ID)
	s.lines = append(s.lines, h.El("p.fact.transactional-id", panel.Title("transactional.id="+id),
		h.El("span", h.Text(c.T("txn.id")+" ")), h.El("bdi.clipped.formula", h.Text(id+" "))))
	if state.Words != "" {
		s.lines = append(s.lines, h.El("p.fact.transaction", h.If(s.inTrouble, h.Class("bad")),
			panel.Title(strings.TrimSpace(state.Words+"\n"+state.Help)), h.El("span.clipped", h.Text(state.Words+" "))))
	}
	last := state.Timeout.View("")
	if last == nil {
		last = panel.Clipped("", c.T("txn.counts", text.Int(own.Committed), text.Int(own.Aborted)))
	}
	s.lines = append(s.lines, h.El("p.fact", last))
	if buttons := producers.TransactionButtons(c, s.Producer); buttons != nil {
		row := h.El("div.top-line.signals.crowded-row", panel.Role("group"), panel.Label(s.Name), buttons)
		s.buttons = append(s.buttons, row)
	}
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
			line(panel.Clipped("", producers.StickyText(p.Lang, producer, p.T("flow.sticky"))))
			break
		}
		line(panel.Clipped("", producers.StickyText(p.Lang, producer, text.Partition(producer.StickyPartition))))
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
	if producer.PID != 0 && producer.Group == "" {
		line(viewUnsent(p.Lang, producer))
	}
	if stale {
		left := producer.NextRefresh - p.Cluster.Now()
		line(panel.Clipped("urgent", p.T("flow.stale", text.Int(known), text.Int(partitions))))
		line(panel.TimerOf(p.Lang, "flow.refresh", left, producer.MetadataMaxAge).View("urgent"))
		if p.Controls {
			skip, restart := timeline.SkipButton(p.Lang, left), producers.RestartButton(p.Context, producer)
			s.buttons = h.Parts{h.El("div.top-line.signals", skip, restart)}
		}
	}
	return s
}

// viewUnsent is drawn for an empty batch too, so that a stream does not make the card jump.
func viewUnsent(lang text.Lang, producer engine.Producer) *h.Node {
	records, _, partitions := cluster.Unsent(producer.Unsent)
	if records == 0 {
		return panel.Clipped("", lang.T("flow.unsent.none"))
	}
	return panel.Clipped("waiting", lang.T("flow.unsent", text.Int(records), text.Partitions(partitions)))
}

func (s *scene) viewProducers(all senders) *h.Node {
	var cards h.Parts
	if s.Controls {
		send := h.Memo(&s.Memo.send, producers.SendingOf(s.Sending), producers.SendForm)
		cards = h.Parts{h.El("li.actor.sending", h.Key("send"), send)}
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
		beside = panel.Dim(producers.HowEnded(p.Context, s.Producer))
	} else if p.Controls && s.Group == "" && !s.Frozen {
		beside = h.El("span.signals", producers.StopButton(p.Context, s.Producer))
	}
	client := code.Client{Name: s.Name}
	name := nameButton(p.Lang, client, p.Client == client, panel.ProducerBadge(s.Name).View(),
		h.If(len(p.Topics) > 1, h.El("span.clipped", h.Text(" "+s.Topic))))
	if s.writer.Name != "" {
		client = code.Client{Group: s.Group, Name: s.Member}
		name = nameButton(p.Lang, client, p.Client == client, s.writer.View(),
			h.El("bdi.clipped.holds", h.Text(" "+text.Label(s.Group))))
	}
	return h.El("li.actor.source", h.Key(s.Name), h.If(s.writer.Name != "", h.Parts{h.Class("inner"), s.writer.Colour}),
		h.If(s.inTrouble, h.Class("down")),
		h.If(s.PID == 0, h.Class("spare")), h.If(p.Client == client, h.Class("selected")),
		h.El("div.top-line", name, h.Text(" "), beside), s.lines, s.buttons)
}
