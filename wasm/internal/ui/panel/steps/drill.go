package steps

import (
	"slices"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// TryButton is the name of a failed try's button.
func TryButton(index int) string { return "try-" + text.Int(index) }

// CanWatch reports whether a try has failed, and got as far as the drill's commands.
func CanWatch(try script.Try) bool { return !try.Passed() && try.StartInput < len(try.Journal.Entries) }

// viewDrill says what one of the stage's drills asks, above a square for each of its tries.
func viewDrill(p Props, index int) h.Parts {
	drills, verdict := p.stage().Drills, p.Exercise.Verdict
	first := 0
	for _, earlier := range drills[:index] {
		first += earlier.Tries
	}
	var asks []string
	for _, goal := range drills[index].Goals {
		asks = append(asks, goal.Text)
	}
	var squares h.Parts
	for i := first; i < first+drills[index].Tries; i++ {
		squares = append(squares, viewTry(p, i))
	}
	return h.Parts{
		h.El("p.asks", prose(strings.Join(asks, " · "))),
		h.El("div.tries", h.If(verdict.Stale, h.Class("outdated")), squares),
	}
}

// viewTry is a square. A screen reader hears only those that can be watched, since the verdict counts them all.
func viewTry(p Props, index int) *h.Node {
	v := p.Exercise.Verdict
	switch {
	case index >= len(v.Tries):
		return h.El("span.try", h.If(v.Running && index == len(v.Tries), h.Class("under-way")))
	case v.Tries[index].Passed():
		return h.El("span.try.survived", panel.Decorative(), h.Text("✓"))
	case !CanWatch(v.Tries[index]):
		return h.El("span.try.lost", panel.Decorative(), h.Text("✕"))
	}
	label := p.T("try.watch", text.Int(v.Tries[index].Number))
	return h.El("button.try.lost", panel.Clicks(WatchTry), panel.Arg(text.Int(index)), panel.Name(TryButton(index)),
		panel.Label(label), panel.Title(label), h.If(index == p.Exercise.Watched, h.Set("aria-current", "true")),
		h.Text("✕"))
}

// viewVerdictOfDrills is the button that runs or stops the stage's drills, and what came of them.
func viewVerdictOfDrills(p Props) *h.Node {
	v, total := p.Exercise.Verdict, p.stage().Tries()
	if total == 0 {
		return nil
	}
	// It is one button, so that it keeps the focus.
	button := h.El("button", panel.Clicks(RunDrills), h.Text(p.T("drill.run")),
		h.If(!p.Exercise.Solved(), h.Class("primary")))
	aside, said := p.T("drill.help"), h.Parts(nil)
	switch {
	case v.Running:
		button = h.El("button", panel.Clicks(StopDrills), h.Text(p.T("time.stop")))
		aside = p.T("try", text.Int(len(v.Tries)+1), text.Int(total))
	case v.Stale && len(v.Tries) > 0:
		said = h.Parts{h.El("p", h.Text(p.T("drill.stale")))}
	case len(v.Tries) > 0:
		said = viewTally(p, v.Tries, total)
	}
	return h.El("div.trial",
		h.El("p.starter", button, panel.Dim(aside)),
		h.El("p.spoken", panel.Role("status"), h.If(v.Running, h.Text(p.T("guide.running")))),
		h.El("div.outcome", panel.Role("status"), news(), said))
}

func viewTally(p Props, tries []script.Try, total int) h.Parts {
	failures := list.WithoutFunc(tries, script.Try.Passed)
	survived, ended := text.Int(len(tries)-len(failures)), text.Int(len(tries))
	tally := p.T("drill.survived", survived, ended)
	switch {
	case len(tries) < total:
		tally = p.T("drill.stopped", survived, ended)
	case total == 1 && len(failures) == 1:
		tally = p.T("drill.failed")
	case total == 1:
		return viewSuccess(p.T("drill.passed.once"), "")
	case len(failures) == 0:
		return viewSuccess(p.T("drill.passed", ended), "")
	}
	said := h.Parts{h.El("p.verdict", h.Text(tally))}
	if len(failures) == 0 {
		return said
	}
	said = append(said, h.Class("wrong"), viewFailure(p.Lang, failures[0]))
	if first := slices.IndexFunc(tries, CanWatch); first >= 0 {
		label := p.T("drill.watch.first")
		if len(failures) == 1 {
			label = p.T("drill.watch")
		}
		said = append(said, panel.Button(WatchTry, label, panel.Arg(text.Int(first))))
	}
	return said
}

// viewFailure says why a try failed: its fault, or else each goal that did not hold.
func viewFailure(lang text.Lang, try script.Try) (lines h.Parts) {
	say := func(reason string) {
		lines = append(lines, h.El("p.then", prose(lang.T("try.reason", text.Int(try.Number), reason))))
	}
	switch try.Fault {
	case script.CommandFailed:
		say(lang.T("try.command", "`"+text.Clip(try.Command, text.TooltipRunes)+"`"))
	case script.OverLimit:
		say(lang.T("try.limit"))
	case script.HistoryTooLong:
		say(lang.T("try.history"))
	case script.NoFault:
		for _, result := range try.Goals {
			if !result.Met {
				say(lang.T("try.goal", result.Goal.Text, valueOf(lang, result)))
			}
		}
	}
	return lines
}

// valueOf says what a goal's fact is, and what the goal asks.
func valueOf(lang text.Lang, r script.GoalResult) string {
	if r.Err != nil {
		return lang.T("goal.no-value", factOf(r.Goal))
	}
	if r.Goal.Operator == "!=" {
		return lang.T("goal.unwanted", factOf(r.Goal), "`"+text.Label(r.Value)+"`")
	}
	return lang.T("goal.value", factOf(r.Goal), text.Label(r.Value), "`"+r.Goal.Operator+" "+r.Goal.Value+"`")
}
