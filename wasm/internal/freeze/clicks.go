package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/corpus"
	"kafka-playground/internal/course"
	"kafka-playground/wasm/internal/ui"
	"kafka-playground/wasm/internal/vdom"
)

// reader clicks the buttons that the view shows.
type reader struct {
	*ui.Model
	random *rand.Rand
}

func newReader(c ui.Config, seed uint64) reader {
	return reader{must(ui.New(c)), rand.New(rand.NewPCG(seed, 1))}
}

// pass lets real time go by, in uneven frames.
func (r reader) pass(d time.Duration) {
	for d > 0 {
		delay, ok := r.Wake()
		if !ok {
			return
		}
		delay = min(delay, d) + time.Duration(r.random.IntN(900))*time.Microsecond
		r.Tick(delay)
		d -= max(delay, ui.Frame)
	}
}

type button struct {
	action, arg string
	form        *vdom.Node
}

func buttons(n, form *vdom.Node) (found []button) {
	if _, ok := n.Attr("data-form"); ok {
		form = n
	}
	disabled, _ := n.Attr("aria-disabled")
	if action, ok := n.Attr("data-click"); ok && disabled != "true" {
		arg, _ := n.Attr("data-arg")
		found = append(found, button{action, arg, form})
	}
	for _, child := range n.Children {
		found = append(found, buttons(child, form)...)
	}
	return found
}

var typed = map[string][]string{
	"key": {"", "", "", "order-1", "order-2", "order-6", "注文", "a b"}, "value": {"created", "paid", "", "it's"},
	"group": {"billing", "billing", "shipping", ""}, "limit": {"", "", "", "5"}, "burst": {"5", "20", "60"},
	"batch.size": {"", "", "1", "200"}, "linger.ms": {"", "", "0", "700", "4000"}, "rate": {"1", "2", "5"},
	"max.poll.records": {"", "1", "5"}, "max.poll.interval.ms": {"", "", "6000"},
	"retention.ms": {"", "20000"}, "segment.ms": {"", "5000"},
}

func (r reader) fill(n *vdom.Node, fields map[string]string) {
	if n == nil {
		return
	}
	name, _ := n.Attr("name")
	switch {
	case typed[name] != nil && (n.Tag == "input" || n.Tag == "select"):
		fields[name] = pick(r.random, typed[name]...)
	case n.Tag == "input":
		fields[name], _ = n.Attr("value")
	case n.Tag == "select":
		fields[name], _ = pick(r.random, n.Children[0], pick(r.random, n.Children...)).Attr("value")
	}
	for _, child := range n.Children {
		r.fill(child, fields)
	}
}

// click presses one of the buttons with this action and, unless it is "", this argument.
func (r reader) click(action, arg string) bool {
	var matching []button
	for _, b := range buttons(r.View(), nil) {
		if b.action == action && (arg == "" || arg == b.arg) {
			matching = append(matching, b)
		}
	}
	if len(matching) == 0 {
		return false
	}
	b, fields := pick(r.random, matching...), map[string]string{}
	r.fill(b.form, fields)
	r.Update(ui.Message{Action: b.action, Arg: b.arg, Fields: fields})
	return true
}

func (r reader) enter(line string) {
	r.Update(ui.Message{Action: "line", Fields: map[string]string{"line": line}})
}

func (r reader) takeStep() bool {
	took := r.click("answer", "") || r.click("next", "")
	r.pass(5 * time.Second)
	return took
}

func (r reader) inForm(form, action string) {
	if !r.click(action, "") && r.click("open-form", form) {
		r.click(action, "")
	}
}

func (r reader) inGroup(action string) {
	if !r.click(action, "") && r.click("open-group", "") {
		r.click(action, "")
	}
}

// tooLong is true once the page has hurried a frozen command so far that a replay would be slow.
func (r reader) tooLong() bool {
	return must(corpus.Case{Text: r.Text(false)}.Journal()).Now > 20*time.Minute
}

