package main

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/corpus"
	"kafka-playground/internal/journal"
)

const frozenDir = "../../e2e/testdata/frozen/"

func deflate(t *testing.T, text string) []byte {
	var deflated bytes.Buffer
	w, err := flate.NewWriter(&deflated, flate.BestSpeed)
	must(t, err)
	_, err = w.Write([]byte(text))
	must(t, err)
	must(t, w.Close())
	return deflated.Bytes()
}

func wrap(deflated []byte) string { return "#j=1." + base64.RawURLEncoding.EncodeToString(deflated) }

func linkTo(t *testing.T, text string) string { return wrap(deflate(t, text)) }

func scriptLink(text string) string { return "#s=" + url.PathEscape(text) }

// The browser tests want the same output of el.run after these links.
func TestReplayOpensTheFrozenLinks(t *testing.T) {
	const (
		records = `kcat -b localhost -C -e -q -t orders -f '%p/%o %k=%s\n' | sort | tr '\n' ,; `
		lab     = "0/0 order-2=created,0/1 order-3=created,0/2 order-2=paid,1/0 order-1=created,1/1 order-1=paid,1/2 order-1=shipped,"
	)
	commits := func(group, partitions string) string {
		return "for p in " + partitions + "; do sim get committed " + group + " orders $p; done; "
	}
	var past struct{ Text string }
	must(t, json.Unmarshal([]byte(contentOf(t, frozenDir+"past.json")), &past))
	for _, c := range []struct{ link, script, want string }{
		{
			"@" + frozenDir + "lab.link", commits("order-svc", "0 1 2") + commits("analytics", "0 1 2") + records,
			"3\n3\n2\n0\n1\n2\n" + lab + "2/0 order-4=created,2/1 order-5=created,2/2 order-4=paid,2/3 order-5=paid," +
				"3/0 order-2=shipped,3/1 order-3=paid,4/0 order-1=delivered,",
		},
		{"@" + frozenDir + "inputs.link", commits("g", "0 1") + records, "1\n1\n" + `0/0 order-1=<b>"x"\,0/1 order-1=late,1/0 注文-1=発送 😀,`},
		{"@" + frozenDir + "running.link", commits("g", "0 1") + "sim get members g; sleep 5; sim get end orders", "1\n2\n1\n17\n"},
		{"@" + frozenDir + "script.link", records, "0/0 注文=a+b,"},
		// This history goes on after its "now".
		{linkTo(t, past.Text), commits("order-svc", "0 1 2") + records, "3\n3\n2\n" + lab + "1/3 order-1=kept,2/0 order-4=created,2/1 order-5=created,"},
	} {
		if stdout, stderr, status := call(c.script, "replay", c.link); stdout != c.want || stderr != "" || status != 0 {
			t.Errorf("%.50s gave %q, %q, %d\nwant %q", c.link, stdout, stderr, status, c.want)
		}
	}
}

func TestReplayTakesEachFormOfALink(t *testing.T) {
	link := strings.TrimSpace(contentOf(t, frozenDir+"inputs.link"))
	inFolder(t, map[string]string{
		"end.sh": "sim get end orders", "windows.link": asUTF16(binary.LittleEndian, "\ufeff"+link+"\r\n"),
	})
	for _, form := range []string{
		link, link[1:], " " + link + "\n", "https://example.org/play/index.html?lang=ja" + link, "embed.html" + link,
		link[:40] + "\n " + link[40:], link + "%3D", "@windows.link",
		"(<" + link + ">).", link + "에서", link[:40] + "\n> " + link[40:], "#j%3D" + link[3:],
	} {
		if stdout, stderr, _ := call("", "replay", form, "end.sh"); stdout != "3\n" {
			t.Errorf("%.60q gave %q and %q", form, stdout, stderr)
		}
	}
}

func TestReplayRunsOnlyTheSetupOfAScript(t *testing.T) {
	link := scriptLink("#!kafka seed=7\necho $RANDOM > f; echo loud\n# A step\necho before >> f\n#: start\n# Another\necho after >> f")
	p := engine.New(7)
	defer p.Close()
	want := p.Run("shell", "echo $RANDOM").Stdout + "before\n" + p.Run("script", "echo $RANDOM").Stdout
	if stdout, stderr, _ := call("cat f; echo $RANDOM", "replay", link); stdout != want || stderr != "" {
		t.Errorf("got %q and %q, want %q", stdout, stderr, want)
	}
}

func TestReplayLeavesJobsRunningAndGivesTheStatus(t *testing.T) {
	stdout, stderr, status := call("(trap 'echo closed' TERM; sleep 9) &\necho out; awk; exit 3", "replay", "s=", "-")
	if stdout != "out\n" || !strings.HasPrefix(stderr, "bash: line 2: awk: command not found\nnote: ") || status != 3 {
		t.Errorf("got %q, %q, %d", stdout, stderr, status)
	}
}

