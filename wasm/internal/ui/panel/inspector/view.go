package inspector

import (
	"fmt"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	runesShown   = 1000
	headersShown = 20
	outputsShown = 8
	// longestTracedKey is the most bytes that the steps of the hash are shown for.
	longestTracedKey = 128
)

// Props is what the inspector shows.
type Props struct {
	panel.Context
	Selected cluster.RecordRef
	Why      engine.Explanation
	Refused  string
}

// View explains the selected offset: a record, a removed one, or the log's end.
// It is nil while nothing is selected.
func View(p Props) *h.Node {
	ref := p.Selected
	log, ok := p.Cluster.LogAt(ref)
	record, safety := p.Cluster.RecordAt(ref)
	if !ok && record == nil {
		return nil
	}
	partition := text.Partition(ref.Partition)
	var title string
	var body h.Parts
	switch {
	case record != nil && record.Marker && safety == cluster.Safe:
		title, body = p.T("inspector.marker"), h.Parts{panel.Note(p.Lang, "p", p.Why.Placement)}
	case safety == cluster.Diverged && log.Leader == 0:
		why := h.El("p.warning", h.Text(p.T("inspector.in-doubt.why", text.Int(ref.Broker))))
		title, body = p.T("inspector.in-doubt"), h.Parts{why, viewPromise(p, record)}
	case safety == cluster.Diverged:
		title, body = p.T("inspector.diverged"), viewDiverged(p)
	case safety == cluster.Unsafe:
		title, body = p.T("inspector.unsafe"), viewUnsafe(p)
	case record != nil:
		title, body = p.T("inspector.why", partition), h.Parts{viewPlacement(p, record), viewTrail(p), viewProcessing(p)}
	case ref.Offset < log.End:
		title, body = p.T("inspector.gone"), h.Parts{panel.Note(p.Lang, "p", p.Why.Placement), viewProcessing(p)}
	default:
		title, body = p.T("inspector.end", partition), h.Parts{h.El("p", h.Text(p.T("next.offset", text.Int(log.End))))}
	}
	return h.El("section.card.inspector", h.Key("inspector"), panel.Name("inspector"), h.Set("tabindex", "-1"),
		panel.Label(title), panel.On("escape", Deselect),
		h.El("div.title", h.El("h2", h.Text(title)), panel.IconButton(Deselect, "×", p.T("inspector.close"))),
		h.El("p.dim", h.Text(p.T("inspector.where", ref.Topic, text.Int(ref.Offset)))),
		body,
		h.If(ok && safety != cluster.Diverged && ref.Offset >= log.Start && p.Controls, viewRewinds(p)),
		Refusal(p),
		viewDetails(p, record))
}

// Refusal says that Kafka would not rewind a group. View includes it. After a drag nothing need be selected,
// and it then stands alone.
func Refusal(p Props) *h.Node {
	if p.Refused == "" {
		return nil
	}
	return h.El("div.refusal", h.Key("refusal"), panel.Role("alert"),
		h.El("p", h.Text(p.T("rewind.refused", text.Label(p.Refused)))),
		panel.IconButton(DismissRefusal, "×", p.T("inspector.close")))
}

func term(name string, value h.Part) h.Parts {
	return h.Parts{h.El("dt", h.Text(name)), h.El("dd", value)}
}

// hashing is how a key's hash chose a partition.
type hashing struct{ function, hash, partitions, partition string }

// hashingOf reads the arguments of the engine's note. It is not ok if some other rule placed the record.
func hashingOf(placement engine.Note) (_ hashing, ok bool) {
	if placement.ID != "why-hash" {
		return hashing{}, false
	}
	return hashing{placement.Args[2], placement.Args[3], placement.Args[4], placement.Args[5]}, true
}

// viewPlacement lays a hash out as a sum, and leaves any other rule to its sentence.
func viewPlacement(p Props, r *engine.Record) h.Parts {
	key := term(p.T("inspector.key"), panel.KeyChip(r.Key))
	by, ok := hashingOf(p.Why.Placement)
	if !ok {
		return h.Parts{h.El("dl", key), panel.Note(p.Lang, "p", p.Why.Placement)}
	}
	return h.Parts{h.El("dl", key,
		term(by.function, h.Text(by.hash)),
		term(p.T("inspector.modulo", by.partitions), h.El("b", h.Text(by.partition))))}
}

// viewProcessing gives the warnings, and then what each group has done with the offset.
func viewProcessing(p Props) (parts h.Parts) {
	for _, warning := range p.Why.Warnings {
		parts = append(parts, panel.Note(p.Lang, "p.warning", warning))
	}
	parts = append(parts, h.El("h3", h.Text(p.T("inspector.who"))))
	if len(p.Why.Groups) == 0 {
		parts = append(parts, h.El("p.dim", h.Text(p.T("inspector.nobody"))))
	}
	for _, line := range p.Why.Groups {
		selector := "p.who"
		if !strings.HasPrefix(line.ID, "who-") { // this line gives the cause of the one above
			selector = "p.dim"
		}
		parts = append(parts, panel.Note(p.Lang, selector, line))
	}
	return parts
}

