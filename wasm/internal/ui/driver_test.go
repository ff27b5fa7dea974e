package ui

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/vdom"
)

// driver uses a model as a reader would, through its view.
type driver struct {
	*testing.T
	m *Model
}

func drive(t *testing.T, c Config) driver {
	m, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { m.Close() })
	return driver{t, m}
}

func readLab(t testing.TB) string {
	lab, err := os.ReadFile("../../../site/lab.sh")
	if err != nil {
		t.Fatal(err)
	}
	return string(lab)
}

// drivePage opens the lab paused, so that settle has an end.
func drivePage(t *testing.T) driver {
	return drive(t, Config{Script: readLab(t), Page: true, Paused: true})
}

// driveLab opens the lab under the Stored tab, whose lists say in words what the flow draws.
func driveLab(t *testing.T) driver {
	d := drivePage(t)
	d.do("switch-view", "log")
	return d
}

// dispatch sends a message that does not come from the view: one of the element, the page or a gesture.
// Its fields are given as name, text, name, text…
func (d driver) dispatch(action Action, arg string, fields ...string) {
	d.Helper()
	msg := Message{Action: action, Arg: arg, Fields: map[string]string{}}
	for pair := range slices.Chunk(fields, 2) {
		msg.Fields[pair[0]] = pair[1]
	}
	d.update(msg)
}

// update also plays the main page's part in a reset, which is to save the work and then let the reset go ahead.
func (d driver) update(msg Message) {
	d.Helper()
	if err := d.m.Update(msg); err != nil {
		d.Fatal(err)
	}
	var answers []Message
	for _, e := range d.m.effects.Take() {
		switch request, _ := e.(PageRequest); request.Name {
		case RequestReset:
			answers = append(answers, Message{Action: restart, Arg: request.Arg})
		case RequestHome:
			answers = append(answers, Message{Action: restartHome})
		default:
			d.m.effects.Emit(e)
		}
	}
	for _, answer := range answers {
		d.update(answer)
	}
}

// post uses a control of the view, after changing fields of its form that are given as name, text, name, text…
// The control is the first with the action and, unless that is "", the argument.
func (d driver) post(action Action, arg string, changes ...string) {
	d.Helper()
	control, forms := findControl(d.m.View(), nil, action, arg)
	if control == nil {
		d.Fatalf("the view has no control for %s %s", action, arg)
	}
	fields, choices := map[string]string{}, map[string][]string{}
	for _, each := range forms {
		readFields(each, "", fields, choices)
	}
	for change := range slices.Chunk(changes, 2) {
		if _, ok := fields[change[0]]; !ok || choices[change[0]] != nil && !slices.Contains(choices[change[0]], change[1]) {
			d.Fatalf("the form of %s does not offer %q", action, change)
		}
		fields[change[0]] = change[1]
	}
	arg, _ = control.Attr("data-arg")
	d.update(Message{Action: action, Arg: arg, Fields: fields})
}

// actionsOf lists the actions of an element's events, which are those of site/js.
func actionsOf(n *vdom.Node) (actions []Action) {
	for _, event := range []string{"click", "change", "input", "enter", "escape", "tab", "up", "down", "ctrl-c", "ctrl-d"} {
		if action, ok := n.Attr("data-" + event); ok {
			actions = append(actions, Action(action))
		}
	}
	return actions
}

// findControl also returns the forms around the control, from the outermost in.
func findControl(n *vdom.Node, forms []*vdom.Node, action Action, arg string) (*vdom.Node, []*vdom.Node) {
	if _, ok := n.Attr("data-form"); ok {
		forms = append(slices.Clip(forms), n)
	}
	own, _ := n.Attr("data-arg")
	_, disabled := n.Attr("disabled")
	if slices.Contains(actionsOf(n), action) && (arg == "" || arg == own) && !disabled {
		return n, forms
	}
	for _, child := range n.Children {
		if control, itsForms := findControl(child, forms, action, arg); control != nil {
			return control, itsForms
		}
	}
	return nil, nil
}