// This link ran `docker stop kafka-2` twice, beside a stream of 50 records, and sent 6 more after each.
func TestDockerStopInAnOldLinkDoesNothing(t *testing.T) {
	cases, err := corpus.Load("../../" + corpus.Dir)
	must(t, err)
	var link string
	for _, c := range cases {
		if c.Name == "refused/001-docker-stop-kafka-2" {
			link = linkTo(t, c.Text)
		}
	}
	const script = `kcat -C -b localhost:9093 -t probe -e -q | cut -d' ' -f1
kcat -L -b localhost:9093 | grep -c 'broker [123] at'
sleep 30; sim get end orders`
	if stdout, stderr, status := call(script, "replay", link); stdout != "0\n0\n3\n62\n" || status != 0 {
		t.Errorf("got %q, %q, %d", stdout, stderr, status)
	}
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	history := journal.New(1, "")
	text := history.Text()
	good := linkTo(t, text)
	history.Rules++
	for _, c := range []struct {
		args   []string
		want   string
		status int
	}{
		{nil, "takes a link", 2},
		{[]string{good, "a", "b"}, "at most one file", 2},
		{[]string{good, "none.sh"}, "none.sh", 127},
		{[]string{"@none.link"}, "none.link", 127},
		{[]string{"https://example.org/#top"}, "no #j= or #s=", 2},
		{[]string{good[:len(good)-9]}, "damaged", 2},
		{[]string{"#j=1.!"}, "damaged", 2},
		{[]string{"#j=0" + good[4:]}, "damaged", 2},
		{[]string{"#j="}, "damaged", 2},
		{[]string{linkTo(t, strings.Replace(text, "seed 1", "seed 2", 1))}, "damaged", 2},
		{[]string{"#s=%E6%B"}, "damaged", 2},
		{[]string{"#s=%E6"}, "damaged", 2},
		{[]string{"#j=2.anything"}, "newer", 2},
		{[]string{linkTo(t, "kafka-playground 3\n")}, "newer", 2},
		{[]string{linkTo(t, history.Text())}, "newer", 2},
		{[]string{linkTo(t, strings.Repeat("a", maxLinkBytes+1))}, "more than 2 MiB", 2},
		{[]string{linkTo(t, strings.Repeat("a", maxLinkBytes))}, "damaged", 2},
		{[]string{"#s=" + strings.Repeat("a", maxLinkBytes+1)}, "more than 2 MiB", 2},
		{[]string{scriptLink("#!kafka seed=x")}, "script has a mistake: line 1", 2},
		{[]string{scriptLink("#!kafka after=a")}, "script has a mistake: line 1", 2},
	} {
		stdout, stderr, status := call("echo ran", append([]string{"replay"}, c.args...)...)
		if stdout != "" || !strings.Contains(stderr, c.want) || status != c.status {
			t.Errorf("kplay replay %.60s: %q, %q, %d", fmt.Sprint(c.args), stdout, stderr, status)
		}
	}
}

func TestALargeLinkIsNotInflatedPastTheLimit(t *testing.T) {
	link := linkTo(t, strings.Repeat("a", 32*maxLinkBytes))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := openLink(link)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, errLarge) || allocated > 16*maxLinkBytes {
		t.Errorf("got %v after allocating %d bytes", err, allocated)
	}
}

func TestThePromptRunsEachCommandAsItIsTyped(t *testing.T) {
	for _, ending := range []string{"(exit 4)\n\n", "(exit 4)", "exit 4\necho too late\n"} {
		p := engine.New(1)
		var screen strings.Builder
		status := prompt(p, strings.NewReader("x=a\necho $x \\\nb\ncat <<END\nc\nEND\nfor i in d; do\necho $i; done\n"+ending), &screen, &screen)
		p.Close()
		_, got, _ := strings.Cut(screen.String(), "\n")
		if want := "$ $ > a b\n$ > > c\n$ > d\n$"; strings.TrimRight(got, "$ \n")+"\n$" != want || status != 4 {
			t.Errorf("with %q: got %q and %d", ending, got, status)
		}
	}
}

func TestAScriptMadeOfAHistoryStartsWhereItsLinkDoes(t *testing.T) {
	cases, err := corpus.Load("../../" + corpus.Dir)
	must(t, err)
	for i := 0; i < len(cases); i += 25 {
		history, err := journal.Parse(cases[i].Text)
		must(t, err)
		text := script.FromJournal(history.Journal(), "")
		want, _, _ := call("sim digest", "replay", linkTo(t, cases[i].Text))
		replayed, _, _ := call("sim digest", "replay", scriptLink(text))
		ran, _, _ := call(text+"sim digest", "run")
		if want == "" || replayed != want || !strings.HasPrefix(ran, want) {
			t.Errorf("%s: the link gives %q, replay %q and run %q", cases[i].Name, want, replayed, ran)
		}
	}
}
