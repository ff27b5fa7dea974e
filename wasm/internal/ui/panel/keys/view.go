package keys

import (
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/keys/traffic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	// labelledBars is the most bars that have room for their numbers, and labelledCount the highest that fits.
	labelledBars  = 12
	labelledCount = 999
	keysListed    = 50
)

// Props is what the explorer shows.
type Props struct {
	panel.Context
	State *State
	// Corner goes at the top left.
	Corner *h.Node
}

// View draws the explorer. The figures for an engineer wait until the reader has changed something.
func View(props Props) *h.Node {
	p, s := &props, props.State
	var result h.Parts
	switch problem := s.result.problem; {
	case problem.ID != "":
		isRefusal := problem.ID != traffic.NoKeys
		result = h.Parts{h.El("p.blank", h.If(isRefusal, h.Class("problem")), panel.Role("status"),
			h.Text(problem.In(p.Lang)))}
	case s.edited:
		result = h.Parts{viewReading(p), viewSpread(p), viewTable(p)}
	default:
		result = h.Parts{viewSpread(p), viewTable(p)}
	}
	// A file may be picked, or dropped anywhere within.
	takesFiles := h.Parts{panel.On("file", OpenFile), h.Set("data-max-bytes", text.Int(traffic.MaxBytes))}
	return h.El("div.explorer", h.Key("explorer"), takesFiles,
		h.El("div.head", p.Corner, panel.Legend(p.T("keys.legend"))),
		h.El("div.columns", viewInputs(p), h.El("div.results", result)))
}

// viewSpread plots the chosen client's traffic before and after growth, to one scale.
func viewSpread(p *Props) *h.Node {
	s := p.State
	r, before, after := &s.reading, &s.result.before, &s.result.after[s.Client]
	highest, verdict := max(before.fullest(), after.fullest()), text.ID("keys.moved")
	if r.isWeighted() {
		verdict = "keys.moved.traffic"
	}
	moved := p.T(verdict, r.hashes[s.Client].Client, text.Int(after.movedKeys), text.Int(len(r.Keys)),
		percent(after.movedRecords, r.Records))
	return h.El("div.spread", h.Key("spread"), h.El("p.verdict", panel.Role("status"), h.Text(moved)),
		viewPlot(p, before, highest), viewPlot(p, after, highest), viewMeaning(p))
}

func viewPlot(p *Props, s *spread, highest int64) h.Parts {
	records, labelled := p.State.reading.Records, len(s.loads) <= labelledBars
	var columns h.Parts
	bars, _ := panel.Bars(s.loads)
	for _, b := range bars {
		count := text.Int(b.Count)
		if highest > labelledCount {
			count = decimal(100*float64(b.Count)/float64(records), 0) + "%"
		}
		if count == "0%" && b.Count > 0 {
			count = "<1%"
		}
		label := h.Parts{words("b", count), words("small", text.Partition(b.First))}
		columns = append(columns, b.View(highest, h.If(labelled, label)))
	}
	caption := p.T("keys.fullest", text.Int(s.fullest()))
	if p.State.edited {
		caption = p.T("keys.busiest", text.Partition(s.busiest), percent(s.fullest(), records), s.skew(records))
	}
	return h.Parts{
		words("p.dim.plotted", p.Count("partitions", len(s.loads))+" · "+caption),
		h.El("div.bars", panel.Decorative(), h.If(labelled, h.Class("labelled")), columns),
	}
}

// viewMeaning says what the skew means for consumers, and what more partitions cannot do.
func viewMeaning(p *Props) *h.Node {
	s := p.State
	if !s.edited {
		return words("p.dim", p.T("keys.sample"))
	}
	r, before, after := &s.reading, &s.result.before, &s.result.after[s.Client]
	from, to := len(before.loads), len(after.loads)
	meaning := p.T("keys.consumers", text.Int(from), percent(before.fullest(), r.Records))
	if to != from {
		meaning = p.T("keys.consumers.grown", text.Int(from), percent(before.fullest(), r.Records),
			text.Int(to), percent(after.fullest(), r.Records))
	}
	// A key is a bound worth telling once it is more than an even share.
	isBound := r.isWeighted() && r.Counts[0] > r.Records/int64(max(from, to))
	bound := p.T("keys.bound", traffic.Visible(r.Keys[0]), percent(r.Counts[0], r.Records))
	return h.El("div.meaning", h.If(isBound, words("p.bound", bound)), words("p", meaning),
		h.If(to < from, words("p", p.T("keys.fewer"))))
}

