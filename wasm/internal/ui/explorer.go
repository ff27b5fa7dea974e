package ui

import (
	"cmp"
	"strconv"
	"strings"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	maxExploredKeys = 20_000
	listedKeys      = 50
	// labelledBars is the most bars that have room for their numbers.
	labelledBars = 12
)

// explorer says where pasted keys go, before and after growth. It works that
// out when its fields change, not for each frame.
type explorer struct {
	// The fields' text.
	keys, before, after string
	// edited keeps the reader's keys from being replaced by the topic's.
	edited bool
	// client is the index of the spread that is plotted.
	client int

	problem phrase
	count   int
	spreads []spread
	listed  []placedKey
}

// spread is how one client shares out the keys.
type spread struct {
	client        string
	before, after []int64
	moved         int
}

type placedKey struct {
	key           string
	before, after []engine.Placement
}

// startExplorer offers the topic's own keys, and a doubling of its partitions.
func (m *Model) startExplorer() {
	topic, _ := m.shownTopic()
	keys := ""
	for _, key := range m.recentKeys(topic) {
		if text := string(key); text != "" && clip(text, tooltipRunes) == text && !strings.ContainsAny(text, "\r\n") {
			keys += text + "\n"
		}
	}
	if keys == "" {
		keys = "order-1\norder-2\norder-3\norder-4\norder-5\n"
	}
	partitions := cmp.Or(len(topic.Partitions), 3)
	before, after := itoa(partitions), itoa(min(2*partitions, engine.MaxPartitions))
	if e := &m.picture.explorer; e.keys != keys || e.before != before || e.after != after {
		e.set(keys, before, after)
		e.edited = false
	}
}

func (e *explorer) set(keys, before, after string) {
	*e = explorer{keys: keys, before: before, after: after, edited: true, client: e.client}
	from, _ := strconv.Atoi(strings.TrimSpace(before)) // 0 is refused below
	to, _ := strconv.Atoi(strings.TrimSpace(after))
	if min(from, to) < 1 || max(from, to) > engine.MaxPartitions {
		e.problem = phrase{"keys.range", []string{itoa(engine.MaxPartitions)}}
		return
	}
	for _, p := range engine.PlaceKey(nil, 1) {
		e.spreads = append(e.spreads, spread{client: p.Client, before: make([]int64, from), after: make([]int64, to)})
	}
	seen := map[string]bool{"": true}
	for _, key := range strings.Split(keys, "\n") {
		if seen[key] {
			continue
		}
		if seen[key] = true; e.count == maxExploredKeys {
			e.problem = phrase{"keys.limit", []string{itoa(maxExploredKeys)}}
			return
		}
		e.add(placedKey{key, engine.PlaceKey([]byte(key), from), engine.PlaceKey([]byte(key), to)})
	}
	if e.count == 0 {
		e.problem = phrase{id: "keys.none"}
	}
}

func (e *explorer) add(k placedKey) {
	if e.count++; e.count <= listedKeys {
		e.listed = append(e.listed, k)
	}
	for i := range e.spreads {
		s, from, to := &e.spreads[i], k.before[i].Partition, k.after[i].Partition
		s.before[from]++
		s.after[to]++
		if from != to {
			s.moved++
		}
	}
}

// viewExplorer draws the key explorer. corner may be nil.
func (m *Model) viewExplorer(corner *h.Node) *h.Node {
	e, explore := &m.picture.explorer, on("input", "explore")
	number := h.Parts{explore, h.Class("number"), h.Set("inputmode", "numeric")}
	result := h.Parts{h.El("p.blank", h.Set("role", "status"), h.Text(m.t(e.problem.id, e.problem.args...)))}
	if e.problem.id == "" {
		result = h.Parts{m.viewSpread(e), m.viewPlacedKeys(e)}
	}
	return h.El("div.explorer", h.Key("explorer"),
		h.El("div.head", corner, legend(m.t("keys.legend"))),
		h.El("div.columns",
			h.El("div.inputs", isForm(),
				h.El("label.keys", dim(m.t("keys.label")), h.El("textarea", h.Set("name", "keys"), h.Set("wrap", "off"), verbatim(), explore, h.Text(e.keys))),
				field("before", m.t("keys.before"), e.before, number), field("after", m.t("keys.after"), e.after, number)),
			result))
}

func (m *Model) viewSpread(e *explorer) *h.Node {
	s := e.spreads[e.client]
	before, highestBefore := toBars(s.before)
	after, highestAfter := toBars(s.after)
	plot := func(bars []bar, partitions int, fullest int64) h.Parts {
		var columns h.Parts
		for _, b := range bars {
			columns = append(columns, b.view(max(highestBefore, highestAfter),
				h.If(partitions <= labelledBars, h.Parts{h.El("b", h.Text(itoa(b.count))), h.El("small", h.Text(laneName(b.first)))})))
		}
		caption := m.count("partitions", partitions) + " · " + m.t("keys.fullest", itoa(fullest))
		return h.Parts{h.El("p.dim", h.Text(caption)), h.El("div.bars", h.Set("aria-hidden", "true"), h.If(partitions <= labelledBars, h.Class("labelled")), columns)}
	}
	return h.El("div.spread",
		h.El("p.verdict", h.Set("role", "status"), h.Text(m.t("keys.moved", s.client, itoa(s.moved), itoa(e.count), itoa((200*s.moved+e.count)/(2*e.count))))),
		plot(before, len(s.before), highestBefore), plot(after, len(s.after), highestAfter))
}

// viewPlacedKeys has a column for each client, whose head plots that client.
func (m *Model) viewPlacedKeys(e *explorer) *h.Node {
	column := h.Set("scope", "col")
	heads, moved := h.Parts{h.El("th", column, h.Text(m.t("inspector.key")))}, h.Parts{h.El("th", h.Set("scope", "row"), h.Text(m.t("keys.moves")))}
	for i, s := range e.spreads {
		heads = append(heads, h.El("th", column, button("explore-client", s.client, arg(itoa(i)), pressedIf(i == e.client))))
		moved = append(moved, h.El("td", h.Text(itoa(s.moved))))
	}
	rows := h.Parts{h.El("tr.total", moved)}
	for _, k := range e.listed {
		row := h.Parts{h.El("th", h.Set("scope", "row"), keyChip([]byte(k.key[:min(len(k.key), rowRunes)])))}
		for i, from := range k.before {
			text, to := laneName(from.Partition), k.after[i].Partition
			if to != from.Partition {
				text += " → " + laneName(to)
			}
			row = append(row, h.El("td", h.If(to != from.Partition, h.Class("moves")), h.Text(text)))
		}
		rows = append(rows, h.El("tr", h.If(k.key == m.focus().Key, h.Class("noted")), row))
	}
	return h.El("div.placed", h.El("table", h.El("thead", h.El("tr", heads)), h.El("tbody", rows)),
		h.If(e.count > listedKeys, dim(m.t("and.more", itoa(e.count-listedKeys)))))
}