// readFields collects what a form's fields hold at first, and the values that each select offers.
func readFields(n *vdom.Node, parent string, fields map[string]string, choices map[string][]string) {
	if n == nil {
		return
	}
	name, _ := n.Attr("name")
	value, _ := n.Attr("value")
	switch n.Tag {
	case "option":
		choices[parent] = append(choices[parent], value)
		if _, selected := n.Attr("selected"); selected {
			fields[parent] = value
		}
	case "input":
		fields[name] = value
	case "textarea":
		fields[name] = textOf(n)
	}
	for _, child := range n.Children {
		readFields(child, name, fields, choices)
	}
}

// settle ticks until the model asks for no more, and returns the real time that took.
func (d driver) settle() (elapsed time.Duration) {
	d.Helper()
	for range 100_000 {
		delay, ok := d.m.Wake()
		if !ok {
			return elapsed
		}
		d.m.Tick(delay)
		elapsed += delay
	}
	d.Fatal("the model never rests")
	return 0
}

// do is post, and then waits until the model rests.
func (d driver) do(action Action, arg string, changes ...string) {
	d.Helper()
	d.post(action, arg, changes...)
	d.settle()
	d.view()
}

// host is dispatch, and then waits until the model rests.
func (d driver) host(action Action, arg string, fields ...string) {
	d.Helper()
	d.dispatch(action, arg, fields...)
	d.settle()
	d.view()
}

// submit opens a form, unless it is open, and uses one of its buttons.
func (d driver) submit(name form.Name, action Action, changes ...string) {
	d.Helper()
	if d.m.form.Open != name {
		d.post(form.Open, string(name))
	}
	d.do(action, "", changes...)
}

func (d driver) enter(line string) {
	d.Helper()
	d.do("line", "", terminal.LineField, line)
}

func (d driver) send(key, value string) {
	d.Helper()
	d.do("send", "", "key", key, "value", value)
}

func (d driver) playground() *engine.Playground { return d.m.cluster().Queries.(*engine.Playground) }

// view also checks that what is kept from frame to frame changes nothing, and that each control has an action.
func (d driver) view() *vdom.Node {
	d.Helper()
	view := d.m.View()
	fresh := *d.m
	fresh.memos = memos{}
	fresh.session.DropCaches()
	if got, want := vdom.HTML(view), vdom.HTML(fresh.View()); got != want {
		d.Errorf("the view is stale:\n%s\nwant\n%s", got, want)
	}
	walk(view, func(n *vdom.Node) {
		for _, action := range actionsOf(n) {
			if actions[action] == nil {
				d.Errorf("the view has the unknown action %q", action)
			}
		}
	})
	return view
}

func walk(n *vdom.Node, visit func(*vdom.Node)) {
	visit(n)
	for _, child := range n.Children {
		walk(child, visit)
	}
}

// texts returns the text of each element of the view that has a class.
func (d driver) texts(class string) []string {
	d.Helper()
	return textsIn(d.view(), class)
}

func textsIn(view *vdom.Node, class string) (found []string) {
	walk(view, func(n *vdom.Node) {
		if classes, _ := n.Attr("class"); slices.Contains(strings.Fields(classes), class) {
			found = append(found, textOf(n))
		}
	})
	return found
}

func textOf(n *vdom.Node) string {
	text := n.Text
	for _, child := range n.Children {
		text += textOf(child)
	}
	return text
}

func (d driver) wantText(class, want string) {
	d.Helper()
	if got := strings.Join(d.texts(class), "\n"); !strings.Contains(got, want) {
		d.Errorf(".%s lacks %q:\n%s", class, want, got)
	}
}

func (d driver) ends() []int64 {
	topic := d.m.shownTopic()
	var ends []int64
	for _, p := range topic.Partitions {
		ends = append(ends, p.End)
	}
	return ends
}

func (d driver) wantEnds(want ...int64) {
	d.Helper()
	if got := d.ends(); !slices.Equal(got, want) {
		d.Errorf("end offsets are %v, want %v; the terminal shows\n%s", got, want, d.texts("rows"))
	}
}

// typed counts the journal's inputs that hold some text.
func (d driver) typed(text string) (count int) {
	for _, entry := range d.playground().Journal().Entries {
		if strings.Contains(entry.Text, text) {
			count++
		}
	}
	return count
}