// words is an element that holds only text.
func words(selector, s string) *h.Node { return h.El(selector, h.Text(s)) }

// heading is the head of a "row" or of a "col".
func heading(scope, s string) *h.Node { return h.El("th", h.Set("scope", scope), h.Text(s)) }

// viewTable lists the hottest keys, with a column for each client. A click on its head plots that client.
func viewTable(p *Props) *h.Node {
	s := p.State
	r, weighted := &s.reading, s.reading.isWeighted()
	heads := h.Parts{heading("col", p.T("inspector.key")), h.If(weighted, heading("col", p.T("keys.share")))}
	moved := h.Parts{heading("row", p.T("keys.moves")), h.If(weighted, words("td", ""))}
	for i, after := range s.result.after {
		plot := panel.Button(PlotClient, r.hashes[i].Client, panel.Arg(text.Int(i)), panel.PressedIf(i == s.Client))
		amount := text.Int(after.movedKeys)
		if weighted {
			amount = percent(after.movedRecords, r.Records)
		}
		heads, moved = append(heads, h.El("th", h.Set("scope", "col"), plot)), append(moved, words("td", amount))
	}
	rows := h.Parts{h.El("tr.total", moved)}
	for i := range min(len(r.Keys), keysListed) {
		rows = append(rows, viewKey(p, i))
	}
	placed := h.El("div.placed", h.Key("placed"), h.El("table", h.El("thead", h.El("tr", heads)), h.El("tbody", rows)),
		h.If(len(r.Keys) > keysListed, panel.Dim(p.T("and.more", text.Int(len(r.Keys)-keysListed)))))
	if !s.edited {
		return h.El("div.tables", h.Key("tables"), placed)
	}
	return h.El("div.tables", h.Key("tables"), viewNearby(p), placed, panel.Button(Save, p.T("keys.save")))
}

func viewKey(p *Props, index int) *h.Node {
	r, result := &p.State.reading, &p.State.result
	key := r.Keys[index]
	chip := h.El("bdi.chip", panel.KeyClass([]byte(key[:min(len(key), text.RowRunes)])), h.Text(traffic.Visible(key)))
	cells := h.Parts{h.El("th", h.Set("scope", "row"), chip)}
	if r.isWeighted() {
		share := percent(r.Counts[index], r.Records)
		cells = append(cells, h.El("td.share", panel.Title(text.Int(r.Counts[index])), h.Text(share)))
	}
	for _, client := range r.hashes {
		from := text.Partition(client.Partition(index, len(result.before.loads)))
		to := text.Partition(client.Partition(index, len(result.after[0].loads)))
		if from == to {
			cells = append(cells, words("td", from))
		} else {
			cells = append(cells, words("td.moves", from+" → "+to))
		}
	}
	return h.El("tr", h.If(key == p.Focus.Key, h.Class("noted")), cells)
}

// viewNearby has a column for each partition count.
func viewNearby(p *Props) *h.Node {
	s, records := p.State, p.State.reading.Records
	var rows h.Parts
	for _, label := range [...]text.ID{"keys.near.busiest", "keys.near.skew", "keys.near.empty", "keys.near.moved"} {
		rows = append(rows, h.El("tr", heading("row", p.T(label))))
	}
	heads := h.El("tr", heading("col", p.T("keys.near", s.reading.hashes[s.Client].Client)))
	for _, n := range s.result.nearby {
		chosen := h.If(len(n.loads) == len(s.result.after[0].loads), h.Class("noted"))
		heads.Add(h.El("th", h.Set("scope", "col"), chosen, h.Text(text.Int(len(n.loads)))))
		figures := [...]string{
			percent(n.fullest(), records), n.skew(records), text.Int(n.empty), percent(n.movedRecords, records),
		}
		for i, figure := range figures {
			rows[i].(*h.Node).Add(h.El("td", chosen, h.Text(figure)))
		}
	}
	// The keyboard must reach a table that scrolls on a phone.
	return h.El("div.nearby", h.Set("tabindex", "0"), h.El("table", h.El("thead", heads), h.El("tbody", rows)))
}
