package ui

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/session"
)

// reopen opens a text in a page that has another script.
func (d driver) reopen(text string) driver {
	other := drive(d.T, Config{Script: "# Another lab\ntrue", Seed: "99", Page: true})
	other.host("open", "link", "text", text, "paused", "true")
	return other
}

func TestALinkReopensTheMomentWithItsOwnSteps(t *testing.T) {
	d := streaming(t)
	d.do("next", "")
	d.send("order-1", "before")
	other := d.reopen(d.m.Text(false))
	other.wantText("progress", "2 of 9")
	for _, each := range []driver{d, other} {
		each.send("order-1", "after")
		each.host("skip", "5000")
	}
	if other.playground().Digest() != d.playground().Digest() || other.typed("kafka-console-producer.sh") != 2 {
		t.Error("the two went different ways")
	}
	other.do("back", "")
	other.wantText("progress", "1 of 9")
}

func TestOnlySavedWorkHoldsTheFuture(t *testing.T) {
	d := driveLab(t)
	d.send("order-1", "secret")
	d.scrub(0)
	if strings.Contains(d.m.Text(false), "secret") {
		t.Error("the link holds what the reader has scrubbed back over")
	}
	saved := d.reopen(d.m.Text(true))
	saved.wantEnds(3, 3, 2)
	saved.do("latest", "")
	saved.wantEnds(3, 4, 2)
}

func TestALinkKeepsTheSetupOutOfTheScrollback(t *testing.T) {
	d := drive(t, Config{Script: "echo secret\n#: start\n# A\necho a"})
	for _, want := range []string{"", "$ echo aa"} {
		if got := d.reopen(d.m.Text(false)).texts("rows")[0]; got != want {
			t.Errorf("the terminal shows %q, want %q", got, want)
		}
		d.do("next", "")
	}
}

func TestWhatCannotBeOpenedSaysWhyAndChangesNothing(t *testing.T) {
	d := driveLab(t)
	for _, c := range [][3]string{
		{"link", "junk", "link is damaged"}, {"saved", "kafka-playground 999\n", "newer version"}, {"script", "#!kafka seed=x", "line 1: seed="},
	} {
		d.host("open", c[0], "text", c[1])
		d.wantText("announcement", c[2])
		d.wantEnds(3, 3, 2)
	}
}

func TestAnEndlessSetupCanBeStopped(t *testing.T) {
	d := driveLab(t)
	d.dispatch("open", "script", "text", "while true; do :; done\n#: start")
	d.wantText("whereabouts", "Simulating")
	d.do("stop-travel", "")
	d.do("interrupt", "")
	d.enter("echo $((6*7))")
	d.reopen(d.m.Text(false)).wantText("stdout", "42")
	d.do("home", "")
	d.wantEnds(3, 3, 2)
}

func (d driver) download() string {
	d.do("download", "")
	for _, effect := range d.m.TakeEffects() {
		if file, ok := effect.(Download); ok {
			return file.Text
		}
	}
	d.Fatal("nothing was downloaded")
	return ""
}

// runInBash runs a script in the real bash, with stand-ins that say how each tool was used.
func runInBash(t *testing.T, bash string) string {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	folder := t.TempDir()
	for name, body := range map[string]string{
		"kafka-topics.sh":           `echo "topics $3"`,
		"kafka-console-producer.sh": `echo producer; cat; echo ended`,
		"kafka-console-consumer.sh": `trap 'echo stopped; exit' TERM; echo consumer; sleep 60 & wait`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+body), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.Command("bash", "-c", bash)
	run.Env = []string{"PATH=" + folder + ":/usr/bin:/bin", "TMPDIR=" + folder}
	got, err := run.Output()
	if err != nil {
		t.Errorf("%v from\n%s", err, bash)
	}
	return string(got)
}

// The consumer starts between two sends. If it held the producer's pipe, the producer would never end.
func TestTheDownloadedScriptKeepsOneProducerAsOneProcess(t *testing.T) {
	t.Parallel()
	d := drive(t, Config{Page: true})
	d.post("line", "", "line", "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders")
	d.play(2 * time.Second)
	for _, click := range []func(){
		func() { d.post("send", "", "key", "k", "value", "one") },
		func() { d.post("open-form", string(form.GrowTopic)); d.post("grow-and-keep", "", "partitions", "2") },
		func() { d.post("open-form", string(form.Consume)); d.post("consume", "", "group", "g") },
		func() { d.post("send", "", "key", "k", "value", "two") },
		func() { d.post("stop-member", "") },
	} {
		click()
		d.play(time.Second)
	}
	d.do("pause", "")
	bash := d.download()
	if got := runInBash(t, bash); got != "topics --create\nproducer\nk\tone\ntopics --alter\nconsumer\nk\ttwo\nended\nstopped\n" {
		t.Errorf("got\n%s\nfrom\n%s", got, bash)
	}
}

func TestTheDownloadedScriptRunsInBash(t *testing.T) {
	d := drive(t, Config{Page: true, Paused: true})
	d.enter("kafka-topics.sh --bootstrap-server localhost:9092 \\")
	d.enter("--create --topic orders")
	d.enter("echo 'abandoned")
	d.do("interrupt", "")
	d.send("k", "$(one)")
	d.send("", "EOF")
	d.submit(form.GrowTopic, "grow", "partitions", "2")
	d.send("k", "two")
	d.post("play", "")
	d.post("open-form", string(form.Consume))
	d.post("consume", "", "group", "g")
	for len(d.playground().Groups()) == 0 {
		d.play(Frame)
	}
	d.post("stop-member", "")
	d.play(time.Second)
	d.do("pause", "")
	d.do("tab", session.MainShell)
	d.enter("sim digest; kill 99999999")
	bash := d.download()
	d.wantText("skipped", "(2):sim digestkill 99999999")

	got := runInBash(t, bash)
	if want := "topics --create\nproducer\nk\t$(one)\nEOF\nended\ntopics --alter\nproducer\nk\ttwo\nended\nconsumer\nstopped\n"; got != want {
		t.Errorf("got\n%s\nfrom\n%s", got, bash)
	}
	if !strings.Contains(bash, "\n#   sim digest\n") {
		t.Errorf("the script does not list what it skips:\n%s", bash)
	}
	t.Log(bash)
}

func TestBackLeavesAWayToTheReadersOwnWork(t *testing.T) {
	d := driveLab(t)
	d.do("next", "")
	d.do("next", "")
	d.send("order-1", "mine")
	d.do("back", "")
	d.do("back", "")
	d.wantText("progress", "1 of 9")
	d.wantEnds(3, 3, 2)
	d.do("latest", "")
	d.wantText("progress", "3 of 9")
	d.wantEnds(3, 4, 2)
}

func TestStartRepeatsAGroupsConsumerAfterAReload(t *testing.T) {
	d := driveLab(t)
	d.submit(form.Consume, "consume", "group", "billing", "work", "1s", "limit", "2", "max.poll.records", "1")
	d.host("skip", "20000")
	other := d.reopen(d.m.Text(true))
	other.do("start-consumer", "billing")
	const want = "sim consume --topic orders --group billing --work 1s -X max.poll.records=1"
	if strings.TrimSpace(other.m.cluster().Terminal("billing #1").Command) != want {
		t.Errorf("Start did not run %s:\n%s", want, other.texts("rows"))
	}
}
