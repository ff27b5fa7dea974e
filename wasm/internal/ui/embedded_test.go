package ui

import (
	"bytes"
	"encoding/json"
	"html"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/vdom"
)

// embed returns the script that the Embed page makes of the page's link.
func (d driver) embed() string {
	history, err := journal.Parse(d.m.Text(false))
	if err != nil {
		d.Fatal(err)
	}
	return script.FromJournal(history.Journal(), d.m.topic.Name)
}

// move is something that an author may do. Its button may need a tab or a form first.
type move struct {
	opener, action Action
	opens          string
	fields         [][]string
}

var moves = []move{
	{action: "send", fields: [][]string{{"key", "", "value", "v"}, {"key", "k", "value", "{{n}} </pre> & ``` 注文"}}},
	{action: "send", fields: [][]string{{"key", "", "value", "w"}}},
	{opener: form.Open, opens: string(form.MoreSending), action: "send-burst", fields: [][]string{{"burst", "9"}}},
	{opener: form.Open, opens: string(form.MoreSending), action: "stream", fields: [][]string{{"rate", "3"}}},
	{opener: form.Open, opens: string(form.GrowTopic), action: "grow"},
	{opener: form.Open, opens: string(form.GrowTopic), action: "grow-and-keep"},
	{opener: form.Open, opens: string(form.CreateTopic), action: "create", fields: [][]string{
		{"topic", "a", "replicas", "3"}, {"topic", "z", "replicas", "3"},
	}},
	{opener: form.Open, opens: string(form.Consume), action: "consume", fields: [][]string{
		{"group", "g"}, {"group", "slow", "work", "1s"},
	}},
	{opener: "open-group", action: "crash-member"}, {opener: "open-group", action: "freeze-member"},
	{opener: "open-group", action: "stop-member"}, {action: "start-consumer"},
	{opener: "switch-view", opens: "brokers", action: "broker-fault"},
	{opener: "switch-view", opens: "brokers", action: "drop-ack"},
	{action: "line", fields: [][]string{
		{terminal.LineField, "sim produce --topic orders --count $((RANDOM % 9 + 1))"},
		{terminal.LineField, "sim consume --topic orders --group typed"},
		{terminal.LineField, "nope 'an unfinished"},
	}},
	{action: "new-tab"}, {action: "tab"}, {action: "close-tab"}, {action: "interrupt"}, {action: "topic"},
	{action: "next"}, {action: "pause"}, {action: "play"}, {action: "skip"}, {action: "undo"},
}

// clickAny uses one of the view's controls for an action, if there is any. An arg of "" leaves the choice to chance.
func (d driver) clickAny(random *rand.Rand, action Action, arg string, fields ...string) bool {
	var args []string
	walk(d.m.View(), func(n *vdom.Node) {
		own, _ := n.Attr("data-arg")
		// A skip of days, beside a stream, is only slow.
		isShort := action != "skip" || len(own) <= len("60000")
		_, disabled := n.Attr("disabled")
		if slices.Contains(actionsOf(n), action) && (arg == "" || arg == own) && !disabled && isShort {
			args = append(args, own)
		}
	})
	if len(args) > 0 {
		d.post(action, args[random.IntN(len(args))], fields...)
	}
	return len(args) > 0
}

// clickAround makes a random history, and counts its moves in done.
func clickAround(t *testing.T, seed uint64, done map[Action]int) driver {
	random := rand.New(rand.NewPCG(seed, 0))
	d := drive(t, Config{Script: readLab(t), Page: true, Seed: strconv.FormatUint(seed, 10)})
	for range 45 {
		next := moves[random.IntN(len(moves))]
		var fields []string
		if next.fields != nil {
			fields = next.fields[random.IntN(len(next.fields))]
		}
		d.clickAny(random, "switch-view", "log")
		if control, _ := findControl(d.m.View(), nil, next.action, ""); control == nil && next.opener != "" {
			d.clickAny(random, next.opener, next.opens)
		}
		if d.clickAny(random, next.action, "", fields...) {
			done[next.action]++
		}
		for ticks := random.IntN(40); ticks > 0 || d.m.session.Simulating(); ticks-- {
			d.m.Tick(time.Duration(random.Int64N(int64(100 * time.Millisecond))))
		}
	}
	return d
}

