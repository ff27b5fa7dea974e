package ui

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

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

// driveLab opens the lab paused, so that settle has an end.
func driveLab(t *testing.T) driver {
	return drive(t, Config{Script: readLab(t), Page: true, Paused: true})
}

// post sends a message with fields given as name, text, name, text…
func (d driver) post(action, arg string, fields ...string) {
	msg := Message{Action: Action(action), Arg: arg, Fields: map[string]string{}}
	for pair := range slices.Chunk(fields, 2) {
		msg.Fields[pair[0]] = pair[1]
	}
	d.m.Update(msg)
	// The main page saves the work, and then lets the reset go ahead.
	if answer, ok := map[string]string{"reset": "restart", "home": "restart-home"}[action]; ok && d.m.page {
		if !slices.Contains(d.m.effects, Effect(PageRequest{RequestName(action), arg})) {
			d.Errorf("%s did not ask the page", action)
		}
		d.post(answer, arg)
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

func (d driver) do(action, arg string, fields ...string) {
	d.Helper()
	d.post(action, arg, fields...)
	d.settle()
	d.view()
}

func (d driver) enter(line string)      { d.do("line", "", lineField, line) }
func (d driver) send(key, value string) { d.do("send", "", "key", key, "value", value) }

// view also checks that what the model keeps from frame to frame changes nothing.
func (d driver) view() *vdom.Node {
	d.Helper()
	view := d.m.View()
	fresh := *d.m
	fresh.lastView, fresh.answers, fresh.timeline.landmarks, fresh.timeline.surveyed = lastView{}, answers{}, nil, 0
	if got, want := vdom.HTML(view), vdom.HTML(fresh.View()); got != want {
		d.Errorf("the view is stale:\n%s\nwant\n%s", got, want)
	}
	return view
}

// texts returns the text of each element of the view that has a class.
func (d driver) texts(class string) []string {
	var found []string
	var visit func(*vdom.Node)
	visit = func(n *vdom.Node) {
		if classes, _ := n.Attr("class"); slices.Contains(strings.Fields(classes), class) {
			found = append(found, textOf(n))
		}
		for _, child := range n.Children {
			visit(child)
		}
	}
	visit(d.view())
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
	topic, _ := d.m.shownTopic()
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
	for _, entry := range d.m.playground.Journal().Entries {
		if strings.Contains(entry.Text, text) {
			count++
		}
	}
	return count
}
