package producers

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	producersShown = 8
	// endedTiles is how many of the latest producers keep their tiles once they have ended.
	endedTiles = 2
	// maxPills is the most partitions that a tile draws one by one.
	maxPills = 12
)

func ofTopic(p Props) []engine.Producer {
	return list.WithoutFunc(p.Cluster.Producers(), func(each engine.Producer) bool { return each.Topic != p.Topic.Name })
}

// viewLatest draws the latest producers as list items, after one that counts the rest.
func viewLatest(p Props, producers []engine.Producer, view func(Props, engine.Producer) *h.Node) h.Parts {
	hidden := max(0, len(producers)-producersShown)
	items := h.Parts{panel.HiddenItems(p.Lang, hidden)}
	for _, producer := range producers[hidden:] {
		items = append(items, view(p, producer))
	}
	return items
}

// List draws a line for each running producer, and for each ended one that had a sticky partition.
func List(p Props) *h.Node {
	isGone := func(each engine.Producer) bool {
		return each.PID == 0 && each.StickyPartition < 0 && each.Lost+each.Duplicated == 0 &&
			!isTransacting(p.Context, each)
	}
	shown := slices.DeleteFunc(ofTopic(p), isGone)
	if len(shown) == 0 {
		return nil
	}
	return h.El("ul.producers", h.Key("producers"), panel.Label(p.T("producers")), h.Set("tabindex", "0"),
		viewLatest(p, shown, viewLine))
}

func viewLine(p Props, producer engine.Producer) *h.Node {
	name := h.El("b", h.Set("data-producer", producer.Name), h.Text(nameOf(p, producer)))
	if producer.PID == 0 {
		return h.El("li.ended", h.Key(producer.Name), name, panel.Dim(HowEnded(p.Context, producer)),
			viewSticky(p, producer), viewTroubles(p, producer), viewTransaction(p, producer),
			TransactionButtons(p.Context, producer))
	}
	return h.El("li", h.Key(producer.Name), name,
		StopButton(p.Context, producer), TransactionButtons(p.Context, producer), viewSticky(p, producer),
		viewUnsent(p, producer), viewStale(p, producer), viewTroubles(p, producer), viewTransaction(p, producer))
}

// HowEnded says whether a producer that no longer runs has ended or crashed.
func HowEnded(p panel.Context, producer engine.Producer) string {
	if program, _ := p.Cluster.ProducerProgram(producer.Name); program.State == engine.ProcessCrashed {
		return p.T("flow.crashed")
	}
	return p.T("producer.ended")
}

// nameOf calls a consumer's producer after that consumer.
func nameOf(p Props, producer engine.Producer) string {
	if producer.Group != "" {
		return p.T("producer.of-member", strings.TrimSpace(text.Label(producer.Group)+" "+producer.Member))
	}
	return p.T("producer", producer.Name)
}

// Tiles draws what each producer knows and holds.
func Tiles(p Props) *h.Node {
	var shown []engine.Producer
	all := ofTopic(p)
	for i, producer := range all {
		if producer.PID != 0 || i >= len(all)-endedTiles {
			shown = append(shown, producer)
		}
	}
	content := panel.Blank(p.T("producers.none"))
	if len(shown) > 0 {
		content = h.El("ul.tiles", viewLatest(p, shown, viewTile))
	}
	return panel.Part("senders", p.T("producers"), p.T("producers.legend"), content)
}

func viewTile(p Props, producer engine.Producer) *h.Node {
	name := h.El("b", h.Set("data-producer", producer.Name), h.Text(nameOf(p, producer)+" "))
	partitions := h.Parts{viewKnownPartitions(p, producer), viewSticky(p, producer), viewTroubles(p, producer),
		viewTransaction(p, producer)}
	if producer.PID == 0 {
		ended := panel.Dim(HowEnded(p.Context, producer) + " ")
		return h.El("li.tile.ended", h.Key(producer.Name), name, ended, partitions, TransactionButtons(p.Context, producer))
	}
	return h.El("li.tile", h.Key(producer.Name), name, partitions,
		viewUnsent(p, producer), viewStale(p, producer), StopButton(p.Context, producer),
		TransactionButtons(p.Context, producer))
}

