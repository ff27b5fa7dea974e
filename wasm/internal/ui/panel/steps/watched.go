package steps

import (
	"time"

	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Watched is a failed try, as far as it has been played.
type Watched struct {
	text.Lang
	Try script.Try
	// Title is the drill's.
	Title string
	// Goals are those that the try fails, as they stand now. BrokeAt says when each stopped holding for good, or is 0.
	Goals   []script.GoalResult
	BrokeAt []time.Duration
}

// ViewWatched frames a try's time bar and picture as a copy. Both are nil until it can be played.
func ViewWatched(p Watched, bar *h.Node, picture h.Parts) *h.Node {
	var goals h.Parts
	var wrong string
	for i, result := range p.Goals {
		goals = append(goals, viewGoal(p.Lang, result.Met, result.Goal.Text, h.El("p.asks", prose(valueOf(p.Lang, result)))))
		if p.BrokeAt[i] > 0 && !result.Met {
			wrong += p.T("try.broke", result.Goal.Text, text.Clock(p.BrokeAt[i])) + " "
		}
	}
	title := p.T("try.reason", text.Int(p.Try.Number), p.Title)
	return h.El("section.watched", h.Key("watched"), panel.Label(title), panel.On("escape", LeaveTry),
		h.El("div.copy-of",
			h.El("p", h.El("b", prose(title)), h.El("span", h.Text(p.T("try.copy")))),
			panel.Button(LeaveTry, p.T("try.leave"), panel.Name(string(LeaveTry)))),
		bar, h.If(bar == nil, panel.Blank(p.T("time.travelling"))),
		h.El("div.detail", h.Key("goals"), h.El("ul.goals", goals),
			h.El("p.broke", panel.Role("status"), h.If(wrong != "", prose(wrong)))),
		picture)
}