// snippetsOf runs the Embed page's own code, and returns the script that a reader's page finds in each snippet.
func snippetsOf(t *testing.T, scripts []string) (found []map[string]string) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip(err)
	}
	list, _ := json.Marshal(scripts)
	node := exec.Command("node", "../../../site/js/test/print-snippets.js")
	node.Stdin = bytes.NewReader(list)
	printed, err := node.Output()
	var snippets []struct{ Markdown, HTML, Iframe string }
	if err != nil || json.Unmarshal(printed, &snippets) != nil || len(snippets) != len(scripts) {
		t.Fatalf("%v: %.200s", err, printed)
	}
	for _, s := range snippets {
		fragment := regexp.MustCompile(` src="[^"#]*/embed.html#s=([^"]*)"`).FindStringSubmatch(s.Iframe)[1]
		framed, _ := link.Script(html.UnescapeString(fragment))
		element := regexp.MustCompile(`<kafka-playground><pre>([^<]*)</pre>`).FindStringSubmatch(s.HTML)[1]
		found = append(found, map[string]string{
			"Markdown": course.Blocks(s.Markdown, false)[0].Script, "HTML": html.UnescapeString(element), "iframe": framed,
		})
	}
	return found
}

func TestEverySnippetOfARandomHistoryShowsThePagesState(t *testing.T) {
	type state struct {
		digest, topic string
		now           time.Duration
		terminals     int
	}
	stateOf := func(d driver) state {
		return state{d.playground().Digest(), d.m.topic.Name, d.playground().Now(), len(d.playground().Terminals())}
	}
	var scripts []string
	var want []state
	done := map[Action]int{}
	for seed := range uint64(40) {
		page := clickAround(t, seed, done)
		scripts, want = append(scripts, page.embed()), append(want, stateOf(page))
	}
	for _, each := range moves {
		if done[each.action] < 3 {
			t.Errorf("the histories have %s only %d times", each.action, done[each.action])
		}
	}
	for seed, snippets := range snippetsOf(t, scripts) {
		for kind, text := range snippets {
			widget := drive(t, Config{Script: text})
			widget.settle()
			opened := stateOf(widget)
			widget.host("run", "1", "script", "sim produce --topic other --count 1")
			widget.do("reset", "")
			if opened != want[seed] || stateOf(widget) != want[seed] {
				t.Fatalf("seed %d, %s: got %v, and after Reset %v; want %v\n%s", seed, kind, opened, stateOf(widget), want[seed], text)
			}
			if widget.texts("progress") != nil || widget.texts("setup-failure") != nil {
				t.Fatalf("seed %d, %s: the widget has steps or a failure", seed, kind)
			}
		}
		if failures := script.Check(snippets["Markdown"], nil); failures != nil {
			t.Errorf("seed %d fails the check: %v", seed, failures)
		}
	}
}

func TestStepsAndChainsGoOnFromAnEmbeddedHistory(t *testing.T) {
	page := driveLab(t)
	page.do("next", "")
	page.send("order-1", "mine")
	page.do("tab", "shell")
	page.enter("sim consume --topic orders --group billing")
	first := strings.Replace(page.embed(), "#!kafka", "#!kafka name=first", 1) +
		"# One more.\n#: ask Is it read? | No | *Yes\nsim produce --topic orders --count 1; sleep 9\n"
	const exercise = "#: goal processed billing = 11\n#: solution\nsim produce --topic orders --count 1; sleep 9\n"

	d := drive(t, Config{Script: first + exercise})
	d.settle()
	d.do("answer", "2")
	d.do("back", "")
	if d.playground().Digest() != page.playground().Digest() || d.m.guide.OffersBack() {
		t.Error("Back does not stop at the author's state")
	}
	chained := drive(t, Config{Script: "#!kafka after=first\n" + exercise, Named: []string{first}})
	for _, each := range []driver{d, chained} {
		each.settle()
		each.host("restart", "solution")
		if processed, _ := each.playground().Fact([]string{"processed", "billing"}); processed != "11" {
			t.Errorf("billing has processed %s:\n%s", processed, each.texts("rows"))
		}
		if link := each.reopen(each.m.Text(false)); link.playground().Digest() != each.playground().Digest() {
			t.Error("the widget's link opens in another state")
		}
	}
}

func TestTheShareBoxTellsTheEmbedPageTheTopicInView(t *testing.T) {
	d := driveLab(t)
	d.submit(form.CreateTopic, "create", "topic", "payments")
	d.host("shared", "share.copied", "link", "https://example.org/#j=1.abc")
	if page := vdom.HTML(d.view()); !strings.Contains(page, "embedding.html?lang=en&amp;topic=payments&amp;parts=log#j=1.abc") {
		t.Errorf("no such link in %s", page)
	}
}

func TestAnExerciseAfterAHistoryIsGradedByTheTeachersHistory(t *testing.T) {
	page := driveLab(t)
	page.send("order-1", "mine")
	text := strings.Replace(page.embed(), "#!kafka", "#!kafka name=more", 1) +
		"#: goal end orders = 10\n#: solution\nsim produce --topic orders --count 1\n"
	for script, want := range map[string]string{
		text: "more,true,1,1,", strings.Replace(text, "mine", "theirs", 1): "more,false,",
	} {
		d := drive(t, Config{Script: script})
		d.settle()
		d.enter("sim produce --topic orders --count 1")
		d.wantGrade(want, text)
	}
}