// viewKnownPartitions repeats as a picture what viewSticky and viewStale say in words.
func viewKnownPartitions(p Props, producer engine.Producer) *h.Node {
	if len(p.Topic.Partitions) > maxPills || producer.PID == 0 && producer.StickyPartition < 0 {
		return nil
	}
	var pills h.Parts
	stale := p.Cluster.IsStale(producer)
	for i := range p.Topic.Partitions {
		pills = append(pills, h.El("span.pill",
			h.If(i == producer.StickyPartition, h.Class("chosen")),
			h.If(stale && i >= producer.KnownPartitions, h.Class("unknown")),
			h.Text(text.Partition(i))))
	}
	return h.El("span.pills", h.Key("pills"), panel.Decorative(), pills)
}

// StopButton stops a running producer. It is nil without controls, and for a consumer's producer.
func StopButton(p panel.Context, producer engine.Producer) *h.Node {
	if !p.Controls || producer.PID == 0 || producer.Group != "" {
		return nil
	}
	label := p.T("consumer.stop")
	return panel.Button(Stop, label, panel.Arg(text.Int(producer.PID)), panel.Label(label+" "+producer.Name),
		panel.DisabledIf(producer.Frozen))
}

// StickyText says why a producer's records stick, and to what. With partitioner.ignore.keys they may well have keys.
func StickyText(lang text.Lang, producer engine.Producer, to string) string {
	if producer.Keyed == "sticky" {
		return lang.T("producer.ignores-keys", to)
	}
	return lang.T("producer.sticky", to)
}

func viewSticky(p Props, producer engine.Producer) *h.Node {
	if producer.StickyPartition < 0 {
		return nil
	}
	help, sent := p.T("producer.sticky.help"), text.Int(producer.StickyBytes)
	return h.El("span.sticky", h.Key("sticky"), panel.Title(help),
		h.Text(StickyText(p.Lang, producer, text.Partition(producer.StickyPartition))),
		h.El("meter", h.Set("max", text.Int(max(producer.BatchSize, 1))), h.Set("value", sent), panel.Label(help)),
		panel.Dim(sent+" / "+text.Int(producer.BatchSize)+" B"))
}

// viewUnsent is drawn for an empty batch too, so that a stream does not make the line jump.
func viewUnsent(p Props, producer engine.Producer) *h.Node {
	records, bytes, partitions := cluster.Unsent(producer.Unsent)
	if records == 0 {
		return h.El("span.unsent.dim", h.Key("unsent"), h.Text(p.T("producer.unsent.none")))
	}
	summary := p.T("producer.unsent", text.Int(records), text.Int(bytes), text.Partitions(partitions))
	return h.El("span.unsent", h.Key("unsent"), h.Text(summary))
}

func viewTroubles(p Props, producer engine.Producer) *h.Node {
	troubles := panel.Troubles(p.Cluster, producer.Deliveries)
	if troubles == nil {
		return nil
	}
	return h.El("span.troubles", h.Key("troubles"), h.Text(panel.Summarise(p.Lang, troubles)))
}

// viewStale counts down to the producer's next metadata refresh, if its topic has grown.
func viewStale(p Props, producer engine.Producer) *h.Node {
	if !p.Cluster.IsStale(producer) {
		return nil
	}
	left := producer.NextRefresh - p.Cluster.Now()
	summary := p.T("producer.stale", p.Count("partitions", producer.KnownPartitions), text.Countdown(left))
	return h.El("span.stale", h.Key("stale"), h.El("span", h.Text(summary)),
		h.If(p.Controls, h.Parts{timeline.SkipButton(p.Lang, left), RestartButton(p.Context, producer)}))
}

// RestartButton is nil for a producer that cannot be started again on its own.
func RestartButton(p panel.Context, producer engine.Producer) *h.Node {
	if !canRestart(p.Cluster, producer) {
		return nil
	}
	return panel.Button(Restart, p.T("restart-producer"), panel.Arg(producer.Name))
}