func (r reader) play(actions int) {
	for i := 0; i < actions && !r.tooLong(); i++ {
		switch n := r.random.IntN(100); {
		case n < 16:
			for range 1 + r.random.IntN(4) {
				r.click("send", "")
			}
		case n < 30:
			r.inForm("more", pick(r.random, "send-burst", "send-burst", "stream", "stream", "send-tombstone", "send-empty-key"))
		case n < 48:
			r.inForm("consume", "consume")
		case n < 56 && r.click("thaw-member", ""):
		case n < 74:
			r.inGroup(pick(r.random, "crash-member", "crash-member", "crash-member", "freeze-member", "freeze-member",
				"thaw-member", "thaw-member", "stop-member", "stop-member", "stop-consumer", "start-consumer", "start-consumer"))
		case n < 79:
			r.inGroup(pick(r.random, "reset-group", "reset-group", "describe-group", "delete-group", "preview-reset"))
		case n < 83:
			r.inForm("more", pick(r.random, "stop-producer", "restart-producer"))
		case n < 86:
			r.inForm("grow", pick(r.random, "grow", "grow-and-keep"))
		case n < 89:
			r.inForm("settings", pick(r.random, "configure", "configure", "describe-topic", "count-records", "delete-topic"))
		case n < 93:
			r.takeStep()
		default:
			r.click(pick(r.random, "undo", "pause", "play", "step", "new-tab", "close-tab", "interrupt"), "")
		}
		r.pass(pick(r.random, 200*time.Millisecond, time.Second, 3*time.Second, 6*time.Second))
		if len(buttons(r.View(), nil)) > 0 && !r.shows("send") {
			r.click("create", "")
			r.pass(2 * time.Second)
		}
	}
}

func (r reader) shows(action string) bool {
	for _, b := range buttons(r.View(), nil) {
		if b.action == action {
			return true
		}
	}
	return false
}

func (f *family) addReader(name string, r reader) {
	f.add(name, r.Text(false))
	r.Close()
}

func clicks(f *family) {
	lab := read("site/lab.sh")
	// A link opens a lesson's script on the main page, where each answer takes a process number.
	var asking []string
	for _, path := range must(filepath.Glob("site/lessons/en/*.md")) {
		for _, block := range course.Blocks(read(path), false) {
			if strings.Contains(block.Script, "#: ask") && !strings.Contains(block.Script, "after=") {
				asking = append(asking, block.Script)
			}
		}
	}
	for seed := uint64(1); f.count < 100; seed++ {
		c := ui.Config{Seed: fmt.Sprint(seed), Page: true, Paused: seed%5 == 0}
		if seed%3 == 0 {
			c.Script = lab
		} else if seed%3 == 1 {
			c.Script = asking[int(seed/3)%len(asking)]
		}
		r := newReader(c, seed)
		if c.Script == "" {
			r.click("create", "")
			r.pass(2 * time.Second)
		} else {
			for range 1 + r.random.IntN(12) {
				r.takeStep()
			}
		}
		r.play(20 + r.random.IntN(25))
		if r.tooLong() {
			r.Close()
			continue
		}
		f.addReader(fmt.Sprintf("%03d", seed), r)
	}
}

func (r reader) takeAllSteps() reader {
	for i := 0; i < 60 && r.takeStep(); i++ {
	}
	return r
}

func lessons(f *family) {
	for seed := uint64(1); seed <= 4; seed++ {
		c := ui.Config{Script: read("site/lab.sh"), Seed: fmt.Sprint(seed), Page: true, Paused: seed%2 == 0}
		r := newReader(c, seed).takeAllSteps()
		f.addReader(fmt.Sprint("lab/", seed), r)
	}
	for _, path := range must(filepath.Glob("site/lessons/en/*.md")) {
		var named []string
		for _, block := range course.Blocks(read(path), false) {
			named = append(named, block.Script)
		}
		for i, text := range named {
			lesson(f, fmt.Sprint(strings.TrimSuffix(filepath.Base(path), ".md"), "/", i+1), text, named)
		}
	}
}

func lesson(f *family, name, text string, named []string) {
	start := func() reader { return newReader(ui.Config{Script: text, Named: named}, 1).takeAllSteps() }
	f.addReader(name, start())
	exercise := must(script.Parse(text)).Exercise
	if exercise == nil {
		return
	}
	r := start()
	r.Update(ui.Message{Action: "reset", Arg: "solution"})
	r.pass(10 * time.Second)
	f.addReader(name+"/solution", r)

	r = start()
	for line := range strings.Lines(strings.ReplaceAll(exercise.Solution, "\\\n", "")) {
		r.enter(strings.TrimSpace(line))
		r.pass(15 * time.Second)
		r.Update(ui.Message{Action: "interrupt"})
	}
	f.addReader(name+"/typed", r)

	for i, fix := range strings.Split(text, "\n#: wrong")[1:] {
		_, fix, _ = strings.Cut(fix, "\n")
		fix = regexp.MustCompile(`(?ms)^#: .*`).ReplaceAllString(fix, "")
		r = start()
		p := engine.Replay(must(corpus.Case{Text: r.Text(false)}.Journal()))
		r.Close()
		p.Run("shell", fix)
		f.addPlayground(fmt.Sprint(name, "/wrong-", i+1), p)
	}
}