// viewTrail leads from a pipeline's output to its input, and from an input to its outputs.
func viewTrail(p Props) (parts h.Parts) {
	row := func(label text.ID, places []engine.RecordPlace) {
		var buttons h.Parts
		for _, at := range places[max(len(places)-outputsShown, 0):] {
			ref := cluster.RecordRef{Topic: at.Topic, Partition: at.Partition, Offset: at.Offset}
			name := at.Topic + " " + text.Partition(at.Partition) + "@" + text.Int(at.Offset)
			if _, ok := p.Cluster.LogAt(ref); ok {
				buttons = append(buttons, h.El("button.clipped", panel.Clicks(Select), panel.Arg(ref.String()), h.Text(name)))
			}
		}
		if buttons != nil {
			parts = append(parts, h.El("div.rewinds.trail", h.El("h3", h.Text(p.T(label))), buttons))
		}
	}
	row("inspector.input", p.Why.Inputs)
	row("inspector.outputs", p.Why.Outputs)
	return parts
}

// producerOf names a consumer in place of the producer that is part of it.
func producerOf(p Props, r *engine.Record) string {
	for _, producer := range p.Cluster.Producers() {
		if producer.Name == r.Producer && producer.Member != "" {
			return producer.Name + " (" + text.Label(producer.Group) + " " + producer.Member + ")"
		}
	}
	return r.Producer
}

func viewRewinds(p Props) *h.Node {
	var buttons h.Parts
	for _, g := range p.Cluster.GroupsOf(p.Selected.Topic) {
		if g.Share != nil { // Kafka's tool resets those only by time, or to either end
			continue
		}
		to := panel.Arg(Move{g.ID, p.Selected}.String())
		buttons = append(buttons, h.El("button", h.Key(g.ID), panel.Clicks(Rewind), to, p.Tag(&g).Name()))
	}
	if buttons == nil {
		return nil
	}
	label := p.T("rewind.here")
	return h.El("div.rewinds", h.Key("rewinds"), panel.Role("group"), panel.Label(label),
		h.El("h3", h.Text(label)), buttons)
}

func viewDetails(p Props, r *engine.Record) h.Parts {
	if r == nil || r.Marker {
		return nil
	}
	size := h.Text(p.T("inspector.bytes", text.Int(r.ValueBytes)))
	timestamp := time.UnixMilli(r.UnixMilli).UTC().Format("2006-01-02 15:04:05.000")
	facts := h.El("dl",
		h.If(len(r.Key) > text.LabelRunes/2, term(p.T("inspector.key"), panel.DataOf(r.Key, runesShown).View("span"))),
		term(p.T("inspector.value"), panel.DataOf(r.Value, runesShown).View("span")),
		h.If(r.ValueBytes > text.LabelRunes, term(p.T("inspector.size"), size)),
		term(p.T("inspector.timestamp"), h.Text(timestamp)),
		term(p.T("inspector.producer"), h.Text(producerOf(p, r))),
		h.If(r.TransactionalID != "", term("transactional.id", h.Text(text.Label(r.TransactionalID)))),
		term(p.T("inspector.headers"), viewHeaders(p, r.Headers)))
	return h.Parts{h.El("h3", h.Text(p.T("inspector.record"))), facts, viewClients(p, r.Key), viewHashSteps(p, r.Key)}
}

func viewHeaders(p Props, headers []engine.Header) (parts h.Parts) {
	if len(headers) == 0 {
		return h.Parts{panel.Dim(p.T("inspector.none"))}
	}
	for _, header := range headers[:min(len(headers), headersShown)] {
		name := h.El("bdi", h.Text(text.Label(header.Name)))
		parts = append(parts, h.El("div", name, h.Text(": "), panel.DataOf(header.Value, text.TooltipRunes).View("bdi")))
	}
	if more := len(headers) - headersShown; more > 0 {
		parts = append(parts, panel.Dim(p.T("and.more", text.Int(more))))
	}
	return parts
}

// viewClients says where each client library would put a key.
func viewClients(p Props, key []byte) *h.Node {
	if key == nil {
		return nil
	}
	var clients h.Parts
	partitions := len(p.Cluster.Topic(p.Selected.Topic).Partitions)
	for _, placement := range engine.PlaceKey(key, partitions) {
		choice := text.Partition(placement.Partition)
		if placement.Partition < 0 {
			choice = p.T("keys.any")
		}
		clients = append(clients, term(placement.Client, h.Text(choice)))
	}
	return h.El("details.clients", h.Key("clients"), h.El("summary", h.Text(p.T("inspector.clients"))),
		h.El("p.dim", h.Text(p.Count("partitions", partitions))), h.El("dl", clients))
}

// viewHashSteps follows murmur2 through a key that it placed.
func viewHashSteps(p Props, key []byte) *h.Node {
	by, _ := hashingOf(p.Why.Placement)
	if by.function != "murmur2" || len(key) > longestTracedKey {
		return nil
	}
	var steps h.Parts
	states := engine.Murmur2Steps(key)
	for i, state := range states {
		step := p.T("hash.start", text.Int(len(key)))
		if i == len(states)-1 {
			step = p.T("hash.mix")
		} else if i > 0 {
			step = fmt.Sprintf("% x", key[4*i-4:min(4*i, len(key))])
		}
		steps = append(steps, term(step, h.Text(fmt.Sprintf("0x%08x", state))))
	}
	return h.El("details.steps", h.Key("steps"), h.El("summary", h.Text(p.T("hash.steps"))),
		h.El("dl", steps, term("& 0x7fffffff", h.Text(by.hash))))
}
