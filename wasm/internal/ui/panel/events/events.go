// Package events says what happens: the latest notable event in one line, and a list of them all.
package events

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	Next action.Action = "next-event"
	// PauseAtEach turns pausing at each event on if Arg is "true", and off otherwise.
	PauseAtEach action.Action = "pause-at-events"
	// GoTo shows the moment that is Arg nanoseconds into the history.
	GoTo action.Action = "go-to-event"
)

// listed is how many of the latest events the list has.
const listed = 50

// Props is what the line and the list show.
type Props struct {
	panel.Context
	Options
	Memo *Memo
}

// Options is the part of the Props that does not come from the cluster.
type Options struct {
	// MovesTime is true if the reader may go to an event, and CanPause if the clock runs by itself.
	MovesTime, CanPause, PausesAtEach bool
	// HideWhy leaves out the causes, which would give an exercise's diagnosis away.
	HideWhy bool
}

// Memo holds the events that were last read, and the nodes that were drawn from them.
type Memo struct {
	story *story
	line  h.Slot[storyProps]
	tools h.Slot[storyProps]
	list  h.Slot[storyProps]
}

// story is the latest events, oldest first. It never changes, so a pointer to it can be compared.
type story struct{ events []engine.Event }

type storyProps struct {
	text.Lang
	Options
	*story
}

// storyProps keeps the last story while the events are the same.
func (p Props) storyProps() storyProps {
	events := p.Cluster.Events(listed)
	if old := p.Memo.story; old == nil || !slices.EqualFunc(old.events, events, sameEvent) {
		p.Memo.story = &story{events}
	}
	return storyProps{p.Lang, p.Options, p.Memo.story}
}

func sameEvent(a, b engine.Event) bool {
	sameNote := func(a, b engine.Note) bool { return a.ID == b.ID && slices.Equal(a.Args, b.Args) }
	return a.Number == b.Number && a.At == b.At && sameNote(a.What, b.What) && sameNote(a.Why, b.Why)
}

// GoToEvent applies a click on an event's time.
func GoToEvent(env panel.Env, msg action.Message) {
	at, _ := strconv.ParseInt(msg.Arg, 10, 64) // the view writes it
	env.Session.GoToTime(time.Duration(at))
}

// Line tells the latest event, to screen readers too. Of its tools, one goes on to the next event, and one opens
// the list.
func Line(p Props) (line, tools *h.Node) {
	props := p.storyProps()
	return h.Memo(&p.Memo.line, props, drawLine), h.Memo(&p.Memo.tools, props, drawTools)
}

func drawLine(p storyProps) *h.Node {
	latest, trouble := h.Parts{h.El("span.dim", h.Text(p.T("events.none")))}, false
	if e, ok := headline(p.events); ok {
		latest, trouble = h.Parts{h.El("span.when", h.Text(text.Clock(e.At))), viewSentence(p, e)}, e.Trouble
	}
	return h.El("section.event-line", h.Key("event-line"), panel.Label(p.T("events.title")),
		h.If(trouble, h.Class("trouble")), h.El("p", panel.Role("status"), latest))
}

func drawTools(p storyProps) *h.Node {
	const id = "events"
	return h.El("div.event-tools", h.Key(id), viewNext(p), panel.PopoverButton(id, p.T("events.all")),
		panel.Popover(id, p.T("events.title"), h.Class("event-list"), viewPause(p), viewList(p)))
}

// headline is the latest event. If several came at that instant, trouble goes before what followed from it.
func headline(events []engine.Event) (engine.Event, bool) {
	if len(events) == 0 {
		return engine.Event{}, false
	}
	latest := events[len(events)-1]
	for i := len(events) - 1; i >= 0; i-- {
		e := events[i]
		if e.At == latest.At && e.Trouble {
			return e, true
		}
	}
	return latest, true
}

// View draws the list as a part of a widget.
func View(p Props) *h.Node { return h.Memo(&p.Memo.list, p.storyProps(), drawPart) }

func drawPart(p storyProps) *h.Node {
	tools := h.If(p.MovesTime, h.El("div.event-tools", viewPause(p), viewNext(p)))
	return panel.Part("event-list", p.T("events.title"), p.T("events.legend"), tools, viewList(p))
}

func viewNext(p storyProps) *h.Node {
	return panel.Button(Next, p.T("events.next"), panel.Title(p.T("events.next.help")))
}

func viewPause(p storyProps) *h.Node {
	if !p.MovesTime || !p.CanPause {
		return nil
	}
	return panel.Button(PauseAtEach, p.T("events.pause"),
		panel.Arg(strconv.FormatBool(!p.PausesAtEach)), panel.PressedIf(p.PausesAtEach))
}

func viewList(p storyProps) *h.Node {
	if len(p.events) == 0 {
		return panel.Blank(p.T("events.none"))
	}
	var items h.Parts
	for i := len(p.events) - 1; i >= 0; i-- {
		e := p.events[i]
		items = append(items,
			h.El("li", h.Key(text.Int(e.Number)), h.If(e.Trouble, h.Class("trouble")), viewTime(p, e), viewSentence(p, e)))
	}
	// The list scrolls, so the keyboard must be able to reach it.
	return h.El("ol", h.Set("tabindex", "0"), panel.Label(p.T("events.legend")), items)
}

func viewTime(p storyProps, e engine.Event) *h.Node {
	at := text.Clock(e.At)
	if !p.MovesTime {
		return h.El("span.when", h.Text(at))
	}
	label := p.T("events.go", at)
	return panel.Button(GoTo, at, h.Class("when"), panel.Label(label), panel.Title(label),
		panel.Arg(text.Int(int64(e.At))))
}

func viewSentence(p storyProps, e engine.Event) *h.Node {
	why := h.If(!p.HideWhy, h.Parts{h.Text(" "), panel.Note(p.Lang, "span", e.Why)})
	return h.El("span.sentence", panel.Note(p.Lang, "b", e.What), why)
}
