package e2e_test

import (
	"reflect"
	"testing"

	"kafka-playground/e2e/browser"
	"kafka-playground/engine"
)

func TestRunGivesWhatTheNativeEngineGives(t *testing.T) {
	lab := readFile(t, "../site/lab.sh")
	native := engine.New(7)
	defer native.Close()
	b := open(t, "")
	b.ReplaceElement("paused seed=7")
	for _, script := range []string{
		string(lab),
		"seq 20000 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders",
		"kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g; false",
		"sim digest",
	} {
		r := native.Run("main", script)
		want := browser.Result{Stdout: r.Stdout, Stderr: r.Stderr, Notes: []string{}, Code: r.ExitCode}
		for _, note := range r.Notes {
			want.Notes = append(want.Notes, note.Text("en"))
		}
		if got := b.Run(script); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngot  %+v\nwant %+v", script, got, want)
		}
	}
	b.Want("(await el.run('sim digest')).stdout", native.Digest()+"\n")
}

func TestAnElementWithoutAScriptIsAnEmptyCluster(t *testing.T) {
	b := open(t, "")
	b.ReplaceElement("paused theme=dark")
	b.Want("(await Promise.all([el.run('x=1; echo a'), el.run('echo $x')])).map((r) => r.stdout)", "a\n,1\n")
	b.WaitEqual("[el.paused, getComputedStyle($('.frame')).backgroundColor]", "true,rgb(27, 32, 43)")
	b.Press("create")
	b.Press("send")
	b.WaitText(".record", "order-60created")
	b.Want("['Go', 'fs', 'process', 'mount'].some((name) => name in window)", "false")
}

func TestABadAttributeSaysWhy(t *testing.T) {
	b := open(t, "")
	b.ReplaceElement("seed=seven")
	b.WaitTextContains(".boot[role=alert]", `seed takes a whole number`)
	b.WantContains("el.ready.catch(String)", `not "seven"`)
}
